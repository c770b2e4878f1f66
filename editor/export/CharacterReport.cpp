#include "editor/export/CharacterReport.h"

#include "renderer/material/MaskFitter.h"
#include "renderer/scene/Model.h"
#include "renderer/scene/Rig.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

void reportHostSettings(const ExportTarget& target, const CompiledMaterial& compiled, std::size_t lights,
                        Report& report) {
    const std::string& output = compiled.program.outputNode;
    if (compiled.settings.strongestLight && target.oneLightBands && lights != 1)
        report.push_back(
            compiled.line(*target.oneLightBands, output, ExportText::tr("One Light Bands"),
                          ExportText::tr("The engine's main light draws the bands, whichever is strongest.")));
    if (compiled.settings.nearestOnly && target.nearestOnly)
        report.push_back(
            compiled.line(*target.nearestOnly, output, ExportText::tr("Nearest Only"),
                          ExportText::tr("The model's inner shells show, unless you draw its depth first.")));
    if (compiled.settings.subdivide && !target.takesStage && !target.needsModel && !target.takesMaterialsAsStored)
        for (const std::string& node : compiled.nodesReading("snow_grip"))
            report.push_back(compiled.line(
                Fidelity::Approximated, node, ExportText::tr("Snow's grip"),
                ExportText::tr(
                    "Snow lies as deep on blades and ledges as elsewhere, and does not cling to conifers.")));
    if (target.needsModel || target.takesMaterialsAsStored || !hasPaintedMasks(*compiled.material)) return;
    if (target.paintedMasks)
        for (const std::string& node : compiled.nodesReading("mask_uv"))
            report.push_back(compiled.line(
                *target.paintedMasks, node, ExportText::tr("Painted mask"),
                ExportText::tr("This target has no mesh with room for its UVs, so it reads as unpainted.")));
    else if (!target.takesStage && !target.takesCutOutAndSides)
        report.push_back(sceneLine(
            Fidelity::Baked, ExportText::tr("Painted masks of %1", compiled.stem),
            ExportText::tr("They lie on UVs of their own, which only a model that is exported with them has.")));
}

} // namespace

void reportCharacterFeatures(const ExportTarget& target, const ExportRequest& request, const CompiledRequest& compiled,
                             Report& report) {
    for (const CompiledMaterial& material : compiled.materials)
        reportHostSettings(target, material, request.sample ? request.sample->stage.lights.size() : 0, report);
    if (request.sample && target.takesStage)
        for (const SceneObject& object : request.sample->objects)
            for (const auto& [name, weight] : object.pose.morphs)
                if (std::ranges::count(object.mesh->rig->model->expressions, name, &Model::Expression::name) > 0)
                    report.push_back(sceneLine(Fidelity::Dropped, ExportText::tr("Expression %1", inQuotes(name)),
                                               ExportText::tr("The sample sets morphs, but not a VRM's expressions.")));
    if (!request.sample || target.keepsRig) return;
    const Mesh& mesh = *request.sample->objects.at(0).mesh;
    if (!animationsOf(mesh).empty() || !morphsOf(mesh).empty())
        report.push_back(
            sceneLine(Fidelity::Dropped, ExportText::tr("The sample's rig"),
                      ExportText::tr("The sample shows the model at rest, without its animations and morphs.")));
}

} // namespace inkfrost
