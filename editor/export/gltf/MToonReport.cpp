#include "editor/export/gltf/MToonReport.h"

#include <algorithm>

#include "editor/export/portable/PortableHost.h"
#include "renderer/material/Graph.h"

namespace inkfrost {
namespace {

std::string decimals(float number, int count) {
    return QString::number(number, 'f', count).toStdString();
}

class MToonReporter {
public:
    MToonReporter(const CompiledMaterial& compiled, const MToonOutcome& outcome, Report& report)
        : compiled_(compiled), program_(compiled.program), outcome_(outcome), report_(report) {}

    void run() {
        reportLighting();
        reportContext();
        reportOutput();
        if (program_.outline) reportOutline();
        const Graph graph(*compiled_.material);
        for (const Node* node : compiled_.usedNodes()) {
            const auto feedsIt = [&](const std::string& other) { return graph.feeds(*graph.node(other), *node); };
            if (node->type == kPerVertexNode)
                add(Fidelity::Dropped, node->id, ExportText::tr("MToon lights every pixel."));
            else if (told_.contains(node->id))
                continue;
            else if (std::ranges::any_of(live_, feedsIt))
                add(Fidelity::Approximated, node->id,
                    ExportText::tr(
                        "It works on what light or the view gives, so it is folded into the fitted colours."));
            else
                add(Fidelity::Baked, node->id, ExportText::tr("Its result is in the exported values and textures."));
        }
    }

private:
    void add(Fidelity fidelity, const std::string& node, std::string sentence, const std::string& feature = {}) {
        report_.push_back(
            compiled_.line(fidelity, node, feature.empty() ? compiled_.labelOf(node) : feature, std::move(sentence)));
        told_.insert(node);
    }

    void reportLighting() {
        for (const char* context :
             {"light_direction", "light_color", "main_light_direction", "main_light_color", "ambient"})
            for (const std::string& node : compiled_.nodesReading(context))
                if (node != program_.outlineNode) live_.insert(node);
        const Transition& fit = outcome_.transition;
        // A highlight reads the lights too, but has no part in the shading.
        std::set<std::string> shading = live_;
        const std::vector<std::string> ambient = compiled_.nodesReading("ambient");
        for (const std::string& node : viewReaders(compiled_))
            if (std::ranges::count(ambient, node) == 0) shading.erase(node);
        for (const Node* node : compiled_.usedNodes())
            if (node->type == "drawn_face" && shading.erase(node->id) > 0)
                add(Fidelity::Dropped, node->id,
                    ExportText::tr("MToon has no face map, so the face is shaded by its own normals."));
        for (const std::string& node : shading)
            add(Fidelity::Approximated, node,
                ExportText::tr(
                    "MToon has one change from shade to light. The nearest runs from N·L = %1 to %2, and its "
                    "tones are about %3/255 off on average.",
                    decimals(fit.from, 2), decimals(fit.to, 2), decimals(fit.error, 1)));
    }

    void reportContext() {
        for (const std::string& node : viewReaders(compiled_)) {
            live_.insert(node);
            const std::string feature =
                told_.contains(node) ? ExportText::tr("%1 as the view turns", compiled_.labelOf(node)) : "";
            if (outcome_.inMatcap.contains(node))
                add(Fidelity::Approximated, node,
                    ExportText::tr("The light that it adds from the stage's view is in a matcap, which turns with the "
                                   "camera. A dark edge is lost."),
                    feature);
            else
                add(Fidelity::Dropped, node,
                    ExportText::tr("How it changes with the view is lost: a matcap can only add an even light."),
                    feature);
        }
        for (const std::string& node : compiled_.nodesReading("pixel"))
            add(Fidelity::Dropped, node,
                ExportText::tr("MToon has no screen-space patterns. Only the mean tone is kept."));
        for (const std::string& node : compiled_.nodesReading("model_edge"))
            add(Fidelity::Baked, node, ExportText::tr("Its width is in texels, and no longer in pixels."));
        for (const std::string& node : compiled_.nodesReading("time"))
            add(Fidelity::Baked, node, ExportText::tr("It stands still at one moment."));
        if (!compiled_.settings.twoSided) return;
        for (const std::string& node : compiled_.nodesReading("front"))
            add(Fidelity::Dropped, node, ExportText::tr("The backs of faces get the look of their fronts."));
    }

    void reportOutput() {
        const std::string& output = program_.outputNode;
        add(Fidelity::Baked, output, ExportText::tr("Colour and alpha are in the exported values and textures."));
        reportTessellation(compiled_, report_);
        if (program_.surface.vertex.hasResult("show_through"))
            add(Fidelity::Dropped, output, ExportText::tr("MToon cannot draw a surface over what is in front of it."),
                ExportText::tr("Show Through"));
        if (!outcome_.moved) return;
        add(Fidelity::Baked, output, ExportText::tr("The mesh's vertices are moved by it."), ExportText::tr("Offset"));
        for (const Call& call : program_.surface.vertex.calls)
            if (!told_.contains(call.node))
                add(Fidelity::Baked, call.node, ExportText::tr("Its result is in the mesh's shape and its textures."));
    }

    void reportOutline() {
        const std::string& node = program_.outlineNode;
        add(Fidelity::Approximated, node,
            ExportText::tr(
                "It has one colour, or one tint of the surface, and grows along the normals. Hidden triangles "
                "keep it closed at hard edges."));
        if (compiled_.settings.outlineUnits == OutlineUnits::Pixels)
            add(Fidelity::Approximated, node,
                ExportText::tr("Pixels become a share of the screen's height, which three-vrm draws half as wide."),
                ExportText::tr("Outline width"));
        if (program_.outline->vertex.hasResult("depth_offset") || program_.outline->vertex.hasResult("fade_end"))
            add(Fidelity::Dropped, node, ExportText::tr("MToon's line has neither."),
                ExportText::tr("Depth offset and fade"));
        if (compiled_.settings.creases)
            add(Fidelity::Dropped, node, ExportText::tr("MToon draws only the silhouette."),
                ExportText::tr("Inner lines"));
        const auto isIn = [](const StageCode& stage, const Call& call) {
            return std::ranges::count(stage.calls, call.node, &Call::node) > 0;
        };
        for (const Call& call : program_.outline->fragment.calls)
            if (!told_.contains(call.node) && !isIn(program_.surface.fragment, call))
                add(Fidelity::Approximated, call.node, ExportText::tr("It is averaged into the outline's one colour."));
    }

    const CompiledMaterial& compiled_;
    const Program& program_;
    const MToonOutcome& outcome_;
    Report& report_;
    /// The nodes that have a line, and those that read the lights or the view.
    std::set<std::string> told_, live_;
};

} // namespace

void MToonOutcome::add(const BakedPart& part) {
    if (!assigned || part.transition.error > transition.error) transition = part.transition;
    assigned = true;
    moved |= part.moved;
    inMatcap.insert(part.matcap.nodes.begin(), part.matcap.nodes.end());
}

void reportMToon(const CompiledMaterial& compiled, const MToonOutcome& outcome, Report& report) {
    if (outcome.assigned)
        MToonReporter(compiled, outcome, report).run();
    else
        report.push_back(compiled.line(Fidelity::Dropped, compiled.program.outputNode,
                                       ExportText::tr("The whole material"),
                                       ExportText::tr("No part of the model uses it.")));
}

} // namespace inkfrost
