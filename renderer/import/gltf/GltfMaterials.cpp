#include "renderer/import/gltf/GltfMaterials.h"

#include <glm/glm.hpp>

#include "renderer/import/gltf/MToonJson.h"

namespace inkfrost {
namespace {

TextureSampler gltfSampler(const Properties& sampler) {
    const auto wrap = [&](const char* key) {
        const std::int64_t mode = sampler[key].whole();
        return mode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE     ? TextureSampler::Wrap::Clamp
               : mode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? TextureSampler::Wrap::Mirror
                                                               : TextureSampler::Wrap::Repeat;
    };
    const auto filter = [](std::int64_t mode) {
        const bool nearest = mode == TINYGLTF_TEXTURE_FILTER_NEAREST ||
                             mode == TINYGLTF_TEXTURE_FILTER_NEAREST_MIPMAP_NEAREST ||
                             mode == TINYGLTF_TEXTURE_FILTER_NEAREST_MIPMAP_LINEAR;
        return nearest ? TextureSampler::Filter::Nearest : TextureSampler::Filter::Linear;
    };
    const std::int64_t little = sampler["minFilter"].whole();
    return {wrap("wrapS"), wrap("wrapT"), filter(sampler["magFilter"].whole()), filter(little),
            little != TINYGLTF_TEXTURE_FILTER_NEAREST && little != TINYGLTF_TEXTURE_FILTER_LINEAR};
}

/// KHR_texture_transform scales, turns and then moves UVs whose V runs downward. Ours runs upward.
glm::mat3x2 gltfUvTransform(const Properties& transform) {
    const glm::vec2 offset(transform["offset"].vector(glm::vec4(0))), scale(transform["scale"].vector(glm::vec4(1)));
    const float angle = transform["rotation"].number(0), cosine = std::cos(angle), sine = std::sin(angle);
    const glm::vec2 alongU = glm::vec2(cosine, sine) * scale.x, alongV = glm::vec2(0 - sine, cosine) * scale.y;
    return {alongU, alongV, glm::vec2(offset.x, 1 - offset.y) - alongV};
}

} // namespace

GltfMaterials::GltfMaterials(GltfFile& file, Slots& slots, ImportedModel& model)
    : file_(file), slots_(slots), model_(model) {
    const Properties extensions = file.json()["extensions"], materials = file.json()["materials"];
    legacyVrm_ = extensions["VRM"] && !extensions["VRMC_vrm"];
    const bool vrm = legacyVrm_ || extensions["VRMC_vrm"];
    model.prefersOwnLooks |= vrm;
    // A VRM's namesakes are numbered in the file's order, whether they are used or not. Stages rely on those names.
    SlotNames unique;
    for (std::int64_t index = 0; index < std::ssize(materials); ++index) {
        const std::string name = materials.item(index)["name"].text();
        names_.push_back(model.prefersOwnLooks ? unique.take(name) : name);
    }
}

FileMaterial GltfMaterials::read(int index) {
    FileMaterial result{.name = index < 0 ? "" : gltfEntry(names_, index, "material"), .textures = {.tinted = true}};
    const Properties material = file_.json()["materials"].item(index);
    try {
        readCore(material, result);
        const Properties extensions = material["extensions"];
        readOwnExtras(material["extras"], result);
        if (extensions["KHR_materials_unlit"]) makeUnlit(result);
        if (const Properties toon = extensions["VRMC_materials_mtoon"])
            readMToon(
                toon, [this](const Properties& info) { return placedTexture(info); }, result);
        else if (legacyVrm_)
            readLegacyVrmMaterial(
                file_.json()["extensions"]["VRM"]["materialProperties"].item(index),
                [this](const Properties& number) { return texture(number.whole()); }, result);
    } catch (const Error& error) {
        addNotice(model_, "its material " + inQuotes(result.name) + " was read only in part: " + error.what());
    }
    model_.prefersOwnLooks |= result.textures.look && !result.textures.look->unlit;
    return result;
}

void GltfMaterials::readCore(const Properties& material, FileMaterial& result) {
    const Properties extensions = material["extensions"], metal = material["pbrMetallicRoughness"];
    const Properties glossy = extensions["KHR_materials_pbrSpecularGlossiness"];
    result.baseColor =
        fileColor((glossy ? glossy["diffuseFactor"] : metal["baseColorFactor"]).vector(glm::vec4(1)), true);
    result.textures.base = placedTexture(glossy ? glossy["diffuseTexture"] : metal["baseColorTexture"]);
    result.textures.normal = placedTexture(material["normalTexture"]);

    SlotSurface& surface = result.surface;
    const std::string alphaMode = material["alphaMode"].text();
    if (alphaMode == "MASK") surface.alphaMode = AlphaMode::Cutout;
    if (alphaMode == "BLEND") surface.alphaMode = AlphaMode::Blend;
    surface.alphaCutoff = material["alphaCutoff"].number(0.5F);
    surface.sides = material["doubleSided"].toggle() ? Sides::Both : Sides::Front;
    surface.normalScale = material["normalTexture"]["scale"].number(1);
    const float strength = extensions["KHR_materials_emissive_strength"]["emissiveStrength"].number(
        extensions["VRMC_materials_hdr_emissiveMultiplier"]["emissiveMultiplier"].number(1));
    surface.emission = fileEmission(material["emissiveFactor"].vector(glm::vec4(0)) * strength, true, false);
    if (surface.emission == glm::vec3(0)) return;
    result.textures.emission = placedTexture(material["emissiveTexture"]);
    // Without its texture, the whole surface would glow.
    if (material["emissiveTexture"] && !result.textures.emission) surface.emission = glm::vec3(0);
}

void GltfMaterials::readOwnExtras(const Properties& extras, FileMaterial& result) {
    if (!extras.isObject()) return;
    const Properties own = extras["inkfrost"];
    if (own["backOnly"].toggle()) result.surface.sides = Sides::Back;
    result.surface.drawOrder = static_cast<int>(own["drawOrder"].whole(0));
    result.surface.blendWritesDepth = own["writesDepth"].toggle();
    result.textures.opacity = placedTexture(own["opacityTexture"]);
    result.textures.colorsAreData = own["untinted"].toggle();
}

ImportedTexture GltfMaterials::placedTexture(const Properties& info) {
    ImportedTexture result = texture(info["index"].whole());
    const Properties transform = info["extensions"]["KHR_texture_transform"];
    constexpr std::int64_t kLastUvSet = 255;
    result.mapping.uvSet = static_cast<int>(
        std::clamp<std::int64_t>(transform["texCoord"].whole(info["texCoord"].whole(0)), 0, kLastUvSet));
    if (transform) result.mapping.transform = gltfUvTransform(transform);
    return result;
}

ImportedTexture GltfMaterials::texture(std::int64_t index) {
    if (index < 0) return {};
    const Properties entry = file_.json()["textures"].item(index), extensions = entry["extensions"];
    const std::int64_t source = extensions["EXT_texture_webp"]["source"].whole(
        entry["source"].whole(extensions["MSFT_texture_dds"]["source"].whole()));
    if (source >= 0)
        return {image(source), {.sampler = gltfSampler(file_.json()["samplers"].item(entry["sampler"].whole()))}};
    if (extensions["KHR_texture_basisu"] || extensions["EXT_texture_avif"])
        addNotice(model_, std::string("its ") +
                              (extensions["EXT_texture_avif"] ? "AVIF" : "KTX2 (KHR_texture_basisu)") +
                              " textures were left out. Export it with PNG, JPEG or WebP textures");
    else
        addNotice(model_, "its texture " + std::to_string(index) + (entry ? " has no image" : " is not there"));
    return {};
}

std::int32_t GltfMaterials::image(std::int64_t index) {
    const auto [known, added] = images_.try_emplace(index, -1);
    if (!added) return known->second;
    const Properties entry = file_.json()["images"].item(index);
    const std::string uri = entry["uri"].text();
    std::string name = entry["name"].text();
    if (name.empty()) name = "image " + std::to_string(index);
    if (uri.starts_with("data:"))
        known->second = slots_.addEmbeddedImage(name, dataUriBytes(uri));
    else if (!uri.empty())
        known->second = slots_.addImageFile(uri);
    else if (entry["bufferView"])
        known->second = slots_.addEmbeddedImage(name, std::string(file_.view(entry["bufferView"].whole())));
    else
        addNotice(model_, "its texture " + inQuotes(name) + " has no data");
    return known->second;
}

} // namespace inkfrost
