#include "editor/graph/EditableValue.h"

#include <QCoreApplication>

#include "editor/document/ImageCache.h"
#include "editor/document/RampTools.h"
#include "editor/document/Tabs.h"
#include "editor/io/Conversions.h"
#include "editor/io/Language.h"
#include "editor/widgets/RampImage.h"
#include "editor/widgets/Theme.h"
#include "renderer/support/Files.h"

namespace inkfrost {
namespace {

struct ValueWords {
    Q_DECLARE_TR_FUNCTIONS(EditableValue)
};

/// Gives it its value, and the picture that goes with that.
void takeValue(const GraphContext& context, EditableValue& editable, const Value& value) {
    editable.value = holdsType(value, editable.type) ? value : blankValue(editable.type);
    const auto& masks = context.tabs.front().material().masks;
    if (editable.type == ValueType::Texture && masks.contains(editable.text())) {
        editable.painted = true;
    } else if (editable.type == ValueType::Texture && !editable.text().empty()) {
        editable.picture = context.images.thumbnail(fromUtf8(editable.text()));
        editable.fault = context.images.error(fromUtf8(editable.text()));
    } else if (editable.type == ValueType::Ramp) {
        const auto& ramps = context.tabs.front().material().ramps;
        if (const auto found = ramps.find(editable.text()); found != ramps.end()) {
            editable.picture = rampImage(found->second, {360, found->second.rows.size() > 1 ? 16 : 1});
            editable.active = context.rampTools.settings().ramp == editable.text();
        } else {
            editable.fault = ValueWords::tr("The material has no ramp of this name.");
        }
    }
}

void takeParameter(const GraphContext& context, EditableValue& editable, const Parameter& parameter) {
    editable.parameter = parameter.name;
    editable.type = parameter.type;
    editable.overridden = context.tabs.front().material().inheritance.values.contains(parameter.name);
    editable.range = parameter.range.value_or(editable.range);
    if (!parameter.help.empty()) editable.help = catalogueText(parameter.help);
    takeValue(context, editable, parameter.value);
}

EditableValue ofPort(const Material& material, const InputId& input, const PortDefinition& port) {
    const Node* node = material.node(input.node);
    using Owner = std::shared_ptr<const void>;
    return {
        .input = input,
        .port = {node && node->source.definition ? Owner(node->source.definition) : Owner(material.catalogue), &port},
        .type = port.type,
        .range = port.range,
        .label = catalogueText(port.label),
        .help = catalogueText(port.help)};
}

} // namespace

int EditableValue::numberCount() const {
    if (type == ValueType::Number) return 1;
    if (type == ValueType::Uv) return 2;
    return type == ValueType::Vector ? 3 : 0;
}

float EditableValue::number(int index) const {
    if (type == ValueType::Number) return std::get<float>(value);
    return type == ValueType::Uv ? std::get<glm::vec2>(value)[index] : std::get<glm::vec3>(value)[index];
}

Value EditableValue::withNumber(int index, float number) const {
    if (type == ValueType::Number) return number;
    Value result = value;
    (type == ValueType::Uv ? std::get<glm::vec2>(result)[index] : std::get<glm::vec3>(result)[index]) = number;
    return result;
}

NumberScale EditableValue::scale() const {
    // A direction has no meaningful zero-to-one, so it is dragged either way unless its port says otherwise.
    const bool direction = type == ValueType::Vector && range == glm::vec2(0, 1) && port->limits.x < 0;
    return {.low = direction ? -1 : range.x,
            .high = range.y,
            .lowest = port->limits.x,
            .highest = port->limits.y,
            .unit = toQString(port->unit),
            .bar = type == ValueType::Number};
}

bool EditableValue::canReset() const {
    return type != ValueType::Ramp && !input.node.empty() && type == port->type && value != port->defaultValue;
}

QString EditableValue::tooltip() const {
    QStringList lines{help, fault};
    if (type == ValueType::Texture && fault.isEmpty()) lines << toQString(text());
    if (type == ValueType::Ramp) lines << ValueWords::tr("Click the strip to edit it in the Ramp panel.");
    if (numberCount() > 0) lines << ValueWords::tr("Drag, with Shift for fine steps, or click to type.");
    if (!parameter.empty()) lines << ValueWords::tr("Exposed as “%1”.").arg(toQString(parameter));
    if (overridden) lines << ValueWords::tr("This variant has its own value here.");
    lines.removeAll(QString());
    return tooltipText(label, lines.join('\n'));
}

bool hasValue(const PortDefinition& port) {
    return port.defaultContext.empty() && port.type != ValueType::Outline;
}

EditableValue editableInput(const GraphContext& context, const Node& node, const PortDefinition& port) {
    const Material& material = context.tabs.front().material();
    EditableValue editable = ofPort(material, {node.id, port.name}, port);
    if (const Parameter* parameter = parameterOf(material, node, port.name)) {
        takeParameter(context, editable, *parameter);
    } else {
        takeValue(context, editable, valueOf(material, node, port));
    }
    return editable;
}

EditableValue editableParameter(const GraphContext& context, const Parameter& parameter) {
    static const PortDefinition unused;
    const Material& material = context.tabs.front().material();
    const std::vector<InputId> users = inputsUsing(material, parameter.name);
    const PortDefinition* port = users.empty() ? nullptr : inputDefinition(material, users.front());
    EditableValue editable = port ? ofPort(material, users.front(), *port) : ofPort(material, {}, unused);
    editable.wholeParameter = true;
    editable.label = readableName(parameter.name);
    takeParameter(context, editable, parameter);
    return editable;
}

} // namespace inkfrost
