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
GodotShader godotShader(GodotVersion version, const EngineExport& engine, const CompiledMaterial& compiled,
                        const EngineProperties& properties, bool isOutline);

} // namespace inkfrost
