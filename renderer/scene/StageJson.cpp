#include <inkfrost/Stage.h>

#include <algorithm>

#include "renderer/scene/BuiltInMeshes.h"
#include "renderer/scene/StageFields.h"
#include "renderer/support/Files.h"
#include "renderer/support/Json.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

constexpr std::string_view kStageFormat = "inkfrost-stage";
constexpr int kNewestStageVersion = 2;
constexpr std::size_t kMostHidden = 100'000;
constexpr std::size_t kMostViews = 1000, kMostPathPoints = 10'000;

std::vector<std::string_view> lightTypeNames() {
    return {"directional", "point", "spot"};
}

void checkStageFormat(const JsonField& root) {
    if (const auto format = root.find("format"); format && lowerCase(trimmed(format->text())) != kStageFormat)
        throw Error("it is not a stage: its format is " + inQuotes(format->text()));
    const auto version = root.find("version");
    if (!version || version->number() == 1 || version->number() == kNewestStageVersion) return;
    if (version->number() < kNewestStageVersion) version->fail("expected 1 or 2");
    throw Error("it is a version " + numberText(version->number()) +
                " stage, from a newer Inkfrost; this one reads up to version " + std::to_string(kNewestStageVersion));
}

/// The lowest that has all its keys, so that an older Inkfrost opens every stage that it can show.
int stageVersionOf(const Stage& stage) {
    Json climate;
    writeClimate(stage, climate);
    const StageModel& model = stage.model;
    const bool isPlain = model.pose == Pose() && model.position == glm::vec3(0) && model.visible && model.outlined &&
                         model.path == Path();
    return isPlain && climate.empty() && stage.models.empty() && stage.views.empty() ? 1 : 2;
}

void readCamera(const JsonField& json, Camera& camera) {
    if (const auto field = json.find("position")) camera.position = stageVector(*field);
    if (const auto field = json.find("target")) camera.target = stageVector(*field);
    if (const auto field = json.find("fov")) camera.fov = numberWithin(*field, 0.1F, 179);
    if (const auto field = json.find("ortho_height"))
        camera.orthoHeight = numberWithin(*field, kSmallestLength, kLargestLength);
    if (camera.position == camera.target) json.fail("its position and target are the same point");
}

Light readLight(const JsonField& json) {
    Light light;
    if (const auto field = json.find("type")) light.type = static_cast<Light::Type>(field->option(lightTypeNames()));
    if (const auto field = json.find("toward_light")) light.towardLight = stageVector(*field);
    if (const auto field = json.find("position")) light.position = stageVector(*field);
    if (const auto field = json.find("range")) light.range = numberWithin(*field, kSmallestLength, kLargestLength);
    if (const auto field = json.find("target")) light.target = stageVector(*field);
    if (const auto field = json.find("angle")) light.angle = numberWithin(*field, 0.1F, 179);
    if (const auto field = json.find("softness")) light.softness = numberWithin(*field, 0, 1);
    if (const auto field = json.find("color")) light.color = field->color();
    if (const auto field = json.find("intensity")) light.intensity = numberWithin(*field, 0, kLargestLength);
    if (const auto field = json.find("shadows")) light.shadows = field->toggle();
    if (light.type == Light::Type::Directional && light.towardLight == glm::vec3(0))
        json.at("toward_light").fail("expected a direction, not [0, 0, 0]");
    if (light.type == Light::Type::Spot && light.position == light.target)
        json.fail("its position and target are the same point");
    light.unknown = json.keysOtherThan(
        {"type", "toward_light", "position", "range", "target", "angle", "softness", "color", "intensity", "shadows"});
    return light;
}

void readStageModel(const JsonField& json, const std::filesystem::path& folder, StageModel& model) {
    if (const auto field = json.find("mesh")) {
        const std::string written(trimmed(field->text()));
        if (isBuiltInMesh(written))
            model.source = lowerCase(written);
        else if (!written.empty())
            model.source = toUtf8(resolvePath(written, folder));
    }
    if (const auto field = json.find("fit")) model.fit = field->toggle();
    if (const auto field = json.find("rotation")) model.rotation = stageVector(*field);
    if (const auto field = json.find("scale")) model.scale = numberWithin(*field, kSmallestLength, kLargestLength);
    if (const auto field = json.find("materials"))
        for (const auto& [slot, file] : field->members())
            model.materials[slot] = resolvePath(trimmed(file.text()), folder);
    if (const auto field = json.find("shared_material"); field && !trimmed(field->text()).empty())
        model.sharedMaterial = resolvePath(trimmed(field->text()), folder);
    model.unknown = json.keysOtherThan({"mesh", "fit", "rotation", "scale", "materials", "shared_material"});
}

void readPoseAndPlace(const JsonField& json, StageModel& model) {
    if (const auto field = json.find("animation")) model.pose.animation = field->text();
    if (const auto field = json.find("morphs"))
        for (const auto& [name, weight] : field->members())
            model.pose.morphs[name] = numberWithin(weight, -kLargestLength, kLargestLength);
    if (const auto field = json.find("hidden"))
        for (const JsonField& name : field->items(kMostHidden)) model.pose.hidden.push_back(name.text());
    if (const auto field = json.find("position")) model.position = stageVector(*field);
    if (const auto field = json.find("visible")) model.visible = field->toggle();
    if (const auto field = json.find("outline")) model.outlined = field->toggle();
    if (const auto field = json.find("speed")) model.path.speed = numberWithin(*field, 0, 1000);
    if (const auto field = json.find("path"))
        for (const JsonField& point : field->items(kMostPathPoints)) model.path.points.push_back(stageVector(point));
    model.unknown = json.keysOtherThan({"mesh", "fit", "rotation", "scale", "materials", "shared_material", "animation",
                                        "morphs", "hidden", "position", "visible", "outline", "speed", "path"});
}

void readLevel(const JsonField& root, const std::filesystem::path& folder, Stage& stage) {
    if (const auto list = root.find("models")) {
        for (const JsonField& entry : list->items(kMaxModels)) {
            StageModel& model = stage.models.emplace_back(StageModel{.fit = false});
            readStageModel(entry, folder, model);
            readPoseAndPlace(entry, model);
            if (model.source.empty()) entry.fail(R"(it needs a "mesh")");
        }
    }
    // The built-in figure appears only if no model is named at all.
    if (const auto field = root.find("model")) readPoseAndPlace(*field, stage.model);
    if (!stage.models.empty() && stage.model.source.empty()) stage.model.visible = false;
    if (const auto list = root.find("views")) {
        for (const JsonField& entry : list->items(kMostViews)) {
            stage.views.push_back({entry.at("name").text(),
                                   {},
                                   entry.keysOtherThan({"name", "position", "target", "fov", "ortho_height"})});
            readCamera(entry, stage.views.back().camera);
        }
    }
    readClimate(root, stage);
    stage.unknown = root.keysOtherThan({"format", "version", "camera", "lights", "ambient", "background", "ground",
                                        "ground_color", "model", "samples", "models", "views", "fog", "sky",
                                        "line_distance", "linear_blending", "weather", "heat", "snow_strokes"});
}

Json cameraJson(const Camera& camera) {
    Json json{{"position", jsonOf(camera.position)}, {"target", jsonOf(camera.target)}};
    if (!camera.orthoHeight || camera.fov != Camera().fov) json["fov"] = jsonOf(camera.fov);
    if (camera.orthoHeight) json["ortho_height"] = jsonOf(*camera.orthoHeight);
    return json;
}

Json lightJson(const Light& light) {
    Json json{{"type", lightTypeNames()[static_cast<int>(light.type)]}};
    // What another type of light would use is kept if it was ever set, so that changing the type back loses nothing.
    const auto put = [&](const char* key, auto member, bool used) {
        if (used || light.*member != Light().*member) json[key] = jsonOf(light.*member);
    };
    const bool placed = light.type != Light::Type::Directional, spot = light.type == Light::Type::Spot;
    put("toward_light", &Light::towardLight, !placed);
    put("position", &Light::position, placed);
    put("range", &Light::range, placed);
    put("target", &Light::target, spot);
    put("angle", &Light::angle, spot);
    put("softness", &Light::softness, spot);
    json["color"] = toHex(light.color);
    json["intensity"] = jsonOf(light.intensity);
    json["shadows"] = light.shadows;
    appendUnknown(json, light.unknown);
    return json;
}

/// A bare name could be read back as a built-in mesh's, or lose its leading spaces.
std::string stagePathText(const std::filesystem::path& file, const std::filesystem::path& folder) {
    const std::string text = relativePath(file, folder);
    return isBuiltInMesh(text) || trimmed(text) != text ? "./" + text : text;
}

Json stageModelJson(const StageModel& model, const std::filesystem::path& folder) {
    Json json = Json::object();
    if (!model.source.empty())
        json["mesh"] = isBuiltInMesh(model.source) ? model.source : stagePathText(fromUtf8(model.source), folder);
    if (model.position != glm::vec3(0)) json["position"] = jsonOf(model.position);
    json["fit"] = model.fit;
    json["rotation"] = jsonOf(model.rotation);
    json["scale"] = jsonOf(model.scale);
    for (const auto& [slot, file] : model.materials) json["materials"][slot] = stagePathText(file, folder);
    if (!model.sharedMaterial.empty()) json["shared_material"] = stagePathText(model.sharedMaterial, folder);
    if (!model.pose.animation.empty()) json["animation"] = model.pose.animation;
    for (const auto& [name, weight] : model.pose.morphs) json["morphs"][name] = jsonOf(weight);
    if (!model.pose.hidden.empty()) json["hidden"] = model.pose.hidden;
    if (!model.visible) json["visible"] = false;
    if (!model.outlined) json["outline"] = false;
    for (const glm::vec3 point : model.path.points) json["path"].push_back(jsonOf(point));
    if (model.path.speed != Path().speed) json["speed"] = jsonOf(model.path.speed);
    appendUnknown(json, model.unknown);
    return json;
}

} // namespace

Stage parseStage(std::string_view json, const std::filesystem::path& folder) {
    const Json document = parseJson(json);
    const JsonField root(document);
    checkStageFormat(root);
    Stage stage = defaultStage();
    if (const auto field = root.find("camera")) {
        readCamera(*field, stage.camera);
        stage.unknownCamera = field->keysOtherThan({"position", "target", "fov", "ortho_height"});
    }
    if (const auto field = root.find("lights")) {
        stage.lights.clear();
        for (const JsonField& light : field->items(kMaxLights)) stage.lights.push_back(readLight(light));
    }
    if (const auto field = root.find("ambient")) stage.ambient = field->color();
    if (const auto field = root.find("background")) stage.background = field->color();
    if (const auto field = root.find("ground")) stage.ground = field->toggle();
    if (const auto field = root.find("ground_color")) stage.groundColor = field->color();
    if (const auto field = root.find("model")) readStageModel(*field, folder, stage.model);
    if (const auto field = root.find("samples")) {
        stage.samples = static_cast<int>(numberWithin(*field, 1, 16));
        if (static_cast<float>(stage.samples) != field->number()) field->fail("expected a whole number");
    }
    stage.unknown = root.keysOtherThan({"format", "version", "camera", "lights", "ambient", "background", "ground",
                                        "ground_color", "model", "samples"});
    // A file of version 1 was free to use the later keys for itself.
    if (const auto version = root.find("version"); !version || version->number() > 1) readLevel(root, folder, stage);
    return stage;
}

Stage loadStage(const std::filesystem::path& file) {
    return parseFile(file, 64 * kMegabyte, [&](std::string_view json) { return parseStage(json, folderOf(file)); });
}

std::string toJson(const Stage& stage, const std::filesystem::path& folder) {
    Json json{{"format", kStageFormat}, {"version", stageVersionOf(stage)}, {"camera", cameraJson(stage.camera)}};
    appendUnknown(json["camera"], stage.unknownCamera);
    json["lights"] = Json::array();
    for (const Light& light : stage.lights) json["lights"].push_back(lightJson(light));
    json["ambient"] = toHex(stage.ambient);
    json["background"] = toHex(stage.background);
    json["ground"] = stage.ground;
    json["ground_color"] = toHex(stage.groundColor);
    json["model"] = stageModelJson(stage.model, folder);
    json["samples"] = stage.samples;
    writeClimate(stage, json);
    for (const auto& [name, camera, unknown] : stage.views) {
        Json& entry = json["views"].emplace_back(Json{{"name", name}});
        entry.update(cameraJson(camera));
        appendUnknown(entry, unknown);
    }
    for (const StageModel& model : stage.models) json["models"].push_back(stageModelJson(model, folder));
    appendUnknown(json, stage.unknown);
    return formatJson(json);
}

} // namespace inkfrost
