#include "renderer/scene/MeshTopology.h"

#include <meshoptimizer.h>

#include <glm/glm.hpp>
#include <numeric>

#include "renderer/scene/VertexAttributes.h"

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

Points Points::ofAlikeVertices(const Mesh& mesh) {
    std::vector<meshopt_Stream> streams;
    const auto add = [&]<typename Element>(const std::vector<Element>& array) {
        if (!array.empty()) streams.push_back({array.data(), sizeof(Element), sizeof(Element)});
    };
    add(mesh.positions);
    add(mesh.normals);
    add(mesh.uvs);
    add(mesh.extraUvs);
    Points alike{std::vector<glm::vec3>()};
    const std::size_t vertices = mesh.positions.size();
    alike.ofVertex.resize(vertices);
    alike.count = meshopt_generateVertexRemapMulti(alike.ofVertex.data(), mesh.indices.data(), mesh.indices.size(),
                                                   vertices, streams.data(), streams.size());
    return alike;
}

Fans::Fans(const std::vector<std::uint32_t>& indices, const Points& points)
    : starts_(points.count + 1), corners_(indices.size()) {
    for (const std::uint32_t vertex : indices) ++starts_[points.ofVertex[vertex]];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (std::size_t corner = indices.size(); corner-- > 0;)
        corners_[--starts_[points.ofVertex[indices[corner]]]] = corner;
}

std::vector<std::uint32_t> oppositeCorners(const Mesh& mesh, const Points& points) {
    const Fans fans(mesh.indices, points);
    const auto pointAt = [&](std::size_t corner) { return points.ofVertex[mesh.indices[corner]]; };
    std::vector<std::uint32_t> opposite(mesh.indices.size(), kNoVertex);
    for (std::size_t corner = 0; corner < opposite.size(); ++corner) {
        const std::uint32_t from = pointAt(corner), to = pointAt(nextCorner(corner));
        if (opposite[corner] != kNoVertex || from == to) continue;
        for (const std::uint32_t other : fans.at(to)) {
            if (opposite[other] != kNoVertex || pointAt(nextCorner(other)) != from) continue;
            opposite[corner] = other;
            opposite[other] = corner;
            break;
        }
    }
    return opposite;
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

float faceArea(const Mesh& mesh, std::size_t corner) {
    const std::uint32_t* triangle = &mesh.indices[corner - corner % 3];
    const glm::dvec3 origin = mesh.positions[triangle[0]];
    return glm::length(glm::cross(glm::dvec3(mesh.positions[triangle[1]]) - origin,
                                  glm::dvec3(mesh.positions[triangle[2]]) - origin)) /
           2;
}

double surfaceArea(const Mesh& mesh) {
    double area = 0;
    for (std::size_t corner = 0; corner < mesh.indices.size(); corner += 3) area += faceArea(mesh, corner);
    return area;
}

float cornerAngle(const Mesh& mesh, std::size_t corner) {
    const glm::dvec3 origin = mesh.positions[mesh.indices[corner]];
    const glm::dvec3 next = glm::dvec3(mesh.positions[mesh.indices[nextCorner(corner)]]) - origin;
    const glm::dvec3 previous = glm::dvec3(mesh.positions[mesh.indices[previousCorner(corner)]]) - origin;
    const double lengths = std::sqrt(glm::dot(next, next) * glm::dot(previous, previous));
    return lengths > 0 ? std::acos(glm::clamp(static_cast<float>(glm::dot(next, previous) / lengths), -1.F, 1.F)) : 0;
}

std::uint32_t copyVertex(Mesh& mesh, std::uint32_t vertex) {
    forEachArray(mesh, [vertex](auto& array) { array.push_back(array[vertex]); });
    return mesh.positions.size() - 1;
}

std::uint32_t blendVertices(Mesh& mesh, std::uint32_t from, std::uint32_t to, float share) {
    forEachArray(mesh, [&]<typename Element>(std::vector<Element>& array) {
        if constexpr (std::is_same_v<Element, Color>)
            array.push_back(toColor(glm::mix(toVector(array[from]), toVector(array[to]), share)));
        else
            array.push_back(array[from] * (1 - share) + array[to] * share);
    });
    for (auto* directions : {&mesh.normals, &mesh.smoothNormals})
        if (!directions->empty()) directions->back() = unitOr(directions->back(), (*directions)[from]);
    if (!mesh.tangents.empty())
        mesh.tangents.back() = {unitOr(mesh.tangents.back(), mesh.tangents[from]), mesh.tangents[from].w};
    return mesh.positions.size() - 1;
}

} // namespace inkfrost
