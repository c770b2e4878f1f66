#include <algorithm>

#include "renderer/material/Edits.h"
#include "renderer/material/Graph.h"
#include "renderer/material/Groups.h"
#include "renderer/material/Masks.h"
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
    if (!definition || !source->source.fault.empty()) return {}; // Reported on that node.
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
    if (found == node.inputs.end()) return port.type == ValueType::Ramp && !node.source.group ? "needs a ramp" : "";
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
            const auto reached = graph_.upstream({output}), offered = graph_.upstream(groupOutputs(material_));
            live_ = {reached.begin(), reached.end()};
            live_.insert(offered.begin(), offered.end());
            checkAlphaIsUsed(*output);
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
        checkLinks();
        return std::move(found_);
    }

private:
    void report(const Node& node, const std::string& port, const std::string& message) {
        const auto severity = live_.contains(&node) ? Diagnostic::Severity::Error : Diagnostic::Severity::Warning;
        found_.push_back({severity, node.id, port, message});
    }

    void warn(const std::string& node, const std::string& port, const std::string& message) {
        found_.push_back({Diagnostic::Severity::Warning, node, port, message});
    }

    void checkAlphaIsUsed(const Node& output) {
        const Value mode = valueOf(material_, output, *graph_.definition(output)->input("alpha_mode"));
        if (linkInto(output, "alpha") && mode == Value("opaque") && !parameterOf(material_, output, "alpha_mode"))
            warn(output.id, "alpha", "Alpha does nothing while Transparency is Opaque: choose Cut out or Blend");
    }

    void checkLinks() {
        for (const MaskInput& input : maskInputs(material_))
            if (!input.mask && !input.path.empty())
                warn(input.input.node, input.input.port, "the mask " + input.path + " cannot be read");
        const auto keepUnused = [&](const std::string& name) {
            warn({}, {}, "its base has no parameter " + inQuotes(name) + " of that type, so the value is kept unused");
        };
        for (const auto& [name, text] : material_.inheritance.unknownValues) keepUnused(name);
        for (const auto& [name, own] : material_.inheritance.values)
            if (const Parameter* parameter = material_.parameter(name); !parameter || parameter->type != own.type)
                keepUnused(name);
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
        if (!node.source.fault.empty()) return report(node, {}, node.source.fault);
        for (const PortDefinition& port : definition->inputs) {
            const std::string fault = inputFault(material_, graph_, node, port);
            if (!fault.empty()) report(node, port.name, port.label + ' ' + fault);
        }
        const auto ignore = [&](const std::string& port) {
            warn(node.id, port, definition->label + " has no input " + inQuotes(port) + ", so that is ignored");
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
    std::vector<Diagnostic> found = Validator(material).run();
    if (hasErrors(found)) return found;
    try {
        // Some faults show only with the groups opened out, such as too many nodes.
        const auto flat = withoutGroups(material);
        if (flat.get() == &material) return found;
        for (const Diagnostic& inner : Validator(*flat).run())
            if (inner.severity == Diagnostic::Severity::Error)
                found.push_back({.node = outerNodeOf(material, inner.node), .message = inner.message});
    } catch (const Error& error) {
        found.push_back({.message = error.what()});
    }
    return found;
}

bool hasErrors(const std::vector<Diagnostic>& diagnostics) {
    return std::any_of(diagnostics.begin(), diagnostics.end(),
                       [](const Diagnostic& each) { return each.severity == Diagnostic::Severity::Error; });
}

} // namespace inkfrost
