#include <QTest>
#include <glm/gtc/matrix_transform.hpp>
#include "renderer/material/Edits.h"
#include "renderer/scene/Shapes.h"
#include "tests/renderer/gl/Easel.h"
#include "tests/support/Materials.h"
#include "tests/support/Pictures.h"

namespace inkfrost::testing {
namespace {

using SharedLook = std::shared_ptr<const Material>;

SharedLook lookOf(Material material) {
    return std::make_shared<const Material>(std::move(material));
}
glm::mat4 standingAt(glm::vec3 place) {
    return glm::translate(glm::mat4(1), place);
}

/// White where snow lies, and black elsewhere.
SharedLook snowCover(float thickness = 0.3F) {
    Material material =
        showingNode("snow_cover", {{"thickness", thickness}, {"amount", 0.6F}, {"lumps", 0.F}, {"breakup", 0.F}});
    connectPorts(material, {"snow_cover", "offset"}, {"output", "offset"});
    return lookOf(material);
}

/// A slab 4 m square whose top is at 0, with a chamfer 0.2 m wide.
Mesh chamferedTile() {
    const auto square = [](float half, float y) {
        return std::vector<glm::vec3>{{-half, y, -half}, {half, y, -half}, {half, y, half}, {-half, y, half}};
    };
    return flatSolid(square(2, -0.2F), square(1.8F, 0));
}

Mesh hutAt(glm::vec3 place) {
    return moved(flatBox({-1, 0, -1}, {1, 2, 1}), place);
}

/// Looks straight down on 10 m of ground, at ten pixels a metre.
Stage fromAbove(glm::vec3 middle = {}) {
    Stage stage = plainStage({0, 1, 0}, 10);
    stage.camera = {middle + glm::vec3(0, 30, 0), middle, 35, 10};
    return stage;
}

Color colorAbove(const Image& image, float x, float z) {
    return image.at(static_cast<int>(50 + 10 * x), static_cast<int>(50 + 10 * z));
}

} // namespace

class LevelsTest : public QObject {
    Q_OBJECT

    Easel easel_;
    Renderer& renderer_ = easel_.renderer();
    const SharedMesh field_ = prepared(flatBox({-6, -1, -6}, {6, 0, 6}));

    Image draw(const Scene& scene, int side = 100) { return renderer_.picture(scene, {side, side}); }

    /// From a look straight down at how high each point is drawn.
    float heightAt(Scene scene, float x, float z) {
        for (SceneObject& object : scene.objects) {
            Material material = *object.materials.front();
            const Link place{addWired(material, "geometry").node, "position"};
            const Link height{addWired(material, "split_vector", {{"value", place}}).node, "y"};
            connectPorts(material, addWired(material, "remap", {{"value", height}, {"from_high", 2.55F}}),
                         {"output", "color"});
            object.materials = {lookOf(material)};
        }
        return colorAbove(draw(scene), x, z).r / 100.F;
    }

private Q_SLOTS:
    void copiesAreDrawnTogetherAndOnlyIfSeen() {
        const SharedMesh mesh = prepared(prism(5, 0.5F, 0.3F));
        const SharedLook look = lookOf(presetNamed("toon/cel"));
        Scene together{plainStage({1, 1, 1}, 6)}, apart = together;
        for (int i = 0; i < 4; ++i) {
            const glm::mat4 place = glm::scale(glm::rotate(standingAt({1.3F * i - 2, 0, 0}), 0.7F * i, {1, 1, 0}),
                                               {i == 3 ? -1 : 1, 1 + 0.3F * i, 1});
            together.objects.push_back({mesh, {look}, place});
            apart.objects.push_back({mesh, {lookOf(*look)}, place});
        }
        const Image wanted = draw(apart);
        const Renderer::Statistics singly = renderer_.statistics();
        QVERIFY(differingPixels(wanted, draw(together), 3) < 8 && countOf(wanted, Color{0, 0, 0, 0}) < 9000);
        // The mirrored one is wound the other way.
        QCOMPARE(renderer_.statistics().drawCalls, singly.drawCalls / 2);
        for (int i = 0; i < 2000; ++i) together.objects.push_back({mesh, {look}, standingAt({20 + i, 0, 0})});
        draw(together);
        QVERIFY(renderer_.statistics().triangles == singly.triangles &&
                renderer_.statistics().meshUploads == singly.meshUploads);
        QCOMPARE(renderer_.probe(together, {100, 100}).at(60, 50).object, 2);
    }

    void shadowsAreSharpNearByInAVastSceneAndStayPut() {
        const SharedLook matte = lookOf(showingNode("lambert", {{"color", Color{255, 255, 255}}}));
        const SharedMesh post = prepared(flatBox({-0.1F, 0, -0.15F}, {0.1F, 2, 0.15F}));
        Scene scene{fromAbove(), {{prepared(flatBox({-400, -1, -400}, {400, 0, 400})), {matte}}, {post, {matte}}}};
        scene.stage.lights = {{.towardLight = {-1, 1, 0}, .shadows = true}};
        const Image first = draw(scene);
        COMPARE_COLOR(colorAbove(first, 1, 0), Color{0, 0, 0});
        for (const glm::vec2 lit : {glm::vec2(1, 0.3F), {1, -0.3F}, {2.3F, 0}})
            COMPARE_COLOR(colorAbove(first, lit.x, lit.y), Color{180, 180, 180});

        const int passes = renderer_.statistics().shadowPasses;
        scene.stage.camera = fromAbove({0.5F, 0, 0}).camera;
        const Image shifted = draw(scene);
        for (int x = 50; x < 80; ++x)
            for (int y = 45; y < 55; ++y) COMPARE_COLOR(shifted.at(x - 5, y), first.at(x, y));
        scene.objects.push_back({post, {matte}, standingAt({0, 0, 3}), {}, 0, {{{0, 0, 0}, {0, 0, 1}}}});
        for (const float seconds : {0.F, 0.1F, 0.2F}) {
            scene.time = seconds;
            COMPARE_COLOR(colorAbove(draw(scene), 0.5F, transformAt(scene.objects[2], seconds)[3].z), Color{0, 0, 0});
        }
        // Only the first cascade's still things were drawn once more, to lie under what moves.
        QCOMPARE(renderer_.statistics().shadowPasses, passes + 1);
    }

    void fogHidesHalfAtItsDistanceAndTheSkyFades() {
        Scene scene{plainStage(), {{card(), {lookOf(showingNode("color", {{"value", Color{200, 0, 0}}}))}}}};
        scene.stage.background = {0, 0, 100};
        scene.stage.fog = 4;
        COMPARE_COLOR(middleOf(draw(scene, 9)), Color{100, 0, 50});
        scene.objects.clear();
        scene.stage.sky = Color{0, 200, 0};
        scene.stage.camera = {{0, 0, 0}, {0, 0, -1}, 90};
        const Image sky = draw(scene, 9);
        COMPARE_COLOR(sky.at(4, 0), Color{0, 200, 0});
        COMPARE_COLOR(sky.at(4, 8), Color{0, 0, 100});
    }

    void linesThinWithDistanceOrAreLeftOut() {
        Material material = showingNode("color");
        connectPorts(material, addWired(material, kOutlineNode, {{"width", 8.F}, {"color", Color{255, 0, 0}}}),
                     {"output", "outline"});
        Scene scene{plainStage(), {{ball(), {lookOf(material)}}}};
        scene.stage.camera = {{0, 0, 20}, {}, 8};
        const auto ink = [&]() -> double { return countOf(draw(scene, 300), Color{255, 0, 0}); };
        const double full = ink();
        scene.stage.lineDistance = 10;
        QVERIFY(std::abs(ink() / full - 0.5) < 0.05);
        scene.objects[0].outlined = false;
        QCOMPARE(ink(), 0.);
    }

    void aHutHasTheSameSnowAloneMergedOrScaled() {
        const auto picture = [&](const Mesh& mesh, float scale) {
            Scene scene{plainStage(), {{prepared(mesh), {snowCover()}, glm::scale(glm::mat4(1), glm::vec3(scale))}}};
            scene.stage.weather.caps = true;
            scene.stage.camera = {{0, 1.5F, 9}, {0, 1.5F, 0}, 35, 4};
            return draw(scene, 200);
        };
        const Image alone = picture(hutAt({}), 1);
        // 50 pixels to a metre: the cap is 0.3 m deep and overhangs the bare wall.
        COMPARE_COLOR(alone.at(100, 61), Color{255, 255, 255});
        COMPARE_COLOR(alone.at(155, 67), Color{255, 255, 255});
        QVERIFY(alone.at(100, 58).a == 0 && alone.at(155, 80).a == 0 && alone.at(100, 80) == (Color{0, 0, 0}));
        Mesh town = hutAt({});
        append(town, hutAt({30, 0, 0}));
        QVERIFY(differingPixels(alone, picture(town, 1)) < 20);
        QVERIFY(differingPixels(alone, picture(transformed(hutAt({}), glm::scale(glm::mat4(1), glm::vec3(0.25F))), 4)) <
                20);
    }

    void tilesAreOneBlanketThatBanksUpAndRailsStayThin() {
        const SharedMesh tile = prepared(chamferedTile());
        const SharedLook look = snowCover(0.2F);
        Scene scene{fromAbove()};
        for (const float x : {-2.F, 2.F}) scene.objects.push_back({tile, {look}, standingAt({x, 0, 0})});
        for (const float x : {-1.F, -0.1F, 0.F, 1.F}) QVERIFY(std::abs(heightAt(scene, x, 0) - 0.21F) < 0.015F);
        scene.objects.push_back({prepared(flatBox({2.5F, 0, -2}, {4, 2, 2})), {look}});
        QVERIFY(heightAt(scene, 2.2F, 0) > 0.3F);
        scene.objects.push_back({prepared(flatBox({-3, 0.95F, 1}, {-1, 1, 1.06F})), {look}});
        QCOMPARE(heightAt(scene, -2, 1), 1.F);
    }

    void aPropsBladeStaysThinAndItsConiferHoldsSnow() {
        Material material = *snowCover(0.2F);
        material.node("output")->inputs["subdivide"] = true;
        Mesh mesh = flatBox({-1, 0, -1}, {0, 1, 1});
        append(mesh, flatBox({0, 0.48F, -0.1F}, {2.4F, 0.5F, 0.1F}));
        Scene scene{fromAbove(), {{prepared(mesh), {lookOf(material)}}}};
        QVERIFY(heightAt(scene, -0.5F, 0) > 1.17F);
        QVERIFY(heightAt(scene, 1.5F, 0) > 0.5F && heightAt(scene, 1.5F, 0) < 0.56F);

        const std::vector<glm::vec3> base{{-1, 0, -1}, {1, 0, -1}, {1, 0, 1}, {-1, 0, 1}};
        scene.objects[0].mesh = prepared(flatSolid(base, std::vector<glm::vec3>(4, {0, 3.2F, 0})));
        const Image spire = draw(scene);
        QVERIFY(colorAbove(spire, 0.4F, 0) == (Color{255, 255, 255}) &&
                colorAbove(spire, 0.95F, 0) == (Color{0, 0, 0}));
    }

    void aCharacterHasNoCapsEvenAtRest() {
        Scene scene{fromAbove(), {{std::make_shared<const Mesh>(builtInMesh("figure")), {snowCover()}}}};
        scene.stage.weather.caps = true;
        QVERIFY(countOf(draw(scene), Color{255, 255, 255}) > 10);
        QCOMPARE(renderer_.statistics().capTriangles, 0U);
    }

    void weatherHeatAndTheBrushDriveSnowWithNoCompile() {
        Scene scene{fromAbove(), {{field_, {snowCover()}}}};
        const Color snow{255, 255, 255}, bare{0, 0, 0};
        COMPARE_COLOR(middleOf(draw(scene)), snow);
        const Renderer::Statistics before = renderer_.statistics();
        scene.stage.weather.melt = 1;
        COMPARE_COLOR(middleOf(draw(scene)), bare);
        scene.stage.weather = {.amount = 0.3F};
        const Image dusted = draw(scene);
        QCOMPARE(countOf(dusted, [](Color pixel) { return pixel.r < 20 || pixel.r > 200; }), 0);
        scene.stage.weather = {};
        scene.stage.heat = {{{3, 0, 0}, 1.5F}};
        QVERIFY(colorAbove(draw(scene), 3.5F, 0) == bare && colorAbove(draw(scene), 1.3F, 0) == snow);
        QVERIFY(renderer_.statistics().programsCompiled == before.programsCompiled &&
                renderer_.statistics().meshUploads == before.meshUploads);

        scene.stage.snowStrokes = {{SnowStroke::Tool::Clear, 1, {{-3, 2}}}};
        QVERIFY(colorAbove(draw(scene), -3, 2) == bare && colorAbove(draw(scene), -3, -2) == snow);
        scene.stage.snowStrokes.push_back({SnowStroke::Tool::Add, 2, std::vector(20, glm::vec2(0, -3))});
        QVERIFY(std::abs(heightAt(scene, 0, -3) - 0.9F) < 0.08F);
        scene.stage.snowStrokes.push_back({SnowStroke::Tool::Smooth, 3, std::vector(20, glm::vec2(0, -3))});
        QVERIFY(std::abs(heightAt(scene, 0, -3) - 0.3F) < 0.03F);
        scene.stage.weather.amount = 2;
        QVERIFY(std::abs(heightAt(scene, 0, 3) - 0.6F) < 0.03F);
    }

    void whatMovesLeavesTracksThatFillIn() {
        const SharedLook snow = lookOf(presetNamed("snow/deep-winter"));
        Scene scene{fromAbove(),
                    {{field_, {snow}},
                     {prepared(flatBox({-0.3F, 0, -0.1F}, {0.3F, 0.3F, 0.1F})), {snow}, standingAt({0, 0, -4})}}};
        scene.stage.weather.refill = 10;
        const Color untrodden = middleOf(draw(scene));
        for (int step = 1; step <= 4; ++step) {
            scene.time = step;
            scene.objects[1].transform = standingAt({0, 0, 2 * step - 4});
            draw(scene);
        }
        QVERIFY(middleOf(draw(scene)).r < untrodden.r - 25);
        scene.time = 13;
        COMPARE_COLOR(middleOf(draw(scene)), untrodden);

        // On a path, the tracks are the same however that time was reached.
        scene.objects[1].path = {{{0, 0, 0}, {0, 0, -8}, {3, 0, -4}}, 1};
        scene.time = 6;
        const Image direct = draw(scene);
        QVERIFY(middleOf(direct).r < untrodden.r - 25);
        for (const float seconds : {1.F, 3.5F, 6.F}) {
            scene.time = seconds;
            draw(scene);
        }
        QCOMPARE(differingPixels(direct, draw(scene)), 0);
    }

    void flakesFallButNotUnderARoofAndIciclesHangFromIt() {
        const SharedLook look = snowCover();
        Scene scene{plainStage(), {{prepared(flatBox({-30, 3, -30}, {0, 4, 30})), {look}}}};
        scene.stage.camera = {{0, 0, 10}, {}, 35, 4};
        scene.stage.weather.snowfall = 1;
        const Image falling = draw(scene, 200);
        int sheltered = 0, open = 0;
        for (int y = 0; y < 200; ++y)
            for (int x = 0; x < 90; ++x) {
                sheltered += falling.at(x, y).a > 0 ? 1 : 0;
                open += falling.at(199 - x, y).a > 0 ? 1 : 0;
            }
        QVERIFY(sheltered == 0 && open > 100);

        Mesh roof = flatFace({{-3, 3, 2}, {3, 3, 2}, {3, 5, -2}, {-3, 5, -2}});
        append(roof, flatBox({4, 0, 0}, {5, 0.1F, 1}));
        scene.objects = {{prepared(roof), {look}}};
        scene.stage.camera = {{0, 2.5F, 10}, {0, 2.5F, 0}, 35, 0.6F};
        scene.stage.weather = {};
        QCOMPARE(countOf(draw(scene), Color{255, 255, 255}), 0);
        scene.stage.weather.icicles = 1;
        QVERIFY(countOf(draw(scene), Color{255, 255, 255}) > 100);
    }

    void noonKeepsTheSnowsForm() {
        Scene scene{fromAbove(), {{field_, {lookOf(presetNamed("snow/fresh-snow"))}}}};
        scene.stage.ambient = {0x55, 0x68, 0x85};
        QVERIFY(countOf(draw(scene), [](Color pixel) { return std::min({pixel.r, pixel.g, pixel.b}) >= 250; }) < 500);
    }
};

} // namespace inkfrost::testing

QTEST_GUILESS_MAIN(inkfrost::testing::LevelsTest)
#include "LevelsTest.moc"
