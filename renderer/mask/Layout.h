#pragma once

#include "renderer/mask/Mask.h"

namespace inkfrost {

/// The same triangles with `maskUvs`, which owe nothing to the mesh's own UVs but that no chart crosses their seams.
/// Throws Error past the limits.
Mesh laidOutForMasks(const Mesh& mesh);

/// What a click fills. A mesh with no rig has an object for each slot, and one with no UVs an island for each piece.
enum class Region { Object, Piece, Island };
/// A number for each triangle, equal within a region.
std::vector<std::uint32_t> regionsOf(const Mesh& mesh, Region region);

} // namespace inkfrost
