#pragma once

#include "renderer/shadergen/GlslShaders.h"

namespace inkfrost {

/// The renderer's own shaders, turned into those of renderer/gl/GraphMeter.h.
ShaderSources meterShaders(const Program& program, const Variant& variant, std::size_t maxRuns);

/// It reads a light's direction, and has an input for the normal that it shades.
bool lightsANormal(const Call& call);
/// Its result changes as the camera moves round the surface.
bool readsTheView(const Call& call);

} // namespace inkfrost
