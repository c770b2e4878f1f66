#include "renderer/scene/SnowCaps.h"

#include <glm/glm.hpp>
#include <map>
#include <span>
#include <utility>
#include "renderer/scene/MeshTools.h"
#include "renderer/scene/SnowSites.h"

namespace inkfrost {
namespace {

// In metres.
constexpr float kCapEdge = 0.6F, kIcicleSpacing = 0.17F, kIcicleRoom = 1.3F, kSeamStep = 0.22F;

/// A ring of a cap's rim, for each unit of depth; and how far round its normal has turned, in radians.
struct RimRing {
    float out, up, turn;
};

constexpr RimRing kFineRim[] = {{0.3F, 0.94F, 0.6F}, {0.56F, 0.62F, 1.3F}, {0.5F, 0.14F, 2.1F}, {0, 0, 2.9F}};
constexpr RimRing kCoarseRim[] = {{0.55F, 0.55F, 1.4F}, {0, 0, 2.6F}};

class CapBuilder {
public:
    CapBuilder(const Mesh& base, const CapScale& scale)
        : base_(base),
          scale_(scale),
          tree_(base),
          sites_(base, tree_, scale.up, scale.metre),
          made_{base},
          mesh_(made_.mesh),
          triangles_(base.parts.size()) {}

    CappedMesh build() {
        mesh_.rig.reset();
        markBase();
        addTops();
        addRims();
        mesh_.indices.clear();
        for (std::size_t part = 0; part < base_.parts.size(); ++part) {
            const auto own =
                std::span(base_.indices).subspan(base_.parts[part].firstIndex, base_.parts[part].indexCount);
            mesh_.parts[part].firstIndex = mesh_.indices.size();
            mesh_.parts[part].indexCount = triangles_[part].size() + own.size();
            mesh_.indices.insert(mesh_.indices.end(), triangles_[part].begin(), triangles_[part].end());
            mesh_.indices.insert(mesh_.indices.end(), own.begin(), own.end());
        }
        mesh_.rig = base_.rig;
        return std::move(made_);
    }

private:
    using Kind = SnowSites::Site::Kind;

    void markBase() {
        made_.ways.assign(base_.positions.size(), glm::vec3(0));
        mesh_.snowHolds.assign(base_.positions.size(), {0, 0, -1, 1});
        std::vector<bool> onFloor(sites_.points.count);
        for (std::size_t corner = 0; corner < base_.indices.size(); ++corner) {
            float& clinging = mesh_.snowHolds[base_.indices[corner]].z;
            clinging = std::max(clinging, sites_.clinging(corner));
            if (sites_.of(corner).isFloor) onFloor[sites_.pointAt(corner)] = true;
        }
        // The floor's sides lose their ink too.
        for (std::size_t corner = 0; corner < base_.indices.size(); ++corner)
            for (const std::size_t closeBy : {corner, nextCorner(corner), previousCorner(corner)})
                if (onFloor[sites_.pointAt(closeBy)]) mesh_.snowHolds[base_.indices[corner]].w = 0;
    }

    std::uint32_t add(std::uint32_t like, glm::vec3 normal, glm::vec3 way, glm::vec4 hold) {
        const std::uint32_t vertex = copyVertex(mesh_, like);
        mesh_.normals[vertex] = mesh_.smoothNormals[vertex] = normal;
        made_.ways.push_back(way);
        mesh_.snowHolds[vertex] = hold;
        return vertex;
    }

    /// Leaves the mesh with the tops as its only triangles.
    void addTops() {
        std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> copies;
        double area = 0;
        mesh_.indices.clear();
        for (MeshPart& part : mesh_.parts) {
            const std::size_t first = std::exchange(part.firstIndex, mesh_.indices.size());
            for (std::size_t corner = first; corner < first + part.indexCount; ++corner) {
                const SnowSites::Site& site = sites_.of(corner);
                if (site.kind != Kind::Holding) continue;
                const std::uint32_t vertex = base_.indices[corner];
                const SnowSites::Top& top = sites_.tops[sites_.pointAt(corner)];
                const auto [copy, isNew] = copies.try_emplace({vertex, sites_.siteOfTriangle[corner / 3]});
                // A rail or a blade carries little.
                const float deepest =
                    site.isFloor
                        ? 10
                        : std::min((site.isRounded ? 0.3F : 0.7F) * (site.breadth / scale_.metre - 0.07F), 8.F);
                if (isNew)
                    copy->second = add(vertex, top.normal,
                                       unitOr(scale_.up + top.normal * (site.isRounded ? 0.7F : 0)) * top.share,
                                       {deepest, top.raise / scale_.metre, 0, site.isFloor ? 0 : 1});
                mesh_.indices.push_back(copy->second);
                area += faceArea(base_, corner) / 3;
            }
            part.indexCount = mesh_.indices.size() - part.firstIndex;
        }
        if (scale_.budget == 0) return;
        // Halving leaves triangles of at least about an eighth of the longest edge squared.
        const float edge = std::max<float>(kCapEdge * scale_.metre, std::sqrt(8 * area / scale_.budget));
        splitLongEdges(mesh_, edge, [this](std::uint32_t from, std::uint32_t to) {
            made_.ways.push_back((made_.ways[from] + made_.ways[to]) / 2.F);
        });
    }

    void addRims() {
        const Points points(mesh_.positions);
        const std::vector<std::uint32_t> across = oppositeCorners(mesh_, points), tops = mesh_.indices;
        std::vector<glm::vec3> outward(points.count, glm::vec3(0));
        for (std::size_t corner = 0; corner < tops.size(); ++corner) {
            if (across[corner] != kNoVertex) continue;
            const std::uint32_t from = tops[corner], to = tops[nextCorner(corner)];
            for (const std::uint32_t end : {from, to})
                outward[points.ofVertex[end]] +=
                    unitOr(glm::cross(mesh_.positions[to] - mesh_.positions[from], mesh_.normals[end]));
        }
        const auto rim = scale_.budget > 0 ? std::span<const RimRing>(kFineRim) : kCoarseRim;
        std::map<std::uint32_t, std::uint32_t> firstRing;
        const auto ringsOf = [&](std::uint32_t top) {
            const auto [entry, isNew] = firstRing.try_emplace(top, mesh_.positions.size());
            if (isNew) addRings(top, outward[points.ofVertex[top]], rim);
            return entry->second;
        };
        for (std::size_t part = 0; part < mesh_.parts.size(); ++part) {
            const std::size_t first = mesh_.parts[part].firstIndex, end = first + mesh_.parts[part].indexCount;
            std::vector<std::uint32_t>& list = triangles_[part];
            list.assign(tops.begin() + first, tops.begin() + end);
            for (std::size_t corner = first; corner < end; ++corner) {
                if (across[corner] != kNoVertex) continue;
                std::uint32_t from = tops[corner], to = tops[nextCorner(corner)];
                if (scale_.budget > 0) addIcicles(from, to, list);
                const std::uint32_t belowFrom = ringsOf(from), belowTo = ringsOf(to);
                for (std::uint32_t ring = 0; ring < rim.size(); ++ring) {
                    list.insert(list.end(), {from, belowFrom + ring, belowTo + ring, from, belowTo + ring, to});
                    from = belowFrom + ring;
                    to = belowTo + ring;
                }
            }
        }
    }

    void addRings(std::uint32_t top, glm::vec3 outward, std::span<const RimRing> rim) {
        const glm::vec3 up = scale_.up, normal = mesh_.normals[top], along = unitOr(outward);
        // Uphill it would come out through the far side of a ridge.
        const glm::vec3 out = along - up * (2 * std::max(glm::dot(along, up), 0.F));
        const float share = glm::length(made_.ways[top]);
        // Where the snow runs on over the next plank, the rim reaches down to that.
        const bool isSeam = tree_.blocks(mesh_.positions[top] + (along * 0.1F + up * kSeamStep) * scale_.metre, -up,
                                         2 * kSeamStep * scale_.metre, &sites_.capped);
        if (isSeam || share == 0) mesh_.snowHolds[top].w = 0;
        glm::vec4 hold = mesh_.snowHolds[top];
        for (const RimRing& ring : rim) {
            // Upper rings may show through the next top, and so are shaded as that is.
            const float turn = hold.w == 0 && ring.up > 0.5F ? 0 : std::min(ring.turn * share, isSeam ? 0.8F : 3);
            if (&ring == &rim.back()) hold.y = isSeam ? -kSeamStep * share : 0;
            add(top, unitOr(normal * std::cos(turn) + along * std::sin(turn), normal),
                (out * std::max(ring.out, isSeam ? 0.3F : 0) + up * ring.up) * share, hold);
        }
    }

    /// Under an eave: a level edge that a roof slopes down to, with room below it.
    void addIcicles(std::uint32_t from, std::uint32_t to, std::vector<std::uint32_t>& list) {
        const glm::vec3 start = mesh_.positions[from], edge = mesh_.positions[to] - start, up = scale_.up,
                        along = unitOr(edge);
        if (std::abs(glm::dot(along, up)) > 0.25F || glm::dot(glm::cross(along, mesh_.normals[from]), up) > -0.15F ||
            mesh_.snowHolds[from].x * glm::length(made_.ways[from]) < 0.1F || mesh_.snowHolds[from].w == 0)
            return;
        const glm::vec3 out = unitOr(glm::cross(along, up)), middle = (base_.bounds.min + base_.bounds.max) / 2.F;
        const float lowest = glm::dot(middle, up) - glm::dot(glm::abs(up), base_.bounds.max - middle);
        const int count = static_cast<int>(std::min(glm::length(edge) / (kIcicleSpacing * scale_.metre), 16.F));
        for (int i = 0; i < count; ++i) {
            const float chance = glm::fract(static_cast<float>(++icicles_ % 4096) * 0.618034F),
                        jitter = glm::fract(chance * 7);
            const glm::vec3 place = start + edge * ((i + 0.2F + 0.6F * jitter) / count) + out * (0.05F * scale_.metre);
            if (jitter < 0.25F || glm::dot(place, up) - lowest < kIcicleRoom * scale_.metre ||
                tree_.blocks(place + out * (0.1F * scale_.metre), -up, kIcicleRoom * scale_.metre))
                continue;
            const float length = 0.25F + 0.75F * chance * chance;
            const glm::vec4 hold(mesh_.snowHolds[from].x, 0, 1, 0);
            const std::uint32_t tip = add(from, out, -up * length, hold);
            for (const glm::vec3 side : {out, -0.5F * out + 0.87F * along, -0.5F * out - 0.87F * along})
                add(from, side, side * (0.11F * std::sqrt(length)) + up * 0.05F, hold);
            std::fill(mesh_.positions.begin() + tip, mesh_.positions.end(), place);
            for (std::uint32_t side = 0; side < 3; ++side)
                list.insert(list.end(), {tip + 1 + side, tip, tip + 1 + (side + 1) % 3});
        }
    }

    const Mesh& base_;
    CapScale scale_;
    TriangleTree tree_;
    SnowSites sites_;
    CappedMesh made_;
    Mesh& mesh_;
    /// For each part.
    std::vector<std::vector<std::uint32_t>> triangles_;
    std::uint32_t icicles_ = 0;
};

} // namespace

CappedMesh withSnowCaps(const Mesh& mesh, const CapScale& scale) {
    return CapBuilder(mesh, scale).build();
}

} // namespace inkfrost
