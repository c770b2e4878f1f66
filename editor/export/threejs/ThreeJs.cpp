#include "editor/export/threejs/ThreeJs.h"

#include "editor/export/Templates.h"
#include "editor/export/engine/StageSample.h"
#include "editor/export/portable/PortableHost.h"
#include "editor/export/threejs/ThreeModule.h"
#include "editor/export/threejs/ThreeSample.h"
#include "renderer/shadergen/GlslShaders.h"

namespace inkfrost {
namespace {

void reportThreeFeatures(const CompiledMaterial& compiled, Report& report) {
    const auto add = [&](Fidelity fidelity, const std::string& node, const std::string& sentence) {
        report.push_back(compiled.line(fidelity, node, compiled.labelOf(node), sentence));
    };
    reportTessellation(compiled, report);
    for (const std::string& node : compiled.nodesReading("open_sky"))
        add(Fidelity::Exact, node,
            ExportText::tr("Add a Weather to the scene, or call look.updateShelter, to keep snow from under roofs."));
    for (const std::string& node : compiled.nodesReading("main_light_direction"))
        add(Fidelity::Exact, node, ExportText::tr("The main light is the scene's first directional light."));
    const Pass& depth = compiled.program.depth;
    const bool lit = depth.vertex.readsLights() || depth.fragment.readsLights() || depth.reads("ambient");
    const bool seen = depth.reads("view") || depth.reads("camera_right") || depth.reads("camera_up");
    if ((lit || seen) && (compiled.program.displaces || compiled.settings.alphaMode != AlphaMode::Opaque)) {
        // It is about three's shadow maps, which the line on lights already calls approximated.
        report.push_back(
            sceneLine(Fidelity::Approximated, ExportText::tr("Shadow of %1", compiled.stem),
                      ExportText::tr("Its shape depends on the lights or the camera, and is worked out unlit and "
                                     "as the light sees it.")));
    }
    reportTheRest(compiled, report);
}

ExportResult makeThreeJs(const ExportRequest& request) {
    CompiledRequest compiled = compileRequest(request);
    const std::size_t ownMaterials = compiled.materials.size();
    const auto ground = request.sample && request.sample->stage.ground
                            ? std::optional(addGround(*request.sample, compiled.materials))
                            : std::nullopt;
    ExportResult result;
    TextureFiles textures(result.files, request.textureFolder());
    for (std::size_t i = 0; i < compiled.materials.size(); ++i) {
        request.advance(0.7F * i / compiled.materials.size());
        const CompiledMaterial& material = compiled.materials[i];
        std::string text = threeModule(material, textures);
        result.files[material.stem + ".js"] = std::move(text);
        if (std::string layout = maskLayoutBytes(*material.material); !layout.empty())
            result.files["textures/" + material.stem + ".masks.bin"] = std::move(layout);
        if (i < ownMaterials) reportThreeFeatures(material, result.report);
    }
    const std::set<std::string> ofSample{"cast.js", "page.js", "stage.js"};
    for (const std::string& name : exportTemplatesIn("threejs/inkfrost"))
        if (request.sample || !ofSample.contains(name))
            result.files["inkfrost/" + name] = exportTemplate("threejs/inkfrost/" + name, stageFunctions());
    result.report.push_back(sceneLine(
        Fidelity::Approximated, ExportText::tr("Lights and shadows"),
        ExportText::tr("They are three's own, with its shadow filter. Point and spot lights fade by their decay, "
                       "unless look.editorFalloff is set, as it is in the sample.")));
    if (request.sample) addThreeSample(request, compiled, ground, result);
    return result;
}

} // namespace

ExportTarget threeJsTarget() {
    return {.name = "threejs",
            .label = "three.js",
            .summary = ExportText::tr("An ES module that gives any mesh the material and its outline, lit by "
                                      "three's own lights. The sample is a web page."),
            .proof = ExportText::tr("Run in three.js r188 in Chromium, and compared with the viewport pixel by pixel."),
            .runInEngine = true,
            .make = makeThreeJs,
            .takesEngineSurfaces = true,
            .keepsRig = true,
            .takesStage = true,
            .nearestOnly = std::nullopt,
            .unmatched = std::set<std::string>{"Cast shadows", "Tessellation"}};
}

} // namespace inkfrost
