#include "renderer/scene/Climate.h"

namespace inkfrost {

Color flakeColor(const Stage& stage) {
    glm::vec3 light = toVector(stage.ambient);
    for (const Light& each : stage.lights)
        if (each.type == Light::Type::Directional) light += glm::vec3(toVector(each.color)) * each.intensity;
    return toColor({glm::min(light, 1.F), 1});
}

glm::vec4 snowMarkOf(SnowStroke::Tool tool) {
    using enum SnowStroke::Tool;
    return tool == Add     ? glm::vec4(1, 0, 0, 1) * 0.3F
           : tool == Clear ? glm::vec4(-1, 0, 0, 1)
                           : glm::vec4(0, 1, 0, 1) * 0.3F;
}

} // namespace inkfrost
