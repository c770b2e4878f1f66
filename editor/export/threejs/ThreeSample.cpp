#include "editor/export/threejs/ThreeSample.h"

#include <algorithm>
#include <glm/glm.hpp>

#include "editor/export/Glb.h"
#include "editor/export/SafeNames.h"
#include "editor/export/Templates.h"
#include "editor/io/Conversions.h"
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

Json threeStage(const Scene& sample, const CompiledRequest& compiled) {
    const Stage& stage = sample.stage;
    const SceneObject& object = sample.objects.at(0);
    const glm::vec3 centre = object.transform * glm::vec4((object.mesh->bounds.min + object.mesh->bounds.max) / 2.F, 1);
    const float radius = object.mesh->radius * glm::length(glm::vec3(object.transform[0]));
    Json lights = Json::array(), matrix;
    for (const Light& light : stage.lights)
        lights.push_back(threeLight(light, compiled.materials[0].program.colorSpace, centre, radius));
    for (int i = 0; i < 16; ++i) matrix.push_back(jsonOf(object.transform[i / 4][i % 4]));
    return {{"camera", threeCamera(stage.camera)},
            {"lights", lights},
            {"ambient", opaqueHex(stage.ambient)},
            {"background", {{"color", opaqueHex(stage.background)}, {"alpha", jsonOf(toVector(stage.background).a)}}},
            {"ground", stage.ground ? Json(opaqueHex(stage.groundColor)) : Json()},
            {"antialias", stage.samples > 1},
            {"matrix", matrix},
            {"bounds", {{"centre", jsonOf(centre)}, {"radius", jsonOf(radius)}}},
            {"slots", compiled.ofPart()}};
}

void reportThreeStage(const Stage& stage, Report& report) {
    const auto add = [&](const std::string& feature, const std::string& sentence) {
        report.push_back(sceneLine(Fidelity::Approximated, feature, sentence));
    };
    if (stage.ground)
        add(ExportText::tr("Ground"), ExportText::tr("The sample's ground has three's own Lambert material."));
    const auto rank = [](const Light& light) {
        return std::tuple(light.type != Light::Type::Directional, light.type != Light::Type::Spot, !light.shadows);
    };
    if (std::ranges::min_element(stage.lights, {}, rank) != stage.lights.begin())
        add(ExportText::tr("Main light"),
            ExportText::tr("three puts directional lights, and those that cast shadows, first. Another of the stage's "
                           "lights is the sample's main one."));
}

} // namespace

void addThreeSample(const Scene& sample, const CompiledRequest& compiled, ExportResult& result) {
    std::string imports;
    std::vector<std::string> looks;
    for (const CompiledMaterial& material : compiled.materials) {
        looks.push_back("look" + std::to_string(looks.size()));
        imports +=
            "import { createLook as " + looks.back() + " } from " + stringLiteral("./" + material.stem + ".js") + ";\n";
    }
    const QString stage = toQString(formatJson(threeStage(sample, compiled))).trimmed().replace('\n', "\n  ");
    // No material's module can have a name with two dots.
    result.files["sample.stage.js"] = exportTemplate(
        "threejs/sample.js.in", {{"IMPORTS", imports}, {"LOOKS", joined(looks, ", ")}, {"STAGE", stage.toStdString()}});
    result.files["index.html"] =
        exportTemplate("threejs/index.html", {{"TITLE", htmlText(compiled.materials[0].material->name)}});
    result.files["package.json"] = exportTemplate("threejs/package.json.in");
    result.files["model.glb"] = plainGlb(posed(*sample.objects.at(0).mesh, {}, 0));
    for (const std::string name : {"inkfrost/page.js", "inkfrost/stage.js"})
        result.files[name] = exportTemplate("threejs/" + name);
    reportThreeStage(sample.stage, result.report);
}

} // namespace inkfrost
