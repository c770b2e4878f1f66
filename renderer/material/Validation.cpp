#include <algorithm>

#include "renderer/material/Edits.h"
#include "renderer/material/Graph.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

std::string spokenType(ValueType type) {
    if (type == ValueType::Color) return "a colour";
    if (type == ValueType::Uv) return "a UV";
    return (type == ValueType::Outline ? "an " : "a ") + std::string(typeName(type));
}

std::string linkFault(const Graph& graph, const PortDefinition& port, const Link& link) {
    const Node* source = graph.node(link.node);
    if (!source) return "is wired to " + inQuotes(link.node) + ", but there is no such node";
    const NodeDefinition* definition = graph.definition(*source);
    if (!definition) return {}; // Reported on that node.
    const PortDefinition* output = definition->output(link.port);
    if (!output) return "is wired to the output " + inQuotes(link.port) + ", which " + definition->label + " lacks";
    if (!port.wireable) return "is a setting, and cannot be wired";
    if (!canConvert(output->type, port.type))
        return "needs " + spokenType(port.type) + ", not " + spokenType(output->type);
    return {};
}

std::string valueFault(const Material& material, const PortDefinition& port, const Value& value) {
    if (!holdsType(value, port.type)) return "needs " + spokenType(port.type);
    const auto* text = std::get_if<std::string>(&value);
    if (port.type == ValueType::Choice && optionIndex(port, value) < 0) return "has no option " + inQuotes(*text);
    if (port.type == ValueType::Ramp && !material.ramps.contains(*text))
        return text->empty() ? "needs a ramp" : "uses the ramp " + inQuotes(*text) + ", which the material lacks";
    return {};
}

std::string inputFault(const Material& material, const Graph& graph, const Node& node, const PortDefinition& port) {
    const auto found = node.inputs.find(port.name);
    if (found == node.inputs.end()) return port.type == ValueType::Ramp ? "needs a ramp" : "";
    if (const auto* link = std::get_if<Link>(&found->second)) return linkFault(graph, port, *link);
    if (const auto* value = std::get_if<Value>(&found->second)) return valueFault(material, port, *value);
    const std::string& name = std::get<ParameterRef>(found->second).name;
    const Parameter* parameter = material.parameter(name);
    if (!parameter) return "uses the parameter " + inQuotes(name) + ", which the material lacks";
    if (parameter->type != port.type)
        return "needs " + spokenType(port.type) + ", but the parameter " + inQuotes(name) + " is " +
               spokenType(parameter->type);
    return valueFault(material, port, parameter->value);
}

class Validator {
public:
    explicit Validator(const Material& material) : material_(material), graph_(material) {}

    std::vector<Diagnostic> run() {
        const Node* output = outputNode(material_);
        if (output) {
            const auto reached = graph_.upstream({output});
            live_ = {reached.begin(), reached.end()};
            checkDrawnCount(*output, reached);
            for (const Node* node : graph_.vertexNodes(*output)) checkRunsPerVertex(*node);
        } else {
            found_.push_back({.message = "the material has no Output node"});
        }
        const auto cycles = graph_.cycles();
        for (const Node& node : material_.nodes) {
            if (cycles.contains(&node)) report(node, {}, "its wires form a cycle");
            if (node.type == kOutputNode && &node != output) report(node, {}, "only the first Output node is drawn");
            checkPorts(node);
        }
        return std::move(found_);
    }

private:
    void report(const Node& node, const std::string& port, const std::string& message) {
        const auto severity = live_.contains(&node) ? Diagnostic::Severity::Error : Diagnostic::Severity::Warning;
        found_.push_back({severity, node.id, port, message});
    }

    void checkDrawnCount(const Node& output, const std::vector<const Node*>& reached) {
        const std::size_t drawn = std::ranges::count(reached, false, &Node::muted);
        if (drawn > kMaxDrawnNodes)
            report(output, {},
                   std::to_string(drawn) + " nodes reach the Output, which is more than the limit of " +
                       std::to_string(kMaxDrawnNodes) + "; mute or disconnect some");
    }

    void checkRunsPerVertex(const Node& node) {
        const NodeDefinition* definition = graph_.definition(node);
        if (definition && definition->pixelOnly && !node.muted)
            report(node, {},
                   definition->label + " works on pixels, so it cannot feed an offset, a width or Per Vertex");
    }

    void checkPorts(const Node& node) {
        const NodeDefinition* definition = graph_.definition(node);
        if (!definition) return report(node, {}, "the node type " + inQuotes(node.type) + " is unknown");
        for (const PortDefinition& port : definition->inputs) {
            const std::string fault = inputFault(material_, graph_, node, port);
            if (!fault.empty()) report(node, port.name, port.label + ' ' + fault);
        }
        const auto ignore = [&](const std::string& port) {
            found_.push_back({Diagnostic::Severity::Warning, node.id, port,
                              definition->label + " has no input " + inQuotes(port) + ", so that is ignored"});
        };
        for (const auto& [port, input] : node.inputs)
            if (!definition->input(port)) ignore(port);
        for (const auto& [port, text] : node.unknownInputs) ignore(port);
    }

    const Material& material_;
    const Graph graph_;
    std::unordered_set<const Node*> live_;
    std::vector<Diagnostic> found_;
};

} // namespace

std::vector<Diagnostic> validate(const Material& material) {
    return Validator(material).run();
}

bool hasErrors(const std::vector<Diagnostic>& diagnostics) {
    return std::any_of(diagnostics.begin(), diagnostics.end(),
                       [](const Diagnostic& each) { return each.severity == Diagnostic::Severity::Error; });
}

} // namespace inkfrost
