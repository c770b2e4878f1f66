#include "renderer/gl/Air.h"

#include "renderer/gl/ShaderInputs.h"

namespace inkfrost {
namespace {

constexpr float kMostFlakes = 24'000, kFallSpeed = 1.1F;
/// Of the box in which flakes are drawn, in metres.
constexpr float kFlakeBoxSide = 30;

glm::vec4 premultiplied(Color color) {
    const glm::vec4 straight = toVector(color);
    return {glm::vec3(straight) * straight.a, straight.a};
}

} // namespace

void Air::drawSky(const Stage& stage, const ViewMatrices& matrices) {
    const ShaderProgram& shader = sky_.use();
    shader.set("u_from_clip", glm::inverse(matrices.projection * glm::mat4(glm::mat3(matrices.view))));
    shader.set("u_horizon", premultiplied(stage.background));
    shader.set("u_zenith", premultiplied(stage.sky.value_or(stage.background)));
    glDisable(GL_DEPTH_TEST);
    sky_.draw(1);
    glEnable(GL_DEPTH_TEST);
}

void Air::drawSnowfall(const Frame& frame) {
    const Stage& stage = frame.scene.stage;
    if (!(stage.weather.snowfall > 0)) return;
    const ShaderProgram& shader = flakes_.use();
    setCameraInputs(shader, frame.view, 0);
    shader.set("u_view_projection", frame.view.matrices.projection * frame.view.matrices.view);
    shader.set("u_box_centre", pointAhead(frame, 0.42F * kFlakeBoxSide));
    shader.set("u_box_side", kFlakeBoxSide);
    shader.set("u_drift", glm::vec3(stage.weather.wind.x, -kFallSpeed, stage.weather.wind.y));
    shader.set("u_time", frame.scene.time);
    glm::vec3 light = toVector(stage.ambient);
    for (const Light& each : stage.lights)
        if (each.type == Light::Type::Directional) light += glm::vec3(toVector(each.color)) * each.intensity;
    shader.set("u_color", glm::min(light, 1.F));
    const DepthView& shelter = frame.shelters.front().second;
    shader.bind("u_shelter_maps", GL_TEXTURE_2D_ARRAY, frame.shelterMaps);
    shader.set("u_shelter_matrix", shelter.matrix);
    shader.set("u_shelter_layer", static_cast<float>(shelter.layer));
    glEnable(GL_BLEND);
    glDepthMask(GL_FALSE);
    flakes_.draw(static_cast<std::size_t>(kMostFlakes * std::min(stage.weather.snowfall, 1.F)));
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
}

} // namespace inkfrost
