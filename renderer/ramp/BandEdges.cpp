#include "renderer/ramp/BandEdges.h"

#include <algorithm>
#include <glm/glm.hpp>

#include "renderer/ramp/Brush.h"
#include "renderer/ramp/Sampling.h"

namespace inkfrost {
namespace {

constexpr int kEdgeSamples = 512;
// A painted edge changes colour at least this fast, and by this much in all.
constexpr float kEdgeSlope = 1.5F, kEdgeContrast = 0.06F;
constexpr float kNarrowestBand = 0.002F;

// Whether the colour changes on the way from this stop to the next, before reaching it.
bool fadesAfter(const RampRow& row, std::size_t index) {
    if (index + 1 >= row.stops.size()) return false;
    const RampStop &stop = row.stops[index], &next = row.stops[index + 1];
    return stop.interpolation != Interpolation::Constant && next.position > stop.position &&
           (stop.color != next.color || row.blend == BlendSpace::HsvLong);
}

std::vector<BandEdge> edgesOfStops(const RampRow& row) {
    std::vector<BandEdge> edges;
    const auto& stops = row.stops;
    for (std::size_t i = 0; i < stops.size(); ++i) {
        const bool fadesIn = i > 0 && fadesAfter(row, i - 1), fadesOut = fadesAfter(row, i);
        const bool steps = i > 0 && stops[i - 1].color != stops[i].color;
        if (!fadesIn && !fadesOut && !steps) continue;
        BandEdge edge{stops[i].position, stops[i].position};
        // One fade between two flat bands is a soft edge, and moves as a whole.
        if (fadesOut && !fadesIn && !steps && !fadesAfter(row, i + 1) && edge.start > 0 && stops[i + 1].position < 1)
            edge.end = stops[++i].position;
        const bool hidden = row.paint && evaluatePaint(*row.paint, edge.middle()).a > 0.9F;
        if (!hidden) edges.push_back(edge);
    }
    return edges;
}

std::vector<BandEdge> edgesOfPaint(const RampRow& row) {
    std::vector<BandEdge> edges;
    if (!row.paint) return edges;
    const std::vector<glm::vec4> colors = sampleRow(row, kEdgeSamples);
    const auto steep = [&](int x) {
        return x + 1 < kEdgeSamples && glm::distance(colors[x], colors[x + 1]) * kEdgeSamples > kEdgeSlope &&
               evaluatePaint(*row.paint, static_cast<float>(x + 1) / kEdgeSamples).a > 0;
    };
    for (int first = 0, last = 0; first < kEdgeSamples; first = ++last) {
        while (steep(last)) ++last;
        if (glm::distance(colors[first], colors[last]) > kEdgeContrast)
            edges.push_back({texelCentre(first, kEdgeSamples), texelCentre(last, kEdgeSamples)});
    }
    return edges;
}

} // namespace

std::vector<BandEdge> bandEdges(const RampRow& row) {
    std::vector<BandEdge> all = edgesOfStops(row), edges;
    for (const BandEdge& edge : edgesOfPaint(row)) all.push_back(edge);
    std::sort(all.begin(), all.end(), [](const BandEdge& a, const BandEdge& b) { return a.start < b.start; });
    for (const BandEdge& edge : all) {
        if (edges.empty() || edge.start > edges.back().end)
            edges.push_back(edge);
        else
            edges.back().end = std::max(edges.back().end, edge.end);
    }
    return edges;
}

std::optional<BandEdge> bandEdgeNear(const RampRow& row, float u, float reach) {
    std::optional<BandEdge> nearest;
    for (const BandEdge& edge : bandEdges(row)) {
        const float distance = std::max({edge.start - u, u - edge.end, 0.F});
        if (distance > reach) continue;
        nearest = edge;
        reach = distance;
    }
    return nearest;
}

RampRow moveBandEdge(const RampRow& row, const BandEdge& edge, float distance) {
    float low = 0, high = 1;
    for (const BandEdge& other : bandEdges(row)) {
        if (other.end < edge.start) low = std::max(low, other.end);
        if (other.start > edge.end) high = std::min(high, other.start);
    }
    distance = std::clamp(distance, std::min(low + kNarrowestBand - edge.start, 0.F),
                          std::max(high - kNarrowestBand - edge.end, 0.F));
    if (distance == 0 || std::isnan(distance)) return row;
    const BandEdge moved{edge.start + distance, edge.end + distance};
    const auto carry = [low, high](float u, const BandEdge& from, const BandEdge& to) {
        if (u >= from.start && u <= from.end) return u - from.start + to.start;
        if (u <= low || u >= high) return u;
        return u < from.start ? low + (u - low) * (to.start - low) / (from.start - low)
                              : high - (high - u) * (high - to.end) / (high - from.end);
    };

    RampRow result = row;
    float previous = 0;
    for (RampStop& stop : result.stops)
        previous = stop.position = std::clamp(carry(stop.position, edge, moved), previous, 1.F);
    if (row.paint) {
        RampPaint paint = paintForBrush(row);
        const int width = static_cast<int>(paint.pixels.size());
        for (int x = 0; x < width; ++x) {
            const float u = texelCentre(x, width);
            if (u > low && u < high)
                paint.pixels[x] = toPaintPixel(toColor(evaluatePaint(*row.paint, carry(u, moved, edge))));
        }
        if (paint != paintForBrush(row)) result.paint = std::make_shared<RampPaint>(std::move(paint));
    }
    return result;
}

} // namespace inkfrost
