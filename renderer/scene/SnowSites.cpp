#include "renderer/scene/SnowSites.h"

#include <algorithm>
#include <glm/glm.hpp>

namespace inkfrost {
namespace {

// The cosine of the slope.
constexpr float kFloorSlope = 0.9F;
// In metres.
constexpr float kNarrowestLedge = 0.09F, kShortestTier = 0.5F, kNarrowestTile = 0.2F, kNarrowestFloor = 2.2F,
                kWidestChamfer = 0.6F, kWidestPlank = 0.45F, kFlankReach = 0.16F;

} // namespace

SnowSites::SnowSites(const Mesh& mesh, const TriangleTree& tree, glm::vec3 up, float metre)
    : Slopes(mesh, up), tops(points.count), metre_(metre) {
    using enum Site::Kind;
    const std::vector<float> open = openAreas(tree), flanked = flankedAreas(tree);
    const float height = glm::dot(glm::abs(up), mesh.bounds.max - mesh.bounds.min);
    for (std::size_t i = 0; i < sites.size(); ++i) {
        Site& site = sites[i];
        site.breadth = flanked[i] > site.area / 2 ? std::min(kWidestPlank * metre, 4 * site.width()) : site.width();
        const bool narrow = site.kind == Holding && site.breadth < kNarrowestLedge * metre;
        if (narrow || (site.kind != Loose && open[i] < 0.15F * site.area)) site.kind = Bare;
        site.isFloor = site.kind == Holding && site.footprint > kFloorSlope * site.area &&
                       site.width() > std::clamp(1.5F * height, kNarrowestTile * metre, kNarrowestFloor * metre);
    }
    for (const std::uint32_t site : siteOfTriangle) capped.push_back(sites[site].kind == Holding);
    std::vector<Site> planes;
    std::vector<float> widths;
    for (const std::uint32_t plane : flooded(planes, [&](std::uint32_t seed, std::uint32_t other) {
             return holds(3 * other) && glm::dot(faces_[seed], faces_[other]) > 0.999F;
         }))
        widths.push_back(planes[plane].width());
    shapeTops(widths);
    thinOutRoundedTops(widths);
}

float SnowSites::clinging(std::size_t corner) const {
    const Site& site = of(corner);
    if (site.kind == Site::Kind::Loose) return 2;
    if (site.isTier(kShortestTier * metre_)) return shareOfTier(corner);
    // Below a rounded cap the snow's edge follows the normals, and so does not show how the faces were cut.
    const bool skirts = site.kind == Site::Kind::Steep && site.endsSoftly();
    const float level = glm::dot(mesh_.smoothNormals[mesh_.indices[corner]], up_);
    return skirts ? std::clamp(2.5F * (level - 0.35F), -1.F, 1.F) : -1;
}

std::vector<float> SnowSites::openAreas(const TriangleTree& tree) const {
    std::vector<float> areas(sites.size());
    for (std::size_t first = 0; first < mesh_.indices.size(); first += 3) {
        if (!holds(first) && of(first).kind != Site::Kind::Steep) continue;
        const auto at = [&](int corner) { return mesh_.positions[mesh_.indices[first + corner]]; };
        const glm::vec3 middle = (at(0) + at(1) + at(2)) / 3.F;
        for (const glm::vec3 sample :
             {middle, glm::mix(middle, at(0), 0.9F), glm::mix(middle, at(1), 0.9F), glm::mix(middle, at(2), 0.9F)})
            if (!tree.blocks(sample + up_ * (0.01F * metre_), up_, 2 * mesh_.radius))
                areas[siteOfTriangle[first / 3]] += faceArea(mesh_, first) / 4;
    }
    return areas;
}

std::vector<float> SnowSites::flankedAreas(const TriangleTree& tree) const {
    std::vector<float> areas(sites.size());
    const float reach = kFlankReach * metre_;
    for (std::size_t first = 0; first < mesh_.indices.size(); first += 3) {
        if (!holds(first) || of(first).width() > kWidestPlank * metre_) continue;
        const auto at = [&](int corner) { return mesh_.positions[mesh_.indices[first + corner]]; };
        const glm::vec3 longest = std::max({at(1) - at(0), at(2) - at(1), at(0) - at(2)},
                                           [](glm::vec3 a, glm::vec3 b) { return glm::length(a) < glm::length(b); });
        const glm::vec3 above = (at(0) + at(1) + at(2)) / 3.F + up_ * reach,
                        aside = unitOr(glm::cross(longest, faces_[first / 3])) * (of(first).width() + reach / 2);
        if (tree.blocks(above + aside, -up_, 2 * reach) && tree.blocks(above - aside, -up_, 2 * reach))
            areas[siteOfTriangle[first / 3]] += faceArea(mesh_, first);
    }
    return areas;
}

// A cap runs on level over a narrow chamfer, so that two tiles have no trench between them.
void SnowSites::shapeTops(const std::vector<float>& planeWidths) {
    std::vector<float> widths(points.count);
    std::vector<glm::vec3> widest(points.count);
    for (std::size_t corner = 0; corner < mesh_.indices.size(); ++corner) {
        if (!holds(corner)) continue;
        const float width = planeWidths[corner / 3];
        tops[pointAt(corner)].normal +=
            faces_[corner / 3] * (std::pow(width / metre_, 3.F) * cornerAngle(mesh_, corner));
        if (width <= widths[pointAt(corner)]) continue;
        widths[pointAt(corner)] = width;
        widest[pointAt(corner)] = faces_[corner / 3];
    }
    for (Top& top : tops) top.normal = unitOr(top.normal, up_);

    std::vector<float> followed = widths;
    for (std::size_t corner = 0; corner < mesh_.indices.size(); ++corner) {
        const std::uint32_t point = pointAt(corner);
        if (!holds(corner) || widths[point] > kWidestChamfer * metre_) continue;
        for (const std::size_t other : {nextCorner(corner), previousCorner(corner)}) {
            const std::uint32_t wide = pointAt(other);
            const float level = glm::dot(up_, widest[wide]);
            if (widths[wide] <= std::max(2.5F * widths[point], followed[point]) || level < kFloorSlope) continue;
            const glm::vec3 step = mesh_.positions[mesh_.indices[other]] - mesh_.positions[mesh_.indices[corner]];
            const float raise = glm::dot(step, widest[wide]) / level;
            if (raise < 0 || raise > widths[point]) continue;
            followed[point] = widths[wide];
            tops[point] = {widest[wide], raise};
        }
    }
}

// A rim there would follow the teeth of the triangles.
void SnowSites::thinOutRoundedTops(const std::vector<float>& widths) {
    std::vector<float> flatness(sites.size());
    for (std::size_t triangle = 0; triangle < widths.size(); ++triangle)
        flatness[siteOfTriangle[triangle]] += widths[triangle] * faceArea(mesh_, 3 * triangle);
    for (std::size_t i = 0; i < sites.size(); ++i) {
        Site& site = sites[i];
        site.isRounded = site.kind == Site::Kind::Holding && !site.isFloor && site.endsSoftly() &&
                         flatness[i] < 0.5F * site.width() * site.area;
    }
    for (std::size_t corner = 0; corner < mesh_.indices.size(); ++corner) {
        if (!of(corner).isRounded) continue;
        Top& top = tops[pointAt(corner)];
        const float inward = std::clamp((glm::dot(top.normal, up_) - 0.6F) / 0.4F, 0.F, 1.F);
        top.share = std::min(top.share, inward * (2 - inward));
        if (!isSoftEdge(corner) || holds(across_[corner])) continue;
        top.share = tops[pointAt(nextCorner(corner))].share = 0;
    }
}

} // namespace inkfrost
