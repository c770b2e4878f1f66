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

Sphere sphereOf(const Mesh& mesh, const glm::mat4& transform) {
    const float scale = std::max({glm::length(glm::vec3(transform[0])), glm::length(glm::vec3(transform[1])),
                                  glm::length(glm::vec3(transform[2]))});
    const glm::vec3 middle = (mesh.bounds.min + mesh.bounds.max) / 2.F;
    return {transform * glm::vec4(middle, 1), mesh.radius * scale};
}

AlphaUse alphaUseOf(AlphaMode mode, float cutoff) {
    if (mode != AlphaMode::Cutout) return {mode};
    return {mode, static_cast<std::uint8_t>(std::ceil(std::clamp(cutoff, 0.F, 1.F) * 255))};
}

/// The light that reaches the point most brightly.
std::size_t strongestLightAt(glm::vec3 point, const std::vector<Light>& lights) {
    const auto strength = [&](const Light& light) {
        float arriving =
            light.intensity * glm::dot(inColorSpace(light.color, ColorSpace::Linear), {0.2126F, 0.7152F, 0.0722F});
        if (light.type == Light::Type::Directional) return arriving;
        const float nearness = std::max(1 - glm::distance(point, light.position) / std::max(light.range, 1e-6F), 0.F);
        const bool outsideCone =
            light.type == Light::Type::Spot &&
            glm::dot(unitOr(point - light.position), spotAxis(light)) < std::cos(spotHalfAngle(light));
        return outsideCone ? 0 : arriving * nearness * nearness;
    };
    return std::ranges::max_element(lights, {}, strength) - lights.begin();
}

std::shared_ptr<const Stance> stanceOf(const SceneObject& object, float seconds, std::deque<TextureBuffer>& buffers,
                                       std::size_t& used) {
    checkPose(*object.mesh, object.pose);
    Stance stance;
    if (!object.pose.hidden.empty()) stance.hidden = hiddenNodes(*object.mesh->rig->model, object.pose);
    if (moves(object.pose)) {
        stance.channels = poseChannels(*object.mesh->rig, object.pose, seconds + object.timeOffset);
        TextureBuffer& buffer = used < buffers.size() ? buffers[used] : buffers.emplace_back();
        ++used;
        buffer.upload(stance.channels, GL_STREAM_DRAW);
        stance.texture = buffer.texture();
    }
    return std::make_shared<const Stance>(std::move(stance));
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
    std::size_t posed = 0;
    for (std::size_t index = 0; index < scene.objects.size(); ++index) {
        const SceneObject& given = scene.objects[index];
        if (!given.mesh || given.mesh->parts.empty()) throw Error("an object in the scene has no prepared mesh");
        const SceneObject object = caches.masks.fitted(given);
        const auto stance = stanceOf(object, scene.time, caches.poses, posed);
        for (std::size_t part = 0; part < object.mesh->parts.size(); ++part) {
            const std::size_t slot = std::min(part, object.materials.size() - 1);
            if (object.materials.empty() || !object.materials[slot])
                throw Error("an object in the scene has no material");
            auto& look = looks[object.materials[slot].get()];
            if (!look) look = std::make_shared<const Look>(object.materials[slot], caches, perVertex);
            Item& item = items.emplace_back(itemOf(object, part, look, caches.textures));
            item.object = static_cast<int>(index);
            item.source = given.materials[slot].get();
            item.stance = stance;
            if (look->settings.strongestLight)
                item.mainLight = strongestLightAt(sphereOf(*item.mesh, item.transform).centre, scene.stage.lights);
        }
    }
    caches.poses.resize(posed);
    return items;
}

Sphere posedBoundsOf(const Frame& frame) {
    constexpr float kStep = 1.25F;
    float growth = 1;
    const Stance* measured = nullptr;
    for (const Item& item : frame.items) {
        if (!item.isPosed() || std::exchange(measured, item.stance.get()) == item.stance.get()) continue;
        const Mesh& mesh = *item.mesh;
        const Sphere rest = sphereOf(mesh, item.transform);
        const float reach = posedReach(*mesh.rig, item.stance->channels, (mesh.bounds.min + mesh.bounds.max) / 2.F);
        const float needed = glm::distance(rest.centre, frame.bounds.centre) + reach * rest.radius / mesh.radius;
        if (std::isfinite(needed)) growth = std::max({growth, kStep, needed / frame.bounds.radius});
    }
    return {frame.bounds.centre,
            frame.bounds.radius * std::pow(kStep, std::ceil(std::log(growth) / std::log(kStep) - 1e-4F))};
}

Sphere boundsOf(const Scene& scene) {
    if (scene.objects.empty()) return {};
    glm::vec3 low(std::numeric_limits<float>::max()), high = -low;
    for (const SceneObject& object : scene.objects) {
        const Sphere sphere = sphereOf(*object.mesh, object.transform);
        low = glm::min(low, sphere.centre - sphere.radius);
        high = glm::max(high, sphere.centre + sphere.radius);
    }
    Sphere bounds{(low + high) / 2.F, 1e-6F};
    for (const SceneObject& object : scene.objects) {
        const Sphere sphere = sphereOf(*object.mesh, object.transform);
        bounds.radius = std::max(bounds.radius, glm::distance(sphere.centre, bounds.centre) + sphere.radius);
    }
    return bounds;
}

} // namespace inkfrost
