#pragma once

#include "renderer/import/FileSearch.h"
#include "renderer/import/ImportedModel.h"

namespace inkfrost {

/// Finds and decodes an imported model's images, each once. What fails becomes one of its notices.
class ModelTextures {
public:
    /// The model must outlive it.
    ModelTextures(const std::filesystem::path& file, ImportedModel& imported);

    /// Gives the slot its textures, in the model and in its mesh. Returns whether the mesh shows it.
    bool addTo(std::size_t slot);
    const MeshTexture& find(std::int32_t image);
    /// Null if the image cannot be read.
    std::shared_ptr<const Image> pixels(std::int32_t image);

private:
    void addTextures(MeshPart& slot, const ImportedSlot& wanted);

    ImportedModel& imported_;
    FileSearch search_;
    std::map<std::string, MeshPart*> drawn_;
    std::map<std::int32_t, MeshTexture> textures_;
    std::map<std::pair<std::int32_t, bool>, AlphaMode> alphaModes_;
};

} // namespace inkfrost
