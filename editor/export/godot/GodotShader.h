#pragma once

#include "editor/export/engine/Properties.h"
#include "editor/export/engine/SampleScene.h"
#include "editor/export/godot/GodotText.h"

namespace inkfrost {

struct GodotShader {
    std::string text;
    /// The names of the properties that it declares.
    std::vector<std::string> properties;
};

/// The surface's shader declares every property, so that one inspector shows them all; the outline's only its own.
GodotShader godot3Shader(const EngineExport& engine, const CompiledMaterial& compiled,
                         const EngineProperties& properties, bool isOutline);
GodotShader godot4Shader(const CompiledMaterial& compiled, const EngineProperties& properties, bool isOutline);

// What those two share.

/// Varyings belong to the three stages' own functions, so the graph's function takes what it reads as arguments.
std::vector<Field> graphArguments(const Pass& pass);
/// Gives their declarations, and lists them in `shader`.
std::string declaredProperties(GodotVersion version, const EngineProperties& properties, const Emitter* onlyUsedBy,
                               GodotShader& shader);

} // namespace inkfrost
