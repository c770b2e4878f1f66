#pragma once

#include <inkfrost/Mesh.h>

namespace inkfrost {

/// For each vertex, the way that a blanket laid over the mesh would face: the mean normal of the surface within
/// `reach` of it, playing down what faces the other way, such as the underside of a roof. It goes by distance and
/// not by triangles, so a hard edge rounds off evenly however the faces were cut, and a button moves with its coat.
/// The mesh's edges should be well shorter than `reach`. Vertices at one position get the same bits.
std::vector<glm::vec3> blanketNormals(const Mesh& mesh, float reach);

} // namespace inkfrost
