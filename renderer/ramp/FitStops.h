#pragma once

#include <inkfrost/Ramp.h>

namespace inkfrost {

/// As many samples as `fitStops` handles in a moment; its time grows at least with their square.
inline constexpr int kFitSamples = 513;

/// The fewest constant, linear and smooth stops, blended in sRGB, that pass within `tolerance` of `samples`, which
/// lie evenly from 0 to 1. A change that takes no more than `edgeWidth` samples counts as a hard edge.
std::vector<RampStop> fitStops(const std::vector<glm::vec4>& samples, float tolerance, int edgeWidth);

/// Of each channel by itself. There must be at least one colour.
glm::vec4 medianOf(std::vector<glm::vec4> colors);

} // namespace inkfrost
