#pragma once

#include <assimp/scene.h>

#include "renderer/import/Slots.h"
#include "renderer/import/program/Fbx.h"

namespace inkfrost {

/// What assimp's scene does not tell of the file that it came from.
struct SceneOrigin {
    std::string extension;
    /// Its materials' colours are linear light, as Blender and glTF write them, and not sRGB.
    bool linearColors = false;
    FbxFacts fbx;
    bool isGltf() const { return extension == ".gltf" || extension == ".glb"; }
};

/// Turns the materials of assimp's scene into slots.
class AssimpSlots {
public:
    AssimpSlots(const aiScene& scene, const SceneOrigin& origin, Slots& slots)
        : scene_(scene), origin_(origin), slots_(slots) {}

    /// Adds a slot for the material that these meshes share, and returns its index.
    std::uint32_t add(const std::vector<const aiMesh*>& meshes);

private:
    ImportedTexture texture(const aiMaterial& material, std::initializer_list<aiTextureType> types);
    void readOpacity(const aiMaterial& material, FileMaterial& result);

    const aiScene& scene_;
    const SceneOrigin& origin_;
    Slots& slots_;
    std::map<const aiTexture*, std::int32_t> embedded_;
};

} // namespace inkfrost
