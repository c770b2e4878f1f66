#pragma once

#include "renderer/scene/Rig.h"

namespace inkfrost {

/// What a checked model shows at rest, as one mesh that is yet to be prepared. It has a part for each slot that
/// shows, and `rigLinks` into `deforms`: see `attachRig`. Throws Error if there are too many triangles.
Mesh flattened(const Model& model, std::vector<Deform>& deforms);

} // namespace inkfrost
