#pragma once

#include <set>

#include "renderer/material/Edits.h"

// A graph as ordered calls to its nodes' functions, which any host can wrap in its own shader.
// Expressions are text in the nodes' GLSL subset. They hold no user's text, only these names:
//   in_N, has_in_N   a Uniform, and for a texture a bool that says whether one is set
//   ctx_NAME         a value from renderer/material/Context.h
//   light_direction, light_color, light_shadow   within a light's term
//   nN_PORT          a call's result
//   per_vertex_N     a vec3 that the vertex stage hands to the fragment stage
namespace inkfrost {

struct Uniform {
    std::string name;
    /// The first input that reads it, and that input's definition.
    InputId input;
    const PortDefinition* port = nullptr;
    /// The exposed parameter that it is; empty if it is none.
    std::string parameter;
};

struct Call {
    std::string node;
    const NodeDefinition* definition = nullptr;
    /// For a lighting node: a vec3 that starts at zero, and the term that each light adds to it before `code` runs.
    std::string lightSum, lightTerm;
    /// Declares the results, and on its last line calls the function.
    std::string code;
};

struct StageCode {
    std::vector<Call> calls;
    /// Expressions for after the calls. A vertex stage has `offset` (vec3, world metres),
    /// an outline's `width` (float), and each `per_vertex_N`. A fragment stage has `color` (vec3, in the
    /// material's colour space; not in the depth pass), `alpha` and `alpha_cutoff`.
    std::map<std::string, std::string> results;
    /// What it reads: names of context values without their prefix, and indices of uniforms.
    std::set<std::string> context;
    std::set<std::size_t> uniforms;

    bool sumsLights() const;
    /// Sums the lights, or reads the main one.
    bool readsLights() const;
};

struct Pass {
    StageCode vertex, fragment;
    /// How many `per_vertex_N` there are.
    int perVertexCount = 0;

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

    bool reads(const std::string& context) const {
        return surface.reads(context) || (outline && outline->reads(context));
    }
};

enum class PerVertex { Honour, Ignore };

/// Throws an Error that names the node if the material does not validate.
Program compile(const Material& material, PerVertex perVertex = PerVertex::Honour);

/// Equal for two materials only if they compile to the same program. Values that are uniforms are not in it.
std::string structureKey(const Material& material);

} // namespace inkfrost
