#pragma once

#include <filesystem>

namespace inkfrost {

/// The folder of the presets that ship with the program, found from where the program is.
std::filesystem::path presetFolder();

} // namespace inkfrost
