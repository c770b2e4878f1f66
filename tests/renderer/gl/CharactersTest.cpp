#include <QTest>
#include <set>
#include "renderer/mask/FaceKeys.h"
#include "renderer/mask/Texels.h"
#include "renderer/material/Edits.h"
#include "renderer/material/MaskFitter.h"
#include "renderer/material/Masks.h"
#include "renderer/material/NodeSources.h"
#include "renderer/material/Recipes.h"
#include "renderer/scene/Shapes.h"
#include "tests/renderer/gl/Easel.h"
#include "tests/support/Materials.h"
#include "tests/support/Pictures.h"

namespace inkfrost::testing {
namespace {

constexpr Color kWhite{255, 255, 255}, kBlack{0, 0, 0}, kRedInk{255, 0, 0};

Material inked(Inputs outline) {
    Material material = showingNode("color", {{"value", kWhite}});
    outline["color"] = kRedInk;
    connectPorts(material, addWired(material, kOutlineNode, outline), {"output", "outline"});
    return material;
}

Scene foxScene(const Material& material, const Pose& pose, float seconds) {
    const auto fox = std::make_shared<const Mesh>(builtInMesh("figure"));
    Scene scene{
        defaultStage(), {{fox, {std::make_shared<const Material>(material)}, modelMatrix({}, *fox), pose}}, seconds};
    scene.stage.samples = 1;
    return scene;
}

} // namespace

class CharactersTest : public QObject {
    Q_OBJECT

    Easel easel_;

    int inkOf(const Material& material, const SharedMesh& mesh = ball(), int side = 200) {
        return countOf(easel_.draw(material, mesh, plainStage({0, 0, 1}, 2.5F), {side, side}), kRedInk);
    }

private Q_SLOTS:
    // PoseTest holds `posed` to glTF's formulas.
    void theGpuPosesAsTheCpuDoesAndUploadsNothing() {
        Renderer& renderer = easel_.renderer();
        Scene moving = foxScene(presetNamed("toon/cel"), {.animation = "Walk", .hidden = {"scarf"}}, 0);
        moving.stage.ground = false;
        const Image start = renderer.picture(moving, {240, 240});
        const Renderer::Statistics before = renderer.statistics();
        moving.time = 0.25F;
        const Image later = renderer.picture(moving, {240, 240});
        QVERIFY(renderer.statistics().meshUploads == before.meshUploads &&
                renderer.statistics().programsCompiled == before.programsCompiled);
        QVERIFY(renderer.statistics().shadowPasses > before.shadowPasses);

        Scene baked = moving;
        SceneObject& fox = baked.objects.front();
        fox.mesh = std::make_shared<const Mesh>(posed(*fox.mesh, std::exchange(fox.pose, {}), moving.time));
        const int moved = differingPixels(start, later, 8),
                  wrong = differingPixels(later, renderer.picture(baked, {240, 240}), 8);
        QVERIFY2(moved > 2000 && wrong < moved / 15, qPrintable(QString("%1 of %2").arg(wrong).arg(moved)));
    }

    // At the start of the walk the whole fox is lifted, and its head nods by a few degrees.
    void patternsStayOnTheSkin() {
        Scene scene = foxScene(showingNode("noise", {{"scale", 30.F}}), {"Walk"}, 0.2F);
        scene.stage = plainStage();
        SceneObject& fox = scene.objects.front();
        fox.transform = glm::mat4(1);
        const Mesh walking = posed(*fox.mesh, fox.pose, scene.time);
        const auto nose =
            std::ranges::max_element(fox.mesh->positions, {}, &glm::vec3::z) - fox.mesh->positions.begin();
        const auto colorOf = [&](const Mesh& mesh) {
            scene.stage.camera = {mesh.positions[nose] + glm::vec3(0, 0, 3), mesh.positions[nose], 35, 0.001F};
            return middleOf(easel_.renderer().picture(scene, {9, 9}));
        };
        const Color posedColor = colorOf(walking);
        fox.pose = {};
        QVERIFY(glm::distance(walking.positions[nose], fox.mesh->positions[nose]) > 0.05F);
        QVERIFY(posedColor.a == 255 && difference(posedColor, colorOf(*fox.mesh)) <= 3);
    }

    void aMaskIsDrawnWhereItWasPaintedWithNoCompile() {
        const SharedMesh mesh = ball();
        const MaskFitter::LaidOut laidOut = MaskFitter().laidOut(mesh);
        Material material = showingNode("painted_mask");
        const auto paint = [&](int axis) {
            const Mask blank(1024, 0, laidOut.layout);
            const auto side = [&](const SurfacePoint& point) {
                return point.of(laidOut.mesh->positions)[axis] > 0 ? 1.F : 0.F;
            };
            setMask(material, {"painted_mask", "map"},
                    repainted(blank, *laidOut.mesh, std::vector(mesh->indices.size() / 3, true), side).value_or(blank));
        };
        const auto strays = [&](const SharedMesh& on, int axis) {
            const Image image = easel_.draw(material, on, plainStage(), {100, 100});
            int count = 0;
            for (int y = 0; y < 100; ++y) {
                for (int x = 0; x < 100; ++x) {
                    const int along = axis == 0 ? x - 50 : 50 - y;
                    if (std::abs(along) > 3 && image.at(x, y).a != 0 && image.at(x, y) != (along > 0 ? kWhite : kBlack))
                        ++count;
                }
            }
            return count;
        };
        paint(0);
        QCOMPARE(strays(mesh, 0), 0);
        const int compiled = easel_.renderer().statistics().programsCompiled;
        paint(1);
        QCOMPARE(strays(mesh, 1), 0);
        QCOMPARE(easel_.renderer().statistics().programsCompiled, compiled);
        // Another mesh of that shape.
        QCOMPARE(strays(ball(32), 1), 0);
    }

    void aDrawnFaceFollowsItsShapesFromEitherSide() {
        FaceKeys keys;
        keys.paint(1, {384, 256}, {384, 256}, 50, false);
        Material material = showingNode("drawn_face", {{"radius", 1.F}, {"feather", 0.F}}, "lit");
        setMask(material, {"drawn_face", "map"}, keys.swept());
        const auto lit = [&](float degrees) {
            return easel_.draw(material, card(),
                               plainStage({std::sin(glm::radians(degrees)), 0, std::cos(glm::radians(degrees))}),
                               {64, 64});
        };
        COMPARE_COLOR(lit(35).at(48, 32), kBlack);
        COMPARE_COLOR(lit(35).at(48, 16), kWhite);
        COMPARE_COLOR(lit(-35).at(15, 32), kBlack);
        COMPARE_COLOR(lit(-35).at(48, 32), kWhite);
        COMPARE_COLOR(lit(0).at(48, 32), kWhite);
    }

    void normalsTurnTowardABallOrACapsule() {
        // The middle of the card sees a ball at (-3, 0, -4) along (0.6, 0, 0.8).
        const auto normalOf = [&](const Inputs& inputs) {
            return middleOf(easel_.draw(showingNode("round_normals", inputs), card(), plainStage(), {9, 9}));
        };
        COMPARE_COLOR(normalOf({{"centre", glm::vec3(-3, 0, -4)}}), Color{204, 128, 230});
        COMPARE_COLOR(normalOf({{"centre", glm::vec3(-3, -5, -4)}, {"reach", glm::vec3(0, 9, 0)}}),
                      Color{204, 128, 230});
        COMPARE_COLOR(normalOf({{"centre", glm::vec3(-3, 0, -4)}, {"mask", 0.F}}), Color{128, 128, 255});
    }

    void everyLightingNodeCanRefuseCastShadows() {
        Mesh shapes = *card();
        append(shapes, moved(*card(), {2, 0, 2}));
        shapes.parts.clear();
        shapes.tangents.clear();
        shapes.smoothNormals.clear();
        const SharedMesh shaded = prepared(shapes);
        Stage stage = plainStage({1, 0, 1});
        stage.lights.front().shadows = true;
        for (const char* type :
             {"lambert", "blinn_phong", "ramp_lighting", "shade_layers", "pbr_metallic", "pbr_specular"}) {
            const Color open = middleOf(easel_.draw(showingNode(type), card(), stage));
            QVERIFY2(difference(middleOf(easel_.draw(showingNode(type), shaded, stage)), open) > 20, type);
            COMPARE_COLOR(middleOf(easel_.draw(showingNode(type, {{"cast_shadows", 0.F}}), shaded, stage)), open);
        }
    }

    void onlyTheStrongestLightDrawsBands() {
        Material material = showingNode("ramp_lighting");
        Stage stage = plainStage({1, 0, 0});
        stage.lights.front().intensity = 0.6F;
        const auto shades = [&] {
            const Image image = easel_.draw(material, ball(), stage, {64, 64});
            std::set<std::string> seen;
            for (const Color pixel : image.pixels) seen.insert(toHex(pixel));
            return seen.size();
        };
        const std::size_t underOne = shades();
        stage.lights.insert(stage.lights.begin(), {.towardLight = {0, 1, 0}, .intensity = 0.3F});
        QVERIFY(shades() > underOne);
        setInput(material, {"output", "strongest_light"}, true);
        QCOMPARE(shades(), underOne);
    }

    void eyesShowThroughWhatIsJustInFront() {
        Material eye = showingNode("color", {{"value", kRedInk}});
        setInput(eye, {"output", "show_through"}, 0.1F);
        for (const auto& [gap, seen] : {std::pair(0.05F, kRedInk), {0.15F, kWhite}}) {
            const SceneObject hair{prepared(moved(*card(), {0, 0, gap})),
                                   {std::make_shared<const Material>(showingNode("color", {{"value", kWhite}}))}};
            COMPARE_COLOR(middleOf(easel_.renderer().picture(
                              {plainStage(), {{card(), {std::make_shared<const Material>(eye)}}, hair}}, {8, 8})),
                          seen);
        }
    }

    void linesFadeWobbleSinkAndGrowWithThePicture() {
        const double plain = inkOf(inked({{"width", 6.F}}));
        // The ball's rim is √15 m from the eye, which is 47% of the way from 2 m to 6 m.
        Stage lens = plainStage();
        lens.camera.orthoHeight.reset();
        const auto fading = [&](float start, float end) -> double {
            return countOf(easel_.draw(inked({{"width", 6.F}, {"fade_start", start}, {"fade_end", end}}), ball(), lens,
                                       {200, 200}),
                           kRedInk);
        };
        QVERIFY(std::abs(fading(2, 6) / fading(0, 0) - 0.53) < 0.05);
        QCOMPARE(fading(0, 2), 0.);
        const Image shaky = easel_.draw(inked({{"width", 6.F}, {"wobble", 1.F}, {"wobble_scale", 4.F}}), ball(96),
                                        plainStage({0, 0, 1}, 2.5F), {200, 200});
        QVERIFY(!outlineFault(shaky, kRedInk, 6).isEmpty());
        QCOMPARE_LT(std::abs(countOf(shaky, kRedInk) / plain - 1), 0.4);

        Material tied = inked({{"width", 6.F}});
        QVERIFY(std::abs(inkOf(tied, ball(), 400) / plain - 2) < 0.1);
        setInput(tied, {"output", "pixel_height"}, 200.F);
        QVERIFY(std::abs(inkOf(tied, ball(), 400) / plain - 4) < 0.1);

        Mesh face = smoothSheet(48, 24, onSphere);
        append(face, smoothSheet(24, 12, [](glm::vec2 uv) { return onSphere(uv) * 0.15F + glm::vec3(0, 0, 1.13F); }));
        // The nose is 12 pixels in radius.
        const auto besideNose = [&](float offset) {
            return easel_
                .draw(inked({{"width", 6.F}, {"depth_offset", offset}}), prepared(face), plainStage({0, 0, 1}, 2.5F),
                      {200, 200})
                .at(116, 100);
        };
        COMPARE_COLOR(besideNose(0), kRedInk);
        COMPARE_COLOR(besideNose(0.2F), kWhite);
        QVERIFY(std::abs(inkOf(inked({{"width", 6.F}, {"depth_offset", 0.2F}})) - plain) < 20);
    }

    void aCutOutGetsALineAlongItsEdge() {
        const std::string holes =
            easel_.texture(128, [](glm::vec2 uv) { return glm::vec4(1, 1, 1, uv.x > 0.25F && uv.x < 0.75F); });
        const Image image = easel_.draw(
            showingNode("cutout_line", {{"map", holes}, {"color", kWhite}, {"ink", kRedInk}, {"width", 4.F}}), card(),
            plainStage(), {128, 128});
        for (const int x : {33, 34, 93, 94}) COMPARE_COLOR(image.at(x, 64), kRedInk);
        for (const int x : {38, 64, 89}) COMPARE_COLOR(image.at(x, 64), kWhite);
    }

    void nearestOnlyHidesInnerShells() {
        Mesh shells = smoothSheet(16, 8, [](glm::vec2 uv) { return onSphere(uv) / 2.F; });
        append(shells, smoothSheet(16, 8, onSphere));
        Material glass = showingNode("color", {{"value", kWhite}});
        setInput(glass, {"output", "alpha_mode"}, std::string("blend"));
        setInput(glass, {"output", "alpha"}, 0.4F);
        QVERIFY(std::abs(middleOf(easel_.draw(glass, prepared(shells))).a - 255 * (1 - 0.6 * 0.6)) < 2);
        setInput(glass, {"output", "nearest_only"}, true);
        QVERIFY(std::abs(middleOf(easel_.draw(glass, prepared(shells))).a - 255 * 0.4) < 2);
    }

    void codeAndColourKeyCompute() {
        Material material = showingNode(kCodeNode);
        setSource(*material.node("code"), codeSource("in float gain = 0.2;\nout color result;\nfor (int i = 0; i < 3; "
                                                     "i++) {\nresult.g += gain;\n}\nresult.b = ctx_normal.z;"));
        COMPARE_COLOR(middleOf(easel_.draw(material)), Color{0, 153, 255});
        for (const auto& [red, found] : {std::pair(Color{210, 100, 50}, kWhite), {Color{250, 100, 50}, kBlack}})
            COMPARE_COLOR(
                middleOf(easel_.draw(showingNode("color_key", {{"color", red}, {"key", Color{200, 100, 50}}}))), found);
    }

    void shadeLayersBecomeARampThatLooksAlike() {
        Material material = showingNode("shade_layers", {{"color", Color{220, 170, 140}}, {"feather", 0.2F}});
        const Stage stage = plainStage({1, 0.4F, 0.5F});
        const Image before = easel_.draw(material, ball(), stage, {64, 64});
        shadeLayersToRamps(material);
        QVERIFY(!hasShadeLayers(material) && material.parameter("ramp"));
        QVERIFY(differingPixels(before, easel_.draw(material, ball(), stage, {64, 64}), 6) < 150);
    }
};

} // namespace inkfrost::testing

QTEST_GUILESS_MAIN(inkfrost::testing::CharactersTest)
#include "CharactersTest.moc"
