#pragma once

#include "renderer/import/ImportedModel.h"
#include "renderer/import/gltf/GltfFile.h"

namespace inkfrost {

/// Those of VRM 0.x or 1.0 that move morphs. `places` gives each of the file's nodes' index among the model's.
void readVrmExpressions(const GltfFile& file, const std::vector<std::int32_t>& places, ImportedModel& imported);

} // namespace inkfrost
