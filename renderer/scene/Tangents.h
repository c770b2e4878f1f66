#pragma once

#include <inkfrost/Mesh.h>

namespace inkfrost {

/// Fills the tangents that are absent or zero by the MikkTSpace method, which normal maps are baked for. They run along
/// each part's normal map. It splits a vertex whose faces do not share one, as where mirrored UVs meet.
void makeTangents(Mesh& mesh);

/// At right angles to a unit normal, and level where it can be.
glm::vec3 anyTangent(glm::vec3 normal);

} // namespace inkfrost
