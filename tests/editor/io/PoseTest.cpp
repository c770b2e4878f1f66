#include <inkfrost/Pose.h>
#include <QTest>
#include "tests/editor/io/ModelFixtures.h"
#include "tests/support/Errors.h"

namespace inkfrost::testing {
namespace {

bool hasCorner(const Mesh& mesh, glm::vec3 place) {
    return std::ranges::any_of(
        mesh.indices, [&](std::uint32_t vertex) { return glm::distance(mesh.positions[vertex], place) < 1e-4F; });
}

} // namespace

class PoseTest : public QObject {
    Q_OBJECT
    ModelFolder folder_;
    const std::shared_ptr<const Mesh> sail_ = folder_.open("sail.glb", riggedGlb().bytes()).mesh;

private Q_SLOTS:
    void namesWhatCanBePosed() {
        QVERIFY(objectsOf(*sail_) == (std::vector<std::string>{"Sail", "Flag"}));
        QVERIFY(morphsOf(*sail_) == std::vector<std::string>{"Smile"});
        QCOMPARE(animationsOf(*sail_).size(), 5);
        QVERIFY(animationsOf(*sail_)[3].name == "Turn" && animationsOf(*sail_)[3].length == 2);
        QVERIFY(errorFrom([&] { checkPose(*sail_, {"Run"}); }).contains(QRegularExpression("Run.*Slide.*Grin")));
        QVERIFY(errorFrom([&] { checkPose(*sail_, {.morphs = {{"Frown", 1}}}); }).contains("Smile"));
        QVERIFY(errorFrom([&] { checkPose(*sail_, {.hidden = {"Mast"}}); }).contains("Flag"));
    }

    // The spline is glTF's appendix C at t = 1/4: (t³ - 2t² + t) × 2 × 6 + (3t² - 2t³) × 4.
    void interpolatesAsGltfDefines() {
        for (const auto& [clip, rise] : {std::pair("Slide", 1.F), {"Hop", 0.F}, {"Ease", 2.3125F}}) {
            for (const float seconds : {0.5F, 4.5F}) {
                const Mesh mesh = posed(*sail_, {clip}, seconds);
                QVERIFY2(hasCorner(mesh, {0, 0, 0}) && hasCorner(mesh, {1, rise, 0}), clip);
                QVERIFY2(hasCorner(mesh, {0, 1 + rise / 2, 0}) && hasCorner(mesh, {2, rise, 1}), clip);
            }
        }
    }

    // A quarter of the way is 30° along the arc. A straight blend of the quaternions would give 27.8°.
    void turnsAlongTheArc() {
        const Mesh mesh = posed(*sail_, {"Turn"}, 0.5F);
        QVERIFY(hasCorner(mesh, {std::sqrt(0.75F), 0.5F, 0}) && hasCorner(mesh, {std::sqrt(3.F), 1, 1}));
    }

    void morphsComeFromTheClipOrTheSlider() {
        QVERIFY(hasCorner(posed(*sail_, {"Grin"}, 0.5F), {0, 0, -0.25F}));
        QVERIFY(hasCorner(posed(*sail_, {"Grin", {{"Smile", 0.75F}}}, 0.5F), {0, 0, -0.75F}));
        for (const int version : {0, 1}) {
            const auto avatar =
                folder_.open("avatar" + std::to_string(version) + ".vrm", riggedVrm(version).bytes()).mesh;
            QCOMPARE(morphsOf(*avatar).front(), "happy");
            // VRM 0 faces the other way.
            QVERIFY(hasCorner(posed(*avatar, {.morphs = {{"happy", 0.5F}}}, 0), {0, 0, version == 0 ? 0.25F : -0.25F}));
        }
    }

    void hidesANodeWithItsChildren() {
        for (const char* name : {"Flag", "Tip"}) {
            const Mesh mesh = posed(*sail_, {.hidden = {name}}, 0);
            QVERIFY(mesh.indices.size() == 3 && hasCorner(mesh, {0, 1, 0}));
        }
    }

    void playsAnFbx() {
        const auto mesh = openModelFile(assimpModel("FBX/huesitos.fbx")).mesh;
        const Animation clip = animationsOf(*mesh).at(0);
        const Mesh start = posed(*mesh, {clip.name}, 0), later = posed(*mesh, {clip.name}, clip.length / 2);
        float furthest = 0;
        for (std::size_t i = 0; i < start.positions.size(); ++i)
            furthest = std::max(furthest, glm::distance(start.positions[i], later.positions[i]));
        QVERIFY2(furthest > mesh->radius / 20 && furthest < 2 * mesh->radius,
                 qPrintable(QString::number(furthest / mesh->radius)));
    }

    void theFoxsClipsLoopSmoothly() {
        const Mesh fox = builtInMesh("figure");
        QCOMPARE(animationsOf(fox).size(), 2);
        for (const auto& [name, length] : animationsOf(fox)) {
            const Mesh start = posed(fox, {name}, 0), end = posed(fox, {name}, length - 1e-4F);
            for (std::size_t i = 0; i < start.positions.size(); ++i)
                QVERIFY(glm::distance(start.positions[i], end.positions[i]) < 1e-3F);
            QVERIFY(posed(fox, {name}, length / 4).positions != start.positions);
        }
    }
};

} // namespace inkfrost::testing

QTEST_GUILESS_MAIN(inkfrost::testing::PoseTest)
#include "PoseTest.moc"
