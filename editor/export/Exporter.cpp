#include "editor/export/Exporter.h"

#include "editor/export/ComparedFeatures.h"
#include "editor/export/SurfaceReport.h"
#include "editor/export/bundle/Bundle.h"
#include "editor/export/gltf/Gltf.h"
#include "editor/export/godot/GodotTarget.h"
#include "editor/export/plain/PlainShaders.h"
#include "editor/export/threejs/ThreeJs.h"
#include "editor/export/unity/UnityTarget.h"
#include "renderer/support/Text.h"

namespace inkfrost {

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
        ExportResult result = target.make(request);
        const CompiledRequest compiled = compileRequest(request);
        limitToCompared(target, compiled, result.report);
        if (!target.keepsSurfaces) reportDroppedSurfaces(request, compiled, result.report);
        sortReport(result.report);
        request.advance(1);
        return result;
    } catch (const ExportRequest::Cancelled&) {
        return std::nullopt;
    }
}

} // namespace inkfrost
