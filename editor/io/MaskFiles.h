#pragma once

#include <filesystem>
#include "inkfrost/Material.h"

namespace inkfrost {

/// Writes the masks that are the material's own beside `file`, where it is to be saved, as `STEM.MASK.png`, and points
/// it at them. Those of its base and groups stay theirs. Throws Error.
void saveMasksBeside(Material& material, const std::filesystem::path& file);

} // namespace inkfrost
