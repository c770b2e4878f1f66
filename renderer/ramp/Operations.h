#pragma once

#include <inkfrost/Ramp.h>

#include <glm/vec3.hpp>

// Edits to one row. Each keeps the stops sorted.
namespace inkfrost {

/// Equal flat bands, from left to right.
RampRow bandsOf(const std::vector<Color>& colors);

/// Adds a stop of the colour that the stops give there. Returns its index.
int addStop(RampRow& row, float position);
/// Returns its new index. It passes a neighbour only by going beyond it, so that the two can meet in a hard edge.
int moveStop(RampRow& row, int index, float position);

/// Mirrors the stops and the paint.
void reverseRow(RampRow& row);
/// Spaces the stops evenly, keeping hard edges hard. A last flat band gets its share of the width.
void distributeStops(RampRow& row);
/// Moves each stop to the nearest multiple of 1 / `divisions`.
void snapStops(RampRow& row, int divisions);
/// Replaces stops and paint with equal flat bands, whose colours run from those of one end to the other.
void makeBands(RampRow& row, int count);
/// Turns the hue by `shift.x` turns, and scales saturation and value by 1 + `shift.y` and 1 + `shift.z`.
void shiftColors(RampRow& row, glm::vec3 shift);
/// Replaces stops and paint with the fewest stops that come within `tolerance` of them in every channel.
void paintToStops(RampRow& row, float tolerance = 4 / 255.F);

} // namespace inkfrost
