#pragma once

#include <inkfrost/Mesh.h>
#include <functional>

namespace inkfrost {

/// Hears of each vertex that is added halfway between two.
using AddedMiddle = std::function<void(std::uint32_t from, std::uint32_t to)>;
/// Edges that share their ends' positions split alike, so seams stay shut.
void splitLongEdges(Mesh& mesh, float maxEdge, const AddedMiddle& added = {});

/// An edge where the surface folds sharply or ends.
struct SharpEdge {
    /// Vertex indices, in the order in which the first face runs along it.
    std::uint32_t from = 0, to = 0;
    /// The unit normals of the two faces. At an open border the second is the opposite of the first.
    glm::vec3 firstNormal{0}, secondNormal{0};
    /// The first face's part.
    std::uint32_t part = 0;
};
/// Each edge, once, whose faces turn by more than `degrees`, joining vertices by position. Sorted by part.
/// So too any fold at whose end the smooth normal leans from the face by more than `leanDegrees`, as at a cone's tip.
std::vector<SharpEdge> sharpEdges(const Mesh& mesh, float degrees, float leanDegrees = 180);
/// Those along which an outline draws strokes, because its hull alone would be too thin there.
std::vector<SharpEdge> strokedEdges(const Mesh& mesh, bool isSubdivided);

} // namespace inkfrost
