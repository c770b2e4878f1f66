#pragma once

#include "editor/export/engine/Properties.h"

namespace inkfrost {

/// Adds a .mat file, and the import settings of its textures, which must be among the files already.
/// A `queue` of -1 is the shader's own.
void addUnityMaterial(ExportFiles& files, const std::string& path, const std::string& shaderPath,
                      const std::vector<EngineProperty>& properties, int queue);

/// The shader's import settings, by which a new material starts with its ramps.
std::string unityShaderImporter(const std::vector<EngineProperty>& properties);

} // namespace inkfrost
