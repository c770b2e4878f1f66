#include "editor/viewport/ScenePicking.h"

#include <glm/glm.hpp>
#include "renderer/scene/Aiming.h"
#include "renderer/scene/TriangleTree.h"

namespace inkfrost {

std::optional<glm::vec3> hitAtHeight(const ViewRay& ray, float height) {
    const float along = (height - ray.origin.y) / ray.direction.y;
    if (!(along > 0 && along < 1e4F)) return std::nullopt;
    return ray.origin + ray.direction * along;
}

std::optional<SceneHit> hitIn(const Scene& scene, const ViewRay& ray) {
    std::optional<SceneHit> nearest;
    const glm::vec3 direction = glm::normalize(ray.direction);
    for (int index = 0; index < std::ssize(scene.objects); ++index) {
        const SceneObject& object = scene.objects[index];
        const glm::mat4 transform = transformAt(object, scene.time), toMesh = glm::inverse(transform);
        const Subject subject = subjectOf(*object.mesh, transform);
        const bool isPosed = object.pose != Pose();
        if (!object.visible ||
            glm::length(glm::cross(subject.centre - ray.origin, direction)) > subject.radius * (isPosed ? 2 : 1))
            continue;
        const Mesh standing = isPosed ? posed(*object.mesh, object.pose, scene.time + object.timeOffset) : Mesh();
        const Mesh& mesh = isPosed ? standing : *object.mesh;
        const auto point =
            firstHit(mesh, toMesh * glm::vec4(ray.origin, 1), glm::normalize(glm::mat3(toMesh) * direction));
        if (!point) continue;
        const glm::vec3 position = transform * glm::vec4(point->of(mesh.positions), 1);
        if (!nearest || glm::distance(position, ray.origin) < glm::distance(nearest->position, ray.origin))
            nearest = {index, position};
    }
    if (const auto ground = nearest ? std::nullopt : hitAtHeight(ray, 0)) nearest = {-1, *ground};
    return nearest;
}

} // namespace inkfrost
