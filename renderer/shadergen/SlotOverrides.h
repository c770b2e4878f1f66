#pragma once

#include <inkfrost/Mesh.h>

#include "renderer/shadergen/Program.h"

// How a material and the slot that it is assigned to share the say over a surface.
namespace inkfrost {

/// Where a graph's own alpha comes from.
struct AlphaWiring {
    /// The texture files whose alpha channel reaches it.
    std::set<std::string> files;
    /// Set if it is a cut-out of one texture's alpha and nothing else: the only file, or else the model's.
    std::optional<float> plainCutoff;
    /// That file's.
    glm::vec2 tiling{1};
};
AlphaWiring alphaWiring(const Material& material);

/// The Output node's settings for the model's surface, with "auto" decided.
struct SlotOverrides {
    bool keepsAlpha = true, keepsVertexColors = true, keepsEmission = true, keepsNormalScale = true, keepsUvs = true;
    std::optional<Sides> sides;
    std::optional<TextureSampler::Wrap> wrap;
    std::optional<TextureSampler::Filter> filter;
    glm::vec2 tiling{1}, offset{0};

    SlotSurface appliedTo(SlotSurface surface) const;
    TextureMapping appliedTo(TextureMapping mapping) const;
};
SlotOverrides slotOverrides(const Program& program, const Material& material);

/// How a node reads its texture, by its setting whose role is "filter".
TextureSampler samplerOf(const Material& material, const Node& node);

} // namespace inkfrost
