#include "renderer/gl/Frame.h"

#include <algorithm>
#include <glm/glm.hpp>
#include <utility>

#include "renderer/gl/ShaderInputs.h"
#include "renderer/scene/MeshTopology.h"
#include "renderer/scene/Rig.h"
#include "renderer/support/Files.h"

namespace inkfrost {
namespace {

AlphaUse alphaUseOf(AlphaMode mode, float cutoff) {
    if (mode != AlphaMode::Cutout) return {mode};
    return {mode, static_cast<std::uint8_t>(std::ceil(std::clamp(cutoff, 0.F, 1.F) * 255))};
}

void findSlotMaps(Item& item, TextureCache& textures) {
    const Look& look = *item.look;
    const Program& program = look.graph->program;
    const MeshPart& part = item.mesh->parts[item.part];
    const auto find = [&](SlotMapIndex index, const MeshTexture& texture, AlphaUse use = {}) {
        item.maps[index] = {textures.ofModel(texture, use), look.overrides.appliedTo(texture.mapping)};
        return texture.empty() || item.maps[index].texture != nullptr;
    };
    const bool graphUsesAlpha = item.alphaMode != AlphaMode::Opaque && program.depth.reads("model_alpha");
    const bool slotUsesAlpha = item.surface.alphaMode != AlphaMode::Opaque;
    AlphaUse use = alphaUseOf(slotUsesAlpha || !graphUsesAlpha ? item.surface.alphaMode : AlphaMode::Blend,
                              item.surface.alphaCutoff / std::max(toVector(part.baseColor).a, 1e-6F));
    const bool readsAlpha = slotUsesAlpha || program.reads("model_alpha") || program.reads("model_edge");
    if ((readsAlpha || program.reads("model_color")) && !find(kBaseMap, part.baseTexture, use))
        item.maps[kBaseMap].texture = &textures.placeholder();
    use.orBrightness = true;
    if (readsAlpha) find(kOpacityMap, part.opacityTexture, use);
    if (program.reads("model_normal")) find(kNormalMap, part.normalTexture);
    // Without its map, a slot would glow all over.
    if (item.surface.emission != glm::vec3(0) && !find(kEmissionMap, part.emissionTexture))
        item.surface.emission = glm::vec3(0);
}

} // namespace

Look::Look(std::shared_ptr<const Material> fitted, GpuCaches& caches, PerVertex perVertex)
    : material(std::move(fitted)),
      graph(caches.programs.graph(*material, perVertex)),
      settings(drawSettings(graph->program, *material)),
      overrides(slotOverrides(graph->program, *material)),
      alpha(alphaWiring(*material)) {
    const Program& program = graph->program;
    const AlphaUse use =
        alphaUseOf(alpha.plainCutoff ? AlphaMode::Cutout : AlphaMode::Blend, alpha.plainCutoff.value_or(0));
    for (const UniformValue& value : uniformValues(program, *material)) {
        const Uniform& uniform = program.uniforms[numbers.size()];
        numbers.emplace_back(value.numbers, 0);
        textures.push_back(nullptr);
        samplers.push_back(0);
        if (uniform.port->type == ValueType::Ramp)
            textures.back() = &caches.textures.ramp(material->ramps.at(value.text));
        if (uniform.port->type != ValueType::Texture || value.text.empty()) continue;
        if (const auto held = material->masks.find(value.text); held != material->masks.end()) {
            textures.back() = &caches.textures.mask(held->second);
            continue;
        }
        // A mask that cannot be read counts as unpainted. `validate` names it.
        if (uniform.port->holdsMask()) continue;
        const bool givesAlpha = alpha.files.contains(value.text);
        textures.back() = &caches.textures.file(fromUtf8(value.text), givesAlpha ? use : AlphaUse{});
        samplers.back() = caches.textures.sampler(samplerOf(*material, *material->node(uniform.input.node)));
        if (givesAlpha) coverageTexels = textures.back()->coverageTexels * glm::abs(alpha.tiling);
    }
    const auto& offset = program.depth.vertex.uniforms;
    keepsShape = !program.displaces && !settings.tessellate && settings.alphaMode == AlphaMode::Opaque &&
                 std::all_of(offset.begin(), offset.end(), [&](std::size_t i) { return numbers[i] == glm::vec4(0); });
}

bool Item::growsCaps() const {
    return caps && !isPosed() && !(mesh->rig && !mesh->rig->model->skins.empty());
}

Item itemOf(std::shared_ptr<const Mesh> mesh, std::size_t part,
            std::shared_ptr<const std::vector<Placement>> placements, std::shared_ptr<const Look> look,
            TextureCache& textures) {
    const SlotSurface surface = look->overrides.appliedTo(mesh->parts[part].surface);
    Item item{.mesh = std::move(mesh),
              .part = part,
              .placements = std::move(placements),
              .alphaMode = look->settings.alphaMode,
              .surface = surface};
    // A graph that only cuts by the model's alpha is drawn as such a slot is, which keeps its coverage far off.
    if (look->alpha.plainCutoff && look->alpha.files.empty() && item.surface.alphaMode == AlphaMode::Opaque) {
        item.surface.alphaMode = std::exchange(item.alphaMode, AlphaMode::Opaque);
        item.surface.alphaCutoff = *look->alpha.plainCutoff;
    }
    item.look = std::move(look);
    findSlotMaps(item, textures);
    return item;
}

} // namespace inkfrost
