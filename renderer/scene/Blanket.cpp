#include "renderer/scene/Blanket.h"

#include <algorithm>
#include <glm/glm.hpp>

#include "renderer/scene/Normals.h"

namespace inkfrost {
namespace {

/// The surface in one cell of the grid that faces roughly along one axis.
struct SurfacePatch {
    glm::vec3 centre{0}, normal{0};
    float area = 0;
    int side = 0;
    /// From 0 in a thin strip to 1 in a wide sheet.
    float breadth = 0;
    float narrowness = 0;
};

struct NearPatch {
    const SurfacePatch* patch;
    /// In reaches.
    glm::vec3 away;
    /// From 1 down to 0 at the end of the reach.
    float nearness;

    float weight() const { return patch->area * nearness * nearness; }
};

/// By how far the surface that faces likewise spreads in its narrowest direction.
float breadthOf(glm::vec3 normal, const std::vector<NearPatch>& around) {
    const glm::vec3 along =
                        unitOr(glm::cross(normal, std::abs(normal.y) < 0.9F ? glm::vec3(0, 1, 0) : glm::vec3(1, 0, 0))),
                    across = glm::cross(normal, along);
    float total = 1e-20F;
    glm::vec2 mean(0);
    glm::vec3 squares(0);
    for (const NearPatch& each : around) {
        const float weight = each.weight() * glm::smoothstep(0.55F, 0.75F, glm::dot(each.patch->normal, normal));
        const glm::vec2 at(glm::dot(each.away, along), glm::dot(each.away, across));
        total += weight;
        mean += at * weight;
        squares += glm::vec3(at * at, at.x * at.y) * weight;
    }
    mean /= total;
    const glm::vec3 spread = squares / total - glm::vec3(mean * mean, mean.x * mean.y);
    // A whole plane gives 1/8.
    const float least = (spread.x + spread.y) / 2 - std::hypot((spread.x - spread.y) / 2, spread.z);
    return glm::smoothstep(0.03F, 0.075F, least);
}

glm::vec3 meanNormal(glm::vec3 own, const std::vector<NearPatch>& around) {
    // Between the two sides of a card the patches cancel, and this keeps rounding errors from deciding.
    glm::vec3 sum = own * 1e-3F;
    for (const NearPatch& each : around) {
        // A little of what faces the other way counts, so that the back of a button is outweighed by its coat.
        const float sameWay = glm::mix(0.12F, 1.F, glm::smoothstep(-0.9F, -0.2F, glm::dot(each.patch->normal, own)));
        sum += each.patch->normal * (each.weight() * sameWay);
    }
    return unitOr(sum, own);
}

float narrownessAmong(const std::vector<NearPatch>& around) {
    float broad = 0, top = 0, broadTop = 0, wallAbove = 0;
    for (const NearPatch& each : around) {
        const float closeBy = std::min(2 * each.nearness, 1.F), wide = closeBy * each.patch->breadth;
        const float upward = glm::smoothstep(0.4F, 0.6F, each.patch->normal.y);
        broad = std::max(broad, wide);
        top = std::max(top, closeBy * upward);
        broadTop = std::max(broadTop, wide * upward);
        wallAbove = std::max(wallAbove, wide * (1 - upward) * glm::smoothstep(0.1F, 0.4F, each.away.y));
    }
    return std::max(1 - broad, (top - broadTop) * std::min(4 * wallAbove, 2.F));
}

float meanNarrowness(const std::vector<NearPatch>& around) {
    float sum = 0, total = 1e-20F;
    for (const NearPatch& each : around) {
        sum += each.patch->narrowness * each.weight();
        total += each.weight();
    }
    return sum / total;
}

int sideFacedBy(glm::vec3 normal) {
    const glm::vec3 size = glm::abs(normal);
    const int axis = size.x >= std::max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
    return 2 * axis + (normal[axis] < 0 ? 1 : 0);
}

/// Gathers triangles into patches, so that the work for a vertex does not grow with the mesh's density.
class PatchGrid {
public:
    PatchGrid(const Mesh& mesh, float reach) : origin_(mesh.bounds.min), reach_(reach) {
        const glm::vec3 extent = mesh.bounds.max - mesh.bounds.min;
        cellSize_ =
            std::max({reach / 2.5F, extent.x / kMostCells, extent.y / kMostCells, extent.z / kMostCells, 1e-20F});
        size_ = glm::ivec3(extent / cellSize_) + 1;
        cells_.resize(static_cast<std::size_t>(size_.x) * size_.y * size_.z);
        for (std::size_t corner = 0; corner < mesh.indices.size(); corner += 3) addTriangle(mesh, corner);
        forEachPatch([](SurfacePatch& patch) {
            patch.centre /= patch.area;
            patch.normal = unitOr(patch.normal);
        });
    }

    template <typename Visit>
    void forEachPatch(const Visit& visit) {
        for (std::vector<SurfacePatch>& cell : cells_)
            for (SurfacePatch& patch : cell) visit(patch);
    }

    /// Good until the next call.
    const std::vector<NearPatch>& around(glm::vec3 position) {
        const glm::ivec3 low = cellOf(position - reach_), high = cellOf(position + reach_);
        around_.clear();
        for (int z = low.z; z <= high.z; ++z)
            for (int y = low.y; y <= high.y; ++y)
                for (int x = low.x; x <= high.x; ++x)
                    for (const SurfacePatch& patch : cells_[indexOf({x, y, z})]) {
                        const glm::vec3 away = (patch.centre - position) / reach_;
                        if (const float nearness = 1 - glm::dot(away, away); nearness > 0)
                            around_.push_back({&patch, away, nearness});
                    }
        return around_;
    }

private:
    static constexpr float kMostCells = 96;

    glm::ivec3 cellOf(glm::vec3 position) const {
        return glm::clamp((position - origin_) / cellSize_, glm::vec3(0), glm::vec3(size_ - 1));
    }
    std::size_t indexOf(glm::ivec3 cell) const { return (cell.z * size_.y + cell.y) * size_.x + cell.x; }

    void addTriangle(const Mesh& mesh, std::size_t corner) {
        const std::uint32_t a = mesh.indices[corner], b = mesh.indices[corner + 1], c = mesh.indices[corner + 2];
        const glm::vec3 first = mesh.positions[a], second = mesh.positions[b], third = mesh.positions[c];
        const float area = glm::length(glm::cross((second - first) / reach_, (third - first) / reach_));
        if (!(area > 0)) return;
        // Shading normals, so that a curved surface does not gain the facets of its old triangles.
        const glm::vec3 normal = mesh.normals[a] + mesh.normals[b] + mesh.normals[c],
                        centre = (first + second + third) / 3.F;
        const int side = sideFacedBy(normal);
        auto& cell = cells_[indexOf(cellOf(centre))];
        auto patch =
            std::find_if(cell.begin(), cell.end(), [&](const SurfacePatch& each) { return each.side == side; });
        if (patch == cell.end()) patch = cell.insert(cell.end(), {.side = side});
        patch->centre += centre * area;
        patch->normal += normal * area;
        patch->area += area;
    }

    glm::vec3 origin_;
    float reach_, cellSize_ = 1;
    glm::ivec3 size_{1};
    std::vector<std::vector<SurfacePatch>> cells_;
    std::vector<NearPatch> around_;
};

} // namespace

Blanket::Blanket(const Mesh& mesh, float longestEdge) {
    const Points points(mesh.positions);
    PatchGrid grid(mesh, 2 * longestEdge), wide(mesh, 4 * longestEdge);
    wide.forEachPatch([&](SurfacePatch& patch) { patch.breadth = breadthOf(patch.normal, wide.around(patch.centre)); });
    grid.forEachPatch([&](SurfacePatch& patch) { patch.narrowness = narrownessAmong(wide.around(patch.centre)); });
    std::vector<glm::vec3> facing = pointNormals(mesh, points);
    std::vector<float> narrow(points.count);
    std::vector<bool> done(points.count);
    for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
        const std::uint32_t point = points.ofVertex[vertex];
        if (done[point]) continue;
        done[point] = true;
        const std::vector<NearPatch>& around = grid.around(mesh.positions[vertex]);
        // Twice: on a fold, what counts as the other way should not hang on which face the vertex belongs to.
        facing[point] = meanNormal(meanNormal(facing[point], around), around);
        narrow[point] = meanNarrowness(around);
    }
    normals = perVertex(facing, points);
    narrowness = perVertex(narrow, points);
}

} // namespace inkfrost
