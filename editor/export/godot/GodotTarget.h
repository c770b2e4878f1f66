#pragma once

#include "editor/export/Exporter.h"

namespace inkfrost {

ExportTarget godot3Target();
ExportTarget godot4Target();

} // namespace inkfrost
