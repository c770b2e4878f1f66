#include <QTest>
#include <glm/ext/matrix_transform.hpp>

#include "renderer/material/Edits.h"
#include "tests/renderer/gl/Easel.h"

using namespace inkfrost;
using namespace inkfrost::testing;

namespace {

constexpr Color kRed{255, 0, 0}, kGreen{0, 255, 0}, kBlue{0, 0, 255}, kMidGrey{128, 128, 128};

glm::vec3 domeNormal(glm::vec2 uv) {
    return glm::normalize(glm::vec3(uv * 2.F - 1.F, 1));
}

Material withRamp(Material material, const Ramp& ramp) {
    material.ramps.begin()->second = ramp;
    return material;
}

RampRow flatRow(Color color) {
    return {{{0, color}}};
}

} // namespace

class SurfaceMapsTest : public QObject {
    Q_OBJECT
    Easel easel_;
    std::string quadrants_ = easel_.texture(64, [](glm::vec2 uv) {
        return toVector(uv.y > 0.5F ? (uv.x < 0.5F ? kRed : kGreen) : (uv.x < 0.5F ? kBlue : kMidGrey));
    });

private Q_SLOTS:
    void texturesStandUprightAndTile() {
        const Image plain = easel_.draw(showingNode("texture", {{"map", quadrants_}}), card(), plainStage(), {64, 64});
        COMPARE_COLOR(plain.at(16, 16), kRed);
        COMPARE_COLOR(plain.at(48, 16), kGreen);
        COMPARE_COLOR(plain.at(16, 48), kBlue);
        const Inputs tiled{{"map", quadrants_}, {"tiling", glm::vec2(2, 1)}, {"offset", glm::vec2(0, 0.5F)}};
        const Image twice = easel_.draw(showingNode("texture", tiled), card(), plainStage(), {64, 64});
        COMPARE_COLOR(twice.at(40, 16), kBlue);
        COMPARE_COLOR(twice.at(56, 48), kGreen);
    }

    void onlyColourTexturesAreDecoded() {
        for (const auto& [usage, shown] : {std::pair("color", kMidGrey), {"data", {188, 188, 188}}}) {
            Material material = showingNode("texture", {{"map", quadrants_}, {"usage", usage}});
            material.colorSpace = ColorSpace::Linear;
            COMPARE_COLOR(easel_.draw(material, card(), plainStage(), {64, 64}).at(48, 48), shown);
        }
    }

    void theModelsOwnTextureShowsUntilOneIsSet() {
        Mesh mesh = *card({0, 0, 1}, {255, 128, 255});
        mesh.parts[0].baseTexture.file = quadrants_;
        Material material = presetNamed("classic/lambert");
        COMPARE_COLOR(easel_.draw(material, prepared(mesh), plainStage(), {64, 64}).at(48, 16), Color{0, 128, 0});
        material.set("albedo_map", easel_.texture(2, [](glm::vec2) { return toVector(kGreen); }));
        COMPARE_COLOR(easel_.draw(material, prepared(mesh), plainStage(), {64, 64}).at(16, 16), kGreen);
    }

    void aDomeIsADomeInEitherConventionAndMirrored() {
        Mesh flipped = *card();
        flipped.tangents.clear();
        for (glm::vec2& uv : flipped.uvs) uv.x = 1 - uv.x;
        const glm::mat4 mirror = glm::scale(glm::mat4(1), {-1, 1, 1});
        for (const auto& [convention, green] : {std::pair("opengl", 1.F), {"directx", -1.F}}) {
            const glm::vec3 sign(1, green, 1);
            const std::string map =
                easel_.texture(32, [&](glm::vec2 uv) { return glm::vec4(domeNormal(uv) * sign * 0.5F + 0.5F, 1); });
            const Material material = showingNode("normal_map", {{"map", map}, {"convention", convention}});
            for (const Image& image : {easel_.draw(material, card(), plainStage(), {32, 32}),
                                       easel_.draw(material, prepared(flipped), plainStage(), {32, 32}),
                                       easel_.draw(material, card(), plainStage(), {32, 32}, mirror)}) {
                for (const glm::ivec2 at : {glm::ivec2(4, 4), {27, 8}, {10, 29}}) {
                    const glm::vec3 normal = domeNormal(glm::vec2(at.x + 0.5F, 31.5F - at.y) / 32.F);
                    COMPARE_COLOR(image.at(at.x, at.y), toColor({normal * 0.5F + 0.5F, 1}));
                }
            }
        }
    }

    void aFaceShadowMapMirrorsWithTheLight() {
        const std::string map = easel_.texture(64, [](glm::vec2 uv) { return glm::vec4(uv.x * (0.5F + uv.y / 2)); });
        const Material material = showingNode("face_shadow", {{"map", map}, {"feather", 0.F}}, "mask");
        const float sine = std::sqrt(3.F) / 2;
        const Image right = easel_.draw(material, card(), plainStage({sine, 0, 0.5F}), {64, 64});
        const Image left = easel_.draw(material, card(), plainStage({-sine, 0, 0.5F}), {64, 64});
        QCOMPARE(differingPixels(right, mirrored(left)), 0);
        // At 60 of 180 degrees, what is darker than a third in the map is in shade.
        QVERIFY(right.at(20, 0).r == 0 && right.at(23, 0).r == 255);
    }

    void aRampsEndsArePureAndNeverWrap() {
        const Material material = withRamp(showingNode("ramp_lighting"), {{{{{0, kRed}, {1, kBlue}}}}});
        COMPARE_COLOR(middleOf(easel_.draw(material, ball(), plainStage({0, 0, 1}), {65, 65})), kBlue);
        const Image behind = easel_.draw(material, ball(), plainStage({0, 0, -1}), {65, 65});
        QCOMPARE(countOf(behind, kRed), countOf(behind, [](Color pixel) { return pixel.a != 0; }));
    }

    void constantStopsStaySharpInACloseUp() {
        constexpr auto kFlat = Interpolation::Constant;
        Material material =
            withRamp(showingNode("ramp"), {{{{{0, kRed, kFlat}, {0.3F, kGreen, kFlat}, {0.8F, kBlue}}}}});
        connectPorts(material, addWired(material, "split_uv"), {"ramp", "position"});
        const Image whole = easel_.draw(material, card(), plainStage({0, 0, 1}, 2.F / 1000), {1000, 1});
        QCOMPARE(countOf(whole, kRed), 300);
        QCOMPARE(countOf(whole, kGreen), 500);
        // A hundredth of the ramp across 3840 pixels, with anti-aliasing.
        Stage close = plainStage({0, 0, 1}, 0.02F * 4 / 3840);
        close.camera.position.x = close.camera.target.x = -0.4F;
        close.samples = 4;
        const Image edge = easel_.draw(material, card(), close, {3840, 4});
        QVERIFY(countOf(edge, kRed) > 4 * 1850 && countOf(edge, kGreen) > 4 * 1850);
        QVERIFY(countOf(edge, kRed) + countOf(edge, kGreen) >= 4 * 3838);
    }

    void anyInputChoosesARampsRow() {
        Material material = withRamp(showingNode("ramp_lighting"), {{flatRow(kRed), flatRow(kGreen), flatRow(kBlue)}});
        connectPorts(material, addWired(material, "split_uv"), {"ramp_lighting", "row"});
        const Image image = easel_.draw(material, card(), plainStage(), {9, 9});
        for (const Color row : {kRed, kGreen, kBlue}) QCOMPARE(countOf(image, row), 27);
        COMPARE_COLOR(image.at(0, 0), kRed);
    }

    void aGreyRampShowsAsItselfInBothColourSpaces() {
        for (const ColorSpace space : {ColorSpace::Gamma, ColorSpace::Linear}) {
            Material material = withRamp(showingNode("ramp_lighting"), {{flatRow(kMidGrey)}});
            material.colorSpace = space;
            QCOMPARE(toHex(middleOf(easel_.draw(material))), "#808080");
        }
    }

    void alphaIsIgnoredCutOrBlended() {
        Stage stage = plainStage();
        stage.background = kBlue;
        const auto shown = [&](const char* mode, float alpha) {
            Material material = showingNode("color", {{"value", kRed}});
            material.node("output")->inputs.merge(Inputs{{"alpha_mode", mode}, {"alpha", alpha}});
            return middleOf(easel_.draw(material, card(), stage));
        };
        COMPARE_COLOR(shown("opaque", 0.2F), kRed);
        COMPARE_COLOR(shown("cutout", 0.49F), kBlue);
        COMPARE_COLOR(shown("cutout", 0.51F), kRed);
        COMPARE_COLOR(shown("blend", 0.2F), Color{51, 0, 204});
        stage.background = {0, 0, 0, 0};
        COMPARE_COLOR(shown("blend", 0.2F), Color{255, 0, 0, 51});
    }

    void aTwoSidedSurfaceIsLitFromBehind() {
        Stage stage = plainStage({0, 0, -1});
        stage.camera.position.z = -4;
        Material material = showingNode("lambert", {{"color", kRed}});
        QCOMPARE(middleOf(easel_.draw(material, card(), stage)).a, 0);
        setInput(material, {"output", "two_sided"}, true);
        COMPARE_COLOR(middleOf(easel_.draw(material, card(), stage)), kRed);
    }

    void matcapAndTriplanarNeedNoUvs() {
        Mesh bare = *ball();
        bare.uvs.clear();
        bare.tangents.clear();
        const Image cap =
            easel_.draw(showingNode("matcap", {{"map", quadrants_}}), prepared(bare), plainStage(), {64, 64});
        COMPARE_COLOR(cap.at(20, 20), kRed);
        COMPARE_COLOR(cap.at(44, 20), kGreen);
        const Material projected = showingNode("triplanar", {{"map", quadrants_}, {"sharpness", 16.F}});
        COMPARE_COLOR(easel_.draw(projected, prepared(bare), plainStage(), {64, 64}).at(40, 24), kBlue);
    }

    void aMissingTextureShowsAPlaceholderAndIsNoticed() {
        Renderer renderer;
        const auto material = std::make_shared<const Material>(showingNode("texture", {{"map", "/nowhere/雪.png"}}));
        const Image image = renderer.picture({plainStage(), {{card(), {material}}}}, {64, 64});
        QVERIFY(difference(image.at(1, 1), image.at(5, 1)) > 50);
        const auto notices = renderer.takeNotices();
        QCOMPARE(notices.size(), 1);
        QVERIFY(notices[0].find("雪.png") != std::string::npos);
    }
};

QTEST_GUILESS_MAIN(SurfaceMapsTest)
#include "SurfaceMapsTest.moc"
