#pragma once

#include "renderer/material/Edits.h"

namespace inkfrost {

/// Adds a Painted Mask, exposed so that each variant can paint its own, and gives its node. If it is to drive an
/// input, that keeps its value where nothing is painted.
std::string addPaintedMask(Material& material, const std::optional<InputId>& driven);

/// The material's Drawn Face node. If it has none, one is added in front of its lighting nodes.
std::string drawnFaceOf(Material& material);

/// Whether Shade Layers shade it, as they do an imported MToon material.
bool hasShadeLayers(const Material& material);
/// Replaces those with Ramp Lighting. A ramp only tints, so a shade texture of their own is not kept.
void shadeLayersToRamps(Material& material);

} // namespace inkfrost
