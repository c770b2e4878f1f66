#include <QTest>
#include <set>

#include "renderer/material/Edits.h"
#include "tests/renderer/gl/Easel.h"

using namespace inkfrost;
using namespace inkfrost::testing;

// Each node against values worked out by hand.
class NodeMathsTest : public QObject {
    Q_OBJECT
    Easel easel_;

    static Color level(float grey) { return toColor({grey, grey, grey, 1}); }
    /// N = (0, 0.6, 0.8), V = (0, 0, 1), and a white light from +Y unless another is given.
    Color shown(std::string_view type, const Inputs& inputs, const std::string& output = {},
                glm::vec3 light = {0, 1, 0}) {
        return middleOf(
            easel_.draw(showingNode(type, inputs, output), card({0, 0.6F, 0.8F}), plainStage(light), {9, 9}));
    }

private Q_SLOTS:
    void math() {
        const std::map<std::string, float> results{
            {"add", 0.9F},     {"subtract", 0.5F}, {"multiply", 0.14F},  {"divide", 1},  {"power", 0.9311F},
            {"minimum", 0.2F}, {"maximum", 0.7F},  {"difference", 0.5F}, {"wrap", 0.1F}, {"snap", 0.6F},
            {"sine", 0.1288F}, {"greater", 1},     {"less", 0}};
        for (const ChoiceOption& option : builtInNodes()->find("math")->input("operation")->options)
            COMPARE_COLOR(shown("math", {{"operation", option.name}, {"a", 0.7F}, {"b", 0.2F}}),
                          level(results.at(option.name)));
        COMPARE_COLOR(
            shown("remap", {{"value", 3.F}, {"from_low", 2.F}, {"from_high", 6.F}, {"to_low", 1.F}, {"to_high", 0.2F}}),
            level(0.8F));
        COMPARE_COLOR(shown("threshold", {{"value", 0.6F}, {"feather", 0.4F}}), level(0.84375F));
    }

    void mix() {
        const std::map<std::string, Color> results{{"mix", {102, 102, 0}},     {"multiply", {20, 82, 0}},
                                                   {"add", {153, 255, 0}},     {"screen", {133, 224, 0}},
                                                   {"overlay", {41, 194, 0}},  {"darken", {51, 102, 0}},
                                                   {"lighten", {102, 204, 0}}, {"subtract", {0, 102, 0}}};
        Inputs inputs{{"base", Color{51, 204, 0}}, {"top", Color{102, 102, 0}}};
        COMPARE_COLOR(shown("mix", inputs), Color{77, 153, 0});
        inputs["amount"] = 1.F;
        for (const ChoiceOption& option : builtInNodes()->find("mix")->input("mode")->options) {
            inputs["mode"] = option.name;
            COMPARE_COLOR(shown("mix", inputs), results.at(option.name));
        }
    }

    void colours() {
        COMPARE_COLOR(shown("adjust_color", {{"color", Color{200, 0, 0}}, {"hue", 120.F}, {"brightness", 0.5F}}),
                      Color{0, 100, 0});
        COMPARE_COLOR(shown("adjust_color", {{"color", Color{0, 255, 0}}, {"saturation", 0.F}}), level(0.7152F));
        COMPARE_COLOR(shown("split_color", {{"color", Color{10, 51, 90}}}, "green"), level(0.2F));
        COMPARE_COLOR(
            shown("emission", {{"color", level(0.2F)}, {"glow", Color{100, 0, 50}}, {"strength", 2.F}, {"mask", 0.5F}}),
            Color{151, 51, 101});
        Material posterized = showingNode("posterize", {{"color", Color{70, 130, 250}}});
        posterized.colorSpace = ColorSpace::Linear;
        COMPARE_COLOR(middleOf(easel_.draw(posterized)), Color{64, 128, 191});
    }

    void geometry() {
        COMPARE_COLOR(shown("facing", {}, "edge"), level(0.2F));
        COMPARE_COLOR(shown("main_light", {}, "wrapped"), level(0.8F));
        COMPARE_COLOR(shown("geometry", {}, "normal"), Color{128, 204, 230});
        const Inputs crossed{{"operation", "cross"}, {"a", glm::vec3(1, 0, 0)}, {"b", glm::vec3(0, 0.6F, 0)}};
        COMPARE_COLOR(shown("vector_math", crossed), Color{128, 128, 204});
        COMPARE_COLOR(shown("vector_math", crossed, "length"), level(0.6F));
    }

    void lightLimitsHoldTheLightBetweenThem() {
        Inputs inputs{{"base", Color{200, 100, 0}}, {"least", 0.2F}, {"most", 0.5F}, {"color", level(0)}};
        COMPARE_COLOR(shown("light_limits", inputs), Color{40, 20, 0});
        inputs["color"] = Color{240, 120, 0};
        COMPARE_COLOR(shown("light_limits", inputs), Color{100, 50, 0});
    }

    void shadeLayersFadeOverTheirFeather() {
        Inputs inputs{{"shade", level(0.2F)}, {"deep_shade", level(0)}, {"threshold", 0.7F}, {"feather", 0.4F}};
        COMPARE_COLOR(shown("shade_layers", inputs), level(0.4F));
        COMPARE_COLOR(shown("shade_layers", inputs, {}, {1, 0, 0}), level(0.2F));
        COMPARE_COLOR(shown("shade_layers", inputs, {}, {0, -1, 0}), level(0));
    }

    void rimsKeepWithinTheirWidth() {
        Inputs light{{"color", level(0.2F)}, {"strength", 0.4F}, {"width", 0.85F}};
        COMPARE_COLOR(shown("rim_light", light), level(0.6F));
        COMPARE_COLOR(shown("rim_light", light, {}, {0, -1, 0}), level(0.2F));
        light["width"] = 0.75F;
        COMPARE_COLOR(shown("rim_light", light), level(0.2F));
        Inputs shade{{"color", level(0.8F)}, {"shade", level(0.25F)}, {"feather", 0.F}, {"width", 0.85F}};
        COMPARE_COLOR(shown("rim_shade", shade), level(0.2F));
        shade["width"] = 0.75F;
        COMPARE_COLOR(shown("rim_shade", shade), level(0.8F));
    }

    void aHighlightIsASpotAndHairsIsABandAcrossTheStrands() {
        const auto extent = [&](const char* type) {
            const Material material = showingNode(type, {{"color", level(0)}, {"strength", 1.F}});
            const Image image = easel_.draw(material, ball(), plainStage(), {101, 101});
            glm::ivec2 lit(0);
            for (int i = 0; i < 101; ++i) lit += glm::ivec2(image.at(i, 50).r > 128, image.at(50, i).r > 128);
            return lit;
        };
        QVERIFY(extent("toon_highlight") == glm::ivec2(25));
        const glm::ivec2 band = extent("hair_highlight");
        QVERIFY(band.y == 11 && band.x > 80);
    }

    void inkCoversMoreAsTheToneDarkens() {
        for (const char* type : {"halftone", "hatching"}) {
            int before = 0;
            for (const float tone : {1.F, 0.75F, 0.5F, 0.25F, 0.F}) {
                const Image image =
                    easel_.draw(showingNode(type, {{"tone", tone}}, "mask"), card(), plainStage(), {96, 96});
                const int inked = countOf(image, [](Color pixel) { return pixel.r > 128; });
                QVERIFY2(tone == 1 ? inked == 0 : inked > before, type);
                before = inked;
            }
            QVERIFY2(before > 96 * 96 / 2, type);
        }
    }

    void noiseIsSmoothVariedAndCentred() {
        const Image image = easel_.draw(showingNode("noise"), card(), plainStage(), {200, 200});
        std::set<int> levels;
        double sum = 0;
        for (int y = 0; y < 200; ++y) {
            for (int x = 1; x < 200; ++x) {
                QVERIFY(difference(image.at(x - 1, y), image.at(x, y)) < 30);
                levels.insert(image.at(x, y).r);
                sum += image.at(x, y).r;
            }
        }
        QVERIFY(levels.size() > 150 && std::abs(sum / (200 * 199) - 127.5) < 12);
    }

    void timeScrollsUvs() {
        Material material = showingNode("transform_uv", {{"velocity", glm::vec2(0.1F, -0.2F)}});
        connectPorts(material, addWired(material, "time", {{"speed", 0.5F}}), {"transform_uv", "time"});
        const Scene scene{plainStage(), {{card(), {std::make_shared<const Material>(material)}}}, 3};
        COMPARE_COLOR(middleOf(easel_.renderer().picture(scene, {9, 9})), toColor({0.65F, 0.2F, 0, 1}));
    }
};

QTEST_GUILESS_MAIN(NodeMathsTest)
#include "NodeMathsTest.moc"
