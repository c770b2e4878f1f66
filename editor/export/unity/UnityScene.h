#pragma once

#include "editor/export/engine/SampleScene.h"
#include "editor/export/unity/UnityPipeline.h"

namespace inkfrost {

/// The paths within the export of what one of the sample's objects is made of.
struct UnityObjectFiles {
    std::string mesh;
    std::vector<std::string> materials;
};

/// The text of a .unity file: the stage's camera and lights, and its objects, with `files` in the same order.
std::string unityScene(UnityPipeline pipeline, const EngineExport& engine, const std::vector<UnityObjectFiles>& files);

} // namespace inkfrost
