#pragma once

#include <QString>
#include <filesystem>
#include <optional>

namespace inkfrost {

/// The folder of the presets that ship with the program, found from where the program is.
std::filesystem::path presetFolder();
/// The file of the preset with this name, such as `toon/cel`, if there is one.
std::optional<std::filesystem::path> presetFile(const QString& name);
/// The file that a MATERIAL means: itself if there is one, otherwise the preset of that name.
std::filesystem::path materialFile(const QString& argument);

} // namespace inkfrost
