#pragma once

#include <filesystem>
#include <vector>

namespace inkfrost {

enum class FileKind { Unknown, Material, Stage, Model, Texture, Ramp };

/// In lower case, with their dots.
std::vector<std::string> extensionsOf(FileKind kind);
/// By extension. A stage is told from a material by its keys, and a ramp's strip from a texture by its shape.
FileKind kindOf(const std::filesystem::path& file);

} // namespace inkfrost
