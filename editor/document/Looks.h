#pragma once

#include <inkfrost/Material.h>

namespace inkfrost {

/// Whether the file is one of those that come with the program, which are never written to.
bool isShippedPreset(const std::filesystem::path& file);

/// `preset`, with the `albedo_map` and `normal_map` that the artist had set in `old`.
Material withTexturesOf(Material preset, const Material& old);

} // namespace inkfrost
