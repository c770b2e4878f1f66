#pragma once

#include "editor/export/CompiledMaterial.h"
#include "editor/export/unity/UnityPipeline.h"

namespace inkfrost {

/// What a shader tells the editor scripts.
struct UnityScripts {
    /// Their C# namespace.
    std::string space;
    /// Empty if the look has no masks.
    std::string maskLayoutGuid;
};

/// Returns their namespace. Each export has its own, so that any number can lie anywhere in one project.
std::string addUnityEditorScripts(ExportFiles& files, const std::string& stem);
void addUnityWeather(ExportFiles& files, UnityPipeline pipeline, const std::string& stem);

} // namespace inkfrost
