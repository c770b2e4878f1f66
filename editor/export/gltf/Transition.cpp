#include "editor/export/gltf/Transition.h"

#include <glm/glm.hpp>

#include "editor/export/gltf/Probes.h"

namespace inkfrost {
namespace {

constexpr int kFacings = 100, kSamplesEachSide = 4, kPatternSamples = 8;
static_assert((2 * kSamplesEachSide + 1) * kPatternSamples <= GraphMeter::kMaxConditions);

struct ToneSample {
    float facing = 0, weight = 0;
    glm::vec3 color{0};
};

float litShare(float from, float to, float facing) {
    return std::clamp((facing - from) / (to - from), 0.F, 1.F);
}

/// For each sample, what it adds to the best line's dark end and to its bright end.
std::vector<glm::vec2> endWeights(const std::vector<ToneSample>& samples, float from, float to) {
    float total = 0, mean = 0, spread = 1e-12F;
    for (const ToneSample& sample : samples) {
        total += sample.weight;
        mean += sample.weight * litShare(from, to, sample.facing);
    }
    mean /= total;
    for (const ToneSample& sample : samples) {
        const float away = litShare(from, to, sample.facing) - mean;
        spread += sample.weight * away * away;
    }
    std::vector<glm::vec2> weights;
    weights.reserve(samples.size());
    for (const ToneSample& sample : samples) {
        const float slope = sample.weight * (litShare(from, to, sample.facing) - mean) / spread;
        weights.emplace_back(sample.weight / total - mean * slope, sample.weight / total + (1 - mean) * slope);
    }
    return weights;
}

/// The mean distance from the curve to the best line, in sRGB.
float errorOf(const std::vector<ToneSample>& curve, float from, float to, float ambient) {
    const std::vector<glm::vec2> weights = endWeights(curve, from, to);
    glm::vec3 dark(0), bright(0);
    for (std::size_t i = 0; i < curve.size(); ++i) {
        dark += curve[i].color * weights[i].x;
        bright += curve[i].color * weights[i].y;
    }
    // MToon lets ambient light into its shade, even where the material does not.
    dark = glm::max(dark, bright * (ambient / (1 + ambient)));
    float sum = 0;
    for (const ToneSample& sample : curve) {
        const float share = litShare(from, to, sample.facing);
        for (int channel = 0; channel < 3; ++channel) {
            const float fitted = dark[channel] + (bright[channel] - dark[channel]) * share;
            // A square root is near enough to sRGB.
            sum +=
                std::abs(std::sqrt(std::max(fitted, 0.F)) - std::sqrt(sample.color[channel])) * (1.5F + sample.facing);
        }
    }
    return sum / (3 * 1.5F * curve.size());
}

/// Whether a good share of the whole change in tone comes in one step, at this N·L.
bool jumpsAt(const std::vector<ToneSample>& curve, float facing) {
    const auto change = [&](int a, int b) {
        return glm::distance(glm::sqrt(curve[a].color), glm::sqrt(curve[b].color));
    };
    const int after = std::clamp<int>(std::lround((facing + 1) / 2 * kFacings), 1, kFacings - 1);
    return change(after - 1, after) > 0.4F * change(0, kFacings - 1);
}

/// A screen-space pattern cannot be kept, so each condition is spread over it to find its mean tone.
std::vector<MeterCondition> overPattern(const PartMeter& part, const std::vector<MeterCondition>& conditions,
                                        int seed = 0) {
    if (!part.compiled.program.surface.reads("pixel")) return conditions;
    std::vector<MeterCondition> spread;
    for (MeterCondition condition : conditions) {
        condition.weight /= kPatternSamples;
        for (int i = 0; i < kPatternSamples; ++i) {
            condition.pixel = evenlySpread(seed++) * 997.F;
            spread.push_back(condition);
        }
    }
    return spread;
}

std::vector<ToneSample> curveOf(const PartMeter& part, const MeterSheet& probes) {
    std::vector<ToneSample> curve;
    for (int i = 0; i < kFacings; ++i) {
        const float facing = (2.F * i + 1) / kFacings - 1;
        const auto conditions = overPattern(part, {{.facing = facing}}, i * kPatternSamples);
        const glm::vec3 color = meanReading(part.meter.colors(part.part, probes, conditions));
        // More of what a camera sees is lit than not, and the eye tells dark tones apart best.
        curve.push_back({facing, (1.5F + facing) / (0.05F + (color.r + color.g + color.b) / 3), color});
    }
    return curve;
}

/// A few samples on each side of the transition's middle, each weighing as much as the stretch that it stands for.
std::vector<ToneSample> fewSamples(const std::vector<ToneSample>& curve, float middle) {
    std::vector<ToneSample> few;
    for (const float end : {-1.F, 1.F}) {
        for (int i = 0; i < kSamplesEachSide; ++i) {
            const float facing = glm::mix(middle, end, (i + 0.5F) / kSamplesEachSide);
            const auto nearest = std::min<std::size_t>((facing + 1) / 2 * kFacings, kFacings - 1);
            few.push_back({facing, curve[nearest].weight * std::abs(end - middle)});
        }
    }
    return few;
}

} // namespace

Transition fitTransition(const PartMeter& part, const MeterSheet& probes) {
    const std::vector<ToneSample> curve = curveOf(part, probes);
    const float ambient = part.meter.ambient();
    Transition best;
    best.error = errorOf(curve, best.from, best.to, ambient);
    const auto consider = [&](float from, float to) {
        const float error = errorOf(curve, from, to, ambient);
        if (error < best.error - 1e-6F) best = {from, to, error};
    };
    const auto edge = [](int index) { return 2.F * index / kFacings - 1; };
    // As hard as it can be without reaching a toony factor of 1, which divides by zero.
    constexpr float kHalfHardEdge = 0.005F;
    for (int from = 1; from < kFacings; ++from) consider(edge(from) - kHalfHardEdge, edge(from) + kHalfHardEdge);
    // A look of flat bands should stay crisp, so a soft fit has to be much the nearer.
    const Transition crisp = best;
    for (int width = 1; width <= kFacings; width += 1 + width / 8)
        for (int to = kFacings; to >= width; to -= 1 + width / 16) consider(edge(to - width), edge(to));
    if (crisp.error < 1.7F * best.error && jumpsAt(curve, crisp.from)) best = crisp;
    best.error *= 255;

    const std::vector<ToneSample> few = fewSamples(curve, (best.from + best.to) / 2);
    const std::vector<glm::vec2> ends = endWeights(few, best.from, best.to);
    // The weights of each end add up to 1, so that is how much of the emission to take out.
    const auto addTerm = [&](MeterCondition condition, glm::vec2 weights) {
        const float lit = condition.weight = weights.y / (1 + ambient);
        best.lit.push_back(condition);
        condition.weight = weights.x - ambient * lit;
        best.shade.push_back(condition);
    };
    for (std::size_t i = 0; i < few.size(); ++i) addTerm({.facing = few[i].facing}, ends[i]);
    // It faces away as well, for the nodes that read a light's direction but not its colour.
    const MeterCondition inTheDark{.facing = -1, .lit = false};
    addTerm(inTheDark, {-1, -1});
    best.lit = overPattern(part, best.lit);
    best.shade = overPattern(part, best.shade);
    best.emission = overPattern(part, {inTheDark}, 2 * kSamplesEachSide * kPatternSamples);
    return best;
}

} // namespace inkfrost
