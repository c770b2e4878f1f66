#pragma once

#include "editor/export/CompiledMaterial.h"

namespace inkfrost {

/// Adds the page, the model and the stage, and reports what the stage loses.
void addThreeSample(const Scene& sample, const CompiledRequest& compiled, ExportResult& result);

} // namespace inkfrost
