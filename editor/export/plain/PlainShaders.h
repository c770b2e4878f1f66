#pragma once

#include "editor/export/Exporter.h"

namespace inkfrost {

enum class ShaderLanguage { Glsl, Essl, Hlsl, Msl, Spirv };
/// Shaders for a programmer's own engine, with a JSON list of their inputs.
ExportTarget plainShaderTarget(ShaderLanguage language);

} // namespace inkfrost
