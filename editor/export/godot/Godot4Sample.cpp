#include <glm/gtc/matrix_transform.hpp>
#include "editor/export/SafeNames.h"
#include "editor/export/Templates.h"
#include "editor/export/engine/StageSample.h"
#include "editor/export/godot/GodotSample.h"
#include "editor/export/godot/GodotScene.h"
#include "renderer/scene/Climate.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

void setPose(GodotScene& scene, const SceneObject& object) {
    std::vector<std::string> morphs, hidden;
    for (const auto& [name, weight] : object.pose.morphs)
        morphs.push_back(stringLiteral(name) + ": " + floatLiteral(weight));
    std::ranges::transform(object.pose.hidden, std::back_inserter(hidden), stringLiteral);
    if (!object.pose.animation.empty()) scene.set("animation", stringLiteral(object.pose.animation));
    if (!morphs.empty()) scene.set("morphs", '{' + joined(morphs, ", ") + '}');
    if (!hidden.empty()) scene.set("hidden", "PackedStringArray(" + joined(hidden, ", ") + ')');
    if (object.path.points.size() < 2) return;
    std::vector<float> numbers;
    for (const glm::vec3 point : object.path.points) numbers.insert(numbers.end(), {point.x, point.y, point.z});
    scene.set("path", GodotVersion::call("PackedVector3Array", numbers));
    scene.set("speed", object.path.speed);
}

void addWeather(GodotScene& scene, const EngineExport& engine, ExportFiles& files) {
    const Stage& stage = engine.stage;
    const Weather& weather = stage.weather;
    scene.addNode("Weather", "type=\"Node3D\"", glm::mat4(1));
    scene.set("script", scene.file.external("Script", "addons/inkfrost/weather.gd"));
    scene.set("level", stage.buildsCaps(engine.radius) ? "true" : "false");
    for (const auto& [name, number] : {std::pair("amount", weather.amount),
                                       {"melt", weather.melt},
                                       {"snowfall", weather.snowfall},
                                       {"icicles", weather.icicles},
                                       {"refill", weather.refill},
                                       {"fog", stage.fog},
                                       {"line_distance", stage.thinningDistance()}})
        scene.set(name, number);
    scene.set("wind", GodotVersion::call("Vector2", {weather.wind.x, weather.wind.y}));
    scene.set("budget", std::to_string(weather.budget));
    scene.set("flake_color", flakeColor(stage));
    scene.set("fog_color", stage.background);
    std::vector<float> heat;
    for (const HeatSource& source : stage.heat)
        heat.insert(heat.end(),
                    {source.position.x, source.position.y, source.position.z, std::max(source.radius, 1e-3F)});
    scene.set("heat", GodotVersion::call("PackedVector4Array", heat));
    scene.set("bounds",
              GodotVersion::call("Vector4", {engine.centre.x, engine.centre.y, engine.centre.z, engine.radius}));
    if (!hasSnowPaint(stage)) return;
    const SnowPaint paint = bakedSnowPaint(stage.snowStrokes);
    files["sample/snow-paint.png"] = encodePng(paint.picture);
    files["sample/snow-paint.png.import"] = exportTemplate("godot/4/texture.import", {{"SMOOTH", "false"}});
    scene.set("paint", scene.file.external("Texture2D", "sample/snow-paint.png"));
    scene.set("paint_place", GodotVersion::call("Vector3", {paint.place.x, paint.place.y, paint.place.z}));
}

} // namespace

void addGodot4Sample(const EngineExport& engine, const ExportRequest& request,
                     const std::vector<std::string>& materials, ExportFiles& files) {
    ExportFiles models;
    const std::vector<std::string> paths = addSampleModels(request, models);
    for (auto& [path, bytes] : models) {
        files["sample/" + path] = std::move(bytes);
        files["sample/" + path + ".import"] = exportTemplate("godot/4/model.import");
    }
    GodotScene scene({4}, engine);
    addWeather(scene, engine, files);
    for (std::size_t i = 0; i < paths.size(); ++i) {
        if (paths[i].empty()) continue;
        const SceneObject& object = request.sample.value().objects[i];
        scene.addNode("Model" + (i == 0 ? "" : std::to_string(i)),
                      std::string(object.outlined ? "" : "groups=[\"inkfrost_no_outline\"] ") +
                          "instance=" + scene.file.external("PackedScene", "sample/" + paths[i]),
                      object.transform);
        scene.set("script", scene.file.external("Script", "sample/placed.gd"));
        std::vector<std::string> looks;
        for (const std::size_t material : engine.materialsOf[i])
            looks.push_back(scene.file.external("Material", materials[material]));
        scene.set("looks", "Array[Material]([" + joined(looks, ", ") + "])");
        setPose(scene, object);
    }
    if (engine.ground) {
        scene.addNode("Ground", "type=\"MeshInstance3D\"", glm::translate(glm::mat4(1), glm::vec3(*engine.ground)));
        scene.set("mesh",
                  scene.file.embed(
                      "PlaneMesh",
                      "size = " + GodotVersion::call("Vector2", {2 * engine.ground->w, 2 * engine.ground->w}) + '\n'));
        scene.set("material_override", scene.file.external("Material", materials.back()));
        scene.set("cast_shadow", "0");
        scene.set("sorting_offset", -4 * engine.ground->w);
    }
    files["sample/placed.gd"] = exportTemplate("godot/4/sample/placed.gd");
    if (engine.stage.sky) files["sample/sky.gdshader"] = exportTemplate("godot/4/sample/sky.gdshader");
    scene.addProject(request.size, files);
}

} // namespace inkfrost
