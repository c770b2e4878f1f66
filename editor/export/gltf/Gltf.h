#pragma once

#include "editor/export/Exporter.h"

namespace inkfrost {

ExportTarget gltfTarget();

} // namespace inkfrost
