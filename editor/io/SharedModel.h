#pragma once

#include <inkfrost/Renderer.h>
#include "editor/io/ModelLoader.h"

namespace inkfrost {

/// Gives the material in a file; null if it cannot be had.
using MaterialSource = std::function<std::shared_ptr<const Material>(const std::filesystem::path&)>;

/// A model's file, read once for all the places where it stands.
struct SharedModel {
    explicit SharedModel(const LoadedModel& loaded);

    /// Each slot takes the entry's material, or else its own MToon, or else `shared`.
    SceneObject placed(const StageModel& entry, const MaterialSource& files,
                       const std::shared_ptr<const Material>& shared) const;

    std::shared_ptr<const Mesh> mesh;
    std::map<std::string, std::shared_ptr<const Material>> ownMaterials;
};

} // namespace inkfrost
