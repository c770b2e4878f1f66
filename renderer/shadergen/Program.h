#pragma once

#include <set>

#include "renderer/material/Edits.h"

// A graph as ordered calls to its nodes' functions. It is data, in no language: Emitter.h writes it out.
namespace inkfrost {

/// How often a value may change.
enum class Rate { Constant, Uniform, Vertex, Pixel, Light };

/// A value that is set from outside the shader: a number, a colour, a setting, a texture or a ramp.
struct Uniform {
    /// `in_N`, by its index in the program.
    std::string name;
    /// The first input that reads it, and that input's definition.
    InputId input;
    const PortDefinition* port = nullptr;
    /// The exposed parameter that it is; empty if it is none.
    std::string parameter;

    bool isPicture() const { return port->type == ValueType::Texture || port->type == ValueType::Ramp; }
};

struct Operand {
    enum class Kind {
        /// The option of a choice at `index`.
        Option,
        /// The text `name`. An input that version 1 lacked is one until it is set, so that it costs nothing.
        Literal,
        /// The uniform at `index`, or whether that texture is set.
        Uniform,
        TextureIsSet,
        /// What the host calls `name`: one of renderer/material/Context.h, or at a light's rate `light_direction`,
        /// `light_color` or `light_shadow`.
        Context,
        /// The port `name`, or the `light_sum`, of the call whose number is `index`.
        Output,
        /// The result `name` of the vertex stage, in the pixel stage.
        VertexResult
    };
    Kind kind = Kind::Option;
    Rate rate = Rate::Constant;
    std::size_t index = 0;
    std::string name;
    /// Its own type, and then each other that it is converted to on its way.
    std::vector<ValueType> types;

    bool isContext(std::string_view wanted) const { return kind == Kind::Context && name == wanted; }
};

struct Argument {
    std::string name;
    Operand value;
};

struct Call {
    /// The node's id. It and `label` are the user's text.
    std::string node;
    const NodeDefinition* definition = nullptr;
    /// The same in every stage and pass.
    std::size_t number = 0;
    /// For the node's function, and for the one that is summed over the lights before it.
    std::vector<Argument> arguments, lightArguments;
    std::string label;

    bool sumsLights() const { return definition->lightFunction() != nullptr; }
    /// Whether it reads any of these context values, by wire or unasked.
    bool reads(std::initializer_list<std::string_view> context) const;
};

/// The host library reads each as `host_NAME`, which stands for its `host_NAME_set` or `host_NAME_unset`.
inline constexpr const char* kOptionalResults[] = {"show_through", "depth_offset", "fade_end", "wobble"};

struct StageCode {
    /// Vertex or Pixel.
    Rate rate = Rate::Vertex;
    /// Each comes after those whose outputs it reads.
    std::vector<Call> calls;
    /// The Output node, whose arguments are what the stage hands to the host. A vertex stage has `offset` (world
    /// metres), each `per_vertex_N`, and for an outline `width`, `width_scale` and `soft_folds`; and of
    /// `kOptionalResults`, those that are set. A pixel stage has `color` (in the material's colour space; not in the
    /// depth pass), `alpha` and `alpha_cutoff`.
    Call results;
    /// What it reads: names of context values, less those at a light's rate, and indices of uniforms.
    std::set<std::string> context;
    std::set<std::size_t> uniforms;

    bool hasResult(std::string_view name) const;
    bool sumsLights() const;
    /// Sums the lights, or reads the main one.
    bool readsLights() const;
};

struct Pass {
    enum class Role { Surface, Outline, Depth };
    Role role = Role::Surface;
    StageCode vertex, fragment;
    /// The vertex stage's results that the pixel stage reads.
    std::vector<std::string> perVertex;

    bool reads(const std::string& context) const {
        return vertex.context.contains(context) || fragment.context.contains(context);
    }
};

struct Program {
    ColorSpace colorSpace = ColorSpace::Linear;
    std::vector<Uniform> uniforms;
    /// `depth` is the surface's shape alone, for shadows.
    Pass surface, depth;
    std::optional<Pass> outline;
    /// A wire drives the offset. Otherwise it is one value for the whole mesh, and usually zero.
    bool displaces = false;
    /// Ids of the nodes whose settings the host reads; empty where there is none.
    std::string outputNode, outlineNode;
    std::optional<InputId> snowfall;
    /// Keeps the definitions alive.
    std::shared_ptr<const Catalogue> catalogue;
    std::vector<std::shared_ptr<const NodeDefinition>> ownDefinitions;

    /// The surface, the outline if there is one, and the depth.
    std::vector<const Pass*> passes() const;
    bool reads(const std::string& context) const {
        return surface.reads(context) || (outline && outline->reads(context));
    }
    /// The ids of the nodes that read this context value in any pass, once each.
    std::vector<std::string> nodesReading(std::string_view context) const;
};

enum class PerVertex { Honour, Ignore };

/// Throws an Error that names the node if the material does not validate. Its ids, and so its values, are those of
/// `withoutGroups(material)`.
Program compile(const Material& material, PerVertex perVertex = PerVertex::Honour);

/// Equal for two materials only if they compile to the same program. Values that are uniforms are not in it.
std::string structureKey(const Material& material);

} // namespace inkfrost
