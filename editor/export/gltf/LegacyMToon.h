#pragma once

#include "renderer/support/Json.h"

namespace inkfrost {

/// The entry of VRM 0.x's `materialProperties` for a material with VRMC_materials_mtoon. It keeps the tiling and the
/// render queue of `before`.
Json legacyMToonOf(const Json& material, const Json& before);

} // namespace inkfrost
