#pragma once

#include <inkfrost/Ramp.h>

#include <glm/vec2.hpp>

// Ramps from concept art. Both pass over pixels that are mostly transparent.
namespace inkfrost {

/// The fewest stops that come within `tolerance` of the colours along a line, whose ends are in pixels from the
/// picture's top left corner. Grain, hairlines and anti-aliasing make no stops. Empty if the line crosses nothing.
std::vector<RampStop> stopsAlongLine(const Image& picture, glm::vec2 from, glm::vec2 to, float tolerance = 12 / 255.F);

/// Up to `count` colours that best stand for the picture, darkest first.
std::vector<Color> mainColors(const Image& picture, int count);

} // namespace inkfrost
