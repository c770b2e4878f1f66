#include "editor/cli/SceneOptions.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QRegularExpression>

#include <set>
#include "editor/cli/MaterialOptions.h"
#include "editor/io/Conversions.h"
#include "editor/io/ManyModels.h"
#include "editor/io/SharedModel.h"
#include "editor/io/Sheets.h"
#include "renderer/material/Variants.h"
#include "renderer/scene/Head.h"
#include "renderer/scene/Rig.h"
#include "renderer/scene/StagePresets.h"
#include "renderer/support/Files.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

using Assignments = std::vector<std::pair<std::string, QString>>;

glm::ivec2 sizeOption(const CommandLine& line, glm::ivec2 otherwise) {
    if (!line.has("size")) return otherwise;
    const auto match = QRegularExpression(R"(^\s*(\d+)\s*[xX×]\s*(\d+)\s*$)").match(line.value("size"));
    const glm::ivec2 size(match.captured(1).toInt(), match.captured(2).toInt());
    if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > kMaxOutputSide)
        throw UsageError(CommandLine::tr("--size takes WIDTHxHEIGHT, each from 1 to the limit of %1, not \"%2\".")
                             .arg(QString::number(kMaxOutputSide), line.value("size")));
    return size;
}

Assignments assignmentsOf(const CommandLine& line, const QString& option) {
    Assignments assignments;
    for (const QString& text : line.values(option)) {
        if (text.indexOf('=') < 1)
            throw UsageError(CommandLine::tr("--%1 takes NAME=VALUE, not \"%2\".").arg(option, text));
        assignments.emplace_back(text.section('=', 0, 0).trimmed().toStdString(), text.section('=', 1));
    }
    return assignments;
}

Stage stageOption(const CommandLine& line) {
    if (!line.has("stage")) return defaultStage();
    const QString given = line.value("stage");
    const bool preset = !QFileInfo(given).isFile() && std::ranges::count(stagePresetNames(), given.toStdString()) > 0;
    if (preset) return stagePreset(given.toStdString());
    Stage stage = loadStage(toPath(given));
    UnknownKeys unknown = stage.unknown;
    const auto add = [&](const UnknownKeys& keys) { unknown.insert(unknown.end(), keys.begin(), keys.end()); };
    add(stage.unknownCamera);
    add(stage.model.unknown);
    add(stage.weather.unknown);
    for (const StageModel& model : stage.models) add(model.unknown);
    for (const Light& light : stage.lights) add(light.unknown);
    for (const auto& [key, value] : std::map(unknown.begin(), unknown.end())) {
        if (key == "$schema") continue;
        printWarning(
            CommandLine::tr("%1: the key \"%2\" is unknown, and ignored").arg(given, toQString(key)).toStdString());
    }
    return stage;
}

std::string noSuchSlot(const std::string& slot, const std::string& source, const Mesh& mesh) {
    std::vector<std::string> names;
    names.reserve(mesh.parts.size());
    for (const MeshPart& part : mesh.parts) names.push_back(inQuotes(part.name));
    return CommandLine::tr("%1: it has no slot called \"%2\"; its slots are %3")
        .arg(toQString(source), toQString(slot), toQString(joined(names, ", ")))
        .toStdString();
}

/// The stage's, as far as it suits another --mesh, and then the options'.
Pose poseOption(const CommandLine& line, const StageModel& model, const Mesh& mesh) {
    Pose pose = line.has("mesh") ? knownPart(mesh, model.pose) : model.pose;
    if (line.has("animation")) pose.animation = line.value("animation").toStdString();
    for (const QString& name : line.values("hide")) pose.hidden.push_back(name.toStdString());
    for (const QString& text : line.values("morph")) {
        const auto weight = parseNumber(text.section('=', -1).toStdString());
        if (!weight || text.lastIndexOf('=') < 1)
            throw UsageError(CommandLine::tr("--morph takes NAME=WEIGHT, such as Smile=0.8, not \"%1\".").arg(text));
        pose.morphs[text.section('=', 0, -2).toStdString()] = *weight;
    }
    try {
        checkPose(mesh, pose);
    } catch (const Error& error) {
        failOn(fromUtf8(model.source), error.what());
    }
    return pose;
}

/// The material file of each slot that the stage or `--slot` assigns one.
std::map<std::string, std::filesystem::path> slotFiles(const CommandLine& line, const StageModel& model,
                                                       const Mesh& mesh) {
    const auto hasSlot = [&](const std::string& name) {
        return std::ranges::count(mesh.parts, name, &MeshPart::name) > 0;
    };
    std::map<std::string, std::filesystem::path> files = model.materials;
    for (const auto& [slot, file] : files)
        if (!hasSlot(slot) && !line.has("mesh")) printWarning(noSuchSlot(slot, model.source, mesh));
    for (const auto& [slot, material] : assignmentsOf(line, "slot")) {
        if (!hasSlot(slot)) throw Error(noSuchSlot(slot, model.source, mesh));
        files[slot] = materialFile(material);
    }
    return files;
}

/// Says nothing of a load that is soon over.
Progress loadingProgress(const QString& name) {
    constexpr int kQuietMs = 2000;
    return [quiet = QDeadlineTimer(kQuietMs), shown = printedProgress(CommandLine::tr("Loading %1").arg(name))](
               float share) { return !quiet.hasExpired() || shown(share); };
}

std::map<std::string, SharedModel> placedModelsOf(const Stage& stage, const QString& stageName) {
    std::set<std::string> sources;
    for (const StageModel& entry : stage.models) sources.insert(entry.source);
    LoadedModels loaded = loadModels(sources, loadingProgress(stageName)).value_or(LoadedModels());
    if (!loaded.failures.empty()) throw Error(joined(loaded.failures, "\n"));
    std::ranges::for_each(loaded.notices, printWarning);
    return std::move(loaded.models);
}

void addPlacedModels(SceneRequest& request, const std::map<std::string, SharedModel>& models,
                     const MaterialSource& files) {
    std::set<std::string> warned;
    for (const StageModel& entry : request.scene.stage.models) {
        const SharedModel& model = models.at(entry.source);
        try {
            checkPose(*model.mesh, entry.pose);
        } catch (const Error& error) {
            failOn(fromUtf8(entry.source), error.what());
        }
        for (const auto& [slot, file] : entry.materials)
            if (std::ranges::count(model.mesh->parts, slot, &MeshPart::name) == 0 &&
                warned.insert(entry.source + slot).second)
                printWarning(noSuchSlot(slot, entry.source, *model.mesh));
        request.scene.objects.push_back(model.placed(entry, files, request.material));
    }
}

} // namespace

void addSceneOptions(CommandLine& line, const QString& argument) {
    addMaterialArgument(line, argument);
    line.addOption("mesh", "FILE|NAME",
                   CommandLine::tr("A model file, or one of %1.").arg(toQString(joined(builtInMeshNames(), ", "))));
    line.addOption("stage", "FILE|NAME",
                   CommandLine::tr("A stage file, or one of %1.").arg(toQString(joined(stagePresetNames(), ", "))));
    line.addOption("size", "WxH", CommandLine::tr("The picture's size in pixels."));
    line.addOption("set", "NAME=VALUE",
                   CommandLine::tr("Set one of MATERIAL's exposed parameters to a number, true or false, #rrggbb[aa], "
                                   "x,y,z, an option, or a texture's or ramp's file. It can be repeated."));
    line.addOption("slot", "NAME=MATERIAL",
                   CommandLine::tr("Give one of the model's slots another material. It can be repeated."));
    line.addOption("own-materials", {}, CommandLine::tr("Draw a model in its own MToon and unlit materials."));
    line.addOption("time", "SECONDS", CommandLine::tr("The time in the animation, and what the Time node reads."));
    line.addOption("animation", "NAME", CommandLine::tr("Play this clip of the model. It loops."));
    line.addOption("morph", "NAME=WEIGHT", CommandLine::tr("Set a morph or a VRM expression. It can be repeated."));
    line.addOption("hide", "NAME",
                   CommandLine::tr("Hide one of the model's objects, with its children. It can be repeated."));
    line.addOption("camera", "VIEW",
                   CommandLine::tr("Look from one of the stage's views, or at the model from: %1.")
                       .arg(toQString(joined(reviewViewNames(), ", "))));
    line.addOption("pixels-at", "HEIGHT",
                   CommandLine::tr("Draw lines and dots as in a picture this high, only sharper."));
}

LoadedModel loadModelAloud(const std::string& source) {
    LoadedModel model =
        loadModel(source, loadingProgress(pathText(fromUtf8(source).filename()))).value_or(LoadedModel());
    for (const std::string& notice : model.notices) printWarning(notice);
    return model;
}

SceneRequest readScene(const CommandLine& line, const QString& material, glm::ivec2 defaultSize) {
    SceneRequest request{.materialFile = materialFile(material), .size = sizeOption(line, defaultSize)};
    request.scene.time = line.number("time", 0);
    const Assignments settings = assignmentsOf(line, "set");
    const auto nodes = nodesOf(line);
    Material shared = loadValidMaterial(request.materialFile, nodes);
    try {
        for (const auto& [name, value] : settings) shared.setFromText(name, value.toStdString());
    } catch (const Error& error) {
        failOn(request.materialFile, error.what());
    }
    request.material = std::make_shared<const Material>(std::move(shared));

    Stage& stage = request.scene.stage = stageOption(line);
    // A model that the stage names is shown as the editor shows it.
    const bool ownMaterials = line.has("own-materials") || !line.has("mesh");
    if (line.has("mesh")) stage.model.source = line.value("mesh").toStdString();
    stage.model.visible |= line.has("mesh");
    if (!line.has("mesh") && stage.model.source.empty()) stage.model.source = "figure";
    LoadedModel model = loadModelAloud(stage.model.source);
    if (line.has("own-materials")) model.materials.merge(model.materialsOnRequest);

    const auto files = slotFiles(line, stage.model, *model.mesh);
    // A slot that names MATERIAL's own file shares it, and so follows --set.
    std::map<std::filesystem::path, std::shared_ptr<const Material>> byFile{
        {realPath(request.materialFile), request.material}};
    const auto materialIn = [&](const std::filesystem::path& file) {
        auto& known = byFile[file];
        auto& assigned = known ? known : byFile[realPath(file)];
        if (!assigned) assigned = std::make_shared<const Material>(loadValidMaterial(file, nodes));
        return known = assigned;
    };
    SceneObject object = placedObject(stage.model, model.mesh, {});
    for (const MeshPart& part : model.mesh->parts) {
        if (const auto file = files.find(part.name); file != files.end()) {
            object.materials.push_back(materialIn(file->second));
        } else if (ownMaterials && model.materials.contains(part.name)) {
            object.materials.push_back(std::make_shared<const Material>(model.materials.at(part.name)));
        } else {
            object.materials.push_back(request.material);
        }
    }
    object.pose = stage.model.pose = poseOption(line, stage.model, *model.mesh);
    request.scene.objects.push_back(std::move(object));
    addPlacedModels(request, placedModelsOf(stage, QFileInfo(line.value("stage")).fileName()), materialIn);
    for (const auto& [file, assigned] : byFile)
        std::ranges::copy(filesBehind(file, *assigned), std::inserter(request.files, request.files.end()));
    for (const StageModel& entry : stage.models) request.files.insert(fromUtf8(entry.source));
    request.files.insert({fromUtf8(stage.model.source), toPath(line.value("stage"))});
    request.scene.pixelHeight = line.wholeNumber("pixels-at", 1, kMaxOutputSide, 0);
    const auto view = std::ranges::find(stage.views, line.value("camera").toStdString(), &NamedView::name);
    if (line.has("camera") && view != stage.views.end())
        stage.camera = view->camera;
    else if (line.has("camera"))
        request.scene = seenFrom(request.scene, line.value("camera").toLower().toStdString(), request.size);
    return request;
}

} // namespace inkfrost
