#include "editor/export/gltf/Seams.h"

#include <glm/geometric.hpp>

#include "renderer/scene/MeshTopology.h"

namespace inkfrost {

std::vector<std::uint32_t> oppositeCorners(const Mesh& mesh) {
    const Points points(mesh.positions);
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

void stitchHardEdges(Mesh& mesh) {
    const std::vector<std::uint32_t> opposite = oppositeCorners(mesh);
    const Points points(mesh.positions);
    std::vector<std::uint32_t> peaks(points.count, kNoVertex);
    // Half of the strip along an edge, and a slice of the cap over the point at that end of it.
    const auto stitchEnd = [&](std::uint32_t own, std::uint32_t other, std::uint32_t far) {
        if (glm::dot(mesh.normals[own], mesh.normals[other]) > 0.9999F) return;
        std::uint32_t& peak = peaks[points.ofVertex[own]];
        if (peak == kNoVertex) {
            peak = copyVertex(mesh, own);
            mesh.normals[peak] = unitOr(mesh.smoothNormals[own], mesh.normals[own]);
        }
        mesh.indices.insert(mesh.indices.end(), {far, own, other, other, own, peak});
    };
    for (std::size_t corner = 0; corner < opposite.size(); ++corner) {
        if (opposite[corner] == kNoVertex || opposite[corner] < corner) continue;
        const std::uint32_t from = mesh.indices[corner], to = mesh.indices[nextCorner(corner)];
        const std::uint32_t otherTo = mesh.indices[opposite[corner]],
                            otherFrom = mesh.indices[nextCorner(opposite[corner])];
        stitchEnd(from, otherFrom, to);
        stitchEnd(otherTo, to, otherFrom);
    }
}

} // namespace inkfrost
