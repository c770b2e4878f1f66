#include <algorithm>
#include <array>
#include <charconv>
#include <glm/glm.hpp>
#include <numbers>

#include "renderer/ramp/ColorModels.h"
#include "renderer/ramp/FormatTools.h"
#include "renderer/ramp/Formats.h"
#include "renderer/ramp/Sampling.h"
#include "renderer/ramp/Tracing.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

struct GimpSegment {
    enum class Curve { Linear, Curved, Sine, SphereIncreasing, SphereDecreasing, Step };
    enum class Mode { Rgb, HsvAnticlockwise, HsvClockwise };

    float left = 0, middle = 0, right = 0;
    glm::vec4 leftColor{0}, rightColor{0};
    Curve curve = Curve::Linear;
    Mode mode = Mode::Rgb;

    float midpoint() const { return right > left ? std::clamp((middle - left) / (right - left), 0.F, 1.F) : 0.5F; }

    float shareAt(float u) const {
        const double along = std::clamp((static_cast<double>(u) - left) / (right - left), 0., 1.);
        const double mid = std::clamp<double>(midpoint(), 1e-9, 1 - 1e-9);
        const double linear = along <= mid ? 0.5 * along / mid : 0.5 + 0.5 * (along - mid) / (1 - mid);
        switch (curve) {
            case Curve::Curved:
                return std::pow(along, std::log(0.5) / std::log(mid));
            case Curve::Sine:
                return (1 - std::cos(std::numbers::pi * linear)) / 2;
            case Curve::SphereIncreasing:
                return std::sqrt(linear * (2 - linear));
            case Curve::SphereDecreasing:
                return 1 - std::sqrt(1 - linear * linear);
            case Curve::Step:
                return u >= middle ? 1 : 0;
            default:
                return linear;
        }
    }

    glm::vec4 at(float u) const {
        const float share = shareAt(u);
        const glm::vec4 mixed = glm::mix(leftColor, rightColor, share);
        if (mode == Mode::Rgb) return mixed;
        const glm::vec3 from = toHsv(leftColor);
        glm::vec3 to = toHsv(rightColor);
        if (mode == Mode::HsvAnticlockwise && to.x <= from.x) ++to.x;
        if (mode == Mode::HsvClockwise && to.x >= from.x) --to.x;
        return {fromHsv(glm::mix(from, to, share)), mixed.a};
    }
};

// Two further numbers may tie an end to the painter's foreground or background. The colour saved with it is used.
GimpSegment readGimpSegment(const LineReader& lines, std::string_view line) {
    std::array<float, 13> n{};
    for (float& number : n) {
        const auto parsed = parseNumber(takeWord(line));
        if (!parsed) lines.fail("expected a segment's 13 numbers, with spaces between and a point for decimals");
        number = *parsed;
    }
    if (n[11] < 0 || n[11] > 5) lines.fail("blend type " + numberText(n[11]) + " is not one of GIMP's, 0 to 5");
    if (n[12] < 0 || n[12] > 2) lines.fail("colour mode " + numberText(n[12]) + " is not one of GIMP's, 0 to 2");
    if (n[0] < -0.001F || n[2] > 1.001F || n[0] > n[2]) lines.fail("a segment must run left to right, within 0 to 1");
    for (int i = 0; i < 11; ++i) n[i] = std::clamp(n[i], 0.F, 1.F);
    return {n[0],
            std::clamp(n[1], n[0], n[2]),
            n[2],
            {n[3], n[4], n[5], n[6]},
            {n[7], n[8], n[9], n[10]},
            static_cast<GimpSegment::Curve>(static_cast<int>(n[11])),
            static_cast<GimpSegment::Mode>(static_cast<int>(n[12]))};
}

std::string gimpSegmentText(const RampStop& from, const RampStop& to) {
    const glm::vec4 a = toVector(from.color);
    const glm::vec4 b = from.interpolation == Interpolation::Constant ? a : toVector(to.color);
    std::string text;
    for (const float number : {from.position, std::lerp(from.position, to.position, from.midpoint), to.position, a.r,
                               a.g, a.b, a.a, b.r, b.g, b.b, b.a}) {
        std::array<char, 32> digits{};
        char* end =
            std::to_chars(digits.data(), digits.data() + digits.size(), number, std::chars_format::fixed, 6).ptr;
        text.append(digits.data(), end) += ' ';
    }
    return text + "0 0";
}

} // namespace

RampFile parseGimpGradient(std::string_view text) {
    LineReader lines(text);
    if (lowerCase(lines.next().value_or("")) != "gimp gradient")
        throw Error("it does not start with \"GIMP Gradient\"");
    std::string name;
    std::string_view line = lines.next().value_or("");
    if (lowerCase(line).starts_with("name:")) {
        name = trimmed(line.substr(5));
        line = lines.next().value_or("");
    }
    const float count = parseNumber(line).value_or(0);
    if (count < 1) lines.fail("expected the number of segments");
    if (count > kMaxRampStops)
        lines.fail("it has more than the limit of " + std::to_string(kMaxRampStops) + " segments");

    StopTracer tracer;
    float reached = 0;
    for (int read = 0; read < static_cast<int>(count); ++read) {
        const auto next = lines.next();
        if (!next)
            throw Error("it is cut off after " + std::to_string(read) + " of its " + numberText(count) + " segments");
        const GimpSegment segment = readGimpSegment(lines, *next);
        if (std::abs(segment.left - reached) > 0.001F) lines.fail("a segment must start where the one before it ends");
        const auto curve = [&](float u) { return segment.at(u); };
        const bool sine = segment.curve == GimpSegment::Curve::Sine, step = segment.curve == GimpSegment::Curve::Step;
        if (segment.right == segment.left) continue;
        if (step) {
            tracer.trace(curve, reached, segment.middle);
            reached = std::max(reached, segment.middle);
        }
        tracer.trace(
            curve, reached, segment.right,
            {.interpolation = sine ? Interpolation::Smooth : Interpolation::Linear, .midpoint = segment.midpoint()});
        reached = std::max(reached, segment.right);
    }
    if (reached < 0.999F) throw Error("its segments stop short of the right end");
    return {{{name, {.rows = {{tracer.stops()}}}}}};
}

std::string encodeGimpGradient(std::string_view name, const RampRow& row) {
    std::vector<RampStop> stops = plainStops(row);
    stops.push_back({1, stops.back().color});
    std::vector<std::string> segments;
    for (std::size_t i = 1; i < stops.size(); ++i)
        if (stops[i].position > stops[i - 1].position) segments.push_back(gimpSegmentText(stops[i - 1], stops[i]));
    return "GIMP Gradient\nName: " + singleLine(name) + '\n' + std::to_string(segments.size()) + '\n' +
           joined(segments, "\n") + '\n';
}

} // namespace inkfrost
