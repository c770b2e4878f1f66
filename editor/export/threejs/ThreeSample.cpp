#include "editor/export/threejs/ThreeSample.h"

#include <algorithm>
#include <glm/glm.hpp>

#include "editor/export/Glb.h"
#include "editor/export/SafeNames.h"
#include "editor/export/Templates.h"
#include "editor/export/engine/StageSample.h"
#include "editor/io/Conversions.h"
#include "renderer/scene/Climate.h"
#include "renderer/scene/MeshTopology.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

std::string opaqueHex(Color color) {
    return toHex({color.r, color.g, color.b});
}

Json threeLight(const Light& light, ColorSpace space, glm::vec3 centre, float radius) {
    glm::vec3 color = inColorSpace(light.color, space);
    // A gamma material takes a light's brightest channel for its intensity.
    const float peak = space == ColorSpace::Gamma ? std::max({color.r, color.g, color.b, 1e-6F}) : 1;
    color /= peak;
    if (space == ColorSpace::Gamma) color = {srgbToLinear(color.r), srgbToLinear(color.g), srgbToLinear(color.b)};
    const bool directional = light.type == Light::Type::Directional;
    return {{"type", directional                        ? "directional"
                     : light.type == Light::Type::Point ? "point"
                                                        : "spot"},
            {"color", jsonOf(color)},
            {"intensity", jsonOf(light.intensity * peak)},
            {"shadows", light.shadows},
            {"position", jsonOf(directional ? centre + unitOr(light.towardLight, {0, 1, 0}) * radius : light.position)},
            {"target", jsonOf(directional ? centre : light.target)},
            {"range", jsonOf(std::max(light.range, 1e-6F))},
            {"angle", jsonOf(glm::radians(std::clamp(light.angle, 1.F, 179.F) / 2))},
            {"softness", jsonOf(light.softness)}};
}

Json threeCamera(const Camera& camera) {
    const bool vertical = glm::length(glm::cross(unitOr(camera.target - camera.position), {0, 1, 0})) < 1e-5F;
    const glm::vec3 up = vertical ? glm::vec3(0, 0, camera.target.y < camera.position.y ? -1 : 1) : glm::vec3(0, 1, 0);
    return {{"position", jsonOf(camera.position)},
            {"target", jsonOf(camera.target)},
            {"up", jsonOf(up)},
            {"fov", jsonOf(camera.fov)},
            {"orthoHeight", camera.orthoHeight ? jsonOf(*camera.orthoHeight) : Json()}};
}

Json threeWeather(const Stage& stage, float radius, glm::vec3 paintPlace) {
    const Weather& weather = stage.weather;
    Json heat = Json::array();
    for (const HeatSource& source : stage.heat)
        heat.emplace_back(jsonOf(source.position)).push_back(jsonOf(std::max(source.radius, 1e-3F)));
    return {{"numbers",
             {{"level", stage.buildsCaps(radius)},
              {"amount", jsonOf(weather.amount)},
              {"melt", jsonOf(weather.melt)},
              {"snowfall", jsonOf(weather.snowfall)},
              {"icicles", jsonOf(weather.icicles)},
              {"refill", jsonOf(weather.refill)},
              {"budget", weather.budget},
              {"fog", jsonOf(stage.fog)},
              {"lineDistance", jsonOf(stage.thinningDistance())}}},
            {"wind", jsonOf(weather.wind)},
            {"heat", heat},
            {"flakeColor", opaqueHex(flakeColor(stage))},
            {"paintPlace", jsonOf(paintPlace)}};
}

Json threePlacement(const SceneObject& object, std::size_t model, const std::vector<std::size_t>& slots) {
    Json json{{"model", model}, {"slots", slots}, {"outline", object.outlined}};
    for (int i = 0; i < 16; ++i) json["matrix"].push_back(jsonOf(object.transform[i / 4][i % 4]));
    if (object.pose != Pose())
        json["pose"] = {
            {"animation", object.pose.animation}, {"morphs", object.pose.morphs}, {"hidden", object.pose.hidden}};
    if (object.path.points.size() < 2) return json;
    json["path"]["speed"] = jsonOf(object.path.speed);
    for (const glm::vec3 point : object.path.points) json["path"]["points"].push_back(jsonOf(point));
    return json;
}

Json threeStage(const Scene& sample, ColorSpace space, std::optional<glm::vec4> ground, glm::vec3 paintPlace) {
    const Stage& stage = sample.stage;
    const auto [centre, radius] = subjectOf(sample);
    Json lights = Json::array();
    for (const Light& light : stage.lights) lights.push_back(threeLight(light, space, centre, radius));
    return {{"camera", threeCamera(stage.camera)},
            {"lights", lights},
            {"ambient", opaqueHex(stage.ambient)},
            {"background", {{"color", opaqueHex(stage.background)}, {"alpha", jsonOf(toVector(stage.background).a)}}},
            {"sky", stage.sky ? Json(opaqueHex(*stage.sky)) : Json()},
            {"ground", ground ? Json{{"place", jsonOf(glm::vec3(*ground))}, {"reach", jsonOf(ground->w)}} : Json()},
            {"antialias", stage.samples > 1},
            {"bounds", {{"centre", jsonOf(centre)}, {"radius", jsonOf(radius)}}},
            {"weather", threeWeather(stage, radius, paintPlace)},
            {"placements", Json::array()}};
}

std::string urlOf(const std::string& path) {
    return "new URL(" + stringLiteral("./" + path) + ", import.meta.url).href";
}

void reportThreeStage(const Stage& stage, Report& report) {
    const auto add = [&](const std::string& feature, const std::string& sentence) {
        report.push_back(sceneLine(Fidelity::Approximated, feature, sentence));
    };
    if (stage.linearBlending)
        add(ExportText::tr("Blending"),
            ExportText::tr("three blends sRGB numbers, and not in linear light as the stage does."));
    const auto rank = [](const Light& light) {
        return std::tuple(light.type != Light::Type::Directional, light.type != Light::Type::Spot, !light.shadows);
    };
    if (std::ranges::min_element(stage.lights, {}, rank) != stage.lights.begin())
        add(ExportText::tr("Main light"),
            ExportText::tr("three puts directional lights, and those that cast shadows, first. Another of the stage's "
                           "lights is the sample's main one."));
}

} // namespace

void addThreeSample(const ExportRequest& request, const CompiledRequest& compiled, std::optional<glm::vec4> ground,
                    ExportResult& result) {
    const Scene& sample = request.sample.value();
    std::string imports;
    std::vector<std::string> looks;
    for (const CompiledMaterial& material : compiled.materials) {
        looks.push_back("look" + std::to_string(looks.size()));
        imports +=
            "import { createLook as " + looks.back() + " } from " + stringLiteral("./" + material.stem + ".js") + ";\n";
    }
    const bool painted = hasSnowPaint(sample.stage);
    const SnowPaint paint = painted ? bakedSnowPaint(sample.stage.snowStrokes) : SnowPaint();
    if (painted) result.files["models/snow-paint.png"] = encodePng(paint.picture);
    Json json = threeStage(sample, compiled.materials[0].program.colorSpace, ground, paint.place);
    const std::vector<std::string> paths = addSampleModels(request, result.files);
    std::vector<std::string> models;
    for (std::size_t i = 0; i < paths.size(); ++i) {
        if (paths[i].empty()) continue;
        const std::size_t model = std::ranges::find(models, urlOf(paths[i])) - models.begin();
        if (model == models.size()) models.push_back(urlOf(paths[i]));
        json["placements"].push_back(threePlacement(sample.objects[i], model, compiled.ofObject[i]));
    }
    const QString stage = toQString(formatJson(json)).trimmed().replace('\n', "\n  ");
    // No material's module can have a name with two dots.
    result.files["sample.stage.js"] =
        exportTemplate("threejs/sample.js.in", {{"IMPORTS", imports},
                                                {"MODELS", joined(models, ", ")},
                                                {"PAINT", painted ? urlOf("models/snow-paint.png") : "null"},
                                                {"LOOKS", joined(looks, ", ")},
                                                {"STAGE", stage.toStdString()}});
    result.files["index.html"] =
        exportTemplate("threejs/index.html", {{"TITLE", htmlText(compiled.materials[0].material->name)}});
    result.files["package.json"] = exportTemplate("threejs/package.json.in");
    reportThreeStage(sample.stage, result.report);
}

} // namespace inkfrost
