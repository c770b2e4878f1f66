#pragma once

#include "renderer/mask/Texels.h"

namespace inkfrost {

struct CarriedMask {
    Mask mask;
    /// The share of the paint, by area, that found no place.
    float stray = 0;
};

/// Each texel of the new layout takes the paint of the nearest point of the surface that the mask was painted on,
/// after allowing for a change of units or origin. On a quite different model it is blank. The mask must have a layout.
CarriedMask carriedOver(const Mask& mask, const std::shared_ptr<const MaskLayout>& onto);

} // namespace inkfrost
