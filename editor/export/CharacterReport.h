#pragma once

#include "editor/export/CompiledMaterial.h"

namespace inkfrost {

/// Names what becomes of the model's rig, of painted masks, and of the settings that a host must carry out itself.
void reportCharacterFeatures(const ExportTarget& target, const ExportRequest& request, const CompiledRequest& compiled,
                             Report& report);

} // namespace inkfrost
