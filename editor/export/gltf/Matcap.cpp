#include "editor/export/gltf/Matcap.h"

#include <algorithm>
#include <array>
#include <glm/glm.hpp>
#include <glm/gtc/constants.hpp>

#include "editor/export/gltf/Probes.h"
#include "renderer/material/MaskFitter.h"
#include "renderer/scene/MeshTopology.h"

namespace inkfrost {
namespace {

constexpr int kMatcapSide = 128, kSmallSide = kMatcapSide / 4;

/// A column of balls. Each is one spot of the surface, turned to face every way that the camera can see.
MeterSheet ballsOf(const Mesh& mesh, const Scene& scene, int side, int spotsEachWay) {
    // Triangles that are smaller than a pixel would add cost and nothing else.
    const int rings = side < kMatcapSide ? 6 : 16, spokes = rings * 5 / 2;
    const int spots = spotsEachWay * spotsEachWay;
    const glm::mat3 toObject = glm::transpose(glm::mat3(viewMatrices(scene.stage.camera, 1, {}, 1).view) *
                                              glm::mat3(scene.objects.at(0).transform));
    MeterSheet sheet{probeSheet(mesh, spotsEachWay).surface, {side, side * spots}};
    Mesh& balls = sheet.surface;
    balls.tangents.clear();
    sheet.places.resize(spots, glm::vec2(0));
    for (int spot = 0; spot < spots; ++spot) {
        for (int ring = 0; ring <= rings; ++ring) {
            for (int spoke = 0; spoke <= spokes; ++spoke) {
                const float tilt = glm::half_pi<float>() * ring / rings, turn = glm::two_pi<float>() * spoke / spokes;
                const glm::vec2 across = glm::vec2(std::cos(turn), std::sin(turn)) * std::sin(tilt);
                const std::uint32_t vertex = copyVertex(balls, spot), inner = vertex - spokes - 1;
                balls.normals[vertex] = balls.smoothNormals[vertex] =
                    unitOr(toObject * glm::vec3(across, std::cos(tilt)));
                sheet.places.emplace_back((across.x + 1) / 2, (spot + (across.y + 1) / 2) / spots);
                if (ring > 0 && spoke > 0)
                    balls.indices.insert(balls.indices.end(),
                                         {inner - 1, vertex - 1, vertex, inner - 1, vertex, inner});
            }
        }
    }
    return sheet;
}

using Watched = MeterCondition::Watched;

float brightnessOf(const glm::vec4& color) {
    return (color.r + color.g + color.b) / 3;
}

/// One ball from a column of them. The median leaves out what only a few have, such as a grain of sparkle.
/// Under painted masks it is the dimmest, or the hair's shine would land on the nose.
GraphMeter::Readings sharedBall(const PartMeter& part, const GraphMeter::Readings& all, int side) {
    GraphMeter::Readings ball(static_cast<std::size_t>(side) * side);
    std::vector<std::pair<float, std::size_t>> spots(all.size() / ball.size());
    const auto middle = spots.begin() + (hasPaintedMasks(*part.compiled.material) ? 0 : (std::ssize(spots) - 1) / 2);
    for (std::size_t pixel = 0; pixel < ball.size(); ++pixel) {
        for (std::size_t spot = 0, at = pixel; spot < spots.size(); ++spot, at += ball.size())
            spots[spot] = {brightnessOf(all[at]), at};
        std::ranges::nth_element(spots, middle);
        const glm::vec4 median = all[middle->second];
        ball[pixel] = {glm::clamp(glm::vec3(median), 0.F, 1.F), median.w < 0 ? -1 : 1};
    }
    padReadings(ball, glm::ivec2(side));
    return ball;
}

bool ballsAreAlike(const GraphMeter::Readings& all, int side) {
    const std::size_t ball = static_cast<std::size_t>(side) * side;
    std::size_t unlike = 0;
    for (std::size_t at = ball; at < all.size(); ++at) unlike += glm::distance(all[at], all[at % ball]) > 0.01F ? 1 : 0;
    // Pixels on a hard edge may fall either way.
    return unlike <= all.size() / 500;
}

/// What the real view adds to the surface's dimmed colours.
GraphMeter::Readings addedByView(const PartMeter& part, const MeterSheet& balls, MeterCondition seen, float dimming) {
    seen.facing.reset();
    const std::array conditions{seen, MeterCondition{.weight = -dimming, .facing = std::nullopt, .lit = seen.lit}};
    return part.meter.colors(part.part, balls, conditions);
}

float dimmingOf(const PartMeter& part, const MeterSheet& balls) {
    const GraphMeter::Readings seen = addedByView(part, balls, {.watched = Watched::All}, 0);
    const GraphMeter::Readings plain = addedByView(part, balls, {}, 0);
    const int side = balls.size.x;
    std::vector<float> ratios;
    for (int i = 0; i < std::ssize(seen); ++i) {
        // A dark edge is not worth dimming the whole surface for.
        const glm::vec2 at = (glm::vec2(i % side, i / side % side) + 0.5F) * (2.F / side) - 1.F;
        if (glm::length(at) < 0.7F)
            ratios.push_back((brightnessOf(seen[i]) + 0.01F) / (brightnessOf(plain[i]) + 0.01F));
    }
    const auto low = ratios.begin() + std::ssize(ratios) / 12;
    std::ranges::nth_element(ratios, low);
    return *low < 0.5F ? std::max(*low, 0.15F) : 1;
}

} // namespace

Matcap fitMatcap(const PartMeter& part, const Mesh& mesh, const Scene& scene,
                 std::span<const MeterCondition> litTexture, float areaShare) {
    constexpr float kFaintest = 0.01F;
    const std::set<std::string> readers = viewReaders(part.compiled);
    if (readers.empty()) return {};
    // Slots are measured at fewer spots as they get smaller, so that many cost little more than one.
    const int spotsEachWay = areaShare > 0.1F ? 3 : areaShare > 0.05F ? 2 : 1;
    const MeterSheet little = ballsOf(mesh, scene, kSmallSide, spotsEachWay);
    Matcap matcap{.dimming = dimmingOf(part, little)};
    const auto glowOf = [&](const MeterCondition& seen, float dimming) {
        return sharedBall(part, addedByView(part, little, seen, dimming), little.size.x);
    };
    for (const std::string& node : readers) {
        // Once the surface is dimmed, darkening is kept too.
        const MeterCondition seen{.weight = -1, .watched = Watched::One, .node = node};
        const auto shows = [](const glm::vec4& color) { return brightnessOf(color) > kFaintest; };
        if (std::ranges::any_of(glowOf({.watched = Watched::One, .node = node}, 1), shows) ||
            (matcap.dimming < 1 && std::ranges::any_of(glowOf(seen, -1), shows)))
            matcap.nodes.insert(node);
    }
    if (matcap.nodes.empty()) return {};

    const float lit = brightnessOf(meanReading(glowOf({.watched = Watched::All}, matcap.dimming)));
    const float unlit = brightnessOf(meanReading(glowOf({.lit = false, .watched = Watched::All}, matcap.dimming)));
    matcap.lighting = std::clamp(1 - unlit / std::max(lit, 1e-9F), 0.F, 1.F);
    matcap.tinted = matcap.dimming < 1 && !litTexture.empty();

    const bool even = ballsAreAlike(addedByView(part, little, {.watched = Watched::All}, matcap.dimming), kSmallSide);
    const MeterSheet balls = ballsOf(mesh, scene, kMatcapSide, even && !matcap.tinted ? 1 : spotsEachWay);
    GraphMeter::Readings added = addedByView(part, balls, {.watched = Watched::All}, matcap.dimming);
    const auto tints = matcap.tinted ? part.meter.colors(part.part, balls, litTexture) : GraphMeter::Readings();
    const float gain = 1 + matcap.lighting * part.meter.ambient();
    for (std::size_t i = 0; i < added.size(); ++i)
        added[i] /= matcap.tinted ? glm::max(tints[i], 0.01F) * gain : glm::vec4(gain);
    matcap.image = Image(kMatcapSide, kMatcapSide);
    std::ranges::transform(sharedBall(part, added, kMatcapSide), matcap.image.pixels.begin(), storedColor);
    return matcap;
}

std::set<std::string> viewReaders(const CompiledMaterial& compiled) {
    std::set<std::string> readers;
    for (const char* context : {"view", "camera_right", "camera_up"})
        for (std::string& node : compiled.nodesReading(context)) readers.insert(std::move(node));
    return readers;
}

} // namespace inkfrost
