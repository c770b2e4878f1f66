#include "editor/export/engine/EngineReport.h"

#include <algorithm>

#include "editor/export/portable/PortableHost.h"

namespace inkfrost {
namespace {

void reportShape(const CompiledMaterial& compiled, bool hasSample, Report& report) {
    const std::string& output = compiled.program.outputNode;
    const Fidelity ofMesh = hasSample ? Fidelity::Baked : Fidelity::Dropped;
    if (compiled.settings.subdivide)
        report.push_back(compiled.line(
            ofMesh, output, ExportText::tr("Subdivision"),
            hasSample ? ExportText::tr("The sample's mesh is subdivided. Other meshes keep their own vertices.")
                      : ExportText::tr("Meshes keep their own vertices. Export with a model to get it subdivided.")));
    for (const std::string& node : compiled.nodesReading("open_sky"))
        report.push_back(compiled.line(
            ofMesh, node, ExportText::tr("Shelter"),
            hasSample ? ExportText::tr("It is stored in the vertices of the sample's mesh, for the direction that the "
                                       "snow has now. Other meshes lie open to the sky.")
                      : ExportText::tr("Meshes lie open to the sky. Export with a model to have its shelter baked.")));
}

void reportBlending(const CompiledMaterial& compiled, const EngineExport& engine, Report& report) {
    if (compiled.settings.alphaMode == AlphaMode::Blend && !engine.stage.linearBlending)
        report.push_back(
            compiled.line(Fidelity::Approximated, compiled.program.outputNode, ExportText::tr("Blending"),
                          ExportText::tr("An engine that blends in linear light shows light colours more, and dark "
                                         "ones less. Turn on the stage's Blend in linear light to see that.")));
}

void reportLitStages(const CompiledMaterial& compiled, const LightingDifferences& differences, Report& report) {
    const Program& program = compiled.program;
    std::set<std::string> perVertex;
    for (const Pass* pass : {&program.surface, program.outline ? &*program.outline : &program.depth})
        for (const Call& call : pass->vertex.calls)
            if (call.sumsLights() || call.reads({"main_light_shadow"})) perVertex.insert(call.node);
    for (const std::string& node : perVertex)
        report.push_back(compiled.line(
            Fidelity::Approximated, node, ExportText::tr("Lighting per vertex"),
            differences.listsLights
                ? ExportText::tr("A vertex sees no cast shadow, and only the lights that the script lists.")
                : ExportText::tr("A vertex sees the main light alone, with no cast shadow.")));
    if (compiled.settings.alphaMode == AlphaMode::Opaque) return;
    if (differences.unlitAlpha && program.depth.fragment.sumsLights())
        report.push_back(compiled.line(Fidelity::Approximated, program.outputNode, ExportText::tr("Lit alpha"),
                                       ExportText::tr("Alpha is worked out under the ambient light alone.")));
}

void reportLighting(const EngineExport& engine, const LightingDifferences& differences, Report& report) {
    const std::vector<Light>& lights = engine.stage.lights;
    const auto count = [&](Light::Type type) { return std::ranges::count(lights, type, &Light::type); };
    // With no sample, any kind of light may come.
    const auto add = [&](bool onStage, const std::string& feature, const std::string& sentence) {
        if ((onStage || !engine.hasSample) && !sentence.empty())
            report.push_back(sceneLine(Fidelity::Approximated, feature, sentence));
    };
    add(std::ranges::any_of(lights, &Light::shadows), ExportText::tr("Cast shadows"), differences.shadows);
    add(count(Light::Type::Point) > 0, ExportText::tr("Point lights"), differences.pointLights);
    add(count(Light::Type::Spot) > 0, ExportText::tr("Spot lights"), differences.spotLights);
    add(lights.size() > 1, ExportText::tr("Several lights"), differences.severalLights);
    add(count(Light::Type::Directional) > 1, ExportText::tr("Several directional lights"), differences.severalSuns);
}

void reportSetting(const Stage& stage, Report& report) {
    if (stage.samples > 1)
        report.push_back(
            sceneLine(Fidelity::Approximated, ExportText::tr("Anti-aliasing"),
                      ExportText::tr("Bands are smoothed as in the viewport, and silhouettes by the engine.")));
    if (stage.ground)
        report.push_back(sceneLine(Fidelity::Approximated, ExportText::tr("Ground"),
                                   ExportText::tr("It fades into the background by the engine's own blending.")));
    if (stage.background.a < 255)
        report.push_back(sceneLine(Fidelity::Approximated, ExportText::tr("Background"),
                                   ExportText::tr("The sample's window is opaque.")));
}

} // namespace

void reportEngine(const EngineExport& engine, const LightingDifferences& differences, Report& report) {
    bool lit = false;
    for (std::size_t i = 0; i < engine.ownMaterials; ++i) {
        const CompiledMaterial& compiled = engine.materials[i];
        const Program& program = compiled.program;
        reportTessellation(compiled, report);
        reportBlending(compiled, engine, report);
        if (!differences.shapesMeshes) reportShape(compiled, engine.hasSample, report);
        reportLitStages(compiled, differences, report);
        reportTheRest(compiled, report);
        lit = lit || program.surface.fragment.readsLights() ||
              (program.outline && program.outline->fragment.readsLights());
    }
    if (lit) reportLighting(engine, differences, report);
    if (engine.hasSample) reportSetting(engine.stage, report);
}

} // namespace inkfrost
