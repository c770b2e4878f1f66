#include "editor/export/unity/UnityReport.h"

#include <algorithm>
#include <span>

#include "editor/export/engine/EngineReport.h"

namespace inkfrost {
namespace {

LightingDifferences unityLighting(UnityPipeline pipeline) {
    const std::string lamps = ExportText::tr(
        "Unity's own falloff is used, matched at the middle of a sample's model. A lamp is never the main light.");
    if (pipeline == UnityPipeline::Universal)
        return {.shadows = ExportText::tr("They come from Unity's own maps. Of the directional lights, only the main "
                                          "one casts any."),
                .pointLights = lamps,
                .spotLights = lamps,
                .severalLights = ExportText::tr("The lighting nodes sum them as in the viewport, but the edges of "
                                                "bands are smoothed under the main light alone.")};
    return {.shadows = ExportText::tr("They come from Unity's own maps. Outlines and blended surfaces take none."),
            .pointLights = lamps,
            .spotLights = lamps,
            .severalLights = ExportText::tr("Each light after the main one is drawn alone, and added. That is right "
                                            "for a linear material whose nodes add and multiply light, but not for "
                                            "those that posterize or limit it. Outlines see the main light alone.")};
}

void reportShapePasses(const CompiledMaterial& compiled, Report& report) {
    const Pass& shape = compiled.program.depth;
    std::set<std::string> nodes;
    for (const StageCode* stage : {&shape.vertex, &shape.fragment}) {
        if (stage == &shape.fragment && compiled.settings.alphaMode == AlphaMode::Opaque) continue;
        const auto note = [&](const Call& call) {
            if (call.sumsLights() || call.reads({"view", "ambient", "camera_right", "camera_up", "main_light_direction",
                                                 "main_light_color", "main_light_shadow"}))
                nodes.insert(call.node);
        };
        std::ranges::for_each(stage->calls, note);
        note(stage->results);
    }
    for (const std::string& node : nodes)
        report.push_back(compiled.line(Fidelity::Approximated, node, ExportText::tr("Shape by light or view"),
                                       ExportText::tr("Not all of Unity's passes know the lights and the camera, so "
                                                      "its shadow and depth may not fit what is seen.")));
}

void reportSelfOverlap(const CompiledMaterial& compiled, Report& report) {
    if (compiled.settings.alphaMode != AlphaMode::Blend || !compiled.program.outline) return;
    report.push_back(compiled.line(
        Fidelity::Approximated, compiled.program.outlineNode, ExportText::tr("Outline on a blended surface"),
        ExportText::tr("The surface writes depth for it, and so may hide parts of itself.")));
}

void reportColorTextures(const CompiledMaterial& compiled, const EngineProperties& properties, Report& report) {
    for (const EngineProperty& property : properties.all())
        if (property.holdsColor && !property.file.empty())
            report.push_back(compiled.line(Fidelity::Approximated, property.node, ExportText::tr("Texture filtering"),
                                           ExportText::tr("A linear project blends texels in linear light, which "
                                                          "lightens sharp borders in the picture a little.")));
}

void reportWeather(const CompiledMaterial& compiled, Report& report) {
    for (const std::string& node : compiled.nodesReading("open_sky"))
        report.push_back(compiled.line(
            Fidelity::Approximated, node, ExportText::tr("Shelter"),
            ExportText::tr(
                "Add the Inkfrost > Weather component to the scene. Without it, only a sample's mesh is sheltered.")));
    if (compiled.program.reads("snow_hold"))
        report.push_back(sceneLine(
            Fidelity::Approximated, ExportText::tr("A level's snow"),
            ExportText::tr("Snow lifts each mesh, as it does a prop. There are no caps, icicles or brushed snow.")));
}

} // namespace

Report unityReport(UnityPipeline pipeline, const EngineExport& engine,
                   const std::vector<EngineProperties>& properties) {
    Report report{
        sceneLine(Fidelity::Approximated, ExportText::tr("Not run in Unity"),
                  ExportText::tr("This export is written from Unity's documentation, and tested without Unity."))};
    const std::span own(engine.materials.data(), engine.ownMaterials);
    for (std::size_t i = 0; i < own.size(); ++i) {
        reportShapePasses(own[i], report);
        reportSelfOverlap(own[i], report);
        reportWeather(own[i], report);
        reportColorTextures(own[i], properties[i], report);
    }
    report.push_back(sceneLine(
        Fidelity::Baked, ExportText::tr("Prepared meshes"),
        ExportText::tr("Dragging the material on gives an object a copy of its mesh, with closed edges, subdivision "
                       "and masks. If a script assigned it, press Prepare Meshes in its inspector.")));
    LightingDifferences differences = unityLighting(pipeline);
    differences.shapesMeshes = true;
    reportEngine(engine, differences, report);
    return report;
}

} // namespace inkfrost
