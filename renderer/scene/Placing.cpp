#include <inkfrost/Renderer.h>
#include <glm/gtc/matrix_transform.hpp>

namespace inkfrost {
namespace {

glm::vec3 pointAlong(const std::vector<glm::vec3>& points, float length, float travelled) {
    float left = glm::mod(travelled, length);
    for (std::size_t i = 0; i < points.size(); ++i) {
        const glm::vec3 next = points[(i + 1) % points.size()];
        const float span = glm::distance(points[i], next);
        if (left < span) return glm::mix(points[i], next, left / span);
        left -= span;
    }
    return points.front();
}

} // namespace

SceneObject placedObject(const StageModel& model, std::shared_ptr<const Mesh> mesh,
                         std::vector<std::shared_ptr<const Material>> materials) {
    const glm::mat4 transform = modelMatrix(model, *mesh);
    return {std::move(mesh), std::move(materials), transform, model.pose, 0, model.path, model.visible, model.outlined};
}

glm::mat4 transformAt(const SceneObject& object, float seconds) {
    const std::vector<glm::vec3>& points = object.path.points;
    float length = 0;
    for (std::size_t i = 0; i < points.size(); ++i) length += glm::distance(points[i], points[(i + 1) % points.size()]);
    if (!(length > 0)) return object.transform;
    // It cuts each corner a little, and so turns smoothly.
    const float travelled = (seconds + object.timeOffset) * object.path.speed, reach = std::min(0.6F, length / 8);
    const glm::vec3 behind = pointAlong(points, length, travelled - reach),
                    ahead = pointAlong(points, length, travelled + reach);
    const glm::vec3 here = (behind + ahead + 2.F * pointAlong(points, length, travelled)) / 4.F,
                    origin = object.transform[3];
    const glm::mat4 turned = glm::rotate(glm::translate(glm::mat4(1), origin + here),
                                         std::atan2(ahead.x - behind.x, ahead.z - behind.z), {0, 1, 0});
    return glm::translate(turned, -origin) * object.transform;
}

} // namespace inkfrost
