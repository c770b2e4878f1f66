#pragma once

#include "editor/export/Exporter.h"

namespace inkfrost {

/// An ES module for each material, the runtime that they share, and a sample page.
ExportTarget threeJsTarget();

} // namespace inkfrost
