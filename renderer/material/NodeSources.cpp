#include "renderer/material/NodeSources.h"

#include <algorithm>
#include <utility>

#include "renderer/material/Edits.h"
#include "renderer/material/Graph.h"
#include "renderer/material/Groups.h"
#include "renderer/material/ValueJson.h"
#include "renderer/support/Files.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

constexpr const char* kStarterCode = R"(in color base = #ffffff;
in float amount = 0.5;
out color result;
result = base * mix(1.0, 0.5 + 0.5 * ctx_normal.y, amount);)";

PortDefinition portOfParameter(const Material& group, const Parameter& parameter) {
    PortDefinition port{.type = parameter.type, .wireable = parameter.type < ValueType::Outline};
    bool first = true;
    for (const InputId& user : inputsUsing(group, parameter.name)) {
        const PortDefinition* used = inputDefinition(group, user);
        if (!used || used->type != parameter.type) continue;
        if (std::exchange(first, false)) port = *used;
        port.wireable &= used->wireable;
    }
    port.name = port.label = parameter.name;
    std::ranges::replace(port.label, '_', ' ');
    if (char& initial = port.label.front(); initial >= 'a' && initial <= 'z') initial += 'A' - 'a';
    port.defaultValue = parameter.value;
    port.range = parameter.range.value_or(port.range);
    if (!parameter.help.empty()) port.help = parameter.help;
    port.advanced = false;
    return port;
}

std::string firstErrorIn(const Material& group) {
    for (const Diagnostic& found : validate(group))
        if (found.severity == Diagnostic::Severity::Error)
            return (found.node.empty() ? "" : "node " + inQuotes(found.node) + ": ") + found.message;
    return {};
}

bool worksOnPixels(const Material& group) {
    const Graph graph(group);
    return std::ranges::any_of(graph.upstream(groupOutputs(group)), [&](const Node* node) {
        return !node->muted && graph.definition(*node) && graph.definition(*node)->pixelOnly;
    });
}

} // namespace

std::size_t openedNodeCount(const Material& material) {
    std::size_t count = material.nodes.size();
    for (const Node& node : material.nodes)
        if (node.source.definition) count += node.source.definition->innerNodes;
    return count;
}

NodeSource unreadGroupSource(const std::string& path, const std::string& cause) {
    NodeDefinition definition = *builtInNodes()->find(kGroupNode);
    if (!path.empty()) definition.label = toUtf8(fromUtf8(path).stem());
    return {path, cause, {}, std::make_shared<const NodeDefinition>(std::move(definition))};
}

NodeSource groupSource(const std::string& path, std::shared_ptr<const Material> group) {
    if (openedNodeCount(*group) > kMaxOpenedNodes)
        return unreadGroupSource(path, path + ": with its own groups it has more than the limit of " +
                                           std::to_string(kMaxOpenedNodes) + " nodes");
    NodeDefinition definition = *unreadGroupSource(path, {}).definition;
    if (!group->name.empty()) definition.label = group->name;
    if (!group->description.empty()) definition.help = group->description;
    definition.innerNodes = openedNodeCount(*group);
    definition.pixelOnly = worksOnPixels(*group);
    for (const Parameter& parameter : group->parameters)
        definition.inputs.push_back(portOfParameter(*group, parameter));
    for (const Node* node : groupOutputs(*group)) {
        PortDefinition& output =
            definition.outputs.emplace_back(PortDefinition{.name = node->id,
                                                           .label = node->label.empty() ? node->id : node->label,
                                                           .type = node->source.definition->inputs.front().type});
        const auto like = std::ranges::find(definition.inputs, output.type, &PortDefinition::type);
        if (like != definition.inputs.end()) output.bypass = like->name;
    }
    std::string fault = definition.outputs.empty() ? "it has no Group Output node" : firstErrorIn(*group);
    return {path, fault.empty() ? fault : path + ": " + fault, std::move(group),
            std::make_shared<const NodeDefinition>(std::move(definition))};
}

NodeSource passingSource(std::string_view type, ValueType carried) {
    NodeDefinition definition = *builtInNodes()->find(type);
    const PortDefinition port{.name = "value", .label = "Value", .type = carried, .defaultValue = blankValue(carried)};
    definition.inputs = definition.outputs = {port};
    definition.outputs.front().bypass = port.name;
    return {.text = std::string(typeName(carried)),
            .definition = std::make_shared<const NodeDefinition>(std::move(definition))};
}

NodeSource starterSource(const NodeDefinition& type) {
    if (type.sourceKey.empty()) return {};
    if (type.type == kCodeNode) return codeSource(kStarterCode);
    if (type.type == kGroupNode) return unreadGroupSource({}, "no group is chosen");
    return type.type == kRerouteNode || type.type == kGroupOutputNode ? passingSource(type.type, ValueType::Color)
                                                                      : NodeSource();
}

void setSource(Node& node, NodeSource source) {
    node.source = std::move(source);
    const NodeDefinition& definition = *node.source.definition;
    std::erase_if(node.inputs, [&](const auto& entry) {
        const PortDefinition* port = definition.input(entry.first);
        const auto* value = std::get_if<Value>(&entry.second);
        return port && value && !holdsType(*value, port->type);
    });
    std::erase_if(node.unknownInputs, [&](const auto& entry) {
        const PortDefinition* port = definition.input(entry.first);
        // A texture's path would need the folder that it was read from.
        if (!port || port->type == ValueType::Texture) return false;
        try {
            const Json json = parseJson(entry.second);
            node.inputs.try_emplace(entry.first, valueFromJson(JsonField(json), port->type, {}));
            return true;
        } catch (const Error&) {
            return false;
        }
    });
}

} // namespace inkfrost
