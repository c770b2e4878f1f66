#pragma once

#include "editor/export/engine/SampleScene.h"
#include "editor/export/godot/GodotText.h"

namespace inkfrost {

/// Gives the path of the material that a part of an object uses.
using GodotPartMaterial = std::function<std::string(const SampleObject& object, std::size_t part)>;

/// Adds `project.godot`, and the scene and meshes in `sample/`.
void addGodotSample(GodotVersion version, const EngineExport& engine, glm::ivec2 windowSize,
                    const GodotPartMaterial& materialOf, ExportFiles& files);

} // namespace inkfrost
