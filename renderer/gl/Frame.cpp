#include "renderer/gl/Frame.h"

#include <algorithm>
#include <glm/glm.hpp>
#include <utility>

#include "renderer/support/Files.h"

namespace inkfrost {
namespace {

Sphere sphereOf(const SceneObject& object) {
    const glm::mat4& transform = object.transform;
    const float scale = std::max({glm::length(glm::vec3(transform[0])), glm::length(glm::vec3(transform[1])),
                                  glm::length(glm::vec3(transform[2]))});
    const glm::vec3 middle = (object.mesh->bounds.min + object.mesh->bounds.max) / 2.F;
    return {transform * glm::vec4(middle, 1), object.mesh->radius * scale};
}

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
    const bool readsAlpha = slotUsesAlpha || program.reads("model_alpha");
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

Look::Look(const Material& material, GpuCaches& caches, PerVertex perVertex)
    : source(&material),
      graph(caches.programs.graph(material, perVertex)),
      settings(drawSettings(graph->program, material)),
      overrides(slotOverrides(graph->program, material)),
      alpha(alphaWiring(material)) {
    const Program& program = graph->program;
    const AlphaUse use =
        alphaUseOf(alpha.plainCutoff ? AlphaMode::Cutout : AlphaMode::Blend, alpha.plainCutoff.value_or(0));
    for (const UniformValue& value : uniformValues(program, material)) {
        const Uniform& uniform = program.uniforms[numbers.size()];
        numbers.emplace_back(value.numbers, 0);
        textures.push_back(nullptr);
        samplers.push_back(0);
        if (uniform.port->type == ValueType::Ramp)
            textures.back() = &caches.textures.ramp(material.ramps.at(value.text));
        if (uniform.port->type != ValueType::Texture || value.text.empty()) continue;
        const bool givesAlpha = alpha.files.contains(value.text);
        textures.back() = &caches.textures.file(fromUtf8(value.text), givesAlpha ? use : AlphaUse{});
        samplers.back() = caches.textures.sampler(samplerOf(material, *material.node(uniform.input.node)));
        if (givesAlpha) coverageTexels = textures.back()->coverageTexels * glm::abs(alpha.tiling);
    }
    const auto& offset = program.depth.vertex.uniforms;
    keepsShape = !program.displaces && !settings.tessellate && settings.alphaMode == AlphaMode::Opaque &&
                 std::all_of(offset.begin(), offset.end(), [&](std::size_t i) { return numbers[i] == glm::vec4(0); });
}

Item itemOf(const SceneObject& object, std::size_t part, std::shared_ptr<const Look> look, TextureCache& textures) {
    Item item{.mesh = object.mesh,
              .part = part,
              .transform = object.transform,
              .alphaMode = look->settings.alphaMode,
              .surface = look->overrides.appliedTo(object.mesh->parts[part].surface)};
    // A graph that only cuts by the model's alpha is drawn as such a slot is, which keeps its coverage far off.
    if (look->alpha.plainCutoff && look->alpha.files.empty() && item.surface.alphaMode == AlphaMode::Opaque) {
        item.surface.alphaMode = std::exchange(item.alphaMode, AlphaMode::Opaque);
        item.surface.alphaCutoff = *look->alpha.plainCutoff;
    }
    item.look = std::move(look);
    findSlotMaps(item, textures);
    return item;
}

std::vector<Item> itemsOf(const Scene& scene, GpuCaches& caches, PerVertex perVertex) {
    std::map<const Material*, std::shared_ptr<const Look>> looks;
    std::vector<Item> items;
    for (std::size_t index = 0; index < scene.objects.size(); ++index) {
        const auto& [mesh, materials, transform] = scene.objects[index];
        if (!mesh || mesh->parts.empty()) throw Error("an object in the scene has no prepared mesh");
        for (std::size_t part = 0; part < mesh->parts.size(); ++part) {
            const Material* material =
                materials.empty() ? nullptr : materials[std::min(part, materials.size() - 1)].get();
            if (!material) throw Error("an object in the scene has no material");
            auto& look = looks[material];
            if (!look) look = std::make_shared<const Look>(*material, caches, perVertex);
            items.emplace_back(itemOf(scene.objects[index], part, look, caches.textures)).object =
                static_cast<int>(index);
        }
    }
    return items;
}

Sphere boundsOf(const Scene& scene) {
    if (scene.objects.empty()) return {};
    glm::vec3 low(std::numeric_limits<float>::max()), high = -low;
    for (const SceneObject& object : scene.objects) {
        const Sphere sphere = sphereOf(object);
        low = glm::min(low, sphere.centre - sphere.radius);
        high = glm::max(high, sphere.centre + sphere.radius);
    }
    Sphere bounds{(low + high) / 2.F, 1e-6F};
    for (const SceneObject& object : scene.objects) {
        const Sphere sphere = sphereOf(object);
        bounds.radius = std::max(bounds.radius, glm::distance(sphere.centre, bounds.centre) + sphere.radius);
    }
    return bounds;
}

} // namespace inkfrost
