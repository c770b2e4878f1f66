#include "renderer/scene/Head.h"

#include <algorithm>
#include <glm/glm.hpp>

#include "renderer/scene/MeshTopology.h"
#include "renderer/scene/Rig.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

/// Of "Head", "mixamorig:Head" and "HeadTop_End", the first in the tree that moves anything.
std::optional<std::size_t> headJoint(const Rig& rig) {
    for (std::size_t node = 0; node < rig.moved.size(); ++node) {
        const std::string name = lowerCase(rig.model->nodes[node].name);
        const bool named = name.find("head") != std::string::npos || name.find("頭") != std::string::npos;
        if (named && rig.moved[node]) return node;
    }
    return std::nullopt;
}

/// The vertices of the triangles that show, or of those among them that make the head.
std::vector<std::uint32_t> headVertices(const Mesh& mesh, const std::vector<std::uint32_t>& shown) {
    std::vector<std::uint32_t> found;
    const std::optional<std::size_t> joint = mesh.rig ? headJoint(*mesh.rig) : std::nullopt;
    const glm::vec3 size = mesh.bounds.max - mesh.bounds.min;
    // A figure that is no taller than it is wide is taken for a bust.
    const float neck = mesh.bounds.max.y - size.y * (size.y > 1.5F * std::min(size.x, 2 * size.z) ? 0.25F : 1.F);
    std::ranges::copy_if(shown, std::back_inserter(found), [&](std::uint32_t vertex) {
        if (!joint) return mesh.positions[vertex].y >= neck;
        return std::ranges::any_of(deformsOf(mesh.rig->deforms, mesh.rigLinks[vertex]),
                                   [&](const Deform& each) { return each.weight > 0.9F && nodeOf(each) == *joint; });
    });
    return found.empty() ? shown : found;
}

Bounds boxOf(const Mesh& mesh, const std::vector<std::uint32_t>& vertices) {
    if (vertices.empty()) return mesh.bounds;
    Bounds box{mesh.positions[vertices[0]], mesh.positions[vertices[0]]};
    for (const std::uint32_t vertex : vertices)
        box = {glm::min(box.min, mesh.positions[vertex]), glm::max(box.max, mesh.positions[vertex])};
    return box;
}

Subject headIn(const Bounds& box) {
    const glm::vec3 half = (box.max - box.min) / 2.F;
    const float radius = std::max(std::min({half.x, half.y, 1.3F * half.z}), 0.3F * glm::length(half));
    // Hair and hats rise above a face and hang behind it.
    return {{box.min.x + half.x, box.min.y + std::min(radius, half.y), box.max.z - std::min(radius, half.z)},
            radius > 0 ? radius : 1};
}

} // namespace

Subject headOf(const Mesh& mesh, const Pose& pose) {
    return headIn(boxOf(mesh, headVertices(mesh, withoutHidden(mesh, pose).indices)));
}

std::vector<std::string> reviewViewNames() {
    return {"front", "three-quarter", "side", "back", "face"};
}

Camera reviewCamera(std::string_view name, Camera camera, const Mesh& mesh, const glm::mat4& transform,
                    const Pose& pose, float seconds, float aspect) {
    constexpr float kTurns[] = {0, 40, 90, 180, 0};
    const std::vector<std::string> names = reviewViewNames();
    const auto found = std::ranges::find(names, name);
    if (found == names.end())
        throw Error("there is no view called " + inQuotes(name) + "; there are " + joined(names, ", "));
    const Mesh standing = posed(mesh, pose, seconds);
    const Bounds box = boxOf(standing, name == "face" ? headVertices(mesh, standing.indices) : standing.indices);
    glm::vec3 middle = (box.min + box.max) / 2.F, half = (box.max - box.min) / 2.F;
    if (name == "face") {
        const Subject head = headIn(box);
        middle = head.centre;
        half = glm::vec3(head.radius * 1.15F);
    }
    // The same size from every side, so that the views can be compared.
    const float scale = glm::length(glm::vec3(transform[0])), across = std::max(half.x, half.z);
    const float reach = std::max(std::max(half.y, across / aspect) * scale, 1e-6F);
    const glm::vec3 way = glm::mat3(transform) * directionOf({kTurns[found - names.begin()], 0});
    camera.target = transform * glm::vec4(middle, 1);
    camera.position = camera.target + unitOr(way, {0, 0, 1});
    return withViewHeight(camera, 2.2F * reach + (camera.orthoHeight ? 0 : across * scale * lensSlope(camera)));
}

} // namespace inkfrost
