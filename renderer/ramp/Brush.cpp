#include "renderer/ramp/Brush.h"

#include <algorithm>
#include <glm/glm.hpp>

#include "renderer/ramp/Sampling.h"

namespace inkfrost {
namespace {

constexpr int kBrushResolution = 1024;
constexpr double kDabSpacing = 1.0 / kBrushResolution;
constexpr float kFillTolerance = 20 / 255.F;
// For each brush width travelled: how fast a smudge takes colour up, and how fast it lays it down.
constexpr float kSmudgePickUp = 9, kSmudgeLayDown = 4;

// `pixel` is the least width of the soft rim, so that even the hardest brush has no jagged edge.
float brushStrength(float distance, float radius, float hardness, float pixel) {
    const float outer = radius + pixel / 2, inner = std::min(radius * hardness, outer - pixel);
    return 1 - glm::smoothstep(inner, outer, distance);
}

// The stops that make the flat band at `u`, as a range of indices. Empty if the colour fades there.
std::pair<std::size_t, std::size_t> flatBandStops(const RampRow& row, float u) {
    const auto& stops = row.stops;
    if (stops.empty()) return {};
    std::size_t first = 0;
    while (first + 1 < stops.size() && stops[first + 1].position <= u) ++first;
    std::size_t end = first + 1;
    const bool fades = u >= stops[first].position && end < stops.size() &&
                       stops[first].interpolation != Interpolation::Constant &&
                       (stops[end].color != stops[first].color || row.blend == BlendSpace::HsvLong);
    if (fades) return {};
    while (first > 0 && stops[first - 1].color == stops[first].color) --first;
    while (end < stops.size() && stops[end].color == stops[first].color) ++end;
    return {first, end};
}

} // namespace

RampPaint paintForBrush(const RampRow& row) {
    if (!row.paint || row.paint->pixels.empty()) return {std::vector(kBrushResolution, glm::u16vec4(0))};
    const int width = static_cast<int>(row.paint->pixels.size());
    if (width >= kBrushResolution) return *row.paint;
    // An odd multiple keeps a pixel on each old pixel's centre, and an edge on each old edge.
    const int finer = width * (((kBrushResolution + width - 1) / width) | 1);
    RampPaint paint{{}, row.paint->nearest};
    for (int x = 0; x < finer; ++x)
        paint.pixels.push_back(toPaintPixel(evaluatePaint(*row.paint, texelCentre(x, finer))));
    return paint;
}

Stroke::Stroke(Ramp ramp, const Brush& brush) : before_(std::move(ramp)), result_(before_), brush_(brush) {
    brush_.size = std::clamp(brush.size, 0.002F, 2.F);
    brush_.opacity = std::clamp(brush.opacity, 0.F, 1.F);
    if (brush.kind == Brush::Kind::Paint || brush.kind == Brush::Kind::Fill) brush_.opacity *= toVector(brush.color).a;
}

void Stroke::lineTo(BrushPoint point) {
    if (before_.rows.empty() || !std::isfinite(point.u + point.v + point.pressure)) return;
    point = {std::clamp(point.u, -1.F, 2.F), before_.rows.size() > 1 ? std::clamp(point.v, 0.F, 1.F) : 0,
             std::clamp(point.pressure, 0.F, 1.F)};
    if (const auto from = last_) {
        // Dabs fall at even steps along the whole path, wherever its points happen to be.
        const double length = std::hypot<double>(point.u - from->u, point.v - from->v);
        for (; untilDab_ <= length; untilDab_ += kDabSpacing) {
            const auto along = static_cast<float>(untilDab_ / length);
            dab({std::lerp(from->u, point.u, along), std::lerp(from->v, point.v, along),
                 std::lerp(from->pressure, point.pressure, along)},
                kDabSpacing);
        }
        untilDab_ -= length;
    } else {
        untilDab_ = kDabSpacing;
        carried_.clear();
    }
    dab(point, 0);
    last_ = point;
}

Stroke::Layer& Stroke::layerOf(int row) {
    const auto [found, isNew] = layers_.try_emplace(row);
    Layer& layer = found->second;
    if (isNew) {
        layer.before = paintForBrush(before_.rows[row]);
        layer.coverage.resize(layer.before.pixels.size());
        if (brush_.kind == Brush::Kind::Smudge || brush_.kind == Brush::Kind::Fill)
            layer.colors = sampleRow(before_.rows[row], static_cast<int>(layer.coverage.size()));
    }
    layer.stale = true;
    return layer;
}

void Stroke::dab(BrushPoint point, float travelled) {
    const int middle = rowAt(before_, point.v), count = static_cast<int>(before_.rows.size());
    if (brush_.kind == Brush::Kind::Fill) return fill(middle, std::clamp(point.u, 0.F, 1.F));
    const int reach = static_cast<int>(brush_.size / 2 * static_cast<float>(count));
    for (int row = std::max(middle - reach, 0); row <= std::min(middle + reach, count - 1); ++row)
        dabRow(row, row - middle, point, travelled);
}

void Stroke::dabRow(int row, int rowOffset, BrushPoint point, float travelled) {
    Layer& layer = layerOf(row);
    const int width = static_cast<int>(layer.coverage.size());
    const auto pixelAt = [width](float u) { return std::clamp(static_cast<int>(u * width), 0, width - 1); };
    const float radius = brush_.size / 2, pixel = 1.F / static_cast<float>(width);
    const float across = static_cast<float>(rowOffset) / static_cast<float>(before_.rows.size());

    const glm::vec4* carried = nullptr;
    if (brush_.kind == Brush::Kind::Smudge) {
        const glm::vec4 beneath = layer.colors[pixelAt(point.u)];
        glm::vec4& tip = carried_.try_emplace(rowOffset, beneath).first->second;
        tip = glm::mix(tip, beneath, 1 - std::exp(-kSmudgePickUp * travelled / brush_.size));
        if (travelled == 0) return;
        carried = &tip;
    }
    const float layDown = 1 - std::exp(-kSmudgeLayDown * travelled / brush_.size);
    for (int x = pixelAt(point.u - radius - pixel); x <= pixelAt(point.u + radius + pixel); ++x) {
        const float distance = glm::length(glm::vec2(texelCentre(x, width) - point.u, across));
        const float strength = brushStrength(distance, radius, brush_.hardness, pixel);
        layer.coverage[x] = std::max(layer.coverage[x], strength * point.pressure * brush_.opacity);
        if (carried) layer.colors[x] = glm::mix(layer.colors[x], *carried, strength * layDown);
    }
}

void Stroke::fill(int row, float u) {
    const RampRow& source = before_.rows[row];
    const auto [first, end] = flatBandStops(source, u);
    if (first != end && (!source.paint || evaluatePaint(*source.paint, u).a == 0)) {
        const glm::vec4 color(glm::vec3(toVector(brush_.color)), brush_.opacity);
        for (std::size_t stop = first; stop < end; ++stop)
            result_.rows[row].stops[stop].color = toColor(layOver(color, toVector(source.stops[stop].color)));
        return;
    }
    Layer& layer = layerOf(row);
    const int width = static_cast<int>(layer.coverage.size());
    const int seed = std::min(static_cast<int>(u * width), width - 1);
    if (layer.coverage[seed] > 0) return;
    const auto similar = [&](int x) {
        return glm::all(glm::lessThanEqual(glm::abs(layer.colors[x] - layer.colors[seed]), glm::vec4(kFillTolerance)));
    };
    // It takes in the first pixel that differs too, or a sliver of the old colour would show at a hard edge.
    int left = seed, right = seed;
    while (left > 0 && similar(left)) --left;
    while (right < width - 1 && similar(right)) ++right;
    std::fill(layer.coverage.begin() + left, layer.coverage.begin() + right + 1, brush_.opacity);
}

void Stroke::flatten(int row, const Layer& layer) {
    RampPaint paint = layer.before;
    for (std::size_t x = 0; x < paint.pixels.size(); ++x) {
        const float coverage = layer.coverage[x];
        if (coverage < 0.5F / 255) continue;
        glm::vec4 color = fromPaintPixel(paint.pixels[x]);
        if (brush_.kind == Brush::Kind::Erase) {
            color.a *= 1 - coverage;
        } else {
            const glm::vec3 ink = brush_.kind == Brush::Kind::Smudge ? layer.colors[x] : toVector(brush_.color);
            color = layOver({ink, coverage}, color);
        }
        // Eight bits are all that a shader sees, and they halve the size of the file.
        const Color rounded = toColor(color);
        paint.pixels[x] = rounded.a == 0 ? glm::u16vec4(0) : toPaintPixel(rounded);
    }
    RampRow& target = result_.rows[row];
    if (paint == layer.before) {
        target.paint = before_.rows[row].paint;
        return;
    }
    // An imported image has no stops, so the eraser would have nothing to uncover.
    if (brush_.kind == Brush::Kind::Erase && target.stops.empty())
        for (const float end : {0.F, 1.F}) target.stops.push_back({end, toColor(evaluate(before_.rows[row], end))});
    const bool blank = std::all_of(paint.pixels.begin(), paint.pixels.end(), [](glm::u16vec4 p) { return p.a == 0; });
    target.paint = blank ? nullptr : std::make_shared<RampPaint>(std::move(paint));
}

const Ramp& Stroke::result() {
    for (auto& [row, layer] : layers_)
        if (std::exchange(layer.stale, false)) flatten(row, layer);
    return result_;
}

} // namespace inkfrost
