#pragma once

#include <inkfrost/Material.h>

namespace inkfrost {

class Document;

/// Whether the file is one of those that come with the program, which are never written to.
bool isShippedPreset(const std::filesystem::path& file);

/// By file. One that cannot be read is left out.
std::map<std::filesystem::path, Material> loadShippedPresets(const std::shared_ptr<const Catalogue>& nodes);

/// Gives the document the preset's look as one undo step, keeping its textures, and its name if it has a file.
void applyLook(Document& document, const Material& preset);
/// `preset`, with the `albedo_map` and `normal_map` that the artist had set in `old`.
Material withTexturesOf(Material preset, const Material& old);

/// Makes `file` the material's `albedo_map`, exposing that or adding a node for it if need be.
void setAlbedoMap(Material& material, const std::filesystem::path& file);
/// Empty if it has none.
std::filesystem::path albedoMapOf(const Material& material);

} // namespace inkfrost
