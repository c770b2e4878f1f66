#include <algorithm>

#include "renderer/material/Edits.h"
#include "renderer/material/Graph.h"
#include "renderer/support/Files.h"

namespace inkfrost {
namespace {

const NodeDefinition* definitionOfNode(const Material& material, const std::string& id) {
    const Node* node = material.node(id);
    return node ? definitionOf(material, *node) : nullptr;
}

template <typename Alternative>
const Alternative* inputAs(const Node& node, const std::string& port) {
    const auto found = node.inputs.find(port);
    return found == node.inputs.end() ? nullptr : std::get_if<Alternative>(&found->second);
}

std::ptrdiff_t pixelNodesPerVertex(const Material& material) {
    const Graph graph(material);
    const Node* output = outputNode(material);
    const auto nodes = output ? graph.vertexNodes(*output) : std::vector<const Node*>();
    return std::count_if(nodes.begin(), nodes.end(), [&](const Node* node) {
        return !node->muted && graph.definition(*node) && graph.definition(*node)->pixelOnly;
    });
}

bool wouldRunPixelNodePerVertex(const Material& material, const Graph& graph, const Link& from, const InputId& to) {
    const auto feeding = graph.upstream({graph.node(from.node)});
    if (std::none_of(feeding.begin(), feeding.end(), [&](const Node* node) {
            return !node->muted && graph.definition(*node) && graph.definition(*node)->pixelOnly;
        }))
        return false;
    if (isVertexInput(graph.node(to.node)->type, to.port)) return true;
    Material wired = material;
    connectPorts(wired, from, to);
    return pixelNodesPerVertex(wired) > pixelNodesPerVertex(material);
}

} // namespace

const PortDefinition* inputDefinition(const Material& material, const InputId& input) {
    const NodeDefinition* definition = definitionOfNode(material, input.node);
    return definition ? definition->input(input.port) : nullptr;
}

const PortDefinition* outputDefinition(const Material& material, const Link& output) {
    const NodeDefinition* definition = definitionOfNode(material, output.node);
    return definition ? definition->output(output.port) : nullptr;
}

const Node* outputNode(const Material& material) {
    const auto found = std::find_if(material.nodes.begin(), material.nodes.end(),
                                    [](const Node& node) { return node.type == kOutputNode; });
    return found == material.nodes.end() ? nullptr : &*found;
}

const Link* linkInto(const Node& node, const std::string& port) {
    return inputAs<Link>(node, port);
}

const Parameter* parameterOf(const Material& material, const Node& node, const std::string& port) {
    const auto* reference = inputAs<ParameterRef>(node, port);
    return reference ? material.parameter(reference->name) : nullptr;
}

Value valueOf(const Material& material, const Node& node, const PortDefinition& port) {
    const Parameter* parameter = parameterOf(material, node, port.name);
    const Value* value = parameter ? &parameter->value : inputAs<Value>(node, port.name);
    return value && holdsType(*value, port.type) ? *value : port.defaultValue;
}

std::vector<InputId> inputsUsing(const Material& material, std::string_view parameter) {
    std::vector<InputId> inputs;
    for (const Node& node : material.nodes)
        for (const auto& [port, input] : node.inputs)
            if (const auto* reference = std::get_if<ParameterRef>(&input); reference && reference->name == parameter)
                inputs.push_back({node.id, port});
    return inputs;
}

std::vector<std::filesystem::path> texturesOf(const Material& material) {
    std::vector<std::filesystem::path> files;
    const auto note = [&](const Value& value) {
        const std::filesystem::path file = fromUtf8(std::get<std::string>(value));
        if (material.masks.contains(std::get<std::string>(value))) return;
        if (!file.empty() && std::find(files.begin(), files.end(), file) == files.end()) files.push_back(file);
    };
    for (const Parameter& parameter : material.parameters)
        if (parameter.type == ValueType::Texture) note(parameter.value);
    for (const Node& node : material.nodes)
        if (const NodeDefinition* definition = definitionOf(material, node))
            for (const PortDefinition& port : definition->inputs)
                if (port.type == ValueType::Texture && node.inputs.contains(port.name))
                    note(valueOf(material, node, port));
    return files;
}

std::optional<InputId> snowfallInput(const Material& material) {
    const Node* output = outputNode(material);
    if (!output) return std::nullopt;
    const Graph graph(material);
    for (const Node* node : graph.upstream({output}))
        if (const NodeDefinition* definition = graph.definition(*node); definition && !node->muted)
            for (const PortDefinition& port : definition->inputs)
                if (port.role == "snowfall") return InputId{node->id, port.name};
    return std::nullopt;
}

std::string titleOf(const Material& material, const Node& node) {
    const NodeDefinition* definition = definitionOf(material, node);
    return !node.label.empty() ? node.label : definition ? definition->label : node.type;
}

WireFault wireFault(const Material& material, const Link& from, const InputId& to) {
    const PortDefinition* output = outputDefinition(material, from);
    const PortDefinition* input = inputDefinition(material, to);
    if (!output || !input) return WireFault::NoSuchPort;
    if (!input->wireable) return WireFault::NotWireable;
    if (!canConvert(output->type, input->type)) return WireFault::WrongType;
    const Graph graph(material);
    if (graph.feeds(*graph.node(to.node), *graph.node(from.node))) return WireFault::Cycle;
    return wouldRunPixelNodePerVertex(material, graph, from, to) ? WireFault::NeedsPixels : WireFault::None;
}

} // namespace inkfrost
