#include "editor/export/unity/UnityScene.h"

#include <algorithm>
#include <glm/gtc/quaternion.hpp>

#include "editor/export/SafeNames.h"
#include "editor/export/unity/UnityAssets.h"

namespace inkfrost {
namespace {

constexpr int kUnityCameraId = 10, kUnityFirstLightId = 100, kUnityFirstObjectId = 200;

/// Unity's world is ours with X turned round. `ownAxes` turns one of the thing's own round too, so that it is not
/// itself mirrored.
glm::mat4 inUnityWorld(glm::mat4 place, glm::vec3 ownAxes) {
    for (int column = 0; column < 4; ++column)
        place[column] *= glm::vec4(-1, 1, 1, 1) * (column < 3 ? ownAxes[column] : 1);
    return place;
}

/// Its cameras and lights look along +Z.
glm::mat4 aimedInUnity(const glm::mat4& place) {
    return inUnityWorld(place, {1, 1, -1});
}

/// `components` is the template of the last `count` of the object's components.
std::string gameObject(int id, const std::string& name, const glm::mat4& place, const std::string& components,
                       int count, Blanks blanks) {
    glm::vec3 scale(glm::length(place[0]), glm::length(place[1]), glm::length(place[2]));
    if (glm::determinant(place) < 0) scale = -scale;
    const glm::quat turn = glm::quat_cast(glm::mat3(place[0] / scale.x, place[1] / scale.y, place[2] / scale.z));
    blanks.insert({{"ID", std::to_string(id)},
                   {"NAME", name},
                   {"TAG", "Untagged"},
                   {"ROTATION", unityNumbers("xyzw", {turn.x, turn.y, turn.z, turn.w})},
                   {"POSITION", unityNumbers("xyz", place[3])},
                   {"SCALE", unityNumbers("xyz", {scale, 0})}});
    for (int i = 1; i <= count + 1; ++i)
        blanks["COMPONENTS"] += "  - component: {fileID: " + std::to_string(id * 10 + i) + "}\n";
    return unityYaml("object", blanks) + unityYaml(components, blanks);
}

std::string unityCamera(const EngineExport& engine) {
    const Camera& camera = engine.stage.camera;
    return gameObject(kUnityCameraId, "Camera", aimedInUnity(engine.cameraPlace()), "camera", 1,
                      {{"TAG", "MainCamera"},
                       {"BACKGROUND", unityNumbers("rgba", toVector(engine.stage.background))},
                       {"NEAR", floatLiteral(engine.depthRange().x)},
                       {"FAR", floatLiteral(engine.depthRange().y)},
                       {"FOV", floatLiteral(camera.fov)},
                       {"ORTHOGRAPHIC", camera.orthoHeight ? "1" : "0"},
                       {"HALF_HEIGHT", floatLiteral(camera.orthoHeight.value_or(2) / 2)},
                       {"MSAA", engine.stage.samples > 1 ? "1" : "0"}});
}

/// What makes a lamp as bright at the model's middle as it is in the viewport.
float falloffGain(UnityPipeline pipeline, const EngineExport& engine, const Light& light) {
    if (light.type == Light::Type::Directional) return 1;
    const float share = engine.shareOfRange(light), squared = share * share;
    const float universal = (1 - squared * squared) * (1 - squared * squared) / (squared * light.range * light.range);
    const float builtIn = std::min((1 - squared) / (1 - 0.64F), 1.F) / (1 + 25 * squared);
    return (1 - share) * (1 - share) / (pipeline == UnityPipeline::Universal ? universal : builtIn);
}

/// The built-in pipeline decodes a light's colour after it has multiplied it by the intensity.
glm::vec4 builtInColorAndIntensity(glm::vec4 colorAndEnergy) {
    glm::vec3 shown;
    for (int channel = 0; channel < 3; ++channel) {
        const float linear = srgbToLinear(colorAndEnergy[channel]) * colorAndEnergy.a;
        shown[channel] = linear > 1 ? std::pow(linear, 1 / 2.2F) : linearToSrgb(linear);
    }
    const float intensity = std::max({shown.r, shown.g, shown.b, 1.F});
    return {shown / intensity, intensity};
}

std::string unityLight(UnityPipeline pipeline, const EngineExport& engine, int index) {
    const Light& light = engine.stage.lights[index];
    glm::vec4 shine = engine.colorAndEnergy(light);
    shine.a *= falloffGain(pipeline, engine, light);
    if (pipeline == UnityPipeline::BuiltIn) shine = builtInColorAndIntensity(shine);
    const float angle = std::clamp(light.angle, 1.F, 179.F);
    return gameObject(kUnityFirstLightId + index, "Light " + std::to_string(index + 1),
                      aimedInUnity(engine.placeOf(light)), "light", 1,
                      {{"TYPE", light.type == Light::Type::Spot          ? "0"
                                : light.type == Light::Type::Directional ? "1"
                                                                         : "2"},
                       {"COLOR", unityNumbers("rgba", {glm::vec3(shine), 1})},
                       {"INTENSITY", floatLiteral(shine.a)},
                       {"RANGE", floatLiteral(light.range)},
                       {"ANGLE", floatLiteral(angle)},
                       {"INNER_ANGLE", floatLiteral(angle * (1 - light.softness))},
                       {"SHADOWS", light.shadows ? "2" : "0"}});
}

} // namespace

std::string unityScene(UnityPipeline pipeline, const EngineExport& engine, const std::vector<UnityObjectFiles>& files) {
    const std::vector<Light>& lights = engine.stage.lights;
    const auto sun = std::ranges::find(lights, Light::Type::Directional, &Light::type);
    const auto sunId = sun == lights.end() ? 0 : (kUnityFirstLightId + (sun - lights.begin())) * 10 + 2;
    std::string text = unityYaml(
        "scene", {{"AMBIENT", unityNumbers("rgba", toVector(engine.stage.ambient))}, {"SUN", std::to_string(sunId)}});
    text += unityCamera(engine);
    for (int i = 0; i < std::ssize(lights); ++i) text += unityLight(pipeline, engine, i);
    for (int i = 0; i < std::ssize(engine.objects); ++i) {
        const SampleObject& object = engine.objects[i];
        std::vector<std::string> materials;
        std::ranges::transform(files[i].materials, std::back_inserter(materials), unityReference);
        text +=
            gameObject(kUnityFirstObjectId + i, object.name, inUnityWorld(object.transform, {-1, 1, 1}), "renderer", 2,
                       {{"MESH", unityReference(files[i].mesh)},
                        {"CASTS", object.castsShadows ? "1" : "0"},
                        {"MATERIALS", unityList(materials, 2)}});
    }
    return text;
}

} // namespace inkfrost
