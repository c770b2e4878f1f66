#include "renderer/scene/TriangleTree.h"

#include <algorithm>
#include <array>
#include <glm/glm.hpp>

namespace inkfrost {
namespace {

struct PlacedTriangle {
    PlacedTriangle(const Mesh& mesh, std::uint32_t firstCorner)
        : corner(firstCorner),
          vertices(mesh.indices[corner], mesh.indices[corner + 1], mesh.indices[corner + 2]),
          start(mesh.positions[vertices.x]),
          toSecond(mesh.positions[vertices.y] - start),
          toThird(mesh.positions[vertices.z] - start) {}

    std::optional<SurfacePoint> hitBy(glm::vec3 origin, glm::vec3 direction) const {
        const glm::vec3 normal = glm::cross(toSecond, toThird), from = origin - start;
        const glm::vec3 moment = glm::cross(from, direction);
        const float scale = -1 / glm::dot(direction, normal);
        const float u = glm::dot(toThird, moment) * scale, v = -glm::dot(toSecond, moment) * scale;
        const float distance = glm::dot(from, normal) * scale;
        if (u >= 0 && v >= 0 && u + v <= 1 && distance > 0)
            return SurfacePoint{vertices, {1 - u - v, u, v}, corner, distance};
        return std::nullopt;
    }

    SurfacePoint nearestTo(glm::vec3 point) const {
        const glm::vec3 from = point - start, normal = glm::cross(toSecond, toThird);
        const auto at = [&](glm::vec2 uv) {
            return SurfacePoint{
                vertices, {1 - uv.x - uv.y, uv}, corner, glm::distance(from, toSecond * uv.x + toThird * uv.y)};
        };
        const glm::vec2 uv =
            glm::vec2(glm::dot(glm::cross(from, toThird), normal), glm::dot(glm::cross(toSecond, from), normal)) /
            glm::dot(normal, normal);
        if (uv.x >= 0 && uv.y >= 0 && uv.x + uv.y <= 1) return at(uv);
        const auto along = [](glm::vec3 edge, glm::vec3 offset) {
            return std::clamp(glm::dot(edge, offset) / std::max(glm::dot(edge, edge), 1e-30F), 0.F, 1.F);
        };
        const float beyond = along(toThird - toSecond, from - toSecond);
        return std::min(
            {at({along(toSecond, from), 0}), at({0, along(toThird, from)}), at({1 - beyond, beyond})},
            [](const SurfacePoint& one, const SurfacePoint& other) { return one.distance < other.distance; });
    }

    std::uint32_t corner;
    glm::uvec3 vertices;
    glm::vec3 start, toSecond, toThird;
};

bool touches(const Bounds& box, glm::vec3 centre, float radius) {
    const glm::vec3 gap = glm::clamp(centre, box.min, box.max) - centre;
    return glm::dot(gap, gap) <= radius * radius;
}

} // namespace

std::optional<SurfacePoint> firstHit(const Mesh& mesh, glm::vec3 origin, glm::vec3 direction) {
    std::optional<SurfacePoint> first;
    for (std::uint32_t corner = 0; corner < mesh.indices.size(); corner += 3) {
        const auto hit = PlacedTriangle(mesh, corner).hitBy(origin, direction);
        if (hit && (!first || hit->distance < first->distance)) first = hit;
    }
    return first;
}

TriangleTree::TriangleTree(const Mesh& mesh) : mesh_(mesh) {
    for (std::uint32_t corner = 0; corner < mesh.indices.size(); corner += 3) corners_.push_back(corner);
    if (!corners_.empty()) split(0, corners_.size());
}

void TriangleTree::split(std::uint32_t first, std::uint32_t count) {
    constexpr std::uint32_t kLeafTriangles = 4;
    const auto point = [&](std::uint32_t corner) { return mesh_.positions[mesh_.indices[corner]]; };
    const auto run = corners_.begin() + first;
    Bounds box{point(*run), point(*run)};
    for (auto triangle = run; triangle != run + count; ++triangle)
        for (std::uint32_t corner = *triangle; corner < *triangle + 3; ++corner)
            box = {glm::min(box.min, point(corner)), glm::max(box.max, point(corner))};
    const std::size_t own = branches_.size();
    branches_.push_back({box, first, count});
    if (count <= kLeafTriangles) return;
    const glm::vec3 size = box.max - box.min;
    const int axis = size.x > std::max(size.y, size.z) ? 0 : size.y > size.z ? 1 : 2;
    const auto middle = [&](std::uint32_t at) { return point(at)[axis] + point(at + 1)[axis] + point(at + 2)[axis]; };
    std::nth_element(run, run + count / 2, run + count, [&](auto a, auto b) { return middle(a) < middle(b); });
    split(first, count / 2);
    branches_[own] = {box, static_cast<std::uint32_t>(branches_.size()), 0};
    split(first + count / 2, count - count / 2);
}

template <typename Enters, typename Visit>
bool TriangleTree::walk(const Enters& enters, const Visit& visit) const {
    // Each split halves its triangles, so no tree is deeper than this.
    std::array<std::uint32_t, 40> waiting{};
    for (std::size_t count = branches_.empty() ? 0 : 1; count > 0;) {
        const std::uint32_t index = waiting[--count];
        const Branch& branch = branches_[index];
        if (!enters(branch.box)) continue;
        for (std::uint32_t i = branch.first; i < branch.first + branch.count; ++i)
            if (visit(corners_[i])) return true;
        if (branch.count > 0) continue;
        waiting[count++] = branch.first;
        waiting[count++] = index + 1;
    }
    return false;
}

void TriangleTree::visitNear(glm::vec3 centre, float radius, const std::function<void(std::uint32_t)>& visit) const {
    walk([&](const Bounds& box) { return touches(box, centre, radius); },
         [&](std::uint32_t corner) {
             visit(corner);
             return false;
         });
}

std::optional<SurfacePoint> TriangleTree::nearest(glm::vec3 point, float reach, glm::vec3 facing,
                                                  const std::vector<bool>* open) const {
    std::optional<SurfacePoint> best;
    walk([&](const Bounds& box) { return touches(box, point, reach); },
         [&](std::uint32_t corner) {
             if (open && !(*open)[corner / 3]) return false;
             const PlacedTriangle triangle(mesh_, corner);
             if (glm::dot(glm::cross(triangle.toSecond, triangle.toThird), facing) < 0) return false;
             if (const SurfacePoint found = triangle.nearestTo(point); found.distance <= reach) {
                 reach = found.distance;
                 best = found;
             }
             return false;
         });
    return best;
}

bool TriangleTree::blocks(glm::vec3 origin, glm::vec3 direction, float reach, const std::vector<bool>* open) const {
    const glm::vec3 pace = 1.F / direction;
    return walk(
        [&](const Bounds& box) {
            const glm::vec3 a = (box.min - origin) * pace, b = (box.max - origin) * pace;
            const glm::vec3 in = glm::min(a, b), out = glm::max(a, b);
            return std::max(std::max(in.x, in.y), std::max(in.z, 0.F)) <=
                   std::min(std::min(out.x, out.y), std::min(out.z, reach));
        },
        [&](std::uint32_t corner) {
            const auto hit = PlacedTriangle(mesh_, corner).hitBy(origin, direction);
            return hit && hit->distance < reach && (!open || (*open)[corner / 3]);
        });
}

} // namespace inkfrost
