#pragma once

#include "renderer/gl/GraphMeter.h"

namespace inkfrost {

inline constexpr int kLargestBake = 4096;

/// Gives `shown` new UVs, on which no two triangles overlap, and their tangents. Returns the sheet that measures
/// `rest` for a texture on those UVs. The two meshes have the same triangles, and `texel` is in their units; it
/// grows if the texture would pass kLargestBake. Throws Error if even that does not help.
MeterSheet unwrapForBaking(const Mesh& rest, Mesh& shown, float texel);

/// The sheet that measures a mesh for a repeating texture on its own UVs.
MeterSheet ownUvSheet(const Mesh& mesh, glm::ivec2 size);

} // namespace inkfrost
