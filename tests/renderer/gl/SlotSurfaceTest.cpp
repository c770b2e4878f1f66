#include <epoxy/gl.h>

#include <QTest>

#include "renderer/material/Edits.h"
#include "tests/renderer/gl/Easel.h"

using namespace inkfrost;
using namespace inkfrost::testing;

namespace {

constexpr Color kPureRed{255, 0, 0}, kPureGreen{0, 255, 0}, kPureBlue{0, 0, 255}, kNothing{0, 0, 0, 0};

MeshTexture textureOf(int width, int height, const std::function<Color(int x, int y)>& at) {
    Image image(width, height);
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x) image.at(x, y) = at(x, y);
    return {std::make_shared<const Image>(std::move(image))};
}

MeshTexture halves(Color left, Color right, int width = 64) {
    return textureOf(width, 1, [&](int x, int) { return 2 * x < width ? left : right; });
}

/// A square in the plane z = 0 with this slot.
Mesh squareWith(MeshPart slot) {
    Mesh mesh = *card();
    slot.indexCount = 6;
    mesh.parts = {std::move(slot)};
    return mesh;
}

/// Adds a slot: the mesh's first square again, moved.
void addSquare(Mesh& mesh, MeshPart slot, glm::vec3 shift, float scale = 1) {
    const Mesh square = *card();
    slot.firstIndex = mesh.indices.size();
    slot.indexCount = 6;
    mesh.parts.push_back(std::move(slot));
    for (const std::uint32_t index : square.indices) mesh.indices.push_back(mesh.positions.size() + index);
    for (std::size_t i = 0; i < square.positions.size(); ++i) {
        mesh.positions.push_back(square.positions[i] * scale + shift);
        mesh.normals.push_back(square.normals[i]);
        mesh.uvs.push_back(square.uvs[i]);
    }
    mesh.tangents.clear();
    mesh.smoothNormals.clear();
}

MeshPart leaf(AlphaMode mode = AlphaMode::Cutout) {
    return {.baseTexture = halves(kNothing, kPureGreen), .surface = {.alphaMode = mode, .sides = Sides::Both}};
}

Material withOutput(Material material, const Inputs& inputs) {
    for (const auto& [name, input] : inputs) material.node(outputNode(material)->id)->inputs[name] = input;
    return material;
}

Material unlit(const Inputs& output = {}) {
    return withOutput(showingNode("base_color"), output);
}

Stage fromBehind() {
    Stage stage = plainStage({0, 0, -1});
    stage.camera.position.z = -4;
    return stage;
}

float meanAlpha(const Image& image) {
    float sum = 0;
    for (const Color pixel : image.pixels) sum += pixel.a;
    return sum / 255 / image.pixels.size();
}

} // namespace

// What a model says of its surfaces, and how a material overrides it.
class SlotSurfaceTest : public QObject {
    Q_OBJECT
    Easel easel_;

    Image draw(const Material& material, const Mesh& mesh, const Stage& stage = plainStage(), int side = 16) {
        return easel_.draw(material, prepared(mesh), stage, {side, side});
    }
    Image draw(const Material& material, const MeshPart& slot, const Stage& stage = plainStage(), int side = 16) {
        return draw(material, squareWith(slot), stage, side);
    }

private Q_SLOTS:
    void everyPresetKeepsHolesSidesAndGlow() {
        MeshPart slot = leaf();
        slot.surface.emission = {1, 1, 1};
        for (const auto& [name, preset] : allPresets()) {
            // From behind, the hole is on the right.
            const Image image = draw(preset, slot, fromBehind(), 32);
            const Color glowing = image.at(8, 16);
            QVERIFY2(image.at(24, 16).a == 0 && glowing.a > 0, name.c_str());
            QVERIFY2(std::min({glowing.r, glowing.g, glowing.b}) > 245, name.c_str());
        }
    }

    void everyPresetThatShowsTheModelsColourShowsItsNormalMap() {
        for (const auto& [name, preset] : allPresets())
            QVERIFY2(std::ranges::count(preset.nodes, "base_color", &Node::type) <=
                         std::ranges::count(preset.nodes, "normal_map", &Node::type),
                     name.c_str());
    }

    void alphaIsUsedOnlyAsTheSlotSays() {
        const auto shown = [&](AlphaMode mode, float cutoff) {
            return middleOf(draw(unlit(), {.baseColor = {255, 0, 0, 102}, .surface = {mode, cutoff}}));
        };
        COMPARE_COLOR(shown(AlphaMode::Opaque, 0.5F), kPureRed);
        COMPARE_COLOR(shown(AlphaMode::Cutout, 0.41F), kNothing);
        COMPARE_COLOR(shown(AlphaMode::Cutout, 0.39F), kPureRed);
        COMPARE_COLOR(shown(AlphaMode::Blend, 0.5F), Color{255, 0, 0, 102});
    }

    void anOpacityMapIsReadByItsAlphaOrElseItsBrightness() {
        for (const Color hole : {Color{0, 0, 0}, Color{255, 255, 255, 0}}) {
            const Image image =
                draw(unlit(), {.opacityTexture = halves(hole, {255, 255, 255}), .surface = {AlphaMode::Cutout}});
            QCOMPARE(QList<int>({image.at(4, 8).a, image.at(12, 8).a}), QList({0, 255}));
        }
    }

    void aGraphWithItsOwnTransparencyKeepsItsLook() {
        const MeshPart glass{.baseColor = {255, 0, 0, 102},
                             .surface = {.alphaMode = AlphaMode::Blend, .sides = Sides::Both}};
        const Material own = unlit({{"alpha_mode", "blend"}, {"alpha", 0.5F}});
        COMPARE_COLOR(middleOf(draw(own, glass)), Color{255, 0, 0, 128});
        COMPARE_COLOR(middleOf(draw(own, glass, fromBehind())), kNothing);
        COMPARE_COLOR(middleOf(draw(withOutput(own, {{"model_alpha", "model"}}), glass)), Color{255, 0, 0, 51});
        COMPARE_COLOR(middleOf(draw(unlit({{"alpha_mode", "opaque"}}), glass)), kPureRed);
        COMPARE_COLOR(middleOf(draw(unlit({{"model_alpha", "none"}}), glass)), kPureRed);

        Material reset = own;
        setInput(reset, {"output", "alpha_mode"}, std::string("opaque"));
        COMPARE_COLOR(middleOf(draw(reset, glass)), Color{255, 0, 0, 102});
    }

    void sidesAreTheSlotsUnlessOverridden() {
        const auto seen = [&](Sides sides, const Inputs& output) {
            const MeshPart slot{.surface = {.sides = sides}};
            return QList<bool>{middleOf(draw(unlit(output), slot)).a > 0,
                               middleOf(draw(unlit(output), slot, fromBehind())).a > 0};
        };
        QCOMPARE(seen(Sides::Front, {}), QList({true, false}));
        QCOMPARE(seen(Sides::Back, {}), QList({false, true}));
        QCOMPARE(seen(Sides::Both, {}), QList({true, true}));
        QCOMPARE(seen(Sides::Both, {{"sides", "front"}}), QList({true, false}));
        QCOMPARE(seen(Sides::Front, {{"sides", "back"}}), QList({false, true}));
        QCOMPARE(seen(Sides::Back, {{"two_sided", true}}), QList({true, true}));
    }

    void vertexColoursTintOnce() {
        Mesh mesh = squareWith({.surface = {.vertexColorsTint = true}});
        mesh.colors.assign(4, {188, 89, 0});
        COMPARE_COLOR(middleOf(draw(presetNamed("classic/lambert"), mesh)), Color{188, 89, 0});
        COMPARE_COLOR(middleOf(draw(unlit({{"vertex_colors", "none"}}), mesh)), Color{255, 255, 255});
        Material own = unlit();
        connectPorts(own, addWired(own, "vertex_color"), {"base_color", "tint"});
        COMPARE_COLOR(middleOf(draw(own, mesh)), Color{188, 89, 0});
        mesh.parts[0].surface.vertexColorsTint = false;
        COMPARE_COLOR(middleOf(draw(unlit(), mesh)), Color{255, 255, 255});
    }

    void emissionIsAddedInLinearLightAndOnce() {
        Stage dark = plainStage();
        dark.lights.clear();
        const MeshPart lamp{.emissionTexture = halves({0, 0, 0}, {255, 188, 255}),
                            .surface = {.emission = {0.5F, 1, 0}}};
        const Material lambert = presetNamed("classic/lambert");
        COMPARE_COLOR(draw(lambert, lamp, dark).at(4, 8), Color{0, 0, 0});
        COMPARE_COLOR(draw(lambert, lamp, dark).at(12, 8), Color{188, 188, 0});
        COMPARE_COLOR(draw(withOutput(lambert, {{"emission", "none"}}), lamp, dark).at(12, 8), Color{0, 0, 0});
        COMPARE_COLOR(draw(showingNode("emission", {{"glow", kPureBlue}}), lamp, dark).at(12, 8), kPureBlue);
    }

    void aNormalMapHasItsScale() {
        Material normals = showingNode("vector_to_color");
        connectPorts(normals, addWired(normals, "normal_map"), {"vector_to_color", "direction"});
        // (0.6, 0, 0.8), of which a quarter of the tilt is (0.184, 0, 0.983).
        const MeshPart slot{.normalTexture = halves({204, 128, 230}, {204, 128, 230}),
                            .surface = {.normalScale = 0.25F}};
        COMPARE_COLOR(middleOf(draw(normals, slot)), Color{151, 128, 253});
        COMPARE_COLOR(middleOf(draw(withOutput(normals, {{"normal_scale", false}}), slot)), Color{204, 128, 230});
    }

    void aTextureHasItsOwnSetTransformAndSampler() {
        // The colours at u = 1/8, 3/8, 5/8 and 7/8, as letters.
        const auto row = [&](const Material& material, const Mesh& mesh) {
            QString letters;
            const Image image = draw(material, mesh, plainStage(), 4);
            for (int x = 0; x < 4; ++x)
                letters += image.at(x, 1) == kPureRed ? 'r' : image.at(x, 1) == kPureBlue ? 'b' : '?';
            return letters;
        };
        Mesh mesh = squareWith({.baseTexture = halves(kPureRed, kPureBlue, 2)});
        TextureMapping& mapping = mesh.parts[0].baseTexture.mapping;
        QCOMPARE(row(unlit(), mesh), "????");
        QCOMPARE(row(unlit({{"texture_filter", "nearest"}}), mesh), "rrbb");
        mapping.sampler.magnification = TextureSampler::Filter::Nearest;
        QCOMPARE(row(unlit(), mesh), "rrbb");
        QCOMPARE(row(unlit({{"texture_offset", glm::vec2(0.25F, 0)}}), mesh), "rbbr");
        QCOMPARE(row(unlit({{"texture_tiling", glm::vec2(2, 1)}}), mesh), "rbrb");
        mapping.transform[0].x = 2;
        QCOMPARE(row(unlit(), mesh), "rbrb");
        QCOMPARE(row(unlit({{"texture_uvs", "base"}}), mesh), "rrbb");
        QCOMPARE(row(unlit({{"texture_wrap", "mirror"}}), mesh), "rbbr");
        mapping.sampler.wrapU = TextureSampler::Wrap::Clamp;
        QCOMPARE(row(unlit(), mesh), "rbbb");

        mapping.transform[0].x = 1;
        for (const glm::vec2 uv : mesh.uvs) mesh.extraUvs.emplace_back(1 - uv.x, 0, 0.75F, 0);
        mapping.uvSet = 1;
        QCOMPARE(row(unlit(), mesh), "bbrr");
        mapping.uvSet = 2;
        QCOMPARE(row(unlit(), mesh), "bbbb");

        const std::string file =
            easel_.texture(2, [](glm::vec2 uv) { return toVector(uv.x < 0.5F ? kPureRed : kPureBlue); });
        Material own = showingNode("texture", {{"map", file}, {"filter", "nearest"}});
        QCOMPARE(row(own, mesh), "rrbb");
        connectPorts(own, {addWired(own, "geometry").node, "uv2"}, {"texture", "uv"});
        QCOMPARE(row(own, mesh), "bbrr");
        own.node("texture")->inputs.merge(Inputs{{"wrap", "mirror"}, {"tiling", glm::vec2(2, 1)}});
        QCOMPARE(row(own, mesh), "rbbr");
    }

    void theHostsTexturesAreLeftWithNoSamplerOfOurs() {
        draw(unlit({{"texture_wrap", "clamp"}}), leaf());
        GLint sampler = -1;
        glActiveTexture(GL_TEXTURE0);
        glGetIntegerv(GL_SAMPLER_BINDING, &sampler);
        QCOMPARE(sampler, 0);
    }

    void aCutOutHasNoDarkFringe() {
        const Color yellow{255, 255, 0};
        const auto spot = [&](int x, int y) { return std::hypot(x - 7.5F, y - 7.5F) < 5 ? yellow : kNothing; };
        const std::string file = easel_.texture(16, [&](glm::vec2 uv) { return toVector(spot(uv.x * 16, uv.y * 16)); });
        const Material own = unlit({{"alpha_mode", "cutout"}, {"alpha", Link{"base_color", "alpha"}}});
        Material ownMap = own;
        setInput(ownMap, {"base_color", "map"}, file);
        for (const auto& [material, mode] : {std::pair(unlit(), AlphaMode::Cutout),
                                             {unlit(), AlphaMode::Blend},
                                             {own, AlphaMode::Opaque},
                                             {ownMap, AlphaMode::Opaque}}) {
            for (const int side : {6, 64}) {
                const Image image =
                    draw(material, {.baseTexture = textureOf(16, 16, spot), .surface = {mode}}, plainStage(), side);
                QVERIFY(countOf(image, kNothing) > 0 && countOf(image, yellow) > 0);
                QCOMPARE(countOf(image, [](Color pixel) { return pixel.a > 0 && pixel.r < 254; }), 0);
            }
        }
    }

    void colourUnderAnUnusedAlphaIsKept() {
        COMPARE_COLOR(draw(unlit(), {.baseTexture = halves({255, 0, 0, 0}, kPureGreen)}).at(4, 8), kPureRed);
    }

    void aCutOutsEdgeIsSmooth() {
        Stage stage = plainStage();
        stage.samples = 4;
        MeshPart slot = leaf();
        slot.baseTexture = halves(kNothing, kPureGreen, 4);
        // The edge falls in the middle of the ninth pixel.
        slot.baseTexture.mapping.transform[2].x = -0.5F / 16;
        const Image image = draw(unlit(), slot, stage);
        COMPARE_COLOR(image.at(7, 8), kNothing);
        COMPARE_COLOR(image.at(8, 8), Color{0, 255, 0, 128});
        COMPARE_COLOR(image.at(9, 8), kPureGreen);
    }

    void aCutOutKeepsItsCoverageFarOff() {
        for (const int bars : {1, 3}) {
            // The gaps are not quite clear, so that their mean alpha is not their coverage.
            const auto fence = [&](int x, int) { return Color{0, 255, 0, std::uint8_t(x % 4 < bars ? 255 : 100)}; };
            const MeshPart slot{.baseTexture = textureOf(256, 256, fence), .surface = {AlphaMode::Cutout}};
            for (const int samples : {1, 4}) {
                Stage stage = plainStage();
                stage.samples = samples;
                for (const int side : {128, 90, 32})
                    QCOMPARE_LT(std::abs(meanAlpha(draw(unlit(), slot, stage, side)) - bars / 4.F), 0.04F);
            }
        }
    }

    void holesCastNoShadowAndHaveNoOutline() {
        for (const AlphaMode mode : {AlphaMode::Cutout, AlphaMode::Blend}) {
            // The light carries the leaf, which is out of view, onto the wall.
            Mesh mesh = squareWith({});
            addSquare(mesh, leaf(mode), {0, 3, 3});
            Stage stage = plainStage({0, 1, 1});
            stage.camera.position.z = 8;
            stage.lights[0].shadows = true;
            const Image wall = draw(showingNode("lambert", {{"color", kPureRed}}), mesh, stage);
            QVERIFY(wall.at(4, 8).r > 170 && wall.at(12, 8).r == 0);

            const Image outlined = draw(presetNamed("toon/cel"), leaf(mode), plainStage({0, 0, 1}, 4), 64);
            for (int x = 8; x < 30; ++x)
                for (int y = 8; y < 56; ++y) QVERIFY(x == 16 || outlined.at(x, y).a == 0);
            QVERIFY(outlined.at(40, 14).a > 0);
        }
    }

    void blendedSlotsAreDrawnFromTheBackOrInTheirOrder() {
        const MeshPart lens{.baseColor = {255, 0, 0, 128}, .surface = {AlphaMode::Blend}};
        const MeshPart brow{.baseColor = kPureBlue, .surface = {AlphaMode::Blend}};
        Mesh mesh = squareWith(lens);
        addSquare(mesh, brow, {0, 0, -0.5F});
        COMPARE_COLOR(middleOf(draw(unlit(), mesh)), Color{128, 0, 127});
        mesh.parts[1].baseColor.a = 128;
        COMPARE_COLOR(middleOf(draw(unlit(), mesh)), Color{170, 0, 85, 192});
        mesh.parts[1].surface.drawOrder = 1;
        COMPARE_COLOR(middleOf(draw(unlit(), mesh)), Color{85, 0, 170, 192});
        mesh.parts[0].surface.blendWritesDepth = true;
        COMPARE_COLOR(middleOf(draw(unlit(), mesh)), Color{255, 0, 0, 128});
    }

    void whatIsSolidInABlendedSlotHidesTheRestOfIt() {
        Mesh mesh = squareWith({.surface = {.alphaMode = AlphaMode::Blend, .vertexColorsTint = true}});
        addSquare(mesh, {}, {0, 0, -0.5F});
        mesh.parts.pop_back();
        mesh.parts[0].indexCount = 12;
        mesh.colors.assign(4, kPureRed);
        mesh.colors.resize(8, kPureBlue);
        COMPARE_COLOR(middleOf(draw(unlit(), mesh)), kPureRed);
    }

    void aVeryThinOutlineDoesNotFightWithItsSurface() {
        Stage stage = fromBehind();
        stage.camera = {.position = {1, 0.5F, -4}};
        stage.samples = 4;
        for (const char* units : {"metres", "pixels"}) {
            Material material = unlit();
            const Link line = addWired(material, "outline", {{"color", kPureRed}, {"width", 2e-7F}, {"units", units}});
            connectPorts(material, line, {"output", "outline"});
            const Image image = draw(material, {.baseColor = kPureGreen, .surface = {.sides = Sides::Both}}, stage, 64);
            QCOMPARE(countOf(image, [](Color pixel) { return pixel.r > 0; }), 0);
        }
    }

    void aFaceTakesShadowsOnlyFromOthers() {
        Mesh mesh = squareWith({});
        addSquare(mesh, {}, {0.5F, 0, 0.5F}, 0.25F);
        const SharedMesh head = prepared(mesh);
        const auto skin = std::make_shared<const Material>(presetNamed("toon/anime-skin"));
        const auto cel = std::make_shared<const Material>(presetNamed("toon/cel"));
        const auto isShadowed = [&](const auto& face, const auto& nose) {
            Scene scene{plainStage({1, 0, 1}), {{head, {face, nose}}}};
            const Color lit = middleOf(easel_.renderer().picture(scene, {32, 32}));
            scene.stage.lights[0].shadows = true;
            return middleOf(easel_.renderer().picture(scene, {32, 32})) != lit;
        };
        QVERIFY(!isShadowed(skin, skin));
        QVERIFY(isShadowed(skin, cel));
        QVERIFY(isShadowed(cel, skin));
    }
};

QTEST_GUILESS_MAIN(SlotSurfaceTest)
#include "SlotSurfaceTest.moc"
