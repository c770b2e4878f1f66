#pragma once

#include <inkfrost/Material.h>

// A material names its textures by file, so the images inside a model that its own materials use are kept in
// `inkfrost/textures` in the user's data folder, until a material that uses them is saved.
namespace inkfrost {

/// Returns the image's file in the store, which is called after `name`. Throws Error.
std::filesystem::path storeModelTexture(std::string_view name, std::string_view bytes);

/// Copies the images that `material` takes from the store into `textures` beside `file`, where the material is to
/// be saved, and points it at the copies. A file there with other contents is left alone. Throws Error.
void bringStoredTextures(Material& material, const std::filesystem::path& file);

} // namespace inkfrost
