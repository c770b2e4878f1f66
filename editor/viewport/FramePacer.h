#pragma once

#include <cstddef>

namespace inkfrost {

/// Chooses how many pixels to draw during a gesture, so that frames keep up with the hand.
class FramePacer {
public:
    /// The longest that a frame should take, in milliseconds.
    void setBudget(double milliseconds) { budget_ = milliseconds; }
    /// For a view this many pixels high. One of a few fixed steps, as each change makes the renderer allocate anew.
    float gestureResolution(int height) const;
    /// Learns from a finished frame. Leave out those that compiled or uploaded something.
    void record(float resolution, double milliseconds);

private:
    double budget_ = 33;
    std::size_t step_ = 0;
};

} // namespace inkfrost
