#pragma once

#include <inkfrost/Material.h>

namespace inkfrost {

/// A `.vrm` file's MToon materials as graphs, by slot name. A material names its textures by file, so their images
/// are copied to `inkfrost/textures` in the user's data folder, named by their contents, and stay. Throws Error.
std::map<std::string, Material> vrmMaterials(const std::filesystem::path& file);

} // namespace inkfrost
