#pragma once

#include "editor/export/TextureFiles.h"

namespace inkfrost {

/// The text of a material's ES module: its settings, inputs and shaders.
std::string threeModule(const CompiledMaterial& compiled, TextureFiles& textures);

} // namespace inkfrost
