#pragma once

#include "editor/export/engine/Properties.h"
#include "editor/export/engine/SampleScene.h"
#include "editor/export/unity/UnityPipeline.h"

namespace inkfrost {

/// With the properties of each of the export's materials.
Report unityReport(UnityPipeline pipeline, const EngineExport& engine, const std::vector<EngineProperties>& properties);

} // namespace inkfrost
