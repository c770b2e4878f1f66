#pragma once

#include "editor/export/CompiledMaterial.h"

namespace inkfrost {

/// Turns each exact line into a translated one, unless the tests compare its node in the target's engine, and all that
/// the node asks of the host.
void limitToCompared(const ExportTarget& target, const CompiledRequest& request, Report& report);

} // namespace inkfrost
