#include "renderer/scene/SnowSites.h"

#include <algorithm>
#include <glm/glm.hpp>

namespace inkfrost {
namespace {

using Site = SnowSites::Site;

// Cosines of the slope.
constexpr float kHoldingSlope = 0.5F, kClingingSlope = 0.2F, kFloorSlope = 0.9F;
// In metres.
constexpr float kNarrowestLedge = 0.09F, kShortestTier = 0.5F, kNarrowestFloor = 2.2F, kWidestChamfer = 0.6F,
                kDeepestChamfer = 0.5F;

/// Floods across the edges that `joins` accepts. Gives each triangle's group, and measures them.
template <typename Joins>
std::vector<std::uint32_t> flooded(const Mesh& mesh, const std::vector<std::uint32_t>& across, glm::vec3 up,
                                   std::vector<Site>& groups, const Joins& joins) {
    std::vector<std::uint32_t> groupOf(across.size() / 3, kNoVertex), open;
    for (std::uint32_t seed = 0; seed < groupOf.size(); ++seed) {
        if (groupOf[seed] != kNoVertex) continue;
        groupOf[seed] = groups.size();
        Site& group = groups.emplace_back();
        for (open = {seed}; !open.empty();) {
            const std::uint32_t first = 3 * open.back();
            open.pop_back();
            group.area += faceArea(mesh, first);
            group.facing += faceNormal(mesh, first) * faceArea(mesh, first);
            for (std::uint32_t corner = first; corner < first + 3; ++corner) {
                const glm::vec3 position = mesh.positions[mesh.indices[corner]];
                group.low = std::min(group.low, glm::dot(position, up));
                group.high = std::max(group.high, glm::dot(position, up));
                const std::uint32_t other = across[corner] / 3;
                if (across[corner] == kNoVertex || !joins(seed, other)) {
                    group.perimeter += glm::distance(position, mesh.positions[mesh.indices[nextCorner(corner)]]);
                } else if (groupOf[other] == kNoVertex) {
                    groupOf[other] = groupOf[seed];
                    open.push_back(other);
                }
            }
        }
    }
    return groupOf;
}

std::vector<Site::Kind> kindsBySlope(const Mesh& mesh, glm::vec3 up) {
    using enum Site::Kind;
    std::vector<Site::Kind> kinds(mesh.indices.size() / 3);
    for (const MeshPart& part : mesh.parts) {
        for (std::size_t corner = part.firstIndex; corner < part.firstIndex + part.indexCount; corner += 3) {
            const float level = glm::dot(faceNormal(mesh, corner), up);
            kinds[corner / 3] = part.surface.alphaMode != AlphaMode::Opaque ? Loose
                                : level > kHoldingSlope                     ? Holding
                                : level > kClingingSlope                    ? Steep
                                                                            : Bare;
        }
    }
    return kinds;
}

/// For each holding site, about how much of its area has none of the mesh above it.
std::vector<float> openAreas(const Mesh& mesh, const TriangleTree& tree, const SnowSites& found, glm::vec3 up,
                             float metre) {
    std::vector<float> areas(found.sites.size());
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        if (found.of(first).kind != Site::Kind::Holding) continue;
        const auto at = [&](int corner) { return mesh.positions[mesh.indices[first + corner]]; };
        const glm::vec3 middle = (at(0) + at(1) + at(2)) / 3.F;
        for (const glm::vec3 sample :
             {middle, glm::mix(middle, at(0), 0.9F), glm::mix(middle, at(1), 0.9F), glm::mix(middle, at(2), 0.9F)})
            if (!tree.blocks(sample + up * (0.01F * metre), up, 2 * mesh.radius))
                areas[found.siteOfTriangle[first / 3]] += faceArea(mesh, first) / 4;
    }
    return areas;
}

/// A cap runs on level over a narrow chamfer, so that two tiles or planks have no trench between them.
void shapeTops(const Mesh& mesh, const std::vector<std::uint32_t>& across, glm::vec3 up, float metre,
               SnowSites& found) {
    const auto holds = [&](std::size_t corner) { return found.of(corner).kind == Site::Kind::Holding; };
    const auto pointAt = [&](std::size_t corner) { return found.points.ofVertex[mesh.indices[corner]]; };
    std::vector<Site> planes;
    const auto planeOf = flooded(mesh, across, up, planes, [&](std::uint32_t seed, std::uint32_t other) {
        return holds(3 * other) && glm::dot(faceNormal(mesh, 3 * seed), faceNormal(mesh, 3 * other)) > 0.999F;
    });
    std::vector<float> widths(found.points.count);
    std::vector<glm::vec3> widest(found.points.count);
    for (std::size_t corner = 0; corner < mesh.indices.size(); ++corner) {
        if (!holds(corner)) continue;
        const float width = planes[planeOf[corner / 3]].width();
        found.normals[pointAt(corner)] +=
            faceNormal(mesh, corner) * (std::pow(width / metre, 3.F) * cornerAngle(mesh, corner));
        if (width <= widths[pointAt(corner)]) continue;
        widths[pointAt(corner)] = width;
        widest[pointAt(corner)] = faceNormal(mesh, corner);
    }
    for (glm::vec3& normal : found.normals) normal = unitOr(normal, up);

    std::vector<float> followed = widths;
    for (std::size_t corner = 0; corner < mesh.indices.size(); ++corner) {
        const std::uint32_t point = pointAt(corner);
        if (!holds(corner) || widths[point] > kWidestChamfer * metre) continue;
        for (const std::size_t other : {nextCorner(corner), previousCorner(corner)}) {
            const std::uint32_t wide = pointAt(other);
            if (widths[wide] <= std::max(2.5F * widths[point], followed[point])) continue;
            const float raise =
                glm::dot(mesh.positions[mesh.indices[other]] - mesh.positions[mesh.indices[corner]], widest[wide]) /
                glm::dot(up, widest[wide]);
            if (raise < 0 || raise > kDeepestChamfer * metre) continue;
            followed[point] = widths[wide];
            found.raises[point] = raise;
            found.normals[point] = widest[wide];
        }
    }
}

} // namespace

SnowSites::SnowSites(const Mesh& mesh, const TriangleTree& tree, glm::vec3 up, float metre)
    : points(mesh.positions), normals(points.count, glm::vec3(0)), raises(points.count) {
    using enum Site::Kind;
    const std::vector<std::uint32_t> across = oppositeCorners(mesh, points);
    const std::vector<Site::Kind> kinds = kindsBySlope(mesh, up);
    siteOfTriangle = flooded(mesh, across, up, sites,
                             [&](std::uint32_t seed, std::uint32_t other) { return kinds[seed] == kinds[other]; });
    for (std::size_t triangle = 0; triangle < kinds.size(); ++triangle)
        sites[siteOfTriangle[triangle]].kind = kinds[triangle];

    const std::vector<float> open = openAreas(mesh, tree, *this, up, metre);
    const float height = glm::dot(glm::abs(up), mesh.bounds.max - mesh.bounds.min);
    for (std::size_t i = 0; i < sites.size(); ++i) {
        Site& site = sites[i];
        if (site.kind == Holding && (site.width() < kNarrowestLedge * metre || open[i] < 0.15F * site.area))
            site.kind = Bare;
        if (site.kind == Steep &&
            (site.high - site.low < kShortestTier * metre || site.width() < 2 * kNarrowestLedge * metre))
            site.kind = Bare;
        site.isFloor = site.kind == Holding && glm::dot(site.facing, up) > kFloorSlope * site.area &&
                       site.width() > std::min(kNarrowestFloor * metre, 1.5F * height);
    }
    shapeTops(mesh, across, up, metre, *this);
}

} // namespace inkfrost
