#include "renderer/shadergen/Program.h"

#include <algorithm>

#include "renderer/material/Graph.h"
#include "renderer/material/Groups.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

ValueType typeOfGlsl(std::string_view type) {
    if (type == "float") return ValueType::Number;
    return type == "bool" ? ValueType::Toggle : type == "vec2" ? ValueType::Uv : ValueType::Vector;
}

bool drawsBandsByOneLight(const Material& material) {
    const Node* output = outputNode(material);
    return output &&
           valueOf(material, *output, *definitionOf(material, *output)->input("strongest_light")) == Value(true);
}

bool isLiteralUntilSet(const PortDefinition& port) {
    return port.since > 1 && (port.type == ValueType::Number || port.type == ValueType::Toggle);
}

std::string literalOf(const Value& value) {
    if (const auto* on = std::get_if<bool>(&value)) return *on ? "true" : "false";
    const std::string text = numberText(std::get<float>(value));
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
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
        program_.depth = pass(Pass::Role::Depth, vertex, fragment);
        if (outline.isOutput && outline.node->type == kOutlineNode) {
            fragment.emplace("color", outline);
            vertex.emplace("width", resolve(*outline.node, "width"));
            vertex.emplace("width_scale", resolve(*outline.node, "width_scale"));
            vertex.emplace("soft_folds", resolve(*outline.node, "soft_folds"));
            addIfSet(vertex, *outline.node, {"depth_offset"});
            addIfSet(vertex, *outline.node, {"fade_end", "fade_start"});
            addIfSet(vertex, *outline.node, {"wobble", "wobble_scale"});
            program_.outline = pass(Pass::Role::Outline, vertex, fragment);
            program_.outlineNode = outline.node->id;
        }
        Roots placing{{"offset", offset}};
        addIfSet(placing, output, {"show_through"});
        program_.surface = pass(Pass::Role::Surface, placing, surface);
        program_.colorSpace = material_.colorSpace;
        program_.outputNode = output.id;
        program_.snowfall = snowfallInput(material_);
        program_.catalogue = material_.catalogue;
        return std::move(program_);
    }

private:
    using Kind = Operand::Kind;
    using Roots = std::map<std::string, Source>;

    /// One stage while it is being built.
    struct Draft {
        StageCode& code;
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

    /// The first port says whether they all count.
    void addIfSet(Roots& roots, const Node& node, std::initializer_list<const char*> ports) const {
        if (!node.inputs.contains(*ports.begin())) return;
        for (const char* port : ports) roots.emplace(port, resolve(node, port));
    }

    Pass pass(Pass::Role role, Roots vertex, const Roots& fragment) {
        Pass built{.role = role, .fragment = {.rate = Rate::Pixel}};
        Draft pixels{built.fragment, &vertex}, vertices{built.vertex};
        build(pixels, fragment);
        build(vertices, vertex);
        for (std::size_t i = 0; i < pixels.perVertexNodes.size(); ++i) built.perVertex.push_back(perVertexName(i));
        return built;
    }

    // From the results backward, so that only the nodes they need are called.
    void build(Draft& stage, const Roots& roots) {
        const Node& output = *outputNode(material_);
        stage.code.results = {output.id, graph_.definition(output), numbers_.at(&output)};
        for (const auto& [name, source] : roots) stage.code.results.arguments.push_back({name, operand(stage, source)});
        for (auto node = order_.rbegin(); node != order_.rend(); ++node)
            if (stage.needed.contains(*node)) stage.code.calls.push_back(call(stage, **node));
        std::reverse(stage.code.calls.begin(), stage.code.calls.end());
    }

    static std::string perVertexName(std::size_t index) { return "per_vertex_" + std::to_string(index); }

    static Operand context(Draft& stage, const std::string& name) {
        stage.code.context.insert(name);
        return {.kind = Kind::Context, .rate = stage.code.rate, .name = name};
    }

    Operand outputOf(const Draft& stage, const Node& node, const std::string& port) const {
        return {Kind::Output, stage.code.rate, numbers_.at(&node), port};
    }

    Operand operand(Draft& stage, const Source& source) {
        const PortDefinition& port = *source.port;
        Operand found = !port.defaultContext.empty() ? context(stage, port.defaultContext)
                        : source.isOutput            ? wired(stage, *source.node, port)
                                                     : unwired(stage, *source.node, port);
        std::unique_copy(source.types.rbegin(), source.types.rend(), std::back_inserter(found.types));
        return found;
    }

    Operand wired(Draft& stage, const Node& node, const PortDefinition& output) {
        if (node.type != kPerVertexNode || !stage.vertexRoots || perVertex_ == PerVertex::Ignore) {
            stage.needed.insert(&node);
            return outputOf(stage, node, output.name);
        }
        auto& moved = stage.perVertexNodes;
        const std::size_t index = std::find(moved.begin(), moved.end(), &node) - moved.begin();
        if (index == moved.size()) moved.push_back(&node);
        stage.vertexRoots->emplace(perVertexName(index), resolve(node, "color"));
        return {Kind::VertexResult, Rate::Vertex, index, perVertexName(index)};
    }

    Operand unwired(Draft& stage, const Node& node, const PortDefinition& port) {
        const Parameter* parameter = parameterOf(material_, node, port.name);
        const Value value = valueOf(material_, node, port);
        if (isLiteralUntilSet(port) && !node.inputs.contains(port.name))
            return {Kind::Literal, Rate::Constant, 0, literalOf(value)};
        if (port.type == ValueType::Choice && !parameter)
            return {Kind::Option, Rate::Constant, static_cast<std::size_t>(std::max(optionIndex(port, value), 0))};

        std::string identity = "input " + std::to_string(numbers_.at(&node)) + ' ' + port.name;
        if (port.type == ValueType::Ramp) identity = "ramp " + std::get<std::string>(value);
        if (parameter) identity = "parameter " + parameter->name;
        // An option's index means something only to its own kind of port.
        if (port.type == ValueType::Choice) identity = node.type + ' ' + port.name + ' ' + identity;
        const auto [entry, isNew] = uniformIndices_.emplace(identity, program_.uniforms.size());
        if (isNew)
            program_.uniforms.push_back(
                {"in_" + std::to_string(entry->second), {node.id, port.name}, &port, parameter ? parameter->name : ""});
        stage.code.uniforms.insert(entry->second);
        return {Kind::Uniform, Rate::Uniform, entry->second};
    }

    // An argument's name says what is passed: see docs/writing-nodes.md.
    Operand passed(Draft& stage, const Node& node, const std::string& name) {
        if (graph_.definition(node)->input(name)) return operand(stage, resolve(node, name));
        const std::string rest = name.substr(name.find('_') + 1);
        if (name.starts_with("has_"))
            return {Kind::TextureIsSet, Rate::Uniform, operand(stage, resolve(node, rest)).index};
        if (name.starts_with("ctx_")) return context(stage, rest);
        if (name.starts_with("out_")) return outputOf(stage, node, rest);
        if (name == "light_sum") return outputOf(stage, node, name);
        // Each light then adds its colour to the bands of the main one.
        if (oneLightBands_ && name != "light_color") return context(stage, "main_" + name);
        return {.kind = Kind::Context, .rate = Rate::Light, .name = name};
    }

    std::vector<Argument> arguments(Draft& stage, const Node& node, const GlslFunction& function) {
        std::vector<Argument> given;
        for (const auto& [type, name] : function.arguments) {
            Operand value = passed(stage, node, name);
            if (value.types.empty()) value.types = {typeOfGlsl(type)};
            given.push_back({name, std::move(value)});
        }
        return given;
    }

    Call call(Draft& stage, const Node& node) {
        const NodeDefinition& definition = *graph_.definition(node);
        if (node.source.definition) program_.ownDefinitions.push_back(node.source.definition);
        Call built{node.id, &definition, numbers_.at(&node)};
        if (built.sumsLights()) built.lightArguments = arguments(stage, node, *definition.lightFunction());
        built.arguments = arguments(stage, node, *definition.function());
        built.label = node.label;
        return built;
    }

    const Material& material_;
    const Graph graph_;
    const PerVertex perVertex_;
    const bool oneLightBands_ = drawsBandsByOneLight(material_);
    std::vector<const Node*> order_;
    std::unordered_map<const Node*, std::size_t> numbers_;
    std::unordered_map<std::string, std::size_t> uniformIndices_;
    Program program_;
};

} // namespace

bool Call::reads(std::initializer_list<std::string_view> context) const {
    const auto isWanted = [&](const Argument& each) {
        return each.value.kind == Operand::Kind::Context && std::ranges::count(context, each.value.name) > 0;
    };
    return std::ranges::any_of(arguments, isWanted) || std::ranges::any_of(lightArguments, isWanted);
}

bool StageCode::hasResult(std::string_view name) const {
    return std::ranges::count(results.arguments, name, &Argument::name) > 0;
}

bool StageCode::sumsLights() const {
    return std::ranges::any_of(calls, &Call::sumsLights);
}

bool StageCode::readsLights() const {
    return sumsLights() ||
           std::any_of(context.begin(), context.end(), [](const auto& name) { return name.starts_with("main_light"); });
}

std::vector<const Pass*> Program::passes() const {
    if (outline) return {&surface, &*outline, &depth};
    return {&surface, &depth};
}

std::vector<std::string> Program::nodesReading(std::string_view context) const {
    std::vector<std::string> found;
    const auto add = [&](const std::string& node) {
        if (std::ranges::count(found, node) == 0) found.push_back(node);
    };
    for (const Pass* pass : passes()) {
        for (const StageCode* stage : {&pass->vertex, &pass->fragment}) {
            for (const Call& call : stage->calls)
                if (call.reads({context})) add(call.node);
            for (const auto& [name, value] : stage->results.arguments)
                if (value.isContext(context))
                    add(std::ranges::count(kOutlineShapeInputs, name) > 0 ? outlineNode : outputNode);
        }
    }
    return found;
}

Program compile(const Material& material, PerVertex perVertex) {
    for (const Diagnostic& diagnostic : validate(material))
        if (diagnostic.severity == Diagnostic::Severity::Error)
            throw Error((diagnostic.node.empty() ? "" : "node " + inQuotes(diagnostic.node) + ": ") +
                        diagnostic.message);
    return Compiler(*withoutGroups(material), perVertex).run();
}

std::string structureKey(const Material& material) {
    std::string key = std::to_string(reinterpret_cast<std::uintptr_t>(material.catalogue.get()));
    // Lengths go first, so that no name can pass for several.
    const auto add = [&key](char kind, std::string_view text) {
        key.append(1, kind).append(std::to_string(text.size())).append(1, ':').append(text);
    };
    add('c', material.colorSpace == ColorSpace::Linear ? "linear" : "gamma");
    add('b', drawsBandsByOneLight(material) ? "one" : "all");
    for (const auto& [name, ramp] : material.ramps) add('r', name);
    for (const Parameter& parameter : material.parameters) {
        add('p', parameter.name);
        add('t', typeName(parameter.type));
    }
    for (const Node& node : material.nodes) {
        add(node.muted ? 'm' : 'n', node.id);
        add('t', node.type);
        add('s', node.source.text);
        const NodeDefinition* definition = definitionOf(material, node);
        for (const auto& [name, input] : node.inputs) {
            const PortDefinition* port = definition ? definition->input(name) : nullptr;
            const auto* value = std::get_if<Value>(&input);
            const auto* text = std::get_if<std::string>(value);
            const bool endsALiteral = port && isLiteralUntilSet(*port);
            if (value && !endsALiteral && (!text || !port || port->type == ValueType::Texture)) continue;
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
