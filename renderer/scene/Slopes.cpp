#include "renderer/scene/Slopes.h"

#include <algorithm>
#include <glm/glm.hpp>

namespace inkfrost {
namespace {

// Cosines of the slope.
constexpr float kHoldingSlope = 0.5F, kDoubtfulSlope = 0.1F, kClingingSlope = 0.2F;
// The cosine of 28 degrees, so that a barrel of twelve staves has edges.
constexpr float kSoftFold = 0.883F;

} // namespace

Slopes::Slopes(const Mesh& mesh, glm::vec3 up)
    : points(mesh.positions), mesh_(mesh), up_(up), across_(oppositeCorners(mesh, points)) {
    using enum Site::Kind;
    std::vector<Site::Kind> kinds;
    for (std::size_t corner = 0; corner < mesh.indices.size(); corner += 3) {
        const float level = glm::dot(faces_.emplace_back(faceNormal(mesh, corner)), up);
        kinds.push_back(level > kHoldingSlope + kDoubtfulSlope ? Holding : level > kClingingSlope ? Steep : Bare);
    }
    for (const MeshPart& part : mesh.parts)
        if (part.surface.alphaMode != AlphaMode::Opaque)
            std::fill_n(kinds.begin() + part.firstIndex / 3, part.indexCount / 3, Loose);
    const auto alike = [&](std::uint32_t seed, std::uint32_t other) { return kinds[seed] == kinds[other]; };

    // Faces near the limit go with their neighbours, or a leaning tree would get a sliver of cap down one side.
    std::vector<Site> bands;
    const std::vector<std::uint32_t> bandOf = flooded(bands, alike);
    for (std::size_t triangle = 0; triangle < kinds.size(); ++triangle) {
        const Site& band = bands[bandOf[triangle]];
        const bool isCone = band.width() > 0.255F * band.perimeter;
        if (kinds[triangle] == Steep && band.footprint > kHoldingSlope * band.area && !isCone &&
            glm::dot(faces_[triangle], up) > kHoldingSlope - kDoubtfulSlope)
            kinds[triangle] = Holding;
    }
    siteOfTriangle = flooded(sites, alike);
    for (std::size_t triangle = 0; triangle < kinds.size(); ++triangle)
        sites[siteOfTriangle[triangle]].kind = kinds[triangle];
}

float Slopes::shareOfTier(std::size_t corner) const {
    const Site& site = of(corner);
    const std::uint32_t vertex = mesh_.indices[corner];
    const float share = (glm::dot(mesh_.positions[vertex], up_) - site.low) / (site.high - site.low);
    return site.endsSoftly() ? std::min(share, 8 * (glm::dot(mesh_.normals[vertex], up_) - kClingingSlope)) : share;
}

bool Slopes::isSoftEdge(std::size_t corner) const {
    return across_[corner] != kNoVertex && glm::dot(faces_[corner / 3], faces_[across_[corner] / 3]) > kSoftFold;
}

std::vector<std::uint32_t> Slopes::flooded(std::vector<Site>& groups,
                                           const std::function<bool(std::uint32_t, std::uint32_t)>& joins) const {
    std::vector<std::uint32_t> groupOf(faces_.size(), kNoVertex), open;
    for (std::uint32_t seed = 0; seed < groupOf.size(); ++seed) {
        if (groupOf[seed] != kNoVertex) continue;
        groupOf[seed] = groups.size();
        Site& group = groups.emplace_back();
        for (open = {seed}; !open.empty();) {
            const std::uint32_t first = 3 * open.back();
            open.pop_back();
            const float area = faceArea(mesh_, first);
            group.area += area;
            group.footprint += area * glm::dot(faces_[first / 3], up_);
            for (std::uint32_t corner = first; corner < first + 3; ++corner) {
                const glm::vec3 position = mesh_.positions[mesh_.indices[corner]];
                group.low = std::min(group.low, glm::dot(position, up_));
                group.high = std::max(group.high, glm::dot(position, up_));
                const std::uint32_t other = across_[corner] / 3;
                if (across_[corner] == kNoVertex || !joins(seed, other)) {
                    const float length = glm::distance(position, mesh_.positions[mesh_.indices[nextCorner(corner)]]);
                    group.perimeter += length;
                    if (isSoftEdge(corner)) group.softPerimeter += length;
                } else if (groupOf[other] == kNoVertex) {
                    groupOf[other] = groupOf[seed];
                    open.push_back(other);
                }
            }
        }
    }
    return groupOf;
}

} // namespace inkfrost
