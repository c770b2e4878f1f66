#include "renderer/scene/MeshTopology.h"

#include <meshoptimizer.h>

#include <glm/glm.hpp>
#include <numeric>

namespace inkfrost {

void checkTriangleCount(std::size_t count) {
    if (count > kMaxTriangles)
        throw Error("it has more than the limit of " + std::to_string(kMaxTriangles / 1'000'000) +
                    " million triangles");
}

Points::Points(const std::vector<glm::vec3>& positions) : ofVertex(positions.size()) {
    std::vector<glm::vec3> keys = positions;
    for (glm::vec3& key : keys) key += 0.F; // -0 and 0 are one place, but not the same bits.
    count =
        meshopt_generateVertexRemap(ofVertex.data(), nullptr, keys.size(), keys.data(), keys.size(), sizeof(glm::vec3));
}

Fans::Fans(const std::vector<std::uint32_t>& indices, const Points& points)
    : starts_(points.count + 1), corners_(indices.size()) {
    for (const std::uint32_t vertex : indices) ++starts_[points.ofVertex[vertex]];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (std::size_t corner = indices.size(); corner-- > 0;)
        corners_[--starts_[points.ofVertex[indices[corner]]]] = corner;
}

glm::vec3 unitOr(glm::vec3 vector, glm::vec3 fallback) {
    // In doubles, since the square of a tiny triangle's area is too small for a float.
    const glm::dvec3 wide(vector);
    const double length = glm::length(wide);
    return length > 0 && std::isfinite(length) ? glm::vec3(wide * (1 / length)) : fallback;
}

glm::vec3 faceNormal(const Mesh& mesh, std::size_t corner) {
    const std::uint32_t* triangle = &mesh.indices[corner - corner % 3];
    const glm::vec3 origin = mesh.positions[triangle[0]];
    return unitOr(glm::cross(mesh.positions[triangle[1]] - origin, mesh.positions[triangle[2]] - origin));
}

float cornerAngle(const Mesh& mesh, std::size_t corner) {
    const glm::dvec3 origin = mesh.positions[mesh.indices[corner]];
    const glm::dvec3 next = glm::dvec3(mesh.positions[mesh.indices[nextCorner(corner)]]) - origin;
    const glm::dvec3 previous = glm::dvec3(mesh.positions[mesh.indices[previousCorner(corner)]]) - origin;
    const double lengths = std::sqrt(glm::dot(next, next) * glm::dot(previous, previous));
    return lengths > 0 ? std::acos(glm::clamp(static_cast<float>(glm::dot(next, previous) / lengths), -1.F, 1.F)) : 0;
}

std::uint32_t copyVertex(Mesh& mesh, std::uint32_t vertex) {
    const auto copy = [vertex](auto&... arrays) {
        ((arrays.empty() ? void() : arrays.push_back(arrays[vertex])), ...);
    };
    copy(mesh.positions, mesh.normals, mesh.uvs, mesh.tangents, mesh.colors, mesh.smoothNormals, mesh.extraUvs);
    return mesh.positions.size() - 1;
}

std::uint32_t blendVertices(Mesh& mesh, std::uint32_t from, std::uint32_t to, float share) {
    const std::uint32_t vertex = copyVertex(mesh, from);
    const auto blend = [&](const auto& values) { return values[from] * (1 - share) + values[to] * share; };
    mesh.positions[vertex] = blend(mesh.positions);
    for (auto* directions : {&mesh.normals, &mesh.smoothNormals})
        if (!directions->empty()) directions->back() = unitOr(blend(*directions), directions->back());
    if (!mesh.uvs.empty()) mesh.uvs[vertex] = blend(mesh.uvs);
    if (!mesh.extraUvs.empty()) mesh.extraUvs[vertex] = blend(mesh.extraUvs);
    if (!mesh.tangents.empty())
        mesh.tangents[vertex] = {unitOr(blend(mesh.tangents), mesh.tangents[from]), mesh.tangents[from].w};
    if (!mesh.colors.empty())
        mesh.colors[vertex] = toColor(glm::mix(toVector(mesh.colors[from]), toVector(mesh.colors[to]), share));
    return vertex;
}

} // namespace inkfrost
