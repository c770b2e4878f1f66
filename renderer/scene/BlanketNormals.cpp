#include "renderer/scene/BlanketNormals.h"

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
};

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
        for (auto& cell : cells_) {
            for (SurfacePatch& patch : cell) {
                patch.centre /= patch.area;
                patch.normal = unitOr(patch.normal);
            }
        }
    }

    glm::vec3 meanNormal(glm::vec3 position, glm::vec3 own) const {
        const glm::ivec3 low = cellOf(position - reach_), high = cellOf(position + reach_);
        // Between the two sides of a card the patches cancel, and this keeps rounding errors from deciding.
        glm::vec3 sum = own * 1e-3F;
        for (int z = low.z; z <= high.z; ++z)
            for (int y = low.y; y <= high.y; ++y)
                for (int x = low.x; x <= high.x; ++x)
                    for (const SurfacePatch& patch : cells_[indexOf({x, y, z})]) sum += share(patch, position, own);
        return unitOr(sum, own);
    }

private:
    static constexpr float kMostCells = 96;

    glm::ivec3 cellOf(glm::vec3 position) const {
        return glm::clamp((position - origin_) / cellSize_, glm::vec3(0), glm::vec3(size_ - 1));
    }
    std::size_t indexOf(glm::ivec3 cell) const { return (cell.z * size_.y + cell.y) * size_.x + cell.x; }

    glm::vec3 share(const SurfacePatch& patch, glm::vec3 position, glm::vec3 own) const {
        const glm::vec3 away = (patch.centre - position) / reach_;
        const float nearness = 1 - glm::dot(away, away);
        if (nearness <= 0) return glm::vec3(0);
        // A little of what faces the other way counts, so that the back of a button is outweighed by its coat.
        const float sameWay = glm::mix(0.12F, 1.F, glm::smoothstep(-0.9F, -0.2F, glm::dot(patch.normal, own)));
        return patch.normal * (patch.area * nearness * nearness * sameWay);
    }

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
};

} // namespace

std::vector<glm::vec3> blanketNormals(const Mesh& mesh, float reach) {
    const Points points(mesh.positions);
    const PatchGrid grid(mesh, reach);
    std::vector<glm::vec3> normals = pointNormals(mesh, points);
    std::vector<bool> done(points.count);
    for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
        const std::uint32_t point = points.ofVertex[vertex];
        if (done[point]) continue;
        done[point] = true;
        // Twice: on a fold, what counts as the other way should not hang on which face the vertex belongs to.
        for (int round = 0; round < 2; ++round)
            normals[point] = grid.meanNormal(mesh.positions[vertex], normals[point]);
    }
    return perVertex(normals, points);
}

} // namespace inkfrost
