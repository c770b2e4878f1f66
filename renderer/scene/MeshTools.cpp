#include "renderer/scene/MeshTools.h"

#include <algorithm>
#include <array>
#include <glm/glm.hpp>
#include <unordered_map>

#include <utility>
#include "renderer/scene/MeshTopology.h"
#include "renderer/scene/Rig.h"

namespace inkfrost {
namespace {

/// Halves each triangle's longest edge until all are short. Whether and where an edge splits depends only on its
/// ends' positions, so the triangles on both sides of it agree without knowing of each other.
class EdgeSplitter {
public:
    EdgeSplitter(Mesh& mesh, float maxEdge, const AddedMiddle& added)
        : mesh_(mesh),
          added_(added),
          rig_(mesh.rig ? std::make_shared<Rig>(*mesh.rig) : nullptr),
          maxSquared_(maxEdge * maxEdge) {
        mesh.rig = rig_;
    }

    void add(std::array<std::uint32_t, 3> triangle) {
        std::array<float, 3> squares{};
        for (int side = 0; side < 3; ++side) {
            const glm::vec3 edge = mesh_.positions[triangle[(side + 1) % 3]] - mesh_.positions[triangle[side]];
            squares[side] = glm::dot(edge, edge);
        }
        const auto longest = std::max_element(squares.begin(), squares.end()) - squares.begin();
        if (squares[longest] > maxSquared_) {
            std::rotate(triangle.begin(), triangle.begin() + longest, triangle.end());
            const std::uint32_t middle = middleOf(triangle[0], triangle[1]);
            add({triangle[0], middle, triangle[2]});
            add({middle, triangle[1], triangle[2]});
        } else {
            mesh_.indices.insert(mesh_.indices.end(), triangle.begin(), triangle.end());
            checkTriangleCount(mesh_.indices.size() / 3);
        }
    }

private:
    std::uint32_t middleOf(std::uint32_t from, std::uint32_t to) {
        const auto [entry, added] = middles_.try_emplace(std::uint64_t{std::min(from, to)} << 32 | std::max(from, to));
        if (!added) return entry->second;
        entry->second = blendVertices(mesh_, from, to, 0.5F);
        if (rig_) mesh_.rigLinks.back() = addMiddleDeforms(rig_->deforms, mesh_.rigLinks[from], mesh_.rigLinks[to]);
        if (added_) added_(from, to);
        return entry->second;
    }

    Mesh& mesh_;
    const AddedMiddle& added_;
    std::shared_ptr<Rig> rig_;
    float maxSquared_;
    std::unordered_map<std::uint64_t, std::uint32_t> middles_;
};

struct HalfEdge {
    /// The points at its ends, the lower first.
    std::uint64_t ends = 0;
    std::uint32_t corner = 0, part = 0;
};

std::vector<HalfEdge> sortedHalfEdges(const Mesh& mesh) {
    const Points points(mesh.positions);
    std::vector<HalfEdge> edges;
    edges.reserve(mesh.indices.size());
    for (std::uint32_t part = 0; part < mesh.parts.size(); ++part) {
        const MeshPart& run = mesh.parts[part];
        for (std::uint32_t first = run.firstIndex; first < run.firstIndex + run.indexCount; first += 3) {
            if (faceNormal(mesh, first) == glm::vec3(0)) continue;
            for (std::uint32_t corner = first; corner < first + 3; ++corner) {
                const auto [low, high] = std::minmax(points.ofVertex[mesh.indices[corner]],
                                                     points.ofVertex[mesh.indices[nextCorner(corner)]]);
                edges.push_back({std::uint64_t{low} << 32 | high, corner, part});
            }
        }
    }
    std::stable_sort(edges.begin(), edges.end(), [](const HalfEdge& a, const HalfEdge& b) { return a.ends < b.ends; });
    return edges;
}

} // namespace

void splitLongEdges(Mesh& mesh, float maxEdge, const AddedMiddle& added) {
    // A float cannot halve an edge for ever, so far from the origin the edges stay a little longer.
    const glm::vec3 reach = glm::max(glm::abs(mesh.bounds.min), glm::abs(mesh.bounds.max));
    const std::vector<std::uint32_t> coarse = std::exchange(mesh.indices, {});
    EdgeSplitter splitter(mesh, std::max(glm::length(reach) * 1e-5F, maxEdge), added);
    for (MeshPart& part : mesh.parts) {
        const std::size_t first = part.firstIndex, end = first + part.indexCount;
        part.firstIndex = mesh.indices.size();
        for (std::size_t corner = first; corner < end; corner += 3)
            splitter.add({coarse[corner], coarse[corner + 1], coarse[corner + 2]});
        part.indexCount = mesh.indices.size() - part.firstIndex;
    }
}

std::vector<SharpEdge> sharpEdges(const Mesh& mesh, float degrees, float leanDegrees) {
    const float leastFold = std::cos(glm::radians(1.F)), corner = std::cos(glm::radians(leanDegrees));
    const std::vector<HalfEdge> halves = sortedHalfEdges(mesh);
    const float threshold = std::cos(glm::radians(degrees));
    std::vector<SharpEdge> edges;
    for (auto first = halves.begin(), last = first; first != halves.end(); first = last) {
        const glm::vec3 normal = faceNormal(mesh, first->corner);
        // The neighbour is the face that turns least, which passes over the back of a doubled surface.
        glm::vec3 neighbour = -normal;
        for (++last; last != halves.end() && last->ends == first->ends; ++last) {
            const glm::vec3 other = faceNormal(mesh, last->corner);
            if (glm::dot(normal, other) > glm::dot(normal, neighbour)) neighbour = other;
        }
        const std::uint32_t from = mesh.indices[first->corner], to = mesh.indices[nextCorner(first->corner)];
        const float fold = glm::dot(normal, neighbour);
        const float lean =
            std::min(glm::dot(normal, mesh.smoothNormals[from]), glm::dot(normal, mesh.smoothNormals[to]));
        if (last == first + 1 || fold < threshold || (fold < leastFold && lean < corner))
            edges.push_back({from, to, normal, neighbour, first->part});
    }
    std::stable_sort(edges.begin(), edges.end(),
                     [](const SharpEdge& a, const SharpEdge& b) { return a.part < b.part; });
    return edges;
}

std::vector<SharpEdge> strokedEdges(const Mesh& mesh, bool isSubdivided) {
    // A gentler fold leaves the hull within 3% of its width, and a gentler lean within 18% at that one end.
    // A blanket's normals lean all over, so there a stroke is spent only where the hull is under half its width.
    return sharpEdges(mesh, 24, isSubdivided ? 60 : 35);
}

} // namespace inkfrost
