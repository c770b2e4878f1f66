#pragma once

#include <inkfrost/Ramp.h>

namespace inkfrost {

/// A place where one band of a row gives way to the next, whether stops or paint make it.
/// A hard edge has no width.
struct BandEdge {
    float start = 0, end = 0;
    float middle() const { return (start + end) / 2; }
    bool operator==(const BandEdge&) const = default;
};

/// From left to right. Each stop of a long fade counts as an edge, so that any ramp has some to drag.
std::vector<BandEdge> bandEdges(const RampRow& row);
/// The closest, if it is within `reach` of `u`.
std::optional<BandEdge> bandEdgeNear(const RampRow& row, float u, float reach);
/// Slides an edge, with its stops, as far as the next edge at most. Paint on either side stretches to follow.
RampRow moveBandEdge(const RampRow& row, const BandEdge& edge, float distance);

} // namespace inkfrost
