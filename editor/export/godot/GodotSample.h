#pragma once

#include "editor/export/engine/SampleScene.h"
#include "editor/export/godot/GodotText.h"

namespace inkfrost {

/// Gives the path of the material that a part of an object uses.
using GodotPartMaterial = std::function<std::string(const SampleObject& object, std::size_t part)>;

/// Adds `project.godot`, and the scene and meshes in `sample/`.
void addGodot3Sample(const EngineExport& engine, glm::ivec2 windowSize, const GodotPartMaterial& materialOf,
                     ExportFiles& files);
/// The same, with the paths of the export's materials.
void addGodot4Sample(const EngineExport& engine, const ExportRequest& request,
                     const std::vector<std::string>& materials, ExportFiles& files);

} // namespace inkfrost
