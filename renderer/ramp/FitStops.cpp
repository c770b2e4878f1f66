#include "renderer/ramp/FitStops.h"

#include <algorithm>
#include <glm/glm.hpp>
#include <limits>

namespace inkfrost {
namespace {

constexpr float kNoFit = std::numeric_limits<float>::infinity();

// A shortest path: its nodes are the samples, and an arc joins two if one segment fits all that lie between.
class StopFitter {
public:
    StopFitter(const std::vector<glm::vec4>& samples, float tolerance, int edgeWidth)
        : samples_(samples), count_(static_cast<int>(samples.size())), tolerance_(tolerance), edgeWidth_(edgeWidth) {}

    std::vector<RampStop> stops() const {
        const std::vector<Knot> knots = shortestPath();
        std::vector<RampStop> stops;
        std::optional<float> edge;
        for (std::size_t i = 0; i < knots.size(); ++i) {
            const int from = knots[i].sample, to = i + 1 < knots.size() ? knots[i + 1].sample : count_;
            RampStop stop{positionOf(static_cast<float>(from)), toColor(samples_[from]), knots[i].leaving};
            if (const auto handedOn = std::exchange(edge, std::nullopt)) stop.position = *handedOn;
            const bool fadedInto = !stops.empty() && stops.back().interpolation != Interpolation::Constant &&
                                   stops.back().position < stop.position;
            if (stop.interpolation == Interpolation::Constant) {
                if (!fadedInto) stop.color = medianColor(from, to);
                if (stops.empty()) stop.position = 0;
                if (fadedInto && to == count_) stop.interpolation = stops.back().interpolation;
                if (isEdge(from, to)) edge = edgeBetween(std::max(from, to - edgeWidth_ - 1), to);
            } else if (to - from <= (stops.empty() ? 2 : 1) * edgeWidth_ + 1 && (fadedInto || stops.empty()) &&
                       isEdge(from, to) && isCalm(from, -1)) {
                edge = edgeBetween(from, to);
                if (fadedInto)
                    stop.position = *edge;
                else
                    stop = {0, medianColor(0, from + 1), Interpolation::Constant};
            }
            stops.push_back(stop);
        }
        return stops;
    }

private:
    struct Knot {
        int sample = 0;
        Interpolation leaving = Interpolation::Constant;
    };
    struct Route {
        int stops = std::numeric_limits<int>::max();
        float error = kNoFit;
        std::optional<Knot> from;
    };

    std::vector<Knot> shortestPath() const {
        // One route more than there are samples: the last ends past them all.
        std::vector<Route> routes(count_ + 1);
        for (int to = 0; to <= count_; ++to) {
            Route& best = routes[to];
            if (const float lead = to < count_ ? flatError(0, to, samples_[to]) : kNoFit; lead < kNoFit) {
                best = {0, lead, std::nullopt};
                continue;
            }
            for (int from = 0; from < to; ++from) {
                const int stops = routes[from].stops + 1;
                for (const auto shape : {Interpolation::Constant, Interpolation::Linear, Interpolation::Smooth}) {
                    if (stops > best.stops || (to == count_ && shape != Interpolation::Constant)) break;
                    const float budget = stops < best.stops ? kNoFit : best.error - routes[from].error;
                    const float error = segmentError(from, to, shape, budget);
                    if (error < budget) best = {stops, routes[from].error + error, Knot{from, shape}};
                }
            }
        }
        std::vector<Knot> knots;
        for (auto knot = routes[count_].from; knot; knot = routes[knot->sample].from) knots.push_back(*knot);
        std::reverse(knots.begin(), knots.end());
        return knots;
    }

    float errorAt(int sample, glm::vec4 color) const {
        const glm::vec4 gap = glm::abs(samples_[sample] - color);
        return std::max({gap.r, gap.g, gap.b, gap.a}) > tolerance_ ? kNoFit : glm::dot(gap, gap);
    }

    // Whether the colour hardly changes on one side of a sample. With no edge width, each sample may be a band.
    bool isCalm(int sample, int side) const {
        return edgeWidth_ == 0 || sample + side < 0 || sample + side >= count_ ||
               errorAt(sample, samples_[sample + side]) < kNoFit;
    }

    bool isEdge(int from, int to) const {
        return to < count_ && isCalm(to, 1) && glm::distance(samples_[from], samples_[to]) > 3 * tolerance_;
    }

    float flatError(int from, int to, glm::vec4 color) const {
        float error = 0;
        for (int sample = from; sample < to && error < kNoFit; ++sample) error += errorAt(sample, color);
        return error;
    }

    // The sum of squares, or no fit once it passes the budget.
    float segmentError(int from, int to, Interpolation shape, float budget) const {
        if (shape == Interpolation::Constant && !isCalm(to, 1) && errorAt(to, samples_[from]) == kNoFit) return kNoFit;
        const bool mayEndInEdge = shape == Interpolation::Constant && to - from > 2 * edgeWidth_ && isEdge(from, to);
        const auto error = [&](int sample) {
            float share = static_cast<float>(sample - from) / static_cast<float>(to - from);
            if (shape == Interpolation::Smooth) share *= share * (3 - 2 * share);
            if (shape != Interpolation::Constant)
                return errorAt(sample, samples_[from] + (samples_[to] - samples_[from]) * share);
            const float flat = errorAt(sample, samples_[from]);
            return mayEndInEdge && sample >= to - edgeWidth_ ? std::min(flat, tolerance_ * tolerance_) : flat;
        };
        // A few samples far apart rule most segments out at once.
        for (const int eighth : {4, 2, 6, 7, 1, 3, 5})
            if (error(from + (to - from) * eighth / 8) >= budget) return kNoFit;
        float sum = 0;
        for (int sample = to - 1; sample > from && sum < budget; --sample) sum += error(sample);
        return sum;
    }

    float positionOf(float sample) const {
        return std::round(sample / static_cast<float>(std::max(count_ - 1, 1)) * 1e4F) / 1e4F;
    }

    // Just before the first sample that is more like the right side than the left.
    float edgeBetween(int left, int right) const {
        int first = left + 1;
        while (first < right &&
               glm::distance(samples_[first], samples_[left]) < glm::distance(samples_[first], samples_[right]))
            ++first;
        return positionOf(static_cast<float>(first) - 0.5F);
    }

    Color medianColor(int from, int to) const {
        return toColor(medianOf({samples_.begin() + from, samples_.begin() + to}));
    }

    const std::vector<glm::vec4>& samples_;
    int count_;
    float tolerance_;
    int edgeWidth_;
};

} // namespace

glm::vec4 medianOf(std::vector<glm::vec4> colors) {
    glm::vec4 median;
    const auto middle = colors.begin() + std::ssize(colors) / 2;
    for (int channel = 0; channel < 4; ++channel) {
        std::nth_element(colors.begin(), middle, colors.end(),
                         [channel](const glm::vec4& a, const glm::vec4& b) { return a[channel] < b[channel]; });
        median[channel] = (*middle)[channel];
    }
    return median;
}

std::vector<RampStop> fitStops(const std::vector<glm::vec4>& samples, float tolerance, int edgeWidth) {
    return StopFitter(samples, tolerance, edgeWidth).stops();
}

} // namespace inkfrost
