#include <QTest>
#include <glm/gtc/matrix_transform.hpp>

#include "renderer/scene/Shapes.h"
#include "renderer/scene/SnowCaps.h"
#include "renderer/scene/Subdivision.h"

namespace inkfrost::testing {
namespace {

Mesh ready(Mesh mesh) {
    prepare(mesh);
    return mesh;
}

/// A vertex of a cap, where snow of that depth takes it.
struct Grown {
    glm::vec3 rest, place;
    bool inked;
};

std::vector<Grown> capsOn(const Mesh& given, float depth) {
    const Mesh mesh = ready(given);
    const CappedMesh capped = withSnowCaps(mesh, {.budget = 100'000});
    std::vector<Grown> all;
    for (std::size_t i = mesh.positions.size(); i < capped.ways.size(); ++i) {
        const glm::vec4 hold = capped.mesh.snowHolds[i];
        const glm::vec3 rest = capped.mesh.positions[i];
        if (hold.z == 0)
            all.push_back(
                {rest, rest + capped.ways[i] * std::min(depth, hold.x) + glm::vec3(0, hold.y, 0), hold.w > 0});
    }
    return all;
}

float highestOf(const std::vector<Grown>& caps) {
    float highest = -1;
    for (const Grown& each : caps) highest = std::max(highest, each.place.y);
    return highest;
}

float gripNear(const Mesh& fine, glm::vec3 place) {
    const auto nearest =
        std::ranges::min_element(fine.positions, {}, [&](glm::vec3 each) { return glm::distance(each, place); });
    return fine.snowHolds[nearest - fine.positions.begin()].y;
}

} // namespace

class SnowShapesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBladeCarriesLittleButADeckOfSuchPlanksIsDeep() {
        const auto plank = [](float x) { return flatBox({x, 0.95F, 0}, {x + 0.12F, 1, 3}); };
        const float alone = highestOf(capsOn(plank(0), 0.25F));
        QVERIFY(alone > 1 && alone < 1.04F);
        Mesh deck;
        for (int i = 0; i < 9; ++i) append(deck, plank(0.13F * i));
        const std::vector<Grown> caps = capsOn(deck, 0.25F);
        QCOMPARE(highestOf(caps), 1.25F);
        for (const Grown& each : caps) {
            const bool inside = each.rest.x > 0.05F && each.rest.x < 1.1F && each.rest.z > 0.1F && each.rest.z < 2.9F;
            const bool isRim = each.place.x != each.rest.x;
            QVERIFY(!(inside && isRim && each.inked));
            QVERIFY(each.rest.x > 0 || each.inked);
        }
    }

    void nothingRisesAboveTheSnowOnARoof() {
        // Two boards that meet at a ridge 1 m up, and share no edge.
        Mesh roof = flatFace({{0, 0, 1}, {4, 0, 1}, {4, 1, 0}, {0, 1, 0}});
        append(roof, flatFace({{4.01F, 0, -1}, {0.01F, 0, -1}, {0.01F, 1, 0}, {4.01F, 1, 0}}));
        for (const Grown& each : capsOn(roof, 0.3F))
            QVERIFY(each.place.y < 1.301F - std::abs(each.place.z) || std::abs(each.rest.z) > 0.9F ||
                    std::abs(each.rest.x - 2) > 1.9F);
        // A narrow hip beside a wide slope is no chamfer, to be filled.
        Mesh hipped = flatFace({{0, 0, 2}, {6, 0, 2}, {6, 2, 0}, {0, 2, 0}});
        append(hipped, flatFace({{6, 0, 2}, {6.3F, 0, 1.6F}, {6, 2, 0}}));
        for (const Grown& each : capsOn(hipped, 0.1F)) QVERIFY(each.place.y < each.rest.y + 0.101F);
    }

    void aBallsCapThinsOutToNothing() {
        const std::vector<Grown> caps =
            capsOn(smoothSheet(40, 24, [](glm::vec2 uv) { return 2.F * onSphere(uv); }), 0.2F);
        QVERIFY(std::abs(highestOf(caps) - 2.2F) < 0.005F);
        const float lowest = std::ranges::min(caps, {}, [](const Grown& each) { return each.rest.y; }).rest.y;
        for (const Grown& each : caps) QVERIFY(each.rest.y > lowest + 0.01F || each.place == each.rest);
    }

    void aLeaningConiferGetsNoSliverOfCap() {
        // Its sides are at 64 degrees, and the flattest leans to 57.
        const glm::mat4 leaning = glm::rotate(glm::mat4(1), glm::radians(7.F), {0, 0, 1});
        QVERIFY(capsOn(transformed(taperedPost({}, 2, 1, 0, 16), leaning), 0.2F).empty());
        // At 56 degrees a cone is a tier too, though a roof is not. At 50 it is a turret's roof.
        QVERIFY(capsOn(taperedPost({}, 1.45F, 1, 0, 16), 0.2F).empty());
        QVERIFY(!capsOn(flatFace({{0, 0, 1}, {4, 0, 1}, {4, 1.48F, 0}, {0, 1.48F, 0}}), 0.2F).empty());
        QVERIFY(!capsOn(taperedPost({}, 1.17F, 1, 0, 16), 0.2F).empty());
    }

    void aPropGripsOnTiersAndNotOnBladesOrLedges() {
        Mesh tree = taperedPost({}, 1.2F, 0.5F, 0, 6);
        append(tree, taperedPost({0, 0.8F, 0}, 1, 0.4F, 0, 6));
        const Mesh conifer = subdivided(ready(tree), 0.06F);
        QVERIFY(std::abs(gripNear(conifer, {0.25F, 0.6F, 0}) - 0.5F) < 0.03F);
        QVERIFY(std::abs(gripNear(conifer, {0.1F, 1.55F, 0}) - 0.75F) < 0.03F);

        Mesh block = flatBox({-0.5F, 0, -0.5F}, {0.5F, 1.5F, 0.5F});
        append(block, flatBox({-0.58F, 0.5F, -0.5F}, {-0.5F, 0.6F, 0.5F}));
        append(block, flatBox({0.5F, 1, -0.05F}, {1.7F, 1.02F, 0.05F}));
        const Mesh armed = subdivided(ready(block), 0.06F);
        QVERIFY(gripNear(armed, {0, 1.5F, 0}) > -0.05F && gripNear(armed, {0.5F, 1.5F, 0}) > -0.1F);
        QVERIFY(std::abs(gripNear(armed, {1.3F, 1.02F, 0}) + 1) < 0.05F);
        QVERIFY(gripNear(armed, {-0.54F, 0.6F, 0}) < -1.5F);

        for (const glm::vec4 hold : subdivided(builtInMesh("sphere"), 0.06F).snowHolds)
            QVERIFY(std::abs(hold.y) < 0.02F);
    }
};

} // namespace inkfrost::testing

QTEST_GUILESS_MAIN(inkfrost::testing::SnowShapesTest)
#include "SnowShapesTest.moc"
