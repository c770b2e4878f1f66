#pragma once

#include <inkfrost/Material.h>
#include <QString>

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

/// A new variant of `base`, which is what `file` holds or is about to.
Material variantOfFile(const std::filesystem::path& file, std::shared_ptr<const Material> base);

/// Where the artist's own materials and groups are kept.
QString libraryFolder();
void setLibraryFolder(const QString& folder);
/// "Night Ice / 2" as "night-ice-2". Letters of any script are kept.
std::string fileStemFor(const QString& name);
/// With its masks, and the textures that came out of a model, which it then names. Throws Error.
void saveWithItsFiles(Material& material, const std::filesystem::path& file);

} // namespace inkfrost
