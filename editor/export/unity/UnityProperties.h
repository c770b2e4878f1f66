#pragma once

#include "editor/export/engine/Properties.h"

// A material's properties, as ShaderLab and HLSL declare them.
namespace inkfrost {

/// Fit for ShaderLab's strings and comments.
std::string shaderLabText(std::string_view text);

/// The lines of the `Properties` block.
std::string shaderLabProperties(const std::vector<EngineProperty>& properties);
/// The textures, and all the numbers in the one constant buffer that the SRP Batcher asks for.
std::string hlslProperties(const std::vector<EngineProperty>& properties);

} // namespace inkfrost
