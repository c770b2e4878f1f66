#pragma once

#include "renderer/gl/Frame.h"

namespace inkfrost {

/// Gives the shader in use all the uniforms and textures that resources/shaders and the item's graph read,
/// but for those that differ by pass, which the Painter sets.
void setShaderInputs(const ShaderProgram& shader, const Frame& frame, const Item& item, TextureCache& textures);

/// A spot light's axis, and half of its cone in radians.
glm::vec3 spotAxis(const Light& light);
float spotHalfAngle(const Light& light);

/// `pixelHeight` is that of the picture whose pixels sizes are in, or 0.
void setCameraInputs(const ShaderProgram& shader, const View& view, float pixelHeight);

} // namespace inkfrost
