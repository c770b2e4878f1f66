#include "editor/viewport/FramePacer.h"

#include <algorithm>
#include <array>

namespace inkfrost {
namespace {

constexpr std::array kResolutionSteps{1.0F, 0.75F, 0.5F, 0.35F, 0.25F};
/// A finer step must fit with this much to spare, or the picture would flicker between two.
constexpr double kHeadroom = 0.8;
/// With fewer, the look cannot be judged, and a frame's time goes on vertices anyway.
constexpr int kFewestRows = 160;

} // namespace

float FramePacer::gestureResolution(int height) const {
    std::size_t step = step_;
    while (step > 1 && kResolutionSteps[step] * height < kFewestRows) --step;
    return kResolutionSteps[step];
}

void FramePacer::record(float resolution, double milliseconds) {
    const auto expected = [&](std::size_t step) {
        const double ratio = kResolutionSteps[step] / resolution;
        return milliseconds * ratio * ratio;
    };
    while (step_ + 1 < kResolutionSteps.size() && expected(step_) > budget_) ++step_;
    // Part of a frame's cost does not shrink with it, so a larger frame proves a smaller one fast only if it was
    // fast itself.
    while (step_ > 0 && std::max(milliseconds, expected(step_ - 1)) < budget_ * kHeadroom) --step_;
}

} // namespace inkfrost
