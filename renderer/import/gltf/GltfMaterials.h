#pragma once

#include "renderer/import/Slots.h"
#include "renderer/import/gltf/GltfFile.h"

namespace inkfrost {

/// Reads a glTF's materials. What is wrong with one, or with a texture, is a notice.
class GltfMaterials {
public:
    GltfMaterials(GltfFile& file, Slots& slots, ImportedModel& model);

    /// VRM 0.x, whose models face -Z and whose materials are described in Unity's terms.
    bool isLegacyVrm() const { return legacyVrm_; }
    /// -1 gives glTF's default material.
    FileMaterial read(int index);

private:
    void readCore(const Properties& material, FileMaterial& result);
    /// What an Inkfrost bundle says of a surface that glTF has no word for.
    void readOwnExtras(const Properties& extras, FileMaterial& result);
    ImportedTexture texture(std::int64_t index);
    /// Of a `textureInfo`, which adds a UV set and a transform.
    ImportedTexture placedTexture(const Properties& info);
    std::int32_t image(std::int64_t index);

    GltfFile& file_;
    Slots& slots_;
    ImportedModel& model_;
    bool legacyVrm_ = false;
    std::vector<std::string> names_;
    std::map<std::int64_t, std::int32_t> images_;
};

} // namespace inkfrost
