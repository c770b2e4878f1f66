#pragma once

#include "renderer/scene/MeshTopology.h"

namespace inkfrost {

/// New UVs for a mesh, on which no two triangles overlap, with a gutter of two texels round each chart.
struct Unwrapping {
    /// For each new vertex: the mesh's that it copies, and its UV.
    std::vector<std::uint32_t> vertices;
    std::vector<glm::vec2> uvs;
    /// The same triangles in the same order, and the chart of each.
    std::vector<std::uint32_t> indices;
    std::vector<std::size_t> charts;
    /// In texels.
    glm::ivec2 size{0};
};

/// A chart crosses only the edges that `across` joins: see `oppositeCorners`. `texel` is in the mesh's units, and
/// grows until no side passes `limit`. Gives nothing if there are too many charts for that.
std::optional<Unwrapping> unwrapped(const Mesh& mesh, const std::vector<std::uint32_t>& across, float texel, int limit);

} // namespace inkfrost
