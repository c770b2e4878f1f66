#include "editor/export/Exporter.h"

#include "editor/export/CharacterReport.h"
#include "editor/export/ComparedFeatures.h"
#include "editor/export/SafeNames.h"
#include "editor/export/SurfaceReport.h"
#include "editor/export/bundle/Bundle.h"
#include "editor/export/gltf/Gltf.h"
#include "editor/export/gltf/Vrm.h"
#include "editor/export/godot/GodotTarget.h"
#include "editor/export/plain/PlainShaders.h"
#include "editor/export/threejs/ThreeJs.h"
#include "editor/export/unity/UnityTarget.h"
#include "renderer/material/Groups.h"
#include "renderer/material/MaskFitter.h"
#include "renderer/scene/Aiming.h"
#include "renderer/scene/Rig.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

/// A sample holds the stage's `model` alone.
ExportRequest withOneModel(const ExportTarget& target, ExportRequest request, Report& report) {
    if (!request.sample || target.takesStage) return request;
    Scene& sample = *request.sample;
    Stage& stage = sample.stage;
    if (!stage.models.empty())
        report.push_back(sceneLine(Fidelity::Dropped, ExportText::tr("Placed models"),
                                   ExportText::tr("The stage's %1 placed models are left out of the sample.",
                                                  std::to_string(stage.models.size()))));
    stage.models.clear();
    sample.objects.resize(1);
    sample.objects[0].visible = stage.model.visible = true;
    if (target.takesMaterialsAsStored) return request;
    if (stage.weather != Weather() || !stage.heat.empty() || !stage.snowStrokes.empty() || stage.fog > 0 || stage.sky ||
        stage.thinningDistance() > 0 || stage.model.path != Path() || !stage.model.outlined)
        report.push_back(sceneLine(Fidelity::Dropped, ExportText::tr("Weather and air"),
                                   ExportText::tr("The stage's weather, heat, brushed snow, fog, sky, thinning lines, "
                                                  "and the model's path and outline switch are not exported.")));
    if (stage.buildsCaps(subjectOf(sample).radius) && compile(*request.material).reads("level"))
        report.push_back(sceneLine(
            Fidelity::Approximated, ExportText::tr("Level"),
            ExportText::tr(
                "It is drawn as a prop is: snow lifts the mesh and has no caps, and rims reach flat ground.")));
    return request;
}

/// With no groups, with masks that fit the sample's mesh, and without what its pose hides if the rig is not kept.
ExportRequest fittedRequest(const ExportTarget& target, ExportRequest request, Report& report) {
    const std::shared_ptr<const Material> given = request.material;
    request.material = withoutGroups(given);
    if (!request.sample) return request;
    MaskFitter fitter;
    // Copies of one model with the same materials are fitted once.
    std::map<std::pair<const Mesh*, std::vector<std::shared_ptr<const Material>>>, SceneObject> known;
    bool isFitted = false;
    for (SceneObject& object : request.sample->objects) {
        if (!object.visible) continue;
        const auto [entry, isNew] = known.try_emplace({object.mesh.get(), object.materials}, object);
        if (isNew) entry->second = fitter.fitted(object);
        for (std::size_t slot = 0; slot < object.materials.size() && !isFitted; ++slot) {
            isFitted = *object.materials[slot] == *given;
            if (isFitted) request.material = entry->second.materials[slot];
        }
        object.mesh = entry->second.mesh;
        object.materials = entry->second.materials;
    }
    for (const float share : fitter.takeStrays())
        report.push_back(
            sceneLine(Fidelity::Approximated, ExportText::tr("Painted mask"), strayPaintNotice(share) + '.'));
    SceneObject& object = request.sample->objects.at(0);
    if (!target.keepsRig && !object.pose.hidden.empty())
        object.mesh = std::make_shared<const Mesh>(withoutHidden(*object.mesh, object.pose));
    return request;
}

} // namespace

std::string ExportRequest::textureFolder() const {
    return keepsApart ? "textures/" + UniqueNames().fileStem(material->name) + '/' : "textures/";
}

std::vector<ExportTarget> exportTargets() {
    // Each target's folder has a function that describes it.
    return {
        bundleTarget(),
        threeJsTarget(),
        godot4Target(),
        godot3Target(),
        unityUrpTarget(),
        unityBuiltInTarget(),
        gltfTarget(),
        vrmTarget(),
        plainShaderTarget(ShaderLanguage::Glsl),
        plainShaderTarget(ShaderLanguage::Essl),
        plainShaderTarget(ShaderLanguage::Hlsl),
        plainShaderTarget(ShaderLanguage::Msl),
        plainShaderTarget(ShaderLanguage::Spirv),
    };
}

ExportTarget exportTarget(std::string_view name) {
    std::vector<std::string> names;
    for (const ExportTarget& target : exportTargets()) {
        if (target.name == name) return target;
        names.push_back(target.name);
    }
    throw Error(
        ExportText::tr("there is no export target called %1; there are %2", inQuotes(name), joined(names, ", ")));
}

std::optional<ExportResult> makeExport(const ExportTarget& target, const ExportRequest& request) {
    if (target.needsModel && !request.sample) throw Error(ExportText::tr("the %1 export needs a model", target.name));
    try {
        request.advance(0);
        Report notes;
        ExportRequest fitted = withOneModel(target, request, notes);
        if (!target.takesMaterialsAsStored) fitted = fittedRequest(target, std::move(fitted), notes);
        ExportResult result = target.make(fitted);
        const CompiledRequest compiled = compileRequest(fitted);
        result.report.insert(result.report.end(), notes.begin(), notes.end());
        reportCharacterFeatures(target, fitted, compiled, result.report);
        limitToCompared(target, compiled, result.report);
        if (!target.keepsSurfaces) reportDroppedSurfaces(target, fitted, compiled, result.report);
        sortReport(result.report);
        request.advance(1);
        return result;
    } catch (const ExportRequest::Cancelled&) {
        return std::nullopt;
    }
}

} // namespace inkfrost
