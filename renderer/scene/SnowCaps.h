#pragma once

#include <inkfrost/Mesh.h>

namespace inkfrost {

/// How a mesh stands in the world, and how finely its caps are to be built.
struct CapScale {
    /// In the mesh's space and units.
    glm::vec3 up{0, 1, 0};
    float metre = 1;
    /// The most triangles into which their tops are split. With 0 they are for the distance: unsplit, and with no
    /// icicles.
    int budget = 0;
    bool operator==(const CapScale&) const = default;
};

/// A mesh with caps of snow, which lie flat on it until a shader grows them. The mesh's own vertices come first, and
/// do not move. In each part the caps' triangles come first. Its holds are `snow_hold`: see
/// renderer/material/Context.cpp.
struct CappedMesh {
    Mesh mesh;
    /// Where each vertex goes for each metre of depth.
    std::vector<glm::vec3> ways;
};

CappedMesh withSnowCaps(const Mesh& mesh, const CapScale& scale);

} // namespace inkfrost
