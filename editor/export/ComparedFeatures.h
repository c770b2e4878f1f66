#pragma once

#include "editor/export/CompiledMaterial.h"

// resources/export/compared.json has a row for each type of node and each feature of the host. A row lists the targets
// whose engine draws it as the viewport does. The export tests hold every row to that: see docs/testing.md.
namespace inkfrost {

/// The names of the rows that list this target.
std::set<std::string> comparedFeatures(std::string_view target);

/// Turns each exact line into a translated one, unless the table vouches for its node and for all that the node asks
/// of the host.
void limitToCompared(std::string_view target, const CompiledRequest& request, Report& report);

} // namespace inkfrost
