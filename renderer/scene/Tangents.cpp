#include "renderer/scene/Tangents.h"

#include <algorithm>
#include <glm/glm.hpp>
#include <glm/gtc/constants.hpp>

#include "renderer/scene/MeshTopology.h"

namespace inkfrost {
namespace {

/// For each triangle: the way that +u runs, and in `w` whether its UVs are mirrored (-1), or have no area (0).
std::vector<glm::vec4> faceTangents(const Mesh& mesh) {
    std::vector<glm::vec4> faces(mesh.indices.size() / 3, glm::vec4(0));
    const auto measure = [&](std::size_t begin, std::size_t count, const TextureMapping& mapping) {
        const glm::mat2 stretch(mapping.transform);
        const auto uvOf = [&](std::uint32_t vertex) {
            if (mapping.uvSet == 0 || mesh.extraUvs.empty()) return mesh.uvs[vertex];
            const glm::vec4 both = mesh.extraUvs[vertex];
            return mapping.uvSet == 1 ? glm::vec2(both.x, both.y) : glm::vec2(both.z, both.w);
        };
        for (std::size_t first = begin; first < begin + count; first += 3) {
            const std::uint32_t a = mesh.indices[first], b = mesh.indices[first + 1], c = mesh.indices[first + 2];
            const glm::vec3 ab = mesh.positions[b] - mesh.positions[a], ac = mesh.positions[c] - mesh.positions[a];
            const glm::vec2 uvB = stretch * (uvOf(b) - uvOf(a)), uvC = stretch * (uvOf(c) - uvOf(a));
            const float turn = glm::sign(uvB.x * uvC.y - uvC.x * uvB.y);
            const glm::vec3 alongU = unitOr((ab * uvC.y - ac * uvB.y) * turn);
            if (alongU != glm::vec3(0)) faces[first / 3] = {alongU, turn};
        }
    };
    if (mesh.parts.empty()) measure(0, mesh.indices.size(), {});
    for (const MeshPart& part : mesh.parts) measure(part.firstIndex, part.indexCount, part.normalTexture.mapping);
    return faces;
}

/// `atan2` for a sine that is not negative, to 0.0001. The library's would be a tenth of a large model's loading time.
float angleOf(float sine, float cosine) {
    const float larger = std::max(sine, std::abs(cosine));
    if (!(larger > 0)) return 0;
    const float x = std::min(sine, std::abs(cosine)) / larger, xx = x * x;
    const float octant = x * (0.999214F + xx * (-0.321175F + xx * (0.146264F - 0.038987F * xx)));
    const float quadrant = sine > std::abs(cosine) ? glm::half_pi<float>() - octant : octant;
    return cosine < 0 ? glm::pi<float>() - quadrant : quadrant;
}

class TangentMaker {
public:
    explicit TangentMaker(Mesh& mesh)
        : mesh_(mesh), faces_(faceTangents(mesh)), alike_(Points::ofAlikeVertices(mesh)), fans_(mesh.indices, alike_) {}

    void run() {
        for (std::size_t point = 0; point < alike_.count; ++point) {
            waiting_.clear();
            for (const std::uint32_t corner : fans_.at(point))
                if (glm::vec3(mesh_.tangents[mesh_.indices[corner]]) == glm::vec3(0)) waiting_.push_back(corner);
            // A face with no area in UV joins any group, and starts one only if none takes it.
            std::partition(waiting_.begin(), waiting_.end(), [&](std::uint32_t corner) { return turnOf(corner) == 0; });
            while (!waiting_.empty()) {
                takeGroup();
                assign(groupTangent(), point);
            }
        }
    }

private:
    float turnOf(std::uint32_t corner) const { return faces_[corner / 3].w; }
    std::uint32_t pointAt(std::size_t corner) const { return alike_.ofVertex[mesh_.indices[corner]]; }

    /// The corners round one point that are joined by edges, and whose UVs turn the same way.
    void takeGroup() {
        // The hub of a huge fan would take long to walk round, and has no one tangent anyway.
        constexpr std::size_t kLargestWalkedFan = 256;
        const bool walks = waiting_.size() <= kLargestWalkedFan;
        group_ = {waiting_.back()};
        waiting_.pop_back();
        const float turn = turnOf(group_[0]);
        for (std::size_t done = 0; done < (walks ? group_.size() : 1) && !waiting_.empty(); ++done) {
            const std::uint32_t next = pointAt(nextCorner(group_[done])), last = pointAt(previousCorner(group_[done]));
            std::erase_if(waiting_, [&](std::uint32_t corner) {
                const bool touches = pointAt(previousCorner(corner)) == next || pointAt(nextCorner(corner)) == last;
                const bool joins = (touches || !walks) && turnOf(corner) * turn >= 0;
                if (joins) group_.push_back(corner);
                return joins;
            });
        }
    }

    /// Each face's is laid in the normal's plane, and weighs as much as its corner's angle in that plane.
    glm::vec4 groupTangent() const {
        const std::uint32_t vertex = mesh_.indices[group_[0]];
        const glm::vec3 normal = mesh_.normals[vertex], origin = mesh_.positions[vertex];
        const auto inPlane = [&](glm::vec3 way) { return way - normal * glm::dot(normal, way); };
        glm::vec3 sum(0);
        float facing = 0;
        for (const std::uint32_t corner : group_) {
            const glm::vec3 next = inPlane(mesh_.positions[mesh_.indices[nextCorner(corner)]] - origin);
            const glm::vec3 last = inPlane(mesh_.positions[mesh_.indices[previousCorner(corner)]] - origin);
            const glm::vec3 along = inPlane(faces_[corner / 3]);
            const float sine = glm::dot(glm::cross(next, last), normal), squared = glm::dot(along, along);
            if (squared > 0) sum += along * (angleOf(std::abs(sine), glm::dot(next, last)) / std::sqrt(squared));
            facing += sine;
        }
        const glm::vec3 tangent = glm::length(sum) > 1e-6F ? glm::normalize(inPlane(sum)) : anyTangent(normal);
        // Where normals point against the winding, the bitangent must still run along +v.
        return {tangent, (turnOf(group_[0]) < 0) != (facing < 0) ? -1 : 1};
    }

    void assign(glm::vec4 tangent, std::uint32_t point) {
        std::uint32_t copy = kNoVertex;
        for (const std::uint32_t corner : group_) {
            std::uint32_t& vertex = mesh_.indices[corner];
            if (glm::vec3(mesh_.tangents[vertex]) != glm::vec3(0) && mesh_.tangents[vertex] != tangent) {
                if (copy == kNoVertex) copy = copyVertex(mesh_, vertex);
                alike_.ofVertex.resize(mesh_.positions.size(), point);
                vertex = copy;
            }
            mesh_.tangents[vertex] = tangent;
        }
    }

    Mesh& mesh_;
    const std::vector<glm::vec4> faces_;
    Points alike_;
    const Fans fans_;
    std::vector<std::uint32_t> waiting_, group_;
};

} // namespace

void makeTangents(Mesh& mesh) {
    const auto isMissing = [](const glm::vec4& tangent) { return glm::vec3(tangent) == glm::vec3(0); };
    mesh.tangents.resize(mesh.positions.size(), glm::vec4(0));
    if (std::ranges::none_of(mesh.tangents, isMissing)) return;
    TangentMaker(mesh).run();
    for (std::size_t vertex = 0; vertex < mesh.tangents.size(); ++vertex)
        if (isMissing(mesh.tangents[vertex])) mesh.tangents[vertex] = {anyTangent(mesh.normals[vertex]), 1};
}

glm::vec3 anyTangent(glm::vec3 normal) {
    return glm::normalize(glm::cross(std::abs(normal.y) < 0.9F ? glm::vec3(0, 1, 0) : glm::vec3(0, 0, -1), normal));
}

} // namespace inkfrost
