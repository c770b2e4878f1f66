#pragma once

#include <inkfrost/Stage.h>

#include "renderer/shadergen/Emitter.h"
#include "renderer/shadergen/Values.h"

// The renderer's own adapter: GLSL 4.10, from resources/shaders/viewport.
namespace inkfrost {

enum class PassKind { Surface, Hull, Edges, Depth, Probe };

/// All that changes a pass's text besides the program. Whatever is off costs nothing.
struct Variant {
    struct LightSlot {
        Light::Type type = Light::Type::Directional;
        /// Its first layer among the shadow maps; -1 if it casts none.
        int shadowLayer = -1;
        /// How many of its layers are finer cascades.
        int cascades = 0;
        auto operator<=>(const LightSlot&) const = default; // NOLINT(modernize-use-nullptr): misreads a defaulted <=>.
    };
    PassKind pass = PassKind::Surface;
    std::vector<LightSlot> lights;
    /// For each uniform: whether it is a texture that is set.
    std::vector<bool> texturesSet;
    /// For a probe: the uniforms that hold the probed ramp.
    std::vector<std::string> probedUniforms;
    /// The graph's own, and the slot's.
    AlphaMode alphaMode = AlphaMode::Opaque, modelAlphaMode = AlphaMode::Opaque;
    bool antialias = false, tessellate = false, subdivided = false, linearTarget = false, twoSided = false,
         posed = false;
    /// What the slot has.
    bool modelTexture = false, modelNormalMap = false, modelOpacityMap = false;
    bool modelEmission = false, modelEmissionMap = false, vertexTint = false, extraUvs = false;
    /// What the scene has: copies to draw together; its size; caps on this mesh; fog or thinning lines; marks in its
    /// snow.
    bool instanced = false, level = false, capped = false, air = false, marks = false;
    auto operator<=>(const Variant&) const = default; // NOLINT(modernize-use-nullptr): misreads a defaulted <=>.
};

/// A stage that is not used is empty.
struct ShaderSources {
    std::string vertex, tessellationControl, tessellationEvaluation, geometry, fragment;
    auto operator<=>(const ShaderSources&) const = default; // NOLINT(modernize-use-nullptr): misreads a defaulted <=>.
};

const Pass& passOf(const Program& program, PassKind kind);
/// The uniform with index i is `u_vertex_values[i]` and `u_pixel_values[i]`, or a sampler of its own name.
ShaderSources glslShaders(const Program& program, const Variant& variant);

/// For a file of resources/shaders/viewport that draws quads.
ShaderSources quadShaders(const std::string& name);

/// For shaders that do something else with the graph than draw it.
struct ViewportMains {
    /// They follow the mesh's own.
    std::vector<Field> moreAttributes;
    /// The source of each stage's scaffold.
    std::string vertex, pixel;
    std::string pixelDefinitions;
    Heading pixelHeading;
};
ShaderSources glslShaders(const Program& program, const Variant& variant, const ViewportMains& mains);

/// Plain GLSL functions that every target's snowfall and footprints share, for `@FLAKES@` and `@PRINT@`.
Blanks stageFunctions();

} // namespace inkfrost
