#pragma once

#include "editor/export/Exporter.h"

namespace inkfrost {

/// The sample's own VRM file again, with new materials and all else as it was.
ExportTarget vrmTarget();

} // namespace inkfrost
