#include "renderer/ramp/Operations.h"

#include <algorithm>
#include <glm/glm.hpp>

#include "renderer/ramp/ColorModels.h"
#include "renderer/ramp/FitStops.h"
#include "renderer/ramp/Sampling.h"

namespace inkfrost {
namespace {

float shareOf(std::size_t part, std::size_t whole) {
    return static_cast<float>(part) / static_cast<float>(std::max<std::size_t>(whole, 1));
}

template <typename Change>
void changePaint(RampRow& row, Change change) {
    if (!row.paint) return;
    auto paint = std::make_shared<RampPaint>(*row.paint);
    change(paint->pixels);
    row.paint = std::move(paint);
}

// Each segment becomes its own mirror image, then the stops that add nothing are dropped.
std::vector<RampStop> mirroredStops(const std::vector<RampStop>& stops) {
    const auto mirror = [](float share) { return std::round((1 - share) * 1e6F) / 1e6F; };
    std::vector<RampStop> mirrored;
    for (std::size_t i = stops.size(); i-- > 0;) {
        RampStop stop = stops[i];
        stop.position = mirror(stop.position);
        stop.midpoint = i > 0 ? mirror(stops[i - 1].midpoint) : 0.5F;
        const bool bandFollowed = stops[i].interpolation == Interpolation::Constant;
        const bool bandLed = i > 0 && stops[i - 1].interpolation == Interpolation::Constant;
        if (bandFollowed || bandLed) {
            // The flat band that this stop began now needs a stop at its other end.
            const float bandEnd = i + 1 < stops.size() ? mirror(stops[i + 1].position) : 0;
            const bool hasWidth = bandEnd < stop.position;
            if (bandFollowed && hasWidth)
                mirrored.push_back({bandEnd, stop.color, Interpolation::Constant, 0.5F, stop.unknown});
            const bool needed = bandFollowed ? (i > 0 ? !bandLed : !hasWidth) : stop.position > 0;
            if (!needed) continue;
        }
        stop.interpolation = i > 0 && !bandLed ? stops[i - 1].interpolation : Interpolation::Linear;
        mirrored.push_back(std::move(stop));
    }
    return mirrored.empty() ? stops : mirrored;
}

} // namespace

RampRow bandsOf(const std::vector<Color>& colors) {
    RampRow row;
    for (const Color color : colors)
        row.stops.push_back({shareOf(row.stops.size(), colors.size()), color, Interpolation::Constant});
    return row;
}

int addStop(RampRow& row, float position) {
    RampStop stop{std::clamp(position, 0.F, 1.F)};
    stop.color = toColor(row.stops.empty() ? evaluate(row, position) : evaluateStops(row, position));
    const auto next = std::find_if(row.stops.begin(), row.stops.end(),
                                   [&](const RampStop& other) { return other.position > stop.position; });
    if (!row.stops.empty()) stop.interpolation = (next == row.stops.begin() ? next : next - 1)->interpolation;
    const auto index = static_cast<int>(next - row.stops.begin());
    row.stops.insert(next, stop);
    return index;
}

int moveStop(RampRow& row, int index, float position) {
    auto& stops = row.stops;
    position = stops[index].position = std::clamp(position, 0.F, 1.F);
    for (; index > 0 && stops[index - 1].position > position; --index) std::swap(stops[index], stops[index - 1]);
    for (; index + 1 < std::ssize(stops) && stops[index + 1].position < position; ++index)
        std::swap(stops[index], stops[index + 1]);
    return index;
}

void reverseRow(RampRow& row) {
    row.stops = mirroredStops(row.stops);
    changePaint(row, [](auto& pixels) { std::reverse(pixels.begin(), pixels.end()); });
}

void distributeStops(RampRow& row) {
    if (row.stops.size() < 2) return;
    std::vector<std::size_t> places{0};
    for (std::size_t i = 1; i < row.stops.size(); ++i)
        places.push_back(places.back() + (row.stops[i].position > row.stops[i - 1].position ? 1 : 0));
    const bool endsInBand = row.stops[row.stops.size() - 2].interpolation == Interpolation::Constant;
    for (std::size_t i = 0; i < row.stops.size(); ++i)
        row.stops[i].position = shareOf(places[i], places.back() + (endsInBand ? 1 : 0));
}

void snapStops(RampRow& row, int divisions) {
    const auto steps = static_cast<float>(std::max(divisions, 1));
    for (RampStop& stop : row.stops) stop.position = std::round(stop.position * steps) / steps;
}

void makeBands(RampRow& row, int count) {
    std::vector<Color> colors(std::clamp(count, 1, kMaxRampStops));
    for (std::size_t i = 0; i < colors.size(); ++i)
        colors[i] = toColor(evaluate(row, colors.size() > 1 ? shareOf(i, colors.size() - 1) : 0.5F));
    row.stops = bandsOf(colors).stops;
    row.paint = nullptr;
}

void shiftColors(RampRow& row, glm::vec3 shift) {
    const auto shifted = [shift](glm::vec4 color) {
        const glm::vec3 hsv = toHsv(color);
        return glm::vec4(fromHsv({hsv.x + shift.x, std::clamp(hsv.y * (1 + shift.y), 0.F, 1.F),
                                  std::clamp(hsv.z * (1 + shift.z), 0.F, 1.F)}),
                         color.a);
    };
    if (shift == glm::vec3(0)) return;
    for (RampStop& stop : row.stops) stop.color = toColor(shifted(toVector(stop.color)));
    changePaint(row, [&](auto& pixels) {
        for (glm::u16vec4& pixel : pixels) pixel = toPaintPixel(toColor(shifted(fromPaintPixel(pixel))));
    });
}

void paintToStops(RampRow& row, float tolerance) {
    std::vector<glm::vec4> samples(kFitSamples);
    for (std::size_t i = 0; i < samples.size(); ++i) samples[i] = evaluate(row, shareOf(i, samples.size() - 1));
    std::vector<RampStop> stops = fitStops(samples, tolerance, 1);
    // Samples place an edge only roughly, so one that a stop made goes back to exactly where it was.
    float previous = 0;
    for (RampStop& stop : stops) {
        const auto old = std::find_if(row.stops.begin(), row.stops.end(), [&](const RampStop& other) {
            return std::abs(other.position - stop.position) < 0.6F / (kFitSamples - 1);
        });
        previous = stop.position = std::max(previous, old == row.stops.end() ? stop.position : old->position);
    }
    row.stops = std::move(stops);
    row.blend = BlendSpace::Srgb;
    row.paint = nullptr;
}

} // namespace inkfrost
