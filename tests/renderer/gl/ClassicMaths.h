#pragma once

#include <inkfrost/Renderer.h>

// The formulas of docs/looks.md in double precision. They share no code with the renderer.
namespace inkfrost::testing {

struct SurfacePoint {
    glm::dvec3 position, normal, view;
    Color albedo;
};

/// The sRGB colour of the classic preset of this name. Only the parameters' values are read from `material`.
/// Its ramp must be `referenceRamp`.
glm::dvec3 classicColor(const std::string& look, const Material& material, const Stage& stage, const SurfacePoint& at);
/// A flat band, a hard edge and a fade.
Ramp referenceRamp();

} // namespace inkfrost::testing
