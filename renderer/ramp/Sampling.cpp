#include "renderer/ramp/Sampling.h"

#include <algorithm>
#include <glm/glm.hpp>

#include "renderer/ramp/ColorModels.h"

namespace inkfrost {
namespace {

constexpr int kBlendedLines = 128;

// NaN becomes 0.
float withinRamp(float coordinate) {
    return coordinate > 0 ? std::min(coordinate, 1.F) : 0;
}

glm::vec4 intoBlendSpace(Color color, BlendSpace blend) {
    const glm::vec4 srgb = toVector(color);
    if (blend == BlendSpace::Srgb) return srgb;
    if (blend == BlendSpace::Linear) return {decodeSrgb(srgb), srgb.a};
    return {blend == BlendSpace::Oklab ? toOklab(srgb) : toHsv(srgb), srgb.a};
}

glm::vec4 outOfBlendSpace(glm::vec4 color, BlendSpace blend) {
    if (blend == BlendSpace::Srgb) return color;
    if (blend == BlendSpace::Linear) return {encodeSrgb(color), color.a};
    return {blend == BlendSpace::Oklab ? fromOklab(color) : fromHsv(color), color.a};
}

void chooseWayRound(glm::vec4& from, glm::vec4& to, bool longWay) {
    // A grey has no hue, so the short way to it passes through none.
    if (from.y == 0) from.x = to.x;
    if (to.y == 0) to.x = from.x;
    float turn = to.x - from.x;
    if (std::abs(turn) > 0.5F) turn -= glm::sign(turn);
    if (longWay) turn += turn > 0 ? -1.F : 1.F;
    to.x = from.x + turn;
}

glm::vec4 withPaint(const RampRow& row, glm::vec4 base, float u) {
    if (!row.paint) return base;
    const glm::vec4 paint = evaluatePaint(*row.paint, u);
    return paint.a > 0 || row.stops.empty() ? layOver(paint, base) : base;
}

} // namespace

bool RampRow::operator==(const RampRow& other) const {
    return stops == other.stops && blend == other.blend && unknown == other.unknown && name == other.name &&
           (paint == other.paint || (paint && other.paint && *paint == *other.paint));
}

bool isWithinLimits(const Ramp& ramp) {
    std::size_t painted = 0;
    for (const RampRow& row : ramp.rows) {
        if (std::ssize(row.stops) > kMaxRampStops) return false;
        painted += row.paint ? row.paint->pixels.size() : 0;
    }
    return std::ssize(ramp.rows) <= kMaxRampRows && painted <= kMaxPaintPixels;
}

RampSegment::RampSegment(const RampStop& from, const RampStop& to, BlendSpace blend)
    : start_(from.position),
      length_(to.position - from.position),
      midpoint_(from.midpoint),
      interpolation_(from.interpolation),
      blend_(from.interpolation == Interpolation::Constant ? BlendSpace::Srgb : blend) {
    from_ = intoBlendSpace(from.color, blend_);
    to_ = intoBlendSpace(to.color, blend_);
    if (blend_ == BlendSpace::HsvShort || blend_ == BlendSpace::HsvLong)
        chooseWayRound(from_, to_, blend_ == BlendSpace::HsvLong);
}

glm::vec4 RampSegment::at(float u) const {
    if (interpolation_ == Interpolation::Constant) return from_;
    const float along = withinRamp((u - start_) / length_);
    float share = along == 0 || along == 1 ? along
                  : along < midpoint_      ? 0.5F * along / midpoint_
                                           : 0.5F + 0.5F * (along - midpoint_) / (1 - midpoint_);
    if (interpolation_ == Interpolation::Smooth) share *= share * (3 - 2 * share);
    return outOfBlendSpace(from_ + (to_ - from_) * share, blend_);
}

glm::vec4 evaluateStops(const RampRow& row, float u) {
    if (row.stops.empty()) return glm::vec4(0);
    u = withinRamp(u);
    const auto next = std::upper_bound(row.stops.begin(), row.stops.end(), u,
                                       [](float place, const RampStop& stop) { return place < stop.position; });
    if (next == row.stops.begin()) return toVector(next->color);
    if (next == row.stops.end()) return toVector(row.stops.back().color);
    return RampSegment(next[-1], *next, row.blend).at(u);
}

glm::vec4 evaluatePaint(const RampPaint& paint, float u) {
    const int width = static_cast<int>(paint.pixels.size());
    if (width == 0) return glm::vec4(0);
    const float place = withinRamp(u) * static_cast<float>(width);
    const int nearest = std::min(static_cast<int>(place), width - 1);
    const float offset = place - 0.5F - static_cast<float>(nearest);
    const glm::u16vec4 pixel = paint.pixels[nearest];
    const glm::u16vec4 other = paint.pixels[std::clamp(nearest + (offset < 0 ? -1 : 1), 0, width - 1)];
    // A texel's centre must give exactly that texel, although a float cannot name it exactly.
    if (paint.nearest || pixel == other || std::abs(offset) < place * 3e-7F) return fromPaintPixel(pixel);
    return mixByAlpha(fromPaintPixel(pixel), fromPaintPixel(other), std::abs(offset));
}

glm::vec4 layOver(glm::vec4 top, glm::vec4 bottom) {
    const float showing = bottom.a * (1 - top.a);
    if (showing <= 0) return top;
    const float alpha = top.a + showing;
    return {glm::vec3(top + (bottom - top) * (showing / alpha)), bottom.a == 1 ? 1 : alpha};
}

glm::vec4 mixByAlpha(glm::vec4 from, glm::vec4 to, float share) {
    const float alpha = from.a + (to.a - from.a) * share;
    return {glm::vec3(from + (to - from) * (alpha > 0 ? share * to.a / alpha : share)), alpha};
}

glm::vec4 fromPaintPixel(glm::u16vec4 pixel) {
    return glm::vec4(pixel) / 65535.F;
}

glm::u16vec4 toPaintPixel(glm::vec4 color) {
    return {glm::clamp(color, 0.F, 1.F) * 65535.F + 0.5F};
}

std::vector<glm::vec4> sampleRow(const RampRow& row, int width) {
    std::vector<glm::vec4> samples(width);
    int x = 0;
    for (std::size_t next = 0; next <= row.stops.size(); ++next) {
        const float end = next < row.stops.size() ? row.stops[next].position : 2;
        if (x == width || texelCentre(x, width) >= end) continue;
        const bool between = next > 0 && next < row.stops.size();
        const RampStop flat{.color = toColor(evaluateStops(row, texelCentre(x, width))),
                            .interpolation = Interpolation::Constant};
        const RampSegment segment(between ? row.stops[next - 1] : flat, between ? row.stops[next] : flat, row.blend);
        for (float u = 0; x < width && (u = texelCentre(x, width)) < end; ++x)
            samples[x] = withPaint(row, segment.at(u), u);
    }
    return samples;
}

float rowCoordinate(const Ramp& ramp, float v) {
    const auto count = static_cast<float>(ramp.rows.size());
    return ramp.blendRows ? withinRamp(v) * (count - 1) : withinRamp(v) * count - 0.5F;
}

int rowAt(const Ramp& ramp, float v) {
    const int last = static_cast<int>(ramp.rows.size()) - 1;
    return std::max(0, std::min(static_cast<int>(std::lround(rowCoordinate(ramp, v))), last));
}

float rowCentre(const Ramp& ramp, int row) {
    const int count = std::max(static_cast<int>(ramp.rows.size()), 1);
    return ramp.blendRows && count > 1 ? static_cast<float>(row) / static_cast<float>(count - 1)
                                       : texelCentre(row, count);
}

glm::vec4 evaluate(const RampRow& row, float u) {
    return withPaint(row, evaluateStops(row, u), u);
}

glm::vec4 evaluate(const Ramp& ramp, float u, float v) {
    if (ramp.rows.empty()) return {0, 0, 0, 1};
    if (!ramp.blendRows || ramp.rows.size() == 1) return evaluate(ramp.rows[rowAt(ramp, v)], u);
    const float place = rowCoordinate(ramp, v);
    const std::size_t above = std::min(static_cast<std::size_t>(place), ramp.rows.size() - 2);
    return glm::mix(evaluate(ramp.rows[above], u), evaluate(ramp.rows[above + 1], u),
                    place - static_cast<float>(above));
}

Image bake(const Ramp& ramp, int width) {
    const int gaps = std::max(static_cast<int>(ramp.rows.size()) - 1, 0);
    const int linesPerGap = ramp.blendRows && gaps > 0 ? std::max(kBlendedLines / gaps, 1) : 1;
    if (width < 1) return {};
    Image image(width, gaps * linesPerGap + 1);
    for (int row = 0; row < std::ssize(ramp.rows); ++row) {
        const std::vector<glm::vec4> samples = sampleRow(ramp.rows[row], width);
        std::transform(samples.begin(), samples.end(), &image.at(0, row * linesPerGap), toColor);
    }
    for (int line = 0; line < image.height; ++line) {
        const int step = line % linesPerGap, share = step * 4096 / linesPerGap;
        if (step == 0) continue;
        // In whole numbers, as this is half a million texels on each move of a stroke.
        const auto mix = [share](int a, int b) {
            return static_cast<std::uint8_t>(a + (((b - a) * share + 2048) >> 12));
        };
        const Color *above = &image.at(0, line - step), *below = &image.at(0, line - step + linesPerGap);
        std::transform(above, above + width, below, &image.at(0, line), [mix](Color a, Color b) {
            return Color{mix(a.r, b.r), mix(a.g, b.g), mix(a.b, b.b), mix(a.a, b.a)};
        });
    }
    return image;
}

} // namespace inkfrost
