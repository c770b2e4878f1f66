#include "renderer/shadergen/Program.h"

#include <algorithm>

#include "renderer/material/Graph.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

std::string converted(const std::string& expression, ValueType from, ValueType to) {
    if (from == to) return expression;
    if (to == ValueType::Number) return "ink_luminance(" + expression + ')';
    return (to == ValueType::Uv ? "ink_splat2(" : "ink_splat3(") + expression + ')';
}

/// An input, once wires through muted nodes have been followed to their end.
struct Source {
    const Node* node;
    const PortDefinition* port;
    bool isOutput;
    /// The types that the value passes through on its way, from the input backward.
    std::vector<ValueType> types;
};

class Compiler {
public:
    Compiler(const Material& material, PerVertex perVertex)
        : material_(material), graph_(material), perVertex_(perVertex) {}

    Program run() {
        const Node& output = *outputNode(material_);
        const Source outline = resolve(output, "outline"), offset = resolve(output, "offset");
        // The surface's nodes and uniforms are numbered last, so that rewiring it leaves the other passes' text alone.
        std::vector<const Node*> roots;
        for (const Source* source : {&offset, &outline})
            if (source->isOutput) roots.push_back(source->node);
        roots.push_back(&output);
        order_ = graph_.upstream(roots);
        for (std::size_t i = 0; i < order_.size(); ++i) numbers_[order_[i]] = i;

        Roots vertex, fragment{{"alpha", resolve(output, "alpha")}, {"alpha_cutoff", resolve(output, "alpha_cutoff")}};
        vertex.emplace("offset", offset);
        program_.displaces = linkInto(output, "offset") != nullptr;
        Roots surface = fragment;
        surface.emplace("color", resolve(output, "color"));
        program_.depth = pass(vertex, fragment);
        if (outline.isOutput && outline.node->type == kOutlineNode) {
            fragment.emplace("color", outline);
            vertex.emplace("width", resolve(*outline.node, "width"));
            vertex.emplace("width_scale", resolve(*outline.node, "width_scale"));
            auto& results = program_.outline.emplace(pass(vertex, fragment)).vertex.results;
            results["width"] = "max(" + results["width"] + " * " + results["width_scale"] + ", 0.0)";
            results.erase("width_scale");
            program_.outlineNode = outline.node->id;
        }
        program_.surface = pass({{"offset", offset}}, surface);
        program_.colorSpace = material_.colorSpace;
        program_.outputNode = output.id;
        program_.snowfall = snowfallInput(material_);
        program_.catalogue = material_.catalogue;
        return std::move(program_);
    }

private:
    using Roots = std::map<std::string, Source>;

    /// One stage while it is being written.
    struct Writing {
        StageCode code;
        /// Null in the vertex stage; otherwise where values go that must be computed there.
        Roots* vertexRoots = nullptr;
        std::unordered_set<const Node*> needed;
        std::vector<const Node*> perVertexNodes;
    };

    Source resolve(const Node& node, std::string_view port) const {
        Source source{&node, graph_.definition(node)->input(port), false, {}};
        for (;;) {
            source.types.push_back(source.port->type);
            const Link* link = linkInto(*source.node, source.port->name);
            if (!link) return source;
            const Node& from = *graph_.node(link->node);
            const NodeDefinition& definition = *graph_.definition(from);
            const PortDefinition* output = definition.output(link->port);
            // A muted node with nothing to pass on leaves the input as if it were not wired.
            if (from.muted && output->bypass.empty()) return source;
            source.node = &from;
            source.port = from.muted ? definition.input(output->bypass) : output;
            source.isOutput = !from.muted;
            if (source.isOutput) {
                source.types.push_back(output->type);
                return source;
            }
        }
    }

    Pass pass(Roots vertex, const Roots& fragment) {
        Writing pixels{.vertexRoots = &vertex}, vertices;
        write(pixels, fragment);
        write(vertices, vertex);
        return {std::move(vertices.code), std::move(pixels.code), static_cast<int>(pixels.perVertexNodes.size())};
    }

    // From the results backward, so that only the nodes they need are written.
    void write(Writing& stage, const Roots& roots) {
        for (const auto& [name, source] : roots) stage.code.results[name] = expression(stage, source);
        for (auto node = order_.rbegin(); node != order_.rend(); ++node)
            if (stage.needed.contains(*node)) stage.code.calls.push_back(call(stage, **node));
        std::reverse(stage.code.calls.begin(), stage.code.calls.end());
    }

    std::string variable(const Node& node, std::string_view port) const {
        return 'n' + std::to_string(numbers_.at(&node)) + '_' + std::string(port);
    }

    static std::string context(Writing& stage, std::string_view name) {
        return "ctx_" + *stage.code.context.emplace(name).first;
    }

    std::string expression(Writing& stage, const Source& source) {
        std::string text =
            source.isOutput ? result(stage, *source.node, *source.port) : unwired(stage, *source.node, *source.port);
        for (std::size_t i = source.types.size() - 1; i > 0; --i)
            text = converted(text, source.types[i], source.types[i - 1]);
        return text;
    }

    std::string result(Writing& stage, const Node& node, const PortDefinition& output) {
        if (!output.defaultContext.empty()) return context(stage, output.defaultContext);
        if (node.type != kPerVertexNode || !stage.vertexRoots || perVertex_ == PerVertex::Ignore) {
            stage.needed.insert(&node);
            return variable(node, output.name);
        }
        auto& moved = stage.perVertexNodes;
        const auto index = std::find(moved.begin(), moved.end(), &node) - moved.begin();
        if (index == std::ssize(moved)) moved.push_back(&node);
        return stage.vertexRoots->emplace("per_vertex_" + std::to_string(index), resolve(node, "color")).first->first;
    }

    std::string unwired(Writing& stage, const Node& node, const PortDefinition& port) {
        if (!port.defaultContext.empty()) return context(stage, port.defaultContext);
        const Parameter* parameter = parameterOf(material_, node, port.name);
        const Value value = valueOf(material_, node, port);
        if (port.type == ValueType::Choice && !parameter) return std::to_string(optionIndex(port, value));

        std::string identity = "input " + variable(node, port.name);
        if (port.type == ValueType::Ramp) identity = "ramp " + std::get<std::string>(value);
        if (parameter) identity = "parameter " + parameter->name;
        // An option's index means something only to its own kind of port.
        if (port.type == ValueType::Choice) identity = node.type + ' ' + port.name + ' ' + identity;
        const auto [entry, isNew] = uniformIndices_.emplace(identity, program_.uniforms.size());
        if (isNew)
            program_.uniforms.push_back(
                {"in_" + std::to_string(entry->second), {node.id, port.name}, &port, parameter ? parameter->name : ""});
        stage.code.uniforms.insert(entry->second);
        return program_.uniforms[entry->second].name;
    }

    std::string invocation(Writing& stage, const Node& node, const GlslFunction& function) {
        std::vector<std::string> arguments;
        for (const auto& [type, name] : function.arguments) {
            const std::string_view rest = std::string_view(name).substr(std::min<std::size_t>(4, name.size()));
            if (graph_.definition(node)->input(name))
                arguments.push_back(expression(stage, resolve(node, name)));
            else if (name.starts_with("has_"))
                arguments.push_back("has_" + expression(stage, resolve(node, rest)));
            else if (name.starts_with("ctx_"))
                arguments.push_back(context(stage, rest));
            else if (name.starts_with("out_"))
                arguments.push_back(variable(node, rest));
            else
                arguments.push_back(name == "light_sum" ? variable(node, name) : name);
        }
        return function.name + '(' + joined(arguments, ", ") + ')';
    }

    Call call(Writing& stage, const Node& node) {
        const NodeDefinition& definition = *graph_.definition(node);
        Call written{.node = node.id, .definition = &definition};
        if (definition.lightFunction()) {
            written.lightSum = variable(node, "light_sum");
            written.lightTerm = invocation(stage, node, *definition.lightFunction());
        }
        for (const PortDefinition& output : definition.outputs)
            if (output.defaultContext.empty())
                written.code += std::string(glslType(output.type)) + ' ' + variable(node, output.name) + ";\n";
        written.code += invocation(stage, node, *definition.function()) + ";\n";
        return written;
    }

    const Material& material_;
    const Graph graph_;
    const PerVertex perVertex_;
    std::vector<const Node*> order_;
    std::unordered_map<const Node*, std::size_t> numbers_;
    std::unordered_map<std::string, std::size_t> uniformIndices_;
    Program program_;
};

} // namespace

bool StageCode::sumsLights() const {
    return std::any_of(calls.begin(), calls.end(), [](const Call& call) { return !call.lightSum.empty(); });
}

bool StageCode::readsLights() const {
    return sumsLights() ||
           std::any_of(context.begin(), context.end(), [](const auto& name) { return name.starts_with("main_light"); });
}

Program compile(const Material& material, PerVertex perVertex) {
    for (const Diagnostic& diagnostic : validate(material))
        if (diagnostic.severity == Diagnostic::Severity::Error)
            throw Error((diagnostic.node.empty() ? "" : "node " + inQuotes(diagnostic.node) + ": ") +
                        diagnostic.message);
    return Compiler(material, perVertex).run();
}

std::string structureKey(const Material& material) {
    std::string key = std::to_string(reinterpret_cast<std::uintptr_t>(material.catalogue.get()));
    // Lengths go first, so that no name can pass for several.
    const auto add = [&key](char kind, std::string_view text) {
        key.append(1, kind).append(std::to_string(text.size())).append(1, ':').append(text);
    };
    add('c', material.colorSpace == ColorSpace::Linear ? "linear" : "gamma");
    for (const auto& [name, ramp] : material.ramps) add('r', name);
    for (const Parameter& parameter : material.parameters) {
        add('p', parameter.name);
        add('t', typeName(parameter.type));
    }
    for (const Node& node : material.nodes) {
        add(node.muted ? 'm' : 'n', node.id);
        add('t', node.type);
        const NodeDefinition* definition = material.catalogue->find(node.type);
        for (const auto& [name, input] : node.inputs) {
            const PortDefinition* port = definition ? definition->input(name) : nullptr;
            const auto* value = std::get_if<Value>(&input);
            const auto* text = std::get_if<std::string>(value);
            if (value && (!text || !port || port->type == ValueType::Texture)) continue;
            add('i', name);
            if (text) add('v', *text);
            if (const auto* reference = std::get_if<ParameterRef>(&input)) add('e', reference->name);
            if (const auto* link = std::get_if<Link>(&input)) {
                add('l', link->node);
                add('o', link->port);
            }
        }
    }
    return key;
}

} // namespace inkfrost
