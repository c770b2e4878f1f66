#include "editor/export/ComparedFeatures.h"

namespace inkfrost {
namespace {

/// The features that each node's result depends on besides its own, by its id.
std::multimap<std::string, std::string> hostFeaturesOf(const CompiledMaterial& compiled) {
    std::multimap<std::string, std::string> features;
    const Program& program = compiled.program;
    const DrawSettings& settings = compiled.settings;
    for (const auto& [row, isUsed] : {std::pair("Linear space", program.colorSpace == ColorSpace::Linear),
                                      {"Gamma space", program.colorSpace == ColorSpace::Gamma},
                                      {"Cut-out", settings.alphaMode == AlphaMode::Cutout},
                                      {"Blending", settings.alphaMode == AlphaMode::Blend},
                                      {"Two sides", settings.twoSided},
                                      {"Lift", program.displaces},
                                      {"Subdivision", settings.subdivide},
                                      {"Tessellation", settings.tessellate}})
        if (isUsed) features.emplace(program.outputNode, row);
    for (const auto& [row, isUsed] : {std::pair("Hull", true),
                                      {"Strokes", true},
                                      {"Inner lines", settings.creases},
                                      {"Outline in pixels", settings.outlineUnits == OutlineUnits::Pixels},
                                      {"Outline in metres", settings.outlineUnits == OutlineUnits::Metres},
                                      {"Outline in object units", settings.outlineUnits == OutlineUnits::Object}})
        if (isUsed) features.emplace(program.outlineNode, row);
    for (const auto& [row, context] : {std::pair("Ambient light", "ambient"),
                                       {"Directional light", "light_color"},
                                       {"Band smoothing", "antialias"},
                                       {"Shelter", "open_sky"},
                                       {"Painted mask", "mask_uv"},
                                       {"Model colour", "model_color"},
                                       {"Model texture", "model_color"},
                                       {"Model normal map", "model_normal"}})
        for (const std::string& node : compiled.nodesReading(context)) features.emplace(node, row);
    return features;
}

} // namespace

void limitToCompared(const ExportTarget& target, const CompiledRequest& request, Report& report) {
    // By material and node, as lines name them. Two materials may share a name, and then either one's doubt counts.
    std::map<std::pair<std::string, std::string>, bool> doubted;
    for (const CompiledMaterial& compiled : request.materials) {
        const std::string name = compiled.line({}, {}, {}, {}).material;
        for (const Node* node : compiled.usedNodes())
            doubted[{name, node->id}] |=
                !builtInNodes()->find(node->type) || node->type == kCodeNode || !target.isCompared(node->type);
        for (const auto& [node, row] : hostFeaturesOf(compiled))
            if (const auto entry = doubted.find({name, node}); entry != doubted.end())
                entry->second |= !target.isCompared(row);
    }
    for (ReportLine& line : report) {
        const auto entry = doubted.find({line.material, line.node});
        if (line.fidelity != Fidelity::Exact || (entry != doubted.end() && !entry->second)) continue;
        line.fidelity = Fidelity::Translated;
        line.sentence += ' ' + ExportText::tr("Not compared in this engine.");
    }
}

} // namespace inkfrost
