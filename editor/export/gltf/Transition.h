#pragma once

#include "editor/export/gltf/PartMeter.h"

// Under one white light, MToon shows mix(shade, lit, linearstep(from, to, N·L)) + ambient × lit + emission.
namespace inkfrost {

struct Transition {
    float from = -0.1F, to = 0.1F;
    /// How far the fit is from the material's mean colour at each N·L: on average, in 255ths of sRGB.
    float error = 0;
    /// Measured under these, any point gives the colours that fit it best.
    std::vector<MeterCondition> lit, shade, emission;
};

/// The least-squares fit over these points of the surface.
Transition fitTransition(const PartMeter& part, const MeterSheet& probes);

} // namespace inkfrost
