#pragma once

#include "renderer/scene/MeshTopology.h"

namespace inkfrost {

/// Faces that turn by more than this many degrees meet at a hard edge, where a model has no normals of its own.
inline constexpr float kCreaseAngle = 65;

/// For each point, the mean of its faces' normals, weighted by their angles there. Where they cancel, as on a card
/// with two sides, it lies in the card's plane and points outward, so that an outline rings the card.
std::vector<glm::vec3> pointNormals(const Mesh& mesh, const Points& points);
/// Gives each vertex its point's value.
template <typename Value>
std::vector<Value> perVertex(const std::vector<Value>& values, const Points& points) {
    std::vector<Value> spread;
    spread.reserve(points.ofVertex.size());
    for (const std::uint32_t point : points.ofVertex) spread.push_back(values[point]);
    return spread;
}

/// Fills the normals that are absent or zero, smooth across seams, and splits vertices at hard edges.
/// The new vertices join `points`.
void makeNormals(Mesh& mesh, Points& points);

} // namespace inkfrost
