#pragma once

#include <inkfrost/Ramp.h>

#include <functional>

namespace inkfrost {

/// Builds stops that follow another program's curves, from left to right, to within 1/255 when blended in sRGB.
class StopTracer {
public:
    using Curve = std::function<glm::vec4(float)>;

    /// Follows `curve` from one position to a later one; it must be unbroken between them, and is never asked for
    /// `to` itself. One segment shaped like `guess` is tried first. Throws Error past the limit on stops.
    void trace(const Curve& curve, float from, float to, const RampStop& guess = {});
    std::vector<RampStop> stops() const;

private:
    void append(const RampStop& start, const RampStop& end);

    std::vector<RampStop> stops_;
};

/// The row, with its paint, as constant and linear stops blended in sRGB, which any program can show.
std::vector<RampStop> plainStops(const RampRow& row);

} // namespace inkfrost
