#include "renderer/import/Slots.h"

#include <algorithm>
#include <glm/glm.hpp>

#include "renderer/support/Json.h"

namespace inkfrost {

void UvPlan::apply(Mesh& mesh, const std::function<std::vector<glm::vec2>(int set)>& read) const {
    const auto readOrFirst = [&](int wanted) {
        std::vector<glm::vec2> uvs = read(wanted);
        return uvs.empty() && wanted != 0 ? read(0) : uvs;
    };
    mesh.uvs = readOrFirst(set);
    if (transform != glm::mat3x2(1))
        for (glm::vec2& uv : mesh.uvs) uv = transform * glm::vec3(uv, 1);
    for (int extra = 0; extra < 2 && extraSets[extra] >= 0; ++extra) {
        const std::vector<glm::vec2> uvs = readOrFirst(extraSets[extra]);
        mesh.extraUvs.resize(std::max(uvs.size(), mesh.extraUvs.size()), glm::vec4(0));
        for (std::size_t vertex = 0; vertex < uvs.size(); ++vertex)
            for (const int axis : {0, 1})
                if (std::isfinite(uvs[vertex][axis])) mesh.extraUvs[vertex][2 * extra + axis] = uvs[vertex][axis];
    }
    if (!keepsTangents || mesh.uvs.empty()) mesh.tangents.clear();
}

UvPlan Slots::planUvs(FileMaterial& material) {
    const ImportedSlot& slot = material.textures;
    const auto mappingOf = [](const ImportedTexture& first, const ImportedTexture& second) {
        return first ? first.mapping : second ? second.mapping : TextureMapping();
    };
    const TextureMapping main = mappingOf(slot.base, slot.normal);
    const glm::mat3x2 bumps = mappingOf(slot.normal, slot.base).transform;
    UvPlan plan{.set = main.uvSet,
                .transform = main.transform,
                .keepsTangents = bumps[0].x > 0 && bumps[1].y > 0 && bumps[0].y == 0 && bumps[1].x == 0};
    const glm::dmat3 baked{glm::dmat3x2(main.transform)};
    for (ImportedTexture* texture : texturesOf(material.textures)) {
        TextureMapping& mapping = texture->mapping;
        if (mapping.uvSet == main.uvSet && mapping.transform == main.transform) {
            mapping = {.sampler = mapping.sampler};
        } else if (mapping.uvSet == main.uvSet && std::abs(glm::determinant(baked)) > 1e-8) {
            mapping = {0, glm::mat3x2(glm::dmat3x2(mapping.transform) * glm::inverse(baked)), mapping.sampler};
        } else if (const auto place =
                       std::ranges::find_if(plan.extraSets, [&](int set) { return set < 0 || set == mapping.uvSet; });
                   place != plan.extraSets.end()) {
            *place = mapping.uvSet;
            mapping.uvSet = static_cast<int>(place - plan.extraSets.begin()) + 1;
        } else {
            mapping.uvSet = 0;
            addNotice(model_, "its material " + inQuotes(material.name) +
                                  " reads more than three UV sets, so some of its textures read the first");
        }
    }
    return plan;
}

std::uint32_t Slots::add(FileMaterial material) {
    checkSlotCount(plans_.size() + 1);
    material.name = names_.take(validUtf8(material.name));
    plans_.push_back(planUvs(material));
    // Tangents are made along the normal map, before its image is known.
    model_.model.slots.push_back({.name = material.name,
                                  .baseColor = material.baseColor,
                                  .normalTexture = {.mapping = material.textures.normal.mapping},
                                  .surface = material.surface});
    model_.slots.push_back(material.textures);
    return plans_.size() - 1;
}

std::int32_t Slots::addImageFile(const std::string& path) {
    const auto [entry, added] = files_.try_emplace(path, model_.images.size());
    if (added) model_.images.push_back({path});
    return entry->second;
}

std::int32_t Slots::addEmbeddedImage(const std::string& name, std::string bytes) {
    model_.images.push_back({validUtf8(name), std::move(bytes)});
    return static_cast<std::int32_t>(model_.images.size() - 1);
}

void Slots::setOpacity(FileMaterial& material, float opacity) {
    ImportedSlot& slot = material.textures;
    if (slot.opacity) {
        // The texture takes the number's place, whatever that was left at.
        slot.alphaFromImage = true;
        if (slot.opacity.image == slot.base.image) slot.opacity = {};
    } else if (opacity < 0.01F) {
        // Exporters disagree on which end is clear, and nobody saves a model to show nothing.
        addNotice(model_,
                  "materials that it calls wholly clear are drawn solid, since some programs save solid ones so");
    } else if (opacity < 0.99F) {
        material.baseColor.a = toColor(glm::vec4(opacity)).a;
        material.surface.alphaMode = AlphaMode::Blend;
    }
}

Color fileColor(glm::vec4 color, bool linear) {
    for (int channel = 0; channel < 4; ++channel) {
        const float value = std::isnan(color[channel]) ? 1 : std::clamp(color[channel], 0.F, 1.F);
        color[channel] = linear && channel < 3 ? linearToSrgb(value) : value;
    }
    return toColor(color);
}

glm::vec3 fileEmission(glm::vec3 color, bool linear, bool textured) {
    for (int channel = 0; channel < 3; ++channel) {
        const float value = std::isfinite(color[channel]) ? std::max(color[channel], 0.F) : 0;
        color[channel] = linear || value > 1 ? value : srgbToLinear(value);
    }
    return textured && color == glm::vec3(0) ? glm::vec3(1) : color;
}

std::string validUtf8(std::string_view text) {
    return Json::parse(Json(text).dump(-1, ' ', false, Json::error_handler_t::replace)).get<std::string>();
}

void addNotice(ImportedModel& model, const std::string& text) {
    constexpr std::size_t kMostNotices = 100;
    if (model.notices.size() < kMostNotices && std::ranges::count(model.notices, text) == 0)
        model.notices.push_back(text);
}

} // namespace inkfrost
