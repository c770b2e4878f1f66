#include "editor/export/SurfaceReport.h"

#include <algorithm>

#include "renderer/shadergen/SlotOverrides.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

/// The names of the features that the viewport would show on this slot.
std::vector<std::string> surfaceFeatures(const Mesh& mesh, const MeshPart& part, const CompiledMaterial& compiled,
                                         const ExportTarget& target) {
    const SlotOverrides overrides = slotOverrides(compiled.program, *compiled.material);
    const SlotSurface surface = overrides.appliedTo(part.surface);
    bool sampled = false, placed = false, unusual = !part.opacityTexture.empty();
    for (const MeshTexture* texture : {&part.baseTexture, &part.normalTexture}) {
        if (texture->empty()) continue;
        const TextureMapping mapping = overrides.appliedTo(texture->mapping);
        sampled |= mapping.sampler != TextureSampler();
        placed |= mapping.uvSet != 0 || mapping.transform != glm::mat3x2(1);
        unusual |= mapping.uvSet != 0 || mapping.transform[0].y != 0 ||
                   mapping.sampler.wrapU != mapping.sampler.wrapV ||
                   mapping.sampler.wrapU == TextureSampler::Wrap::Mirror;
    }
    if (target.takesEngineSurfaces)
        return unusual ? std::vector{ExportText::tr("Opacity maps, further UV sets, and turned or mirrored textures")}
                       : std::vector<std::string>();
    std::vector<std::string> features;
    for (const auto& [shows, name] :
         {std::pair(surface.alphaMode == AlphaMode::Blend ||
                        (surface.alphaMode == AlphaMode::Cutout && !target.takesCutOutAndSides),
                    ExportText::tr("The model's transparency")),
          {surface.sides != Sides::Front && !compiled.settings.twoSided && !target.takesCutOutAndSides,
           ExportText::tr("The model's sides")},
          {surface.emission != glm::vec3(0), ExportText::tr("The model's emission")},
          {surface.vertexColorsTint && !mesh.colors.empty(), ExportText::tr("Tint by vertex colours")},
          {surface.normalScale != 1 && !part.normalTexture.empty(), ExportText::tr("The model's normal scale")},
          {sampled, ExportText::tr("Wrap and filter modes")},
          {placed, ExportText::tr("UV sets and transforms")}})
        if (shows) features.push_back(name);
    return features;
}

void reportDroppedOfNodes(const CompiledMaterial& compiled, Report& report) {
    for (const Node* node : compiled.usedNodes())
        if (samplerOf(*compiled.material, *node).magnification == TextureSampler::Filter::Nearest)
            report.push_back(compiled.line(Fidelity::Dropped, node->id, ExportText::tr("Nearest filter"),
                                           ExportText::tr("The texture is smoothed. Set its filter in the engine.")));
    if (!compiled.settings.selfShadows)
        report.push_back(sceneLine(Fidelity::Dropped, ExportText::tr("A face free of its own shadow"),
                                   ExportText::tr("Turn off the face's shadow casting in the engine.")));
}

} // namespace

void reportDroppedSurfaces(const ExportTarget& target, const ExportRequest& request, const CompiledRequest& compiled,
                           Report& report) {
    const auto drop = [&](const std::string& feature, const std::string& sentence) {
        report.push_back(sceneLine(Fidelity::Dropped, feature, sentence));
    };
    for (const CompiledMaterial& material : compiled.materials) reportDroppedOfNodes(material, report);
    if (!request.sample && target.takesEngineSurfaces) return;
    if (!request.sample && target.takesCutOutAndSides)
        return drop(
            ExportText::tr("A model's own surface"),
            ExportText::tr("Its blending, emission, vertex tint, normal scale and further UV sets are not read."));
    if (!request.sample)
        return drop(ExportText::tr("A model's own surface"),
                    ExportText::tr("Its transparency, sides, emission, vertex tint, normal scale, samplers and UV sets "
                                   "are not read, nor are the Output node's settings for them."));
    std::map<std::string, std::set<std::string>> slots;
    for (std::size_t object = 0; object < compiled.ofObject.size(); ++object) {
        const Mesh& mesh = *request.sample->objects[object].mesh;
        for (std::size_t i = 0; i < compiled.ofObject[object].size(); ++i)
            for (const std::string& feature :
                 surfaceFeatures(mesh, mesh.parts[i], compiled.materials[compiled.ofObject[object][i]], target))
                slots[feature].insert(inQuotes(mesh.parts[i].name));
    }
    for (const auto& [feature, names] : slots)
        drop(feature,
             ExportText::tr("These slots are drawn without it: %1.", joined({names.begin(), names.end()}, ", ")));
}

} // namespace inkfrost
