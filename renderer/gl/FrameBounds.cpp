#include <utility>
#include "renderer/gl/Frame.h"
#include "renderer/scene/Rig.h"

namespace inkfrost {
namespace {

constexpr float kLargeSceneRadius = 25;

} // namespace

Sphere posedBoundsOf(const Frame& frame) {
    constexpr float kStep = 1.25F;
    // Beside a large scene, a pose reaches no further than its margin.
    if (frame.scene.objects.size() > 1 && frame.bounds.radius > kLargeSceneRadius) return frame.bounds;
    float growth = 1;
    const Stance* measured = nullptr;
    for (const Item& item : frame.items) {
        if (!item.isPosed() || std::exchange(measured, item.stance.get()) == item.stance.get()) continue;
        const Mesh& mesh = *item.mesh;
        const Sphere rest = subjectOf(mesh, item.transform());
        const float reach = posedReach(*mesh.rig, item.stance->channels, (mesh.bounds.min + mesh.bounds.max) / 2.F);
        const float needed = glm::distance(rest.centre, frame.bounds.centre) + reach * rest.radius / mesh.radius;
        if (std::isfinite(needed)) growth = std::max({growth, kStep, needed / frame.bounds.radius});
    }
    return {frame.bounds.centre,
            frame.bounds.radius * std::pow(kStep, std::ceil(std::log(growth) / std::log(kStep) - 1e-4F))};
}

bool isLevel(const Scene& scene, const Sphere& bounds) {
    return scene.stage.buildsCaps(bounds.radius);
}

glm::vec3 pointAhead(const Frame& frame, float distance) {
    const glm::mat4 camera = glm::inverse(frame.view.matrices.view);
    const glm::vec3 eye = camera[3], forward = -glm::normalize(glm::vec3(camera[2]));
    const bool orthographic = frame.view.matrices.projection[2][3] == 0;
    return eye + forward * (orthographic ? glm::dot(frame.bounds.centre - eye, forward) : distance);
}

} // namespace inkfrost
