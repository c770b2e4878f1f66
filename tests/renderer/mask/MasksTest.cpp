#include <QTest>
#include <glm/gtc/matrix_transform.hpp>
#include <set>
#include "renderer/mask/CarryOver.h"
#include "renderer/mask/FaceKeys.h"
#include "renderer/mask/Fills.h"
#include "renderer/mask/Layout.h"
#include "renderer/mask/MaskStroke.h"
#include "renderer/scene/ImageCodec.h"
#include "renderer/scene/Shapes.h"
#include "tests/support/Errors.h"

namespace inkfrost::testing {
namespace {

constexpr int kTexels = 1024;

/// A shape with no UVs, ready to be painted.
struct Workpiece {
    explicit Workpiece(Mesh shape) {
        shape.uvs.clear();
        prepare(shape);
        surface = std::make_shared<const PaintSurface>(std::make_shared<const Mesh>(laidOutForMasks(shape)));
        layout = std::make_shared<const MaskLayout>(mesh());
        all.assign(mesh().indices.size() / 3, true);
    }

    const Mesh& mesh() const { return surface->mesh(); }
    Mask blank() const { return {kTexels, 0, layout}; }
    SurfacePoint closeBy(glm::vec3 place) const {
        return surface->tree().nearest(place, 1e3F).value_or(SurfacePoint());
    }
    float read(const Mask& mask, glm::vec3 place) const { return mask.sample(closeBy(place).of(mesh().maskUvs)); }
    Mask dabbed(const Mask& start, glm::vec3 place, float radius, MaskBrush brush = {}, float pressure = 1) const {
        MaskStroke stroke(surface, all, start, brush);
        for (int again = 0; again < 2; ++again) stroke.dab(closeBy(place), radius, pressure);
        return stroke.result();
    }
    Mask filled(const TexelSource& source) const { return repainted(blank(), mesh(), all, source).value_or(blank()); }

    std::shared_ptr<const PaintSurface> surface;
    std::shared_ptr<const MaskLayout> layout;
    std::vector<bool> all;
};

Mesh unitBall(int columns = 48) {
    return smoothSheet(columns, columns / 2, onSphere);
}

Mesh twoBoxes() {
    return mirroredPair(flatBox({0.05F, -1, -1}, {2, 1, 1}));
}

} // namespace

class MasksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    // Every copy of every vertex is read, so both sides of each border between charts are.
    void aDabIsRoundAcrossSeams() {
        const Workpiece ball(unitBall());
        const glm::vec3 centre = glm::normalize(glm::vec3(1, 1, 1));
        const Mask mask = ball.dabbed(ball.blank(), centre, 0.9F, {.hardness = 0});
        for (std::size_t vertex = 0; vertex < ball.mesh().positions.size(); ++vertex) {
            const float wanted = 1 - glm::smoothstep(0.F, 0.9F, glm::distance(ball.mesh().positions[vertex], centre));
            QVERIFY(std::abs(mask.sample(ball.mesh().maskUvs[vertex]) - wanted) < 0.03F);
        }
    }

    void pressureErasesMirrorsAndKeepsToAPiece() {
        const Workpiece boxes(twoBoxes());
        const glm::vec3 right(0.2F, 0, 1), left(-0.2F, 0, 1), farOff(1.5F, 0, 1);
        QVERIFY(std::abs(boxes.read(boxes.dabbed(boxes.blank(), right, 0.3F, {.opacity = 0.8F}, 0.5F), right) - 0.4F) <
                0.01F);
        const Mask wide = boxes.dabbed(boxes.blank(), right, 0.9F);
        QCOMPARE(boxes.read(wide, left), 1.F);
        QCOMPARE(boxes.read(boxes.dabbed(wide, left, 0.1F, {.value = 0.F}), left), 0.F);
        QCOMPARE(boxes.read(boxes.dabbed(boxes.blank(), right, 0.9F, {.onePiece = true}), left), 0.F);
        QCOMPARE(boxes.read(boxes.dabbed(boxes.blank(), farOff, 0.3F), {-1.5F, 0, 1}), 0.F);
        QCOMPARE(boxes.read(boxes.dabbed(boxes.blank(), farOff, 0.3F, {.mirror = true}), {-1.5F, 0, 1}), 1.F);
        // It does not come out at the back.
        QCOMPARE(boxes.read(boxes.dabbed(boxes.blank(), farOff, 4), {1.5F, 0, -1}), 0.F);
    }

    void blurSoftensAnEdge() {
        const Workpiece ball(unitBall());
        const Mask half =
            ball.filled([&](const SurfacePoint& point) { return point.of(ball.mesh().positions).x > 0 ? 1.F : 0.F; });
        const Mask soft = ball.dabbed(half, {0, 0, 1}, 0.5F, {.value = std::nullopt});
        const float dark = ball.read(soft, {-0.05F, 0, 1}), light = ball.read(soft, {0.05F, 0, 1});
        QVERIFY(dark > 0.1F && dark < 0.5F && std::abs(dark + light - 1) < 0.1F);
        QCOMPARE(ball.read(soft, {1, 0, 0}), 1.F);
    }

    void aStrokeCostsOnlyTheTilesThatItTouches() {
        const Workpiece ball(unitBall());
        const Mask large(4096, 0, ball.layout), painted = ball.dabbed(large, {0, 0, 1}, 0.05F);
        QCOMPARE(std::set(large.tiles.begin(), large.tiles.end()).size(), 1);
        const auto own = std::ssize(painted.tiles) - std::ranges::count(painted.tiles, large.tiles.front());
        QVERIFY(own > 0 && own < 30);
    }

    void fillsAPieceOrAColour() {
        Mesh shape = twoBoxes();
        for (const glm::vec3 position : shape.positions)
            shape.colors.push_back(position.x > 0 ? Color{200, 0, 0} : Color{0, 0, 200});
        const Workpiece boxes(shape);
        const SurfacePoint picked = boxes.closeBy({1, 0, 1});
        QCOMPARE(std::ranges::count(regionAround(*boxes.surface, boxes.all, Region::Piece, {picked}), true), 12);
        QCOMPARE(std::ranges::count(regionAround(*boxes.surface, boxes.all, Region::Object, {picked}), true), 24);

        Mesh tinted = boxes.mesh();
        tinted.parts.front().surface.vertexColorsTint = true;
        const std::vector<PartColors> colors(1);
        const Mask red = boxes.filled(whereColorIsLike(tinted, colors, picked, 0.1F, 1));
        QVERIFY(boxes.read(red, {1, 0, -1}) == 1 && boxes.read(red, {-1, 0, 1}) == 0);
        QVERIFY(!repainted(
            red, tinted, boxes.all, [](const SurfacePoint&) { return 1.F; }, [](float) { return false; }));
    }

    void bakesOcclusionAndCurvature() {
        const Workpiece boxes(twoBoxes());
        const Mask sky = boxes.filled(occlusionOf(boxes.mesh(), boxes.surface->tree()));
        QVERIFY(boxes.read(sky, {2, 0, 0}) > 0.98F && boxes.read(sky, {0.05F, 0, 0}) < 0.3F);
        const Mask bends = boxes.filled(curvatureOf(*boxes.surface));
        QVERIFY(std::abs(boxes.read(bends, {2, 0, 0}) - 0.5F) < 0.02F && boxes.read(bends, {2, 0.995F, 0}) > 0.6F);
    }

    void paintFindsItsPlaceOnAChangedModel() {
        const Workpiece before(unitBall());
        const Mask mask = before.dabbed(before.blank(), {0, 1, 0}, 0.6F);
        for (const float scale : {1.F, 100.F}) {
            const Workpiece after(transformed(unitBall(30), glm::scale(glm::mat4(1), glm::vec3(scale))));
            const CarriedMask carried = carriedOver(mask, after.layout);
            QVERIFY(carried.stray < 0.02F && after.read(carried.mask, {0, scale, 0}) > 0.99F);
            QCOMPARE(after.read(carried.mask, {scale, 0, 0}), 0.F);
        }
        Mesh bowl = unitBall();
        cutOut(bowl, [](glm::vec3 position) { return 0.5F - position.y; });
        QVERIFY(carriedOver(mask, Workpiece(bowl).layout).stray > 0.9F);
    }

    void itsFileIsAnOrdinaryPngThatKnowsItsModel() {
        const Workpiece ball(unitBall(12));
        const Mask mask = ball.dabbed(ball.blank(), {0, 0, 1}, 0.6F);
        const std::string file = encodeMask(mask);
        QVERIFY(decodeMask(file) == mask && sameLayout(decodeMask(file).layout.get(), ball.layout.get()));
        const Image picture = decodeImage(file);
        for (int along = 0; along < kTexels; ++along)
            QCOMPARE(picture.at(along, along / 2).r, mask.at(along, along / 2));
        QVERIFY(!errorFrom([&] { decodeMask(file.substr(0, file.size() / 2)); }).isEmpty());
        QVERIFY(errorFrom([] { decodeMask(encodePng(Image(4, 2))); }).contains("must be square"));
    }

    void aFaceMapSweepsEvenlyBetweenItsKeys() {
        // At each key, all that lies left of an upright line is in shadow. The lines are 64 pixels apart.
        FaceKeys keys;
        for (int key = 0; key < FaceKeys::kCount; ++key) {
            const float edge = 64.F * (key + 1);
            keys.paint(key, {edge + 600, 0}, {edge + 600, 512}, 600, true);
            keys.paint(key, {edge - 600, 0}, {edge - 600, 512}, 600, false);
        }
        const Mask map = keys.swept();
        for (int x = 72; x < 440; x += 8)
            QVERIFY(std::abs(faceMapDegrees(map.sample({x / 512.F, 0.5F})) - (x - 64) * 30 / 64.F) < 1);
        const FaceKeys reopened(map);
        QVERIFY(reopened.isLit(2, 195, 100) && !reopened.isLit(2, 189, 100));
    }
};

} // namespace inkfrost::testing

QTEST_GUILESS_MAIN(inkfrost::testing::MasksTest)
#include "MasksTest.moc"
