#pragma once

#include "editor/export/Exporter.h"

namespace inkfrost {

/// The material's JSON and its textures, in a folder that can be moved.
ExportTarget bundleTarget();

} // namespace inkfrost
