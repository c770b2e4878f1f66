#include "renderer/import/program/Slots.h"

#include <algorithm>
#include <span>

#include "renderer/support/Json.h"

namespace inkfrost {
namespace {

std::string embeddedFile(const aiTexture& texture) {
    if (texture.pcData == nullptr) return {};
    if (texture.mHeight == 0) return {reinterpret_cast<const char*>(texture.pcData), texture.mWidth};
    Image image(static_cast<int>(texture.mWidth), static_cast<int>(texture.mHeight));
    std::ranges::transform(std::span(texture.pcData, image.pixels.size()), image.pixels.begin(),
                           [](const aiTexel& texel) {
                               return Color{texel.r, texel.g, texel.b, texel.a};
                           });
    return encodePng(image);
}

/// A name must read back the same from a stage file, which can hold only UTF-8.
std::string validUtf8(const std::string& text) {
    return Json::parse(Json(text).dump(-1, ' ', false, Json::error_handler_t::replace)).get<std::string>();
}

/// OBJ has one keyword for bump maps, under which exporters also put normal maps.
bool namesNormalMap(const std::string& name) {
    return std::ranges::any_of(std::array{"normal", "nrm", "_nor", "_n.", "_ddn"},
                               [lower = lowerCase(name)](const char* mark) { return lower.find(mark) != lower.npos; });
}

} // namespace

ImportedTexture Slots::texture(const aiMaterial& material, std::initializer_list<aiTextureType> types,
                               UvMapping& mapping) {
    for (const aiTextureType type : types) {
        aiString name;
        if (material.GetTexture(type, 0, &name) != aiReturn_SUCCESS || name.length == 0) continue;
        if (type == aiTextureType_HEIGHT && !namesNormalMap(name.C_Str())) continue;
        mapping = uvMappingOf(material, type, gltf_);
        const aiTexture* inside = scene_.GetEmbeddedTexture(name.C_Str());
        if (inside == nullptr) return {name.C_Str()};
        const auto [entry, added] = embedded_.try_emplace(inside, model_.images.size());
        if (added) model_.images.push_back(embeddedFile(*inside));
        return {inside->mFilename.length > 0 ? inside->mFilename.C_Str() : name.C_Str(), entry->second};
    }
    return {};
}

void Slots::addNamed(const MeshPart& run) {
    const std::span materials(scene_.mMaterials, scene_.mNumMaterials);
    const auto isNamed = [&](const aiMaterial* material) { return material->GetName().C_Str() == run.name; };
    add(std::ranges::find_if(materials, isNamed) - materials.begin());
    model_.mesh.parts.back().firstIndex = run.firstIndex;
    model_.mesh.parts.back().indexCount = run.indexCount;
}

UvMapping Slots::add(unsigned materialIndex) {
    checkSlotCount(model_.slots.size() + 1);
    const aiMaterial none;
    const aiMaterial& material = materialIndex < scene_.mNumMaterials ? *scene_.mMaterials[materialIndex] : none;
    const std::string name = material.GetName().C_Str();
    const bool madeUp = name == AI_DEFAULT_MATERIAL_NAME;
    MeshPart part{names_.take(madeUp ? "" : validUtf8(name)), static_cast<std::uint32_t>(model_.mesh.indices.size())};

    aiColor4D color(1);
    if (hasMaterials_ && !madeUp && material.Get(AI_MATKEY_BASE_COLOR, color) != aiReturn_SUCCESS)
        material.Get(AI_MATKEY_COLOR_DIFFUSE, color);
    const auto encoded = [this](float value) { return std::isnan(value) ? 1 : gltf_ ? linearToSrgb(value) : value; };
    part.baseColor = toColor({encoded(color.r), encoded(color.g), encoded(color.b), gltf_ ? color.a : 1});
    model_.mesh.parts.push_back(part);

    UvMapping baseMapping, normalMapping;
    const ImportedSlot& slot = model_.slots.emplace_back(ImportedSlot{
        texture(material, {aiTextureType_BASE_COLOR, aiTextureType_DIFFUSE}, baseMapping),
        texture(material, {aiTextureType_NORMALS, aiTextureType_NORMAL_CAMERA, aiTextureType_HEIGHT}, normalMapping),
        gltf_});
    return slot.base.name.empty() ? normalMapping : baseMapping;
}

} // namespace inkfrost
