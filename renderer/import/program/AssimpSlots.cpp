#include "renderer/import/program/AssimpSlots.h"

#include <algorithm>
#include <glm/glm.hpp>
#include <span>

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

/// Of the material's first texture of that type. assimp's own step puts a scaled or turned texture in the wrong place.
TextureMapping assimpMapping(const aiMaterial& material, aiTextureType type) {
    const auto wrap = [&](const char* key) {
        int mode = aiTextureMapMode_Wrap;
        material.Get(key, type, 0, mode);
        return mode == aiTextureMapMode_Mirror                                    ? TextureSampler::Wrap::Mirror
               : mode == aiTextureMapMode_Clamp || mode == aiTextureMapMode_Decal ? TextureSampler::Wrap::Clamp
                                                                                  : TextureSampler::Wrap::Repeat;
    };
    TextureMapping mapping{.sampler = {wrap(_AI_MATKEY_MAPPINGMODE_U_BASE), wrap(_AI_MATKEY_MAPPINGMODE_V_BASE)}};
    material.Get(AI_MATKEY_UVWSRC(type, 0), mapping.uvSet);
    mapping.uvSet = std::max(mapping.uvSet, 0);
    aiUVTransform given;
    if (material.Get(AI_MATKEY_UVTRANSFORM(type, 0), given) != aiReturn_SUCCESS) return mapping;
    const float cosine = std::cos(given.mRotation), sine = std::sin(given.mRotation);
    const glm::vec2 scale(given.mScaling.x, given.mScaling.y), moved(given.mTranslation.x, given.mTranslation.y);
    // A turn about the middle, then a stretch, then a shift.
    const glm::mat2 turn(cosine, sine, -sine, cosine), linear = glm::mat2(scale.x, 0, 0, scale.y) * turn;
    mapping.transform = {linear[0], linear[1], scale * (0.5F - turn * glm::vec2(0.5F)) + moved};
    return mapping;
}

/// In a format for whole assets, vertex colours are as often masks for a game's shader. Those tend to fill one channel.
bool paintsInColour(const std::vector<const aiMesh*>& meshes) {
    glm::vec3 most(0);
    for (const aiMesh* mesh : meshes)
        if (mesh->HasVertexColors(0))
            for (const aiColor4D& color : std::span(mesh->mColors[0], mesh->mNumVertices))
                most = glm::max(most, {color.r, color.g, color.b});
    return glm::dot(glm::sign(most), glm::vec3(1)) >= 2;
}

} // namespace

ImportedTexture AssimpSlots::texture(const aiMaterial& material, std::initializer_list<aiTextureType> types) {
    for (const aiTextureType type : types) {
        aiString given;
        if (material.GetTexture(type, 0, &given) != aiReturn_SUCCESS || given.length == 0) continue;
        const aiTexture* inside = scene_.GetEmbeddedTexture(given.C_Str());
        const std::string name =
            (inside != nullptr && inside->mFilename.length > 0 ? inside->mFilename : given).C_Str();
        // Exporters also put normal maps where a height map belongs.
        if (type == aiTextureType_HEIGHT && !namesNormalMap(name)) continue;
        TextureMapping mapping = assimpMapping(material, type);
        if (const auto sampler = origin_.fbx.samplers.find(name); sampler != origin_.fbx.samplers.end())
            mapping.sampler = sampler->second;
        if (inside == nullptr) return {slots_.addImageFile(name), mapping};
        const auto [entry, added] = embedded_.try_emplace(inside);
        if (added) entry->second = slots_.addEmbeddedImage(name, embeddedFile(*inside));
        return {entry->second, mapping};
    }
    return {};
}

void AssimpSlots::readOpacity(const aiMaterial& material, FileMaterial& result) {
    float opacity = 1;
    material.Get(AI_MATKEY_OPACITY, opacity);
    if (origin_.extension != ".pmx") {
        result.textures.opacity = texture(material, {aiTextureType_OPACITY});
        return slots_.setOpacity(result, opacity);
    }
    // MikuMikuDance blends everything, and hides parts by making them clear.
    result.baseColor.a = fileColor(glm::vec4(opacity), false).a;
    result.surface.alphaMode = result.baseColor.a < 255 ? AlphaMode::Blend : AlphaMode::Opaque;
    result.textures.alphaFromImage = result.baseColor.a == 255;
}

std::uint32_t AssimpSlots::add(const std::vector<const aiMesh*>& meshes) {
    const aiMaterial none;
    const unsigned index = meshes[0]->mMaterialIndex;
    const aiMaterial& material = index < scene_.mNumMaterials ? *scene_.mMaterials[index] : none;
    const std::string name = material.GetName().C_Str();
    const bool madeUp = name == AI_DEFAULT_MATERIAL_NAME, pmx = origin_.extension == ".pmx";
    // assimp gives a PMX material only its English name, which is seldom filled in.
    FileMaterial result{pmx ? meshes[0]->mName.C_Str() : madeUp ? "" : name};

    aiColor4D color(1);
    if (!madeUp && material.Get(AI_MATKEY_BASE_COLOR, color) != aiReturn_SUCCESS)
        material.Get(AI_MATKEY_COLOR_DIFFUSE, color);
    result.baseColor = fileColor({color.r, color.g, color.b, 1}, origin_.linearColors);
    ImportedSlot& slot = result.textures;
    slot = {.base = texture(material, {aiTextureType_BASE_COLOR, aiTextureType_DIFFUSE}),
            .normal = texture(material, {aiTextureType_NORMALS, aiTextureType_NORMAL_CAMERA, aiTextureType_HEIGHT}),
            .emission = texture(material, {aiTextureType_EMISSION_COLOR, aiTextureType_EMISSIVE}),
            .tinted = origin_.isGltf()};
    readOpacity(material, result);

    SlotSurface& surface = result.surface;
    aiColor3D glow(0);
    material.Get(AI_MATKEY_COLOR_EMISSIVE, glow);
    surface.emission = fileEmission({glow.r, glow.g, glow.b}, origin_.linearColors, static_cast<bool>(slot.emission));
    // Only Blender means a normal map's strength by it. Others leave there what they had for height maps.
    if (origin_.fbx.byBlender && slot.normal) material.Get(AI_MATKEY_BUMPSCALING, surface.normalScale);
    if (int twoSided = 0; material.Get(AI_MATKEY_TWOSIDED, twoSided) == aiReturn_SUCCESS && twoSided != 0)
        surface.sides = Sides::Both;
    const bool scan = origin_.extension == ".ply" || origin_.extension == ".off" || origin_.extension == ".3mf";
    surface.vertexColorsTint =
        !slot.base && (scan ? std::ranges::any_of(meshes, [](const aiMesh* mesh) { return mesh->HasVertexColors(0); })
                            : paintsInColour(meshes));
    return slots_.add(std::move(result));
}

} // namespace inkfrost
