#include <epoxy/gl.h>

#include <QTest>
#include <glm/ext/matrix_transform.hpp>

#include "renderer/material/Edits.h"
#include "renderer/scene/Shapes.h"
#include "tests/renderer/gl/Easel.h"

using namespace inkfrost;
using namespace inkfrost::testing;

namespace {

constexpr Color kCovered{255, 255, 255}, kBare{0, 0, 0};
constexpr glm::ivec2 kSnowView(128);

int coveredPixels(const Image& image) {
    return countOf(image, [](Color pixel) { return pixel.a != 0; });
}

/// Where the inside shows, and no front face covers it. Along a lump's own silhouette the two sides tie in depth.
int cracksIn(const Image& bothSides, const Image& frontsOnly) {
    int count = 0;
    for (std::size_t i = 0; i < bothSides.pixels.size(); ++i)
        count += bothSides.pixels[i].a != 0 && frontsOnly.pixels[i].a == 0 ? 1 : 0;
    return count;
}

Stage seenFrom(glm::vec3 position, float viewHeight) {
    Stage stage = plainStage({0, 1, 0}, viewHeight);
    stage.camera.position = position;
    return stage;
}

Material deepSnow(bool tessellate) {
    Material material = showingNode("geometry", {}, "front");
    const Link snow = addWired(material, "snow_cover", {{"thickness", 0.3F}, {"amount", 1.F}});
    material.node("output")->inputs.merge(Inputs{{"offset", Link{snow.node, "offset"}},
                                                 {"two_sided", true},
                                                 {"subdivide", !tessellate},
                                                 {"tessellate", tessellate}});
    return material;
}

SharedMesh tableOnAFloor() {
    Mesh mesh = flatBox({-2, -0.1F, -2}, {2, 0, 2});
    append(mesh, flatBox({-0.8F, 1.5F, -0.8F}, {0.8F, 1.6F, 0.8F}));
    return prepared(mesh);
}

} // namespace

class SnowTest : public QObject {
    Q_OBJECT
    Easel easel_;
    SharedMesh cylinder_ = prepared(prism(12, 0.6F, 0.6F));

private Q_SLOTS:
    void gathersSteadilyFromNone() {
        const SharedMesh sphere = ball();
        int before = 0;
        for (int step = 0; step <= 10; ++step) {
            const Material cover = showingNode("snow_cover", {{"amount", step / 10.F}});
            const int covered = countOf(easel_.draw(cover, sphere, seenFrom({0, 3, 3}, 2), kSnowView), kCovered);
            QVERIFY2(step == 0 ? covered == 0 : covered > before && covered < before + 2500,
                     qPrintable(QString::number(step)));
            before = covered;
        }
    }

    void noSnowLeavesNoTrace() {
        Material none = presetNamed("snow/fresh-snow");
        none.set("snow_size", 0.F);
        Material other = none;
        other.set("snow_height", 0.3F);
        other.set("snow_color", Color{255, 0, 0});
        other.set("sparkle", 4.F);
        const Stage stage = seenFrom({0, 3, 3}, 3);
        QCOMPARE(differingPixels(easel_.draw(none, cylinder_, stage, kSnowView),
                                 easel_.draw(other, cylinder_, stage, kSnowView), 0),
                 0);
    }

    void staysOnTopOfATurnedModel() {
        const glm::mat4 upsideDown = glm::rotate(glm::mat4(1), glm::radians(180.F), {0, 0, 1});
        const Image image = easel_.draw(showingNode("snow_cover"), ball(), plainStage(), kSnowView, upsideDown);
        COMPARE_COLOR(image.at(64, 6), kCovered);
        COMPARE_COLOR(image.at(64, 122), kBare);
    }

    void liesOnTheLedgesOfANormalMap() {
        const std::string ledges = easel_.texture(32, [](glm::vec2 uv) {
            return uv.y > 0.5F ? glm::vec4(0.5F, 0.95F, 0.7F, 1) : glm::vec4(0.5F, 0.5F, 1, 1);
        });
        Material material = showingNode("snow_cover", {{"thickness", 0.F}});
        connectPorts(material, addWired(material, "normal_map", {{"map", ledges}}), {"snow_cover", "normal"});
        const Image wall = easel_.draw(material);
        COMPARE_COLOR(wall.at(4, 2), kCovered);
        COMPARE_COLOR(wall.at(4, 6), kBare);
    }

    void deepSnowHasNoCracksAndCarriesTheOutline() {
        constexpr Color kInk{255, 0, 255};
        const auto cracks = [&](Material material, glm::vec3 eye) {
            const Image bothSides = easel_.draw(material, cylinder_, seenFrom(eye, 2.8F), {256, 256});
            material.node("output")->inputs.erase("two_sided");
            return coveredPixels(bothSides) > 8000
                       ? cracksIn(bothSides, easel_.draw(material, cylinder_, seenFrom(eye, 2.8F), {256, 256}))
                       : -1;
        };
        for (const bool tessellate : {false, true}) {
            Material material = deepSnow(tessellate);
            for (const glm::vec3 eye : {glm::vec3(0, 0, 4), {1, 3, 3}, {0.1F, 4, 0.1F}})
                QCOMPARE(cracks(material, eye), 0);
            Material torn = material;
            connectPorts(torn,
                         addWired(torn, "vector_math",
                                  {{"operation", std::string("multiply")},
                                   {"a", Link{addWired(torn, "geometry").node, "normal"}},
                                   {"b", glm::vec3(0.02F)}}),
                         {"output", "offset"});
            QVERIFY(cracks(torn, {1, 3, 3}) > 100);
            connectPorts(material, addWired(material, kOutlineNode, {{"color", kInk}, {"width", 4.F}}),
                         {"output", "outline"});
            const Image side = easel_.draw(material, cylinder_, seenFrom({0, 0, 4}, 2.8F), kSnowView);
            // 0.8 m up, which is 0.2 m above the lid.
            COMPARE_COLOR(side.at(64, 27), kCovered);
            QCOMPARE(outlineFault(side, kInk, 4), "");
        }
    }

    void theShadowFollowsTheSnow() {
        Stage stage = seenFrom({0, 4, 0.01F}, 5);
        stage.lights = {{.towardLight = {-1, 0.6F, 0}, .shadows = true}};
        stage.weather.caps = false;
        const auto shadowEnd = [&](const Material& caster) {
            const SharedMesh floor = prepared(flatBox({-2.5F, -0.7F, -2.5F}, {4, -0.6F, 2.5F}));
            const Material shadow = showingNode("main_light", {}, "shadow");
            stage.camera.target.x = stage.camera.position.x = 1.5F;
            const Image image = easel_.renderer().picture({stage,
                                                           {{cylinder_, {std::make_shared<const Material>(caster)}},
                                                            {floor, {std::make_shared<const Material>(shadow)}}}},
                                                          {100, 100});
            int end = 99;
            while (end > 0 && image.at(end, 50).r > 128) --end;
            return (end + 1) / 20.F - 1;
        };
        QVERIFY(std::abs(shadowEnd(showingNode("color")) - (0.6F + 1.2F / 0.6F)) < 0.11F);
        QVERIFY(shadowEnd(deepSnow(false)) > 2.85F);
    }

    void theFloorBeneathATableIsBare() {
        const Stage stage = seenFrom({0, 2, 4}, 5);
        const auto drawn = [&](float shelter) {
            return easel_.draw(showingNode("snow_cover", {{"shelter", shelter}, {"softness", 0.5F}, {"breakup", 0.F}}),
                               tableOnAFloor(), stage, {200, 200});
        };
        const Image image = drawn(1);
        COMPARE_COLOR(middleOf(image), kBare);
        COMPARE_COLOR(image.at(40, 100), kCovered);
        COMPARE_COLOR(image.at(100, 43), kCovered);
        COMPARE_COLOR(middleOf(drawn(0)), kCovered);
        const auto isBetween = [](Color pixel) { return pixel.r > 20 && pixel.r < 235; };
        QVERIFY(std::count_if(&image.at(50, 100), &image.at(150, 100), isBetween) >= 2);
    }

    void shelterIsRedrawnOnlyForANewModelOrDirection() {
        Material snow = presetNamed("snow/fresh-snow");
        Stage stage = defaultStage();
        const auto passes = [&](const SharedMesh& mesh) {
            const int before = easel_.renderer().statistics().shelterPasses;
            easel_.draw(snow, mesh, stage);
            return easel_.renderer().statistics().shelterPasses - before;
        };
        const SharedMesh table = tableOnAFloor();
        QCOMPARE(passes(table), 1);
        snow.set("snow_size", 0.9F);
        snow.set("snow_height", 0.2F);
        stage.camera.position.x += 1;
        stage.lights[0].towardLight.x += 1;
        QCOMPARE(passes(table), 0);
        snow.set("snow_direction", glm::vec3(1, 1, 0));
        QCOMPARE(passes(table), 1);
        QCOMPARE(passes(cylinder_), 1);
    }

    void sparkleStaysOnTheSurfaceAsTheCameraSlides() {
        const Material glints = showingNode("sparkle", {{"color", kBare}, {"density", 8.F}});
        Stage stage = plainStage({0, 0, 1}, 1);
        const Image first = easel_.draw(glints, card(), stage, kSnowView);
        stage.camera.position.x = stage.camera.target.x = 10.F / 128;
        const Image second = easel_.draw(glints, card(), stage, kSnowView);
        QVERIFY(countOf(first, [](Color pixel) { return pixel.r > 100; }) > 20);
        for (int y = 0; y < 128; ++y)
            for (int x = 0; x < 118; ++x) QVERIFY(difference(second.at(x, y), first.at(x + 10, y)) <= 2);
    }

    void aNegativeSparkleDarkensOnlyItsGrains() {
        const auto changed = [&](float strength) {
            Material glints = showingNode("sparkle", {{"color", Color{128, 128, 128}}, {"density", 8.F}});
            const std::string sparkle = glints.nodes.back().id;
            connectPorts(glints, addWired(glints, "number", {{"value", strength}}), {sparkle, "strength"});
            return countOf(easel_.draw(glints, card(), plainStage({0, 0, 1}, 1), kSnowView),
                           [&](Color pixel) { return static_cast<float>(pixel.r - 128) / strength > 8; });
        };
        QVERIFY(changed(1) > 20);
        QVERIFY(std::abs(changed(-1) - changed(1)) <= changed(1) / 10);
    }

    void classicSnowLiftsCoveredVerticesByMetres() {
        Material snow = presetNamed("classic/snow");
        snow.set("snow_height", 0.5F);
        const Image image = easel_.draw(snow, ball(), plainStage({0, 1, 0}, 4), kSnowView);
        QVERIFY(image.at(64, 15).a == 0 && image.at(64, 17).a == 255);
        QVERIFY(image.at(64, 95).a == 255 && image.at(64, 97).a == 0);
    }

    void phongTessellationRoundsByItsFormula() {
        // Halfway between two of an octahedron's corners, each coordinate goes from 1/2 to 3/4 at full strength.
        Material snow = presetNamed("classic/snow");
        snow.set("tessellate", true);
        for (const float phong : {0.F, 0.5F, 1.F}) {
            snow.set("phong", phong);
            const Image image = easel_.draw(snow, ball(4), plainStage({0, 1, 0}, 2), {200, 200});
            int reach = 0;
            while (reach < 99 && image.at(100 + reach, 99 - reach).a != 0) ++reach;
            QVERIFY2(std::abs(reach - (50 + 25 * phong)) <= 1, qPrintable(QString::number(reach)));
        }
    }

    void edgeLengthSetsTheSizeOfTrianglesOnScreen() {
        Material snow = presetNamed("classic/snow");
        snow.set("tessellate", true);
        for (const float length : {5.F, 10.F, 25.F}) {
            snow.set("edge_length", length);
            GLuint query = 0, triangles = 0;
            glGenQueries(1, &query);
            glBeginQuery(GL_PRIMITIVES_GENERATED, query);
            easel_.draw(snow, card(), plainStage(), {200, 200});
            glEndQuery(GL_PRIMITIVES_GENERATED);
            glGetQueryObjectuiv(query, GL_QUERY_RESULT, &triangles);
            glDeleteQueries(1, &query);
            const double typicalSide = std::sqrt(2.0 * 200 * 200 / triangles);
            QVERIFY2(typicalSide > 0.6 * length && typicalSide < 1.2 * length,
                     qPrintable(QString::number(typicalSide)));
        }
    }
};

QTEST_GUILESS_MAIN(SnowTest)
#include "SnowTest.moc"
