#include "renderer/scene/Subdivision.h"

#include <algorithm>

#include "renderer/scene/Blanket.h"
#include "renderer/scene/MeshTools.h"
#include "renderer/scene/Normals.h"
#include "renderer/scene/Slopes.h"

namespace inkfrost {
namespace {

constexpr float kEdgesInShortestTier = 5;

/// Each has in its y how far up a tier it is, or 0.
std::vector<glm::vec4> holdsOnTiers(const Mesh& mesh, float leastHeight) {
    const Slopes slopes(mesh, {0, 1, 0});
    std::vector<glm::vec4> holds(slopes.points.count, {0, 0, 2, 1});
    for (std::size_t corner = 0; corner < mesh.indices.size(); ++corner) {
        const Slopes::Site& site = slopes.of(corner);
        // A whole wood may be one prop, so what is shaped like a cone counts though it is small.
        if (!site.isTier(site.width() > 0.1F * site.perimeter ? leastHeight / 3 : leastHeight)) continue;
        float& share = holds[slopes.pointAt(corner)].y;
        share = std::max(share, slopes.shareOfTier(corner));
    }
    return perVertex(holds, slopes.points);
}

} // namespace

Mesh subdivided(const Mesh& mesh, float maxEdge) {
    Mesh fine = mesh;
    fine.snowHolds = holdsOnTiers(mesh, kEdgesInShortestTier * maxEdge);
    fine.smoothNormals.clear();
    splitLongEdges(fine, maxEdge);
    Blanket blanket(fine, maxEdge);
    fine.smoothNormals = std::move(blanket.normals);
    for (std::size_t vertex = 0; vertex < fine.positions.size(); ++vertex) {
        float& grip = fine.snowHolds[vertex].y;
        grip -= blanket.narrowness[vertex] * std::max(1 - 4 * grip, 0.F);
    }
    return fine;
}

} // namespace inkfrost
