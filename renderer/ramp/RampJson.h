#pragma once

#include <inkfrost/Ramp.h>

#include "renderer/support/Json.h"

namespace inkfrost {

/// A ramp as it stands inside a material file; docs/ramps.md describes it. Throws Error.
Ramp rampFromJson(const JsonField& field);
Json jsonOf(const Ramp& ramp);

} // namespace inkfrost
