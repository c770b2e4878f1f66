#include "renderer/scene/Normals.h"

#include <algorithm>
#include <glm/glm.hpp>
#include <numeric>

namespace inkfrost {
namespace {

constexpr glm::vec3 kAnyNormal(0, 1, 0);

glm::vec3 outwardInPlane(const Mesh& mesh, std::span<const std::uint32_t> fan) {
    glm::vec3 outward(0), plane(0), position(0);
    for (const std::uint32_t corner : fan) {
        position = mesh.positions[mesh.indices[corner]];
        plane = unitOr(faceNormal(mesh, corner), plane);
        const glm::vec3 bisector = unitOr(position - mesh.positions[mesh.indices[nextCorner(corner)]]) +
                                   unitOr(position - mesh.positions[mesh.indices[previousCorner(corner)]]);
        // This length makes a full ring of corners sum to nothing, however they divide it.
        outward += unitOr(bisector) * std::sin(cornerAngle(mesh, corner) / 2);
    }
    if (glm::length(outward) > 0.01F) return glm::normalize(outward);
    const glm::vec3 fromMiddle = position - (mesh.bounds.min + mesh.bounds.max) / 2.F;
    return unitOr(fromMiddle - plane * glm::dot(plane, fromMiddle), unitOr(plane, kAnyNormal));
}

/// Sorts the corners at one point into the sheets that hard edges divide them into.
class SmoothSheets {
public:
    SmoothSheets(const Mesh& mesh, const Points& points) : mesh_(mesh), points_(points) {
        faces_.reserve(mesh.indices.size() / 3);
        for (std::size_t corner = 0; corner < mesh.indices.size(); corner += 3)
            faces_.push_back(faceNormal(mesh, corner));
    }

    glm::vec3 normalOf(std::uint32_t corner) const { return faces_[corner / 3]; }

    /// Pairs of a sheet's number and a corner, with each sheet's together.
    const std::vector<std::pair<std::uint32_t, std::uint32_t>>& of(std::span<const std::uint32_t> fan) {
        sheets_.clear();
        const glm::vec3 first = fan.empty() ? kAnyNormal : normalOf(fan[0]);
        const bool gentle = std::all_of(fan.begin(), fan.end(), [&](std::uint32_t corner) {
            return glm::dot(first, normalOf(corner)) > halfCreaseCosine_;
        });
        if (!gentle) joinAcrossSoftEdges(fan);
        for (std::uint32_t i = 0; i < fan.size(); ++i) sheets_.emplace_back(gentle ? 0 : rootOf(i), fan[i]);
        if (!gentle) std::sort(sheets_.begin(), sheets_.end());
        return sheets_;
    }

private:
    std::uint32_t rootOf(std::uint32_t member) {
        while (parents_[member] != member) member = parents_[member] = parents_[parents_[member]];
        return member;
    }

    void joinAcrossSoftEdges(std::span<const std::uint32_t> fan) {
        parents_.resize(fan.size());
        std::iota(parents_.begin(), parents_.end(), 0);
        spokes_.clear();
        for (std::uint32_t i = 0; i < fan.size(); ++i)
            for (const std::size_t end : {nextCorner(fan[i]), previousCorner(fan[i])})
                spokes_.emplace_back(points_.ofVertex[mesh_.indices[end]], i);
        std::sort(spokes_.begin(), spokes_.end());
        // An edge has two faces, or four where a surface is doubled to show its back.
        for (std::size_t i = 0; i < spokes_.size(); ++i) {
            for (std::size_t j = i + 1; j < std::min(i + 4, spokes_.size()) && spokes_[j].first == spokes_[i].first;
                 ++j) {
                const std::uint32_t one = spokes_[i].second, other = spokes_[j].second;
                if (glm::dot(normalOf(fan[one]), normalOf(fan[other])) > creaseCosine_)
                    parents_[rootOf(one)] = rootOf(other);
            }
        }
    }

    const Mesh& mesh_;
    const Points& points_;
    const float creaseCosine_ = std::cos(glm::radians(kCreaseAngle));
    const float halfCreaseCosine_ = std::cos(glm::radians(kCreaseAngle / 2));
    std::vector<glm::vec3> faces_;
    std::vector<std::uint32_t> parents_;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> spokes_, sheets_;
};

} // namespace

std::vector<glm::vec3> pointNormals(const Mesh& mesh, const Points& points) {
    std::vector<glm::vec4> sums(points.count, glm::vec4(0));
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const glm::vec4 normal(faceNormal(mesh, first), 1);
        for (std::size_t corner = first; corner < first + 3; ++corner)
            sums[points.ofVertex[mesh.indices[corner]]] += normal * cornerAngle(mesh, corner);
    }
    std::vector<glm::vec3> normals(points.count);
    std::optional<Fans> fans;
    for (std::size_t point = 0; point < points.count; ++point) {
        const glm::vec3 sum = sums[point];
        if (glm::length(sum) > 1e-3F * sums[point].w) {
            normals[point] = glm::normalize(sum);
            continue;
        }
        if (!fans) fans.emplace(mesh.indices, points);
        normals[point] = outwardInPlane(mesh, fans->at(point));
    }
    return normals;
}

void makeNormals(Mesh& mesh, Points& points) {
    const Fans fans(mesh.indices, points);
    SmoothSheets finder(mesh, points);
    mesh.normals.resize(mesh.positions.size(), glm::vec3(0));
    // For each of the original vertices: the last sheet that used it, and the vertex that serves it there.
    std::vector<std::uint32_t> lastSheet(mesh.positions.size(), kNoVertex), standIn(mesh.positions.size());
    std::uint32_t sheet = 0;
    for (std::uint32_t point = 0; point < points.count; ++point) {
        const auto& members = finder.of(fans.at(point));
        for (auto first = members.begin(), last = first; first != members.end(); first = last, ++sheet) {
            glm::vec3 sum(0);
            for (; last != members.end() && last->first == first->first; ++last)
                sum += finder.normalOf(last->second) * cornerAngle(mesh, last->second);
            const glm::vec3 normal = unitOr(sum, unitOr(finder.normalOf(first->second), kAnyNormal));
            for (auto member = first; member != last; ++member) {
                std::uint32_t& vertex = mesh.indices[member->second];
                if (lastSheet[vertex] == kNoVertex && mesh.normals[vertex] != glm::vec3(0)) continue;
                if (lastSheet[vertex] != sheet) {
                    standIn[vertex] = lastSheet[vertex] == kNoVertex ? vertex : copyVertex(mesh, vertex);
                    lastSheet[vertex] = sheet;
                    points.ofVertex.resize(mesh.positions.size(), point);
                    mesh.normals[standIn[vertex]] = normal;
                }
                vertex = standIn[vertex];
            }
        }
    }
    std::replace(mesh.normals.begin(), mesh.normals.end(), glm::vec3(0), kAnyNormal);
}

} // namespace inkfrost
