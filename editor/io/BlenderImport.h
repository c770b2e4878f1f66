#pragma once

#include "editor/io/ModelLoader.h"

namespace inkfrost {

/// In lower case, with their dots.
std::vector<std::string> blenderExtensions();

/// The one that INKFROST_BLENDER names, or else an installed one. Empty if there is none.
std::filesystem::path blenderProgram();

/// Has Blender write the file's visible objects to `glb`, with the file's own scripts switched off. Gives its notices,
/// or nothing if cancelled; throws an Error that names the file and the cause.
std::optional<std::vector<std::string>> convertWithBlender(const std::filesystem::path& file,
                                                           const std::filesystem::path& glb, const Progress& progress);

} // namespace inkfrost
