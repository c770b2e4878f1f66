#pragma once

#include "editor/export/engine/Properties.h"
#include "editor/export/unity/UnityPipeline.h"

namespace inkfrost {

/// The text of a .shader file. `name` is its place in Unity's menu, and `inspector` a C# class, or empty.
std::string unityShader(UnityPipeline pipeline, const CompiledMaterial& compiled, const EngineProperties& properties,
                        const std::string& name, const std::string& inspector);

} // namespace inkfrost
