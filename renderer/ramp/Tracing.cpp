#include "renderer/ramp/Tracing.h"

#include <algorithm>
#include <glm/glm.hpp>

#include "renderer/ramp/Sampling.h"

namespace inkfrost {
namespace {

constexpr float kTraceTolerance = 0.9F / 255, kShortestTrace = 1e-6F;
constexpr int kTraceProbes = 48;

bool followsCurve(const StopTracer::Curve& curve, const RampStop& start, const RampStop& end) {
    const RampSegment segment(start, end, BlendSpace::Srgb);
    const auto follows = [&](float share) {
        const float u = std::lerp(start.position, end.position, share);
        return glm::all(glm::lessThanEqual(glm::abs(curve(u) - segment.at(u)), glm::vec4(kTraceTolerance)));
    };
    for (int probe = 1; probe < kTraceProbes; ++probe)
        if (!follows(static_cast<float>(probe) / kTraceProbes)) return false;
    // Curves that start or end steeply stray furthest there.
    return follows(start.midpoint) && follows(0.002F) && follows(0.998F);
}

} // namespace

void StopTracer::trace(const Curve& curve, float from, float to, const RampStop& guess) {
    if (!(from < to)) return;
    const Curve within = [&, last = std::nextafter(to, from)](float u) {
        return glm::clamp(curve(std::min(u, last)), 0.F, 1.F);
    };
    const auto stopAt = [&](float u) { return RampStop{u, toColor(within(u))}; };
    RampStop start = stopAt(from);
    const RampStop whole{from, start.color, guess.interpolation, guess.midpoint};
    if (followsCurve(within, whole, stopAt(to))) return append(whole, stopAt(to));

    while (start.position < to) {
        // The longest straight piece that fits: halve until one does, then stretch it again.
        float length = to - start.position;
        const auto endAfter = [&](float span) {
            return stopAt(span >= to - start.position ? to : start.position + span);
        };
        while (length > kShortestTrace && !followsCurve(within, start, endAfter(length))) length /= 2;
        for (const float growth : {1.5F, 1.25F, 1.1F})
            if (followsCurve(within, start, endAfter(length * growth))) length *= growth;
        const RampStop end = endAfter(length);
        append(start, end);
        start = end;
    }
}

void StopTracer::append(const RampStop& start, const RampStop& end) {
    // The last stop only closes the segment before it, and a flat segment needs no closing.
    const bool afterBand = stops_.size() > 1 && stops_[stops_.size() - 2].interpolation == Interpolation::Constant;
    if (!stops_.empty() && stops_.back().position == start.position &&
        (afterBand || stops_.back().color == start.color))
        stops_.pop_back();
    if (start.color != end.color)
        stops_.push_back(start);
    else if (!afterBand || stops_.back().color != start.color)
        stops_.push_back({start.position, start.color, Interpolation::Constant});
    stops_.push_back(end);
    if (std::ssize(stops_) > kMaxRampStops)
        throw Error("it needs more than the limit of " + std::to_string(kMaxRampStops) + " stops");
}

std::vector<RampStop> StopTracer::stops() const {
    const bool endsInBand = stops_.size() > 1 && stops_[stops_.size() - 2].interpolation == Interpolation::Constant;
    return {stops_.begin(), stops_.end() - (endsInBand ? 1 : 0)};
}

std::vector<RampStop> plainStops(const RampRow& row) {
    std::vector<std::pair<float, float>> bends{{0.F, 0.5F}, {1.F, 0.5F}}; // Positions, and the midpoints after them.
    if (row.paint) {
        const auto& pixels = row.paint->pixels;
        const int width = static_cast<int>(pixels.size());
        for (int x = 1; x < width; ++x) {
            if (pixels[x] == pixels[x - 1]) continue;
            if (row.paint->nearest)
                bends.emplace_back(static_cast<float>(x) / static_cast<float>(width), 0.5F);
            else
                bends.insert(bends.end(), {{texelCentre(x - 1, width), 0.5F}, {texelCentre(x, width), 0.5F}});
        }
    }
    for (const RampStop& stop : row.stops) bends.emplace_back(stop.position, stop.midpoint);
    std::stable_sort(bends.begin(), bends.end(), [](const auto& a, const auto& b) { return a.first < b.first; });
    StopTracer tracer;
    for (std::size_t i = 1; i < bends.size(); ++i)
        tracer.trace([&](float u) { return evaluate(row, u); }, bends[i - 1].first, bends[i].first,
                     {.midpoint = bends[i - 1].second});
    return tracer.stops();
}

} // namespace inkfrost
