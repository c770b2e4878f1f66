#include "renderer/gl/Frame.h"

#include <algorithm>
#include <glm/glm.hpp>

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

} // namespace

Look::Look(const Material& material, GpuCaches& caches, PerVertex perVertex)
    : source(&material),
      graph(caches.programs.graph(material, perVertex)),
      settings(drawSettings(graph->program, material)) {
    const Program& program = graph->program;
    for (const UniformValue& value : uniformValues(program, material)) {
        const ValueType type = program.uniforms[numbers.size()].port->type;
        numbers.emplace_back(value.numbers, 0);
        textures.push_back(nullptr);
        if (type == ValueType::Ramp) textures.back() = &caches.textures.ramp(material.ramps.at(value.text));
        if (type == ValueType::Texture && !value.text.empty())
            textures.back() = &caches.textures.file(fromUtf8(value.text));
    }
    const auto& offset = program.depth.vertex.uniforms;
    keepsShape = !program.displaces && !settings.tessellate && settings.alphaMode == AlphaMode::Opaque &&
                 std::all_of(offset.begin(), offset.end(), [&](std::size_t i) { return numbers[i] == glm::vec4(0); });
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
            items.push_back({mesh, part, transform, look, static_cast<int>(index)});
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
