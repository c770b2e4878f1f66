#include "editor/export/unity/UnityTarget.h"

#include "editor/export/Templates.h"
#include "editor/export/engine/StageSample.h"
#include "editor/export/unity/UnityAssets.h"
#include "editor/export/unity/UnityMaterial.h"
#include "editor/export/unity/UnityMesh.h"
#include "editor/export/unity/UnityProperties.h"
#include "editor/export/unity/UnityReport.h"
#include "editor/export/unity/UnityScene.h"
#include "editor/export/unity/UnityShader.h"

namespace inkfrost {
namespace {

// Every path starts with the material's name, and so do the names that a Unity project shares: GUIDs, shaders' names
// and C# namespaces. Exports of different materials can so lie in one project, and in one folder.
class UnityExport {
public:
    UnityExport(UnityPipeline pipeline, const ExportRequest& request)
        : pipeline_(pipeline),
          engine_(prepareEngineExport(request)),
          stem_(engine_.materials.front().stem),
          textures_(files_, stem_ + "-textures/") {
        bakeSample(engine_, request);
        for (std::size_t i = 0; i < engine_.materials.size(); ++i) addMaterial(i);
        request.advance(0.6F);
        if (request.sample) addSample();
        addRemainingUnityMetas(files_);
    }

    ExportResult take() { return {std::move(files_), unityReport(pipeline_, engine_, properties_)}; }

private:
    std::string inSample(const std::string& name) const { return stem_ + "-sample/" + name; }

    /// Of a material's files, less their endings.
    std::string pathOf(std::size_t material) const {
        return material == 0 ? stem_ : inSample(engine_.materials[material].stem);
    }

    void addMaterial(std::size_t index) {
        const CompiledMaterial& compiled = engine_.materials[index];
        const EngineProperties& properties =
            properties_.emplace_back(compiled, EngineLanguage::Hlsl, &textures_, engine_.stage.samples > 1, true);
        const std::string path = pathOf(index), shader = path + ".shader";
        UnityScripts scripts{addUnityEditorScripts(files_, stem_)};
        if (std::string layout = maskLayoutBytes(*compiled.material); !layout.empty()) {
            files_[path + ".masks.bytes"] = std::move(layout);
            scripts.maskLayoutGuid = unityGuid(path + ".masks.bytes");
        }
        if (compiled.program.reads("weather") || compiled.program.reads("open_sky"))
            addUnityWeather(files_, pipeline_, stem_);
        files_[shader] = unityShader(pipeline_, compiled, properties, "Inkfrost/" + shaderLabText(path), scripts);
        addUnityMeta(files_, shader, unityShaderImporter(properties.all()));
        // In the built-in pipeline only the opaque queues take shadows, and 2500 is the last of them.
        const bool isGround = index >= engine_.ownMaterials;
        addUnityMaterial(files_, path + ".mat", shader, properties.all(),
                         isGround && pipeline_ == UnityPipeline::BuiltIn ? 2500 : -1);
    }

    // A part with a colour or texture of its own gets a copy of the material that has them.
    std::string materialOf(const SamplePart& part) {
        const auto own = properties_[part.material].forPart(part.source, textures_);
        if (!own) return pathOf(part.material) + ".mat";
        // No material's own name has a dot.
        std::string path = inSample("part." + partNames_.fileStem(part.source.name, "unnamed") + ".mat");
        addUnityMaterial(files_, path, pathOf(part.material) + ".shader", *own, -1);
        return path;
    }

    void addSample() {
        std::vector<UnityObjectFiles> objects;
        for (const SampleObject& object : engine_.objects) {
            UnityObjectFiles& added = objects.emplace_back(UnityObjectFiles{inSample(object.name + ".asset")});
            files_[added.mesh] = unityMesh(object);
            for (const SamplePart& part : object.parts) added.materials.push_back(materialOf(part));
        }
        files_[inSample("sample.unity")] = unityScene(pipeline_, engine_, objects);
    }

    UnityPipeline pipeline_;
    EngineExport engine_;
    std::string stem_;
    ExportFiles files_;
    TextureFiles textures_;
    UniqueNames partNames_;
    std::vector<EngineProperties> properties_;
};

ExportTarget unityTarget(UnityPipeline pipeline, std::string name, std::string label) {
    return {.name = std::move(name),
            .label = std::move(label),
            .summary = ExportText::tr("A shader with its material and textures, for a project's Assets folder, and "
                                      "with a model, a scene that shows it."),
            .proof = ExportText::tr("Not run in Unity. Its HLSL is compiled and drawn against declarations written "
                                    "from Unity's documentation."),
            .make = [pipeline](const ExportRequest& request) { return UnityExport(pipeline, request).take(); },
            .takesCutOutAndSides = true};
}

} // namespace

ExportTarget unityUrpTarget() {
    return unityTarget(UnityPipeline::Universal, "unity-urp", ExportText::tr("Unity (URP)"));
}

ExportTarget unityBuiltInTarget() {
    return unityTarget(UnityPipeline::BuiltIn, "unity-builtin", ExportText::tr("Unity (built-in pipeline)"));
}

} // namespace inkfrost
