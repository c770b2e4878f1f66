#pragma once

#include <inkfrost/Mesh.h>

namespace inkfrost {

/// A blanket laid over a mesh, at each vertex. It goes by distance and not by triangles, so a hard edge rounds off
/// evenly however the faces were cut, and a button moves with its coat. Vertices at one position get the same bits.
struct Blanket {
    /// It looks two edges far. No edge of the mesh may be longer than `longestEdge`.
    Blanket(const Mesh& mesh, float longestEdge);

    /// The mean normal of the surface nearby, playing down what faces the other way, such as the underside of a roof.
    std::vector<glm::vec3> normals;
    /// 0 on what is broad, up to 1 on a rail or a blade, and up to 2 on a narrow ledge below a wall.
    std::vector<float> narrowness;
};

} // namespace inkfrost
