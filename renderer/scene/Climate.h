#pragma once

#include <inkfrost/Stage.h>

namespace inkfrost {

// What the viewport and the exports work out alike from a stage's weather.

/// As the ambient light and the suns show falling snow.
Color flakeColor(const Stage& stage);

/// What the middle of a dab lays on the map of brushed snow, premultiplied: snow in x, and smoothing in y.
glm::vec4 snowMarkOf(SnowStroke::Tool tool);

} // namespace inkfrost
