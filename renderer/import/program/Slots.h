#pragma once

#include <assimp/scene.h>

#include <map>

#include "renderer/import/ImportedModel.h"
#include "renderer/import/SlotNames.h"
#include "renderer/import/program/UvMapping.h"

namespace inkfrost {

/// Turns a scene's materials into a model's parts and slots.
class Slots {
public:
    /// With `hasMaterials` false, what assimp calls the materials' colours are only its own grey.
    Slots(const aiScene& scene, ImportedModel& model, bool gltf, bool hasMaterials)
        : scene_(scene), model_(model), gltf_(gltf), hasMaterials_(hasMaterials) {}

    /// Adds a part that starts at the mesh's end, and returns how its texture reads the UVs.
    UvMapping add(unsigned materialIndex);
    /// Adds a part for triangles that are in the mesh already, in the material that has the run's name.
    void addNamed(const MeshPart& run);

private:
    ImportedTexture texture(const aiMaterial& material, std::initializer_list<aiTextureType> types, UvMapping& mapping);

    const aiScene& scene_;
    ImportedModel& model_;
    bool gltf_, hasMaterials_;
    SlotNames names_;
    std::map<const aiTexture*, std::int32_t> embedded_;
};

} // namespace inkfrost
