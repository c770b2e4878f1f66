#include "editor/ramp/RampCursor.h"

#include "editor/document/Messages.h"
#include "editor/document/NodeSelection.h"
#include "editor/document/RampTools.h"
#include "editor/document/Tabs.h"
#include "renderer/material/Edits.h"
#include "renderer/ramp/Operations.h"
#include "renderer/ramp/Sampling.h"

namespace inkfrost {

std::vector<std::string> rampsReadBy(const Material& material, const Node& node) {
    std::vector<std::string> names;
    if (const NodeDefinition* definition = definitionOf(material, node))
        for (const PortDefinition& port : definition->inputs) {
            if (port.type != ValueType::Ramp) continue;
            const Value value = valueOf(material, node, port);
            const auto* name = std::get_if<std::string>(&value);
            if (name && material.ramps.contains(*name)) names.push_back(*name);
        }
    return names;
}

void takeIncomingRamp(Material& material, const RampTools::Settings& settings, const Ramp& source) {
    Ramp& target = material.ramps[material.ramps.contains(settings.ramp) ? settings.ramp : "ramp"];
    Ramp result = source;
    if (source.rows.size() == 1 && target.rows.size() > 1) {
        result = target;
        result.rows[std::clamp<int>(settings.row, 0, std::ssize(target.rows) - 1)] = source.rows[0];
    }
    if (isWithinLimits(result)) target = std::move(result);
}

RampCursor::RampCursor(const RampContext& context, QObject* parent) : QObject(parent), context_(context) {
    connect(&context.tabs, &Tabs::switched, this, &RampCursor::settle);
    connect(&context.rampTools, &RampTools::settingsChanged, this, &RampCursor::settle);
    connect(&context.selection, &NodeSelection::changed, this, &RampCursor::followSelection);
    connect(&context.tabs, &Tabs::materialChanged, this, [this](const Material& before) {
        // Follow a ramp that is renamed, or whose renaming is undone, and a node that is given another ramp.
        const Material& material = context_.tabs.front().material();
        for (const auto& [name, unused] : material.ramps)
            if (!ramp() && !before.ramps.contains(name)) selectRamp(name);
        for (const std::string& id : context_.selection.nodes()) {
            const Node *now = material.node(id), *then = before.node(id);
            if (now && then && rampsReadBy(material, *now) != rampsReadBy(before, *then)) followSelection();
        }
        settle();
    });
    settle();
}

void RampCursor::changeSettings(const std::function<void(RampTools::Settings&)>& change) {
    RampTools::Settings changedSettings = settings();
    change(changedSettings);
    context_.rampTools.setSettings(changedSettings);
}

const Ramp* RampCursor::ramp() const {
    const auto& ramps = context_.tabs.front().material().ramps;
    const auto found = ramps.find(settings().ramp);
    return found == ramps.end() ? nullptr : &found->second;
}

const RampRow* RampCursor::row() const {
    const Ramp* current = ramp();
    const int index = settings().row;
    return current && index >= 0 && index < std::ssize(current->rows) ? &current->rows[index] : nullptr;
}

int RampCursor::stopIndex() const {
    return row() ? std::min<int>(stop_, std::ssize(row()->stops) - 1) : -1;
}

const RampStop* RampCursor::stop() const {
    return stopIndex() < 0 ? nullptr : &row()->stops[stopIndex()];
}

bool RampCursor::isUsed() const {
    const Material& material = context_.tabs.front().material();
    const auto names = [this](const Parameter& parameter) {
        return parameter.type == ValueType::Ramp && parameter.value == Value(settings().ramp);
    };
    const auto reads = [&](const Node& node) {
        return std::ranges::count(rampsReadBy(material, node), settings().ramp) > 0;
    };
    return std::ranges::any_of(material.parameters, names) || std::ranges::any_of(material.nodes, reads);
}

void RampCursor::selectRamp(const std::string& name) {
    if (name == settings().ramp) return;
    stop_ = 0;
    changeSettings([&](RampTools::Settings& settings) {
        settings.ramp = name;
        settings.row = 0;
    });
}

void RampCursor::selectRow(int index) {
    changeSettings([index](RampTools::Settings& settings) { settings.row = index; });
}

void RampCursor::selectStop(int index) {
    stop_ = std::max(index, 0);
    Q_EMIT changed();
}

void RampCursor::settle() {
    const Material& material = context_.tabs.front().material();
    RampTools::Settings valid = settings();
    if (!ramp()) {
        valid.ramp = material.ramps.empty() ? "" : material.ramps.begin()->first;
        for (auto node = material.nodes.rbegin(); node != material.nodes.rend(); ++node)
            if (const auto names = rampsReadBy(material, *node); !names.empty()) valid.ramp = names.front();
    }
    const auto found = material.ramps.find(valid.ramp);
    const int rows = found == material.ramps.end() ? 0 : static_cast<int>(found->second.rows.size());
    valid.row = std::max(0, std::min(valid.row, rows - 1));
    if (valid != settings())
        context_.rampTools.setSettings(valid); // That comes back here.
    else
        Q_EMIT changed();
}

void RampCursor::followSelection() {
    const Material& material = context_.tabs.front().material();
    std::vector<std::string> names;
    for (const std::string& id : context_.selection.nodes())
        if (const Node* node = material.node(id))
            for (const std::string& name : rampsReadBy(material, *node)) names.push_back(name);
    if (!names.empty() && std::ranges::count(names, settings().ramp) == 0) selectRamp(names.front());
}

void RampCursor::begin(const QString& label, std::function<void()> wrapUp) {
    edit_.begin(context_.tabs.front(), label, std::move(wrapUp));
}

void RampCursor::previewRamp(const std::function<void(Ramp&)>& change) {
    if (!edit_.isOpen() || !row()) return;
    Ramp result = *ramp();
    change(result);
    if (!isWithinLimits(result)) {
        Q_EMIT context_.messages.notice(tr("The ramp has no room for more rows, stops or paint."));
    } else if (result != *ramp()) {
        edit_.preview([&](Material& material) { material.ramps[settings().ramp] = result; });
    }
}

void RampCursor::previewRow(const std::function<void(RampRow&)>& change) {
    previewRamp([&](Ramp& ramp) { change(ramp.rows[settings().row]); });
}

void RampCursor::previewStop(const std::function<void(RampStop&)>& change) {
    if (stop()) previewRow([&](RampRow& row) { change(row.stops[stopIndex()]); });
}

void RampCursor::previewStopPosition(float position) {
    if (stop()) previewRow([&](RampRow& row) { stop_ = moveStop(row, stopIndex(), position); });
}

void RampCursor::editRamp(const QString& label, const std::function<void(Ramp&)>& change) {
    begin(label);
    previewRamp(change);
    commit();
}

void RampCursor::editRow(const QString& label, const std::function<void(RampRow&)>& change) {
    editRamp(label, [&](Ramp& ramp) { change(ramp.rows[settings().row]); });
}

void RampCursor::addStopAt(float position) {
    editRow(tr("Add Stop"), [&](RampRow& row) { stop_ = addStop(row, position); });
}

bool RampCursor::canRemoveStop() const {
    return stop() && row()->stops.size() > 1;
}

void RampCursor::removeStop() {
    if (!canRemoveStop()) return;
    editRow(tr("Delete Stop"), [this](RampRow& row) { row.stops.erase(row.stops.begin() + stopIndex()); });
}

} // namespace inkfrost
