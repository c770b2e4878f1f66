#include "editor/export/godot/GodotScene.h"

#include <bit>
#include "editor/export/SafeNames.h"
#include "renderer/shadergen/Template.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

std::string godotColor(glm::vec3 srgb) {
    return GodotVersion::call("Color", {srgb.r, srgb.g, srgb.b, 1});
}

std::string godotNumbers(Color color) {
    const glm::vec3 srgb = toVector(color);
    return GodotVersion::call("Vector3", {srgb.r, srgb.g, srgb.b});
}

} // namespace

GodotScene::GodotScene(GodotVersion version, const EngineExport& engine)
    : file(version, "sample/"), version_(version), engine_(engine) {
    nodes_ = std::string("[node name=\"Sample\" type=\"") + version.pick("Spatial", "Node3D") + "\"]\n";
    addEnvironment();
    addCamera();
    for (std::size_t i = 0; i < engine.stage.lights.size(); ++i) addLight(i);
}

void GodotScene::addNode(const std::string& name, const std::string& kind, const glm::mat4& place) {
    nodes_ += "\n[node name=\"" + name + R"(" parent="." )" + kind + "]\n";
    set("transform", version_.transform(place));
}

void GodotScene::set(const std::string& property, const std::string& value) {
    nodes_ += property + " = " + value + '\n';
}

void GodotScene::set(const std::string& property, float number) {
    set(property, floatLiteral(number));
}

void GodotScene::set(const std::string& property, Color color) {
    set(property, godotColor(toVector(color)));
}

void GodotScene::addProject(glm::ivec2 windowSize, ExportFiles& files) const {
    const auto doublings = std::bit_width(static_cast<unsigned>(std::clamp(engine_.stage.samples, 1, 8))) - 1;
    files["sample/sample.tscn"] = file.asScene(nodes_);
    files["project.godot"] = filledIn(version_.ownTemplate("project.godot"), {{"NAME", engine_.materials.front().stem},
                                                                              {"WIDTH", std::to_string(windowSize.x)},
                                                                              {"HEIGHT", std::to_string(windowSize.y)},
                                                                              {"MSAA", std::to_string(doublings)}});
}

std::string GodotScene::typed(const std::string& type) const {
    return "type=\"" + type + version_.pick("\"", "3D\"");
}

void GodotScene::addEnvironment() {
    const Stage& stage = engine_.stage;
    const glm::vec4 background = toVector(stage.background);
    std::string behind = "background_mode = 1\nbackground_color = " + godotColor(background * background.a);
    if (stage.sky && version_.major > 3) {
        const std::string gradient =
            file.embed("ShaderMaterial", "shader = " + file.external("Shader", "sample/sky.gdshader") +
                                             "\nshader_parameter/horizon = " + godotNumbers(stage.background) +
                                             "\nshader_parameter/zenith = " + godotNumbers(*stage.sky) + '\n');
        behind =
            "background_mode = 2\nsky = " + file.embed("Sky", "sky_material = " + gradient + "\nradiance_size = 0\n");
    }
    nodes_ += "\n[node name=\"Environment\" type=\"WorldEnvironment\" parent=\".\"]\n";
    set("environment",
        file.embed("Environment", behind + '\n' +
                                      version_.pick("", "ambient_light_source = 2\nreflected_light_source = 1\n") +
                                      "ambient_light_color = " + godotColor(toVector(stage.ambient)) +
                                      "\nambient_light_sky_contribution = 0.0\n"));
}

void GodotScene::addCamera() {
    const Camera& camera = engine_.stage.camera;
    addNode("Camera", typed("Camera"), engine_.cameraPlace());
    set("current", "true");
    set("fov", camera.fov);
    set("near", engine_.depthRange().x);
    set("far", engine_.depthRange().y);
    if (!camera.orthoHeight) return;
    set("projection", "1");
    set("size", *camera.orthoHeight);
}

void GodotScene::addLight(std::size_t index) {
    const Light& light = engine_.stage.lights[index];
    const bool isSun = light.type == Light::Type::Directional, isSpot = light.type == Light::Type::Spot;
    std::vector<std::string> groups;
    if (index == 0) groups.push_back(inQuotes("inkfrost_main_light"));
    if (!isSun && version_.major > 3) groups.push_back(inQuotes("inkfrost_falloff"));
    addNode("Light" + std::to_string(index + 1),
            typed(isSun    ? "DirectionalLight"
                  : isSpot ? "SpotLight"
                           : "OmniLight") +
                " groups=[" + joined(groups, ", ") + ']',
            engine_.placeOf(light));
    const glm::vec4 color = engine_.colorAndEnergy(light);
    set("light_color", godotColor(color));
    set("light_energy", color.a);
    if (light.shadows) addShadow(isSun);
    if (isSun) return;
    const std::string kind = isSpot ? "spot" : "omni";
    set(kind + "_range", light.range);
    set(kind + "_attenuation", version_.major == 3 ? 2.F : 0.F);
    if (isSpot) addCone(light);
}

void GodotScene::addShadow(bool isSun) {
    const float radius = engine_.radius, away = glm::distance(glm::vec3(engine_.cameraPlace()[3]), engine_.centre);
    const bool level = engine_.stage.buildsCaps(radius);
    set("shadow_enabled", "true");
    if (version_.major == 3) {
        set("shadow_bias", radius * (isSun ? 0.02F : 0.05F));
        if (!isSun) return;
        set("directional_shadow_mode", "0");
        set("directional_shadow_max_distance", engine_.depthRange().y);
        return set("directional_shadow_normal_bias", radius * 0.02F);
    }
    if (!isSun) return;
    // The looks stand off from their own shadows as the viewport's do, by a texel of its map and the scene's radius.
    set("metadata/inkfrost_shadow_room",
        GodotVersion::call("Vector2", {level ? 0.011F : radius * 2.1F / 2048, level ? 2.5F : radius}));
    set("shadow_bias", level ? 0.05F : 0.02F);
    set("shadow_normal_bias", level ? 1.F : 0.5F);
    set("directional_shadow_mode", level ? "2" : "1");
    set("directional_shadow_split_1", level ? 0.1F : std::min((away + radius) / (away + 3 * radius), 0.9F));
    set("directional_shadow_fade_start", 0.99F);
    set("directional_shadow_max_distance", level ? std::min(away + radius, 160.F) : away + 3 * radius);
}

// Godot's cone fades as a power. It is chosen so that the light is halved at the same angle.
void GodotScene::addCone(const Light& light) {
    const float half = std::clamp(light.angle, 1.F, 179.F) / 2, outer = std::cos(glm::radians(half));
    const float middle = (outer + std::cos(glm::radians(half * (1 - light.softness)))) / 2;
    const float power = std::log(0.5F) / std::log(std::clamp((1 - middle) / (1 - outer), 0.1F, 0.99F));
    set("spot_angle", half);
    set("spot_angle_attenuation", version_.major == 3 ? power : 1 / power);
    if (version_.major > 3) set("metadata/inkfrost_softness", light.softness);
}

} // namespace inkfrost
