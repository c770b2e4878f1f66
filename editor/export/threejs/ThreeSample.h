#pragma once

#include "editor/export/CompiledMaterial.h"

namespace inkfrost {

/// Adds the page, the model and the stage, and reports what the stage loses.
void addThreeSample(const ExportRequest& request, const CompiledRequest& compiled, std::optional<glm::vec4> ground,
                    ExportResult& result);

} // namespace inkfrost
