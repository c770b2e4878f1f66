#pragma once

#include <glm/vec3.hpp>

// Each converts from or to sRGB numbers between 0 and 1.
namespace inkfrost {

glm::vec3 decodeSrgb(glm::vec3 srgb);
/// Clamps to what sRGB can show.
glm::vec3 encodeSrgb(glm::vec3 linear);

/// Lightness from 0 to 1, then the green-red and blue-yellow axes.
glm::vec3 toOklab(glm::vec3 srgb);
glm::vec3 fromOklab(glm::vec3 oklab);

/// Hue is in turns, from 0 up to 1, and is 0 for a grey. `fromHsv` takes any number of turns.
glm::vec3 toHsv(glm::vec3 srgb);
glm::vec3 fromHsv(glm::vec3 hsv);

} // namespace inkfrost
