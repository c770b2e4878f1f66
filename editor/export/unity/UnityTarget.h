#pragma once

#include "editor/export/Exporter.h"

namespace inkfrost {

ExportTarget unityUrpTarget();
ExportTarget unityBuiltInTarget();

} // namespace inkfrost
