#pragma once

#include "editor/export/engine/Properties.h"
#include "editor/export/unity/UnityPipeline.h"
#include "editor/export/unity/UnityScripts.h"

namespace inkfrost {

/// The text of a .shader file. `name` is its place in Unity's menu.
std::string unityShader(UnityPipeline pipeline, const CompiledMaterial& compiled, const EngineProperties& properties,
                        const std::string& name, const UnityScripts& scripts);

} // namespace inkfrost
