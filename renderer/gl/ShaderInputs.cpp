#include "renderer/gl/ShaderInputs.h"

#include <algorithm>
#include <glm/glm.hpp>

#include "renderer/scene/MeshTopology.h"

namespace inkfrost {
namespace {

void setLightInputs(const ShaderProgram& shader, const Frame& frame, const Item& item, ColorSpace space) {
    std::vector<glm::vec4> places;
    std::vector<glm::vec3> colors, axes, shadowScales;
    std::vector<glm::vec2> cones;
    std::vector<glm::mat4> shadowMatrices;
    for (std::size_t slot = 0; slot < frame.shadows.size(); ++slot) {
        const DepthView& shadow = frame.shadows[item.lightAt(slot)];
        const Light& light = frame.scene.stage.lights[item.lightAt(slot)];
        const bool directional = light.type == Light::Type::Directional;
        places.emplace_back(directional ? unitOr(light.towardLight, {0, 1, 0}) : light.position,
                            std::max(light.range, 1e-6F));
        colors.push_back(inColorSpace(light.color, space) * light.intensity);
        axes.push_back(spotAxis(light));
        const float outer = std::cos(spotHalfAngle(light));
        cones.emplace_back(outer, std::max(std::cos(spotHalfAngle(light) * (1 - light.softness)), outer + 1e-6F));
        shadowMatrices.push_back(shadow.matrix);
        shadowScales.emplace_back(shadow.texelMetres, shadow.texelShare,
                                  isLevel(frame.scene, frame.bounds)
                                      ? std::min(frame.bounds.radius, 100 * shadow.texelMetres + 2)
                                      : frame.bounds.radius);
        shader.set("u_cascades", shadow.cascades);
    }
    shader.set("u_ambient", inColorSpace(frame.scene.stage.ambient, space));
    shader.set("u_light_place", places);
    shader.set("u_light_color", colors);
    shader.set("u_light_axis", axes);
    shader.set("u_light_cone", cones);
    shader.set("u_shadow_matrix", shadowMatrices);
    shader.set("u_shadow_scale", shadowScales);
}

void setObjectInputs(const ShaderProgram& shader, const Item& item) {
    const glm::mat3 linear(item.transform());
    const float volume = glm::determinant(linear), scale = std::cbrt(std::abs(volume));
    const DrawSettings& settings = item.look->settings;
    shader.set("u_model", item.transform());
    shader.set("u_normal_matrix", glm::transpose(glm::inverse(linear / scale)));
    shader.set("u_object_axes",
               glm::mat3(glm::normalize(linear[0]), glm::normalize(linear[1]), glm::normalize(linear[2])));
    shader.set("u_handedness", volume < 0 ? -1.F : 1.F);
    shader.set("u_edge_length", settings.edgeLength);
    shader.set("u_phong", settings.phong);
    const OutlineUnits units = settings.outlineUnits;
    shader.set("u_outline_scale", units == OutlineUnits::Pixels   ? 0.F
                                  : units == OutlineUnits::Metres ? 1.F
                                  : item.instanced                ? -1.F
                                                                  : scale);
    constexpr float kNoFold = -2;
    shader.set("u_crease", glm::vec2(settings.creases ? std::cos(glm::radians(settings.creaseAngle)) : kNoFold,
                                     settings.creaseWidth));
}

void setSlotInputs(const ShaderProgram& shader, const Item& item, ColorSpace space, TextureCache& textures) {
    constexpr std::array kNames{"u_model_texture", "u_model_normal_map", "u_model_emission_map", "u_model_opacity_map"};
    std::vector<glm::vec4> rows;
    glm::vec2 coverageTexels(0);
    for (std::size_t i = 0; i < item.maps.size(); ++i) {
        const auto& [texture, mapping] = item.maps[i];
        const glm::mat2x3 byRow = glm::transpose(mapping.transform);
        rows.insert(rows.end(), {glm::vec4(byRow[0], mapping.uvSet), glm::vec4(byRow[1], 0)});
        if (!texture) continue;
        shader.bind(kNames[i], GL_TEXTURE_2D, texture->object.name(), textures.sampler(mapping.sampler));
        const glm::vec2 tiling(glm::length(mapping.transform[0]), glm::length(mapping.transform[1]));
        if (mapping.sampler.mipmaps) coverageTexels = glm::max(coverageTexels, texture->coverageTexels * tiling);
    }
    shader.set("u_model_mapping", rows);
    shader.set("u_cutout_texels", glm::vec4(item.look->coverageTexels, coverageTexels));

    const Color color = item.mesh->parts[item.part].baseColor;
    const glm::vec3 glow = item.surface.emission;
    shader.set("u_model_color", glm::vec4(inColorSpace(color, space), toVector(color).a));
    shader.set("u_model_emission", space == ColorSpace::Linear
                                       ? glow
                                       : glm::vec3(linearToSrgb(glow.r), linearToSrgb(glow.g), linearToSrgb(glow.b)));
    shader.set("u_model_normal_scale", item.surface.normalScale);
    shader.set("u_model_cutoff", item.surface.alphaCutoff);
}

void setClimateInputs(const ShaderProgram& shader, const Frame& frame) {
    const Stage& stage = frame.scene.stage;
    shader.set("u_fog", glm::vec4(glm::vec3(toVector(stage.background)), stage.fog > 0 ? 1 / stage.fog : 0));
    shader.set("u_line_distance", stage.thinningDistance());
    shader.set("u_weather", glm::vec4(std::max(stage.weather.amount, 0.F), std::clamp(stage.weather.melt, 0.F, 1.F),
                                      stage.weather.wind));
    shader.set("u_icicles", stage.weather.icicles);
    shader.set("u_near", frame.nearDisc);
    std::vector<glm::vec4> heat;
    for (const HeatSource& source : stage.heat) heat.emplace_back(source.position, std::max(source.radius, 1e-3F));
    if (heat.size() > kMaxHeatSources)
        throw Error("a stage may have at most " + std::to_string(kMaxHeatSources) + " heat sources");
    shader.set("u_heat", heat);
    shader.set("u_heat_count", static_cast<float>(heat.size()));
    shader.bind("u_snow_paint", GL_TEXTURE_2D, frame.paint.texture);
    shader.set("u_paint_window", frame.paint.window);
    shader.bind("u_trails", GL_TEXTURE_2D, frame.trails.texture);
    shader.set("u_trail_window", frame.trails.window);
}

} // namespace

void setCameraInputs(const ShaderProgram& shader, const View& view, float pixelHeight) {
    const auto& [toCamera, projection] = view.matrices;
    const glm::mat4 camera = glm::inverse(toCamera);
    const bool orthographic = projection[2][3] == 0;
    shader.set("u_eye", orthographic ? camera[2] : camera[3]);
    shader.set("u_camera_place", glm::vec3(camera[3]));
    shader.set("u_camera_right", glm::normalize(glm::vec3(camera[0])));
    shader.set("u_camera_up", glm::normalize(glm::vec3(camera[1])));
    shader.set("u_viewport", glm::vec4(view.viewport));
    shader.set("u_pixel_scale", pixelHeight > 0 ? view.viewport.w / std::max(pixelHeight, 1.F) : view.pixelScale);
    const glm::vec4 clipW = glm::transpose(projection * toCamera)[3];
    shader.set("u_pixel_size", clipW * 2.F / std::abs(projection[1][1] * view.viewport.w));
}

glm::vec3 spotAxis(const Light& light) {
    return unitOr(light.target - light.position, {0, -1, 0});
}

float spotHalfAngle(const Light& light) {
    return glm::radians(std::clamp(light.angle, 1.F, 179.F) / 2);
}

void setShaderInputs(const ShaderProgram& shader, const Frame& frame, const Item& item, TextureCache& textures) {
    const Look& look = *item.look;
    const Program& program = look.graph->program;
    shader.bind("u_shadow_maps", GL_TEXTURE_2D_ARRAY, frame.shadowMaps);
    shader.bind("u_shelter_maps", GL_TEXTURE_2D_ARRAY, frame.shelterMaps);
    for (std::size_t i = 0; i < look.textures.size(); ++i)
        if (look.textures[i])
            shader.bind(program.uniforms[i].name, GL_TEXTURE_2D, look.textures[i]->object.name(), look.samplers[i]);

    shader.set("u_vertex_values", look.numbers);
    shader.set("u_pixel_values", look.numbers);
    shader.set("u_one", 1.F);
    shader.set("u_time", frame.scene.time);
    setSlotInputs(shader, item, program.colorSpace, textures);
    setCameraInputs(shader, frame.view,
                    look.settings.pixelHeight > 0 ? look.settings.pixelHeight : frame.scene.pixelHeight);
    setLightInputs(shader, frame, item, program.colorSpace);
    setObjectInputs(shader, item);
    setClimateInputs(shader, frame);
    for (const auto& [snowfall, shelter] : frame.shelters) {
        if (snowfall != look.settings.snowfall) continue;
        shader.set("u_snowfall", snowfall);
        shader.set("u_shelter_matrix", shelter.matrix);
        shader.set("u_shelter_scale", glm::vec3(shelter.texelMetres, shelter.texelShare, shelter.layer));
    }
}

} // namespace inkfrost
