#include "renderer/gl/Air.h"

#include "renderer/gl/ShaderInputs.h"
#include "renderer/scene/Climate.h"
#include "renderer/shadergen/Values.h"

namespace inkfrost {
namespace {

constexpr float kMostFlakes = 24'000;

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
    shader.set("u_watcher", pointAhead(frame, 0));
    shader.set("u_wind", stage.weather.wind);
    shader.set("u_time", frame.scene.time);
    shader.set("u_color", inColorSpace(flakeColor(stage), frame.linearTarget ? ColorSpace::Linear : ColorSpace::Gamma));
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
