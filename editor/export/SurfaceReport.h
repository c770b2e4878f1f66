#pragma once

#include "editor/export/CompiledMaterial.h"

namespace inkfrost {

/// Names what the viewport takes from a model's own surface, and from how a texture is read, and this export does not.
void reportDroppedSurfaces(const ExportTarget& target, const ExportRequest& request, const CompiledRequest& compiled,
                           Report& report);

} // namespace inkfrost
