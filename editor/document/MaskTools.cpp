#include "editor/document/MaskTools.h"

#include "editor/document/MaskLayouts.h"
#include "editor/document/Messages.h"
#include "editor/document/RampTools.h"
#include "editor/document/ShownModel.h"
#include "editor/document/Slots.h"
#include "editor/document/StageDocument.h"
#include "editor/document/Tabs.h"
#include "editor/io/Conversions.h"
#include "renderer/scene/Rig.h"

namespace inkfrost {

MaskTools::MaskTools(const Tabs& tabs, const StageDocument& stage, const ShownModel& model, const Slots& slots,
                     MaskLayouts& layouts, RampTools& rampTools, Messages& messages)
    : tabs_(tabs),
      stage_(stage),
      model_(model),
      slots_(slots),
      layouts_(layouts),
      rampTools_(rampTools),
      messages_(messages) {
    // One tool is in the hand at a time.
    connect(&rampTools, &RampTools::settingsChanged, this, [this] {
        if (rampTools_.settings().tool != RampTools::Tool::Stops)
            change([](Settings& settings) { settings.tool = Tool::None; });
    });
}

void MaskTools::change(const std::function<void(Settings&)>& change) {
    const Settings before = settings_;
    change(settings_);
    if (settings_ == before) return;
    if (settings_.tool != Tool::None) {
        RampTools::Settings ramp = rampTools_.settings();
        ramp.tool = RampTools::Tool::Stops;
        rampTools_.setSettings(ramp);
        layouts_.surface(model_.mesh(), tabs_.front().lastGood());
    }
    Q_EMIT settingsChanged();
}

std::vector<MaskInput> MaskTools::masks() const {
    std::vector<MaskInput> inputs = maskInputs(tabs_.front().material());
    std::erase_if(inputs, [](const MaskInput& input) { return input.isFaceMap; });
    return inputs;
}

std::optional<MaskInput> MaskTools::current() const {
    const std::vector<MaskInput> all = masks();
    if (all.empty()) return std::nullopt;
    const auto named = std::ranges::find(all, settings_.mask, &MaskInput::input);
    return named == all.end() ? all.front() : *named;
}

std::optional<MaskTools::Sheet> MaskTools::sheet() const {
    const auto refuse = [this](const QString& reason) {
        Q_EMIT messages_.notice(reason);
        return std::nullopt;
    };
    const Document& document = tabs_.front();
    const std::optional<MaskInput> input = current();
    if (!input) return refuse(tr("%1 has no mask yet. Add one in the Masks panel.").arg(document.title()));
    if (!input->mask && !input->path.empty())
        return refuse(
            tr("The mask %1 cannot be read. Relink it, or clear it to paint anew.").arg(toQString(input->path)));
    auto surface = layouts_.surface(model_.mesh(), document.lastGood());
    if (!surface)
        return refuse(layouts_.isWorking() ? tr("The model is being laid out for masks. Try again in a moment.")
                                           : tr("This model is too large for masks."));

    std::vector<bool> parts(model_.mesh()->parts.size());
    for (int part = 0; part < std::ssize(parts); ++part) parts[part] = &slots_.documentOf(part) == &document;
    const Material& material = document.material();
    const PortDefinition* empty = inputDefinition(material, {input->input.node, "empty"});
    const float blank = empty && empty->type == ValueType::Number
                            ? std::get<float>(valueOf(material, *material.node(input->input.node), *empty))
                            : 0;
    std::vector<bool> open = surface->trianglesOf(parts, knownPart(*model_.mesh(), stage_.current().model.pose));
    return Sheet{input->input, layouts_.maskOn(model_.mesh(), input->mask, blank, settings_.side), std::move(surface),
                 std::move(open)};
}

} // namespace inkfrost
