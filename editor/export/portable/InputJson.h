#pragma once

#include "editor/export/CompiledMaterial.h"
#include "renderer/support/Json.h"

// How exports describe a uniform to the programmer who is to set it.
namespace inkfrost {

/// Its `type`, and those that it has of `min`, `max`, `options` and, if it is exposed, `parameter`, `help` and `range`.
Json inputFacts(const CompiledMaterial& compiled, std::size_t uniform);
/// As the artist gave it: a colour in hex, a choice by name. Null for a texture or a ramp.
Json authoredValue(const CompiledMaterial& compiled, std::size_t uniform);
/// As the shader takes it: a colour in the material's colour space, a toggle or choice as a whole number.
Json shaderValue(const CompiledMaterial& compiled, std::size_t uniform);

} // namespace inkfrost
