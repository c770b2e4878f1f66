#include <QTest>

#include "renderer/material/Edits.h"
#include "renderer/scene/Shapes.h"
#include "tests/renderer/gl/Easel.h"
#include "tests/support/Errors.h"

using namespace inkfrost;
using namespace inkfrost::testing;

namespace {

Color greyOf(float level) {
    return toColor({level, level, level, 1});
}

/// A wall that fills the view, and a square half a metre wide that hangs a metre before it, out of sight.
SharedMesh wallAndBlocker() {
    Mesh mesh = flatFace({{-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}});
    append(mesh, flatFace({{-0.25F, -0.25F, 1}, {-0.25F, 0.25F, 1}, {0.25F, 0.25F, 1}, {0.25F, -0.25F, 1}}));
    return prepared(mesh);
}

} // namespace

class LightingTest : public QObject {
    Q_OBJECT
    Easel easel_;

private Q_SLOTS:
    void aPointLightFadesToNothingAtItsRange() {
        for (const auto& [range, level] : {std::pair(4.F, 0.25F), {8.F, 0.5625F}, {1.9F, 0.F}}) {
            Stage stage = plainStage();
            stage.lights = {{.type = Light::Type::Point, .position = {0, 0, 2}, .range = range}};
            COMPARE_COLOR(middleOf(easel_.draw(showingNode("lambert"), card(), stage, {9, 9})), greyOf(level));
        }
    }

    void aSpotLightKeepsToItsCone() {
        Stage stage = plainStage();
        // It reaches 0.5 m from the middle, and is at full strength to 0.45 m.
        const float angle = 2 * glm::degrees(std::atan(0.25F));
        stage.lights = {
            {.type = Light::Type::Spot, .position = {0, 0, 2}, .range = 1e5F, .angle = angle, .softness = 0.1F}};
        const Image image = easel_.draw(showingNode("lambert"), card(), stage, {101, 101});
        COMPARE_COLOR(image.at(70, 50), greyOf(2 / std::hypot(2.F, 0.396F)));
        QVERIFY(image.at(74, 50).r > 20 && image.at(74, 50).r < 230);
        COMPARE_COLOR(image.at(76, 50), greyOf(0));
    }

    void sixteenLightsAddUpAndMoreAreRefused() {
        Stage stage = plainStage();
        stage.lights.assign(kMaxLights, {.towardLight = {0, 0, 1}, .intensity = 0.05F});
        COMPARE_COLOR(middleOf(easel_.draw(showingNode("lambert"), card(), stage)), greyOf(0.8F));
        stage.lights.emplace_back();
        QVERIFY(errorFrom([&] { easel_.draw(showingNode("lambert"), card(), stage); }).contains("16"));
    }

    void withNoLightThereIsStillAmbient() {
        Stage stage = plainStage();
        stage.lights.clear();
        stage.ambient = {10, 90, 200};
        COMPARE_COLOR(middleOf(easel_.draw(showingNode("lambert"), card(), stage)), stage.ambient);
    }

    void everyKindOfLightCastsItsShadowWhereGeometrySays() {
        // A lamp 2 m from the wall doubles the square, and throws it away from itself.
        const std::tuple<Light, float, float> cases[] = {
            {{.towardLight = {0.5F, 0, 1}}, -0.75F, -0.25F},
            {{.type = Light::Type::Point, .position = {0.3F, 0, 2}}, -0.8F, 0.2F},
            {{.type = Light::Type::Spot, .position = {-0.3F, 0, 2}, .angle = 100}, -0.2F, 0.8F}};
        for (const auto& [light, from, to] : cases) {
            Stage stage = plainStage();
            stage.lights = {light};
            stage.lights[0].shadows = true;
            const Image image =
                easel_.draw(showingNode("main_light", {}, "shadow"), wallAndBlocker(), stage, {100, 100});
            for (int x = 0; x < 100; ++x) {
                const float at = (x + 0.5F) / 50 - 1;
                if (std::min(std::abs(at - from), std::abs(at - to)) > 0.03F)
                    COMPARE_COLOR(image.at(x, 50), greyOf(at > from && at < to ? 0 : 1));
            }
        }
    }

    void aCastShadowTakesTheRampsShadowColour() {
        constexpr Color kViolet{120, 60, 200};
        Material material = showingNode("ramp_lighting");
        material.ramps.begin()->second = {{{{{0, kViolet, Interpolation::Constant}, {0.2F, greyOf(1)}}}}};
        Stage stage = plainStage();
        stage.lights[0].shadows = true;
        const Image image = easel_.draw(material, wallAndBlocker(), stage, {32, 32});
        COMPARE_COLOR(middleOf(image), kViolet);
        COMPARE_COLOR(image.at(4, 4), greyOf(1));
    }

    void aConvexShapeHasNoAcneAtTheTerminator() {
        for (const int columns : {24, 96}) {
            Stage stage = plainStage({1, 0.4F, 0.2F});
            const Image clean = easel_.draw(presetNamed("toon/cel"), ball(columns), stage, {256, 256});
            stage.lights[0].shadows = true;
            QCOMPARE(differingPixels(clean, easel_.draw(presetNamed("toon/cel"), ball(columns), stage, {256, 256})), 0);
        }
    }

    void bandEdgesAreOnePixelSoftOnlyWithAntialiasing() {
        for (const char* type : {"two_tone", "stepped_lighting", "shade_layers", "ramp_lighting"}) {
            Stage stage = plainStage({1, 0.3F, 0.4F}, 1.2F);
            Material material = showingNode(type);
            setInput(material, {type, "feather"}, 0.F);
            const Image hard = easel_.draw(material, ball(), stage, {128, 128});
            stage.samples = 4;
            const int softened = differingPixels(hard, easel_.draw(material, ball(), stage, {128, 128}), 6);
            QVERIFY2(softened > 40 && softened < 4 * 2 * 128, type);
        }
    }

    void aBiasMapMovesTheShadowsEdge() {
        Material material =
            showingNode("shade_layers", {{"threshold", 0.5F}, {"shade", greyOf(0.5F)}, {"feather", 0.F}});
        connectPorts(material, addWired(material, "split_uv"), {"shade_layers", "bias"});
        const Image image = easel_.draw(material, card(), plainStage({1, 0, 0}), {10, 10});
        QCOMPARE(countOf(image, greyOf(1)), 50);
        QCOMPARE(countOf(image, greyOf(0.5F)), 50);
    }
};

QTEST_GUILESS_MAIN(LightingTest)
#include "LightingTest.moc"
