#include "editor/export/gltf/Seams.h"

#include <glm/geometric.hpp>

#include "renderer/scene/MeshTopology.h"

namespace inkfrost {

void stitchHardEdges(Mesh& mesh) {
    const Points points(mesh.positions);
    const std::vector<std::uint32_t> opposite = oppositeCorners(mesh, points);
    std::vector<std::uint32_t> peaks(points.count, kNoVertex);
    // Half of the strip along an edge, and a slice of the cap over the point at that end of it.
    const auto stitchEnd = [&](std::uint32_t own, std::uint32_t other, std::uint32_t farOff) {
        if (glm::dot(mesh.normals[own], mesh.normals[other]) > 0.9999F) return;
        std::uint32_t& peak = peaks[points.ofVertex[own]];
        if (peak == kNoVertex || (mesh.rig && mesh.rigLinks[peak].x != mesh.rigLinks[own].x)) {
            peak = copyVertex(mesh, own);
            mesh.normals[peak] = unitOr(mesh.smoothNormals[own], mesh.normals[own]);
        }
        mesh.indices.insert(mesh.indices.end(), {farOff, own, other, other, own, peak});
    };
    for (std::size_t corner = 0; corner < opposite.size(); ++corner) {
        if (opposite[corner] == kNoVertex || opposite[corner] < corner) continue;
        const std::uint32_t from = mesh.indices[corner], to = mesh.indices[nextCorner(corner)];
        // Two objects that touch may move apart.
        if (mesh.rig && mesh.rigLinks[from].x != mesh.rigLinks[mesh.indices[opposite[corner]]].x) continue;
        const std::uint32_t otherTo = mesh.indices[opposite[corner]],
                            otherFrom = mesh.indices[nextCorner(opposite[corner])];
        stitchEnd(from, otherFrom, to);
        stitchEnd(otherTo, to, otherFrom);
    }
}

} // namespace inkfrost
