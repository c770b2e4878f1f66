#include "renderer/scene/Aiming.h"

#include <glm/glm.hpp>

#include <inkfrost/Renderer.h>
#include <limits>
#include "renderer/scene/StagePresets.h"

namespace inkfrost {
namespace {

glm::vec3 lampPivot(const Light& light, const Subject& subject) {
    return light.type == Light::Type::Spot ? light.target : subject.centre;
}

} // namespace

Bearing bearingOf(glm::vec3 direction) {
    return {glm::degrees(std::atan2(direction.x, direction.z)),
            glm::degrees(std::atan2(direction.y, std::hypot(direction.x, direction.z)))};
}

glm::vec3 directionOf(Bearing bearing) {
    const float around = glm::radians(bearing.around), height = glm::radians(bearing.height);
    // Never quite upright, so that `around` is not forgotten on the way over the top.
    const float level = std::max(std::cos(height), 1e-6F);
    return {std::sin(around) * level, std::sin(height), std::cos(around) * level};
}

Subject subjectOf(const Mesh& mesh, const glm::mat4& transform) {
    const glm::mat3 axes(transform);
    const float radius = mesh.radius * std::max({glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])});
    return {transform * glm::vec4((mesh.bounds.min + mesh.bounds.max) / 2.0F, 1), radius > 0 ? radius : 1};
}

Subject subjectOf(const Mesh& mesh, const StageModel& model) {
    // Exact for a fitted model, so that rounding does not find its way into stage files.
    return model.fit ? Subject{glm::vec3(0), model.scale} : subjectOf(mesh, modelMatrix(model, mesh));
}

float lensSlope(const Camera& camera) {
    return std::tan(glm::radians(camera.fov) / 2);
}

float viewHeight(const Camera& camera) {
    return camera.orthoHeight.value_or(2 * glm::distance(camera.position, camera.target) * lensSlope(camera));
}

Camera withViewHeight(Camera camera, float height) {
    if (camera.orthoHeight)
        camera.orthoHeight = height;
    else
        camera.position =
            camera.target + directionOf(bearingOf(camera.position - camera.target)) * height / (2 * lensSlope(camera));
    return camera;
}

Camera withOrthographic(Camera camera, bool orthographic) {
    const float height = viewHeight(camera);
    camera.orthoHeight = orthographic ? std::optional(height) : std::nullopt;
    return withViewHeight(camera, height);
}

Camera withLens(Camera camera, float fov) {
    const float height = viewHeight(camera);
    camera.fov = fov;
    return withViewHeight(camera, height);
}

glm::vec3 directionToLight(const Light& light, const Subject& subject) {
    const glm::vec3 toward =
        light.type == Light::Type::Directional ? light.towardLight : light.position - lampPivot(light, subject);
    return glm::length(toward) > 0 ? glm::normalize(toward) : glm::vec3(0, 1, 0);
}

void aimLight(Light& light, glm::vec3 direction, const Subject& subject) {
    if (light.type == Light::Type::Directional) {
        light.towardLight = direction;
        return;
    }
    const glm::vec3 pivot = lampPivot(light, subject);
    const float distance = glm::distance(light.position, pivot);
    light.position = pivot + direction * (distance > 0 ? distance : 2 * subject.radius);
}

Stage stagePresetFor(const Subject& subject, std::string_view name, Stage stage) {
    stage = stagePreset(name, std::move(stage));
    for (Light& light : stage.lights) {
        if (light.type == Light::Type::Directional) continue;
        light.position = subject.centre + light.position * subject.radius;
        light.target = subject.centre + light.target * subject.radius;
        light.range *= subject.radius;
    }
    return stage;
}

Subject subjectOf(const Scene& scene) {
    std::vector<Subject> spheres;
    for (const SceneObject& object : scene.objects) {
        if (!object.visible || !object.mesh) continue;
        const Subject sphere = subjectOf(*object.mesh, object.transform);
        const glm::vec3 origin = object.transform[3];
        if (object.path.points.size() < 2)
            spheres.push_back(sphere);
        else
            for (const glm::vec3 point : object.path.points)
                spheres.push_back({origin + point, sphere.radius + glm::distance(origin, sphere.centre)});
    }
    if (spheres.empty()) return {};
    glm::vec3 low(std::numeric_limits<float>::max()), high = -low;
    for (const auto& [centre, radius] : spheres) {
        low = glm::min(low, centre - radius);
        high = glm::max(high, centre + radius);
    }
    Subject bounds{(low + high) / 2.F, 1e-6F};
    for (const auto& [centre, radius] : spheres)
        bounds.radius = std::max(bounds.radius, glm::distance(centre, bounds.centre) + radius);
    return bounds;
}

} // namespace inkfrost
