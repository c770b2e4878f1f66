#pragma once

#include <algorithm>
#include <glm/glm.hpp>

#include "renderer/scene/VertexAttributes.h"
#include "tests/fuzz/Require.h"

namespace inkfrost::testing {

/// Throws Error if the mesh is refused.
inline void requireDrawable(Mesh mesh) {
    prepare(mesh);
    require(arraysFit(mesh), "a prepared mesh's arrays are of one length");
    require(
        std::ranges::all_of(mesh.normals, [](glm::vec3 normal) { return std::abs(glm::length(normal) - 1) < 0.01F; }),
        "its normals are of unit length");
}

} // namespace inkfrost::testing
