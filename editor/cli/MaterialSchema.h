#pragma once

#include <inkfrost/Material.h>

namespace inkfrost {

/// The JSON Schema of material files, which knows the inputs of these nodes and lets all others pass.
std::string materialSchema(const Catalogue& catalogue);

} // namespace inkfrost
