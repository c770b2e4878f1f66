#include "editor/io/Sheets.h"

#include <QTest>
#include <glm/gtc/matrix_transform.hpp>

#include "editor/io/SheetsLettering.h"
#include "editor/io/Turntable.h"
#include "renderer/gl/HeadlessContext.h"
#include "renderer/material/Edits.h"
#include "tests/support/Errors.h"
#include "tests/support/Paths.h"

namespace inkfrost::testing {
namespace {

/// White and matt, seen flat on from +Z, under one level light.
Scene mattScene(const std::string& mesh) {
    Material material;
    const std::string lambert = addNode(material, "lambert", {});
    setInput(material, {lambert, "color"}, Color{255, 255, 255});
    connectPorts(material, {lambert, "color"}, {addNode(material, kOutputNode, {}), "color"});
    material.colorSpace = ColorSpace::Gamma;
    const auto shape = std::make_shared<const Mesh>(builtInMesh(mesh));
    return {.stage = {.camera = {.orthoHeight = 2}, .lights = {{.towardLight = {0, 0, 1}}}, .samples = 1},
            .objects = {{shape, {std::make_shared<const Material>(material)}, modelMatrix({}, *shape)}}};
}

} // namespace

// With no QGuiApplication, as on the command line.
class SheetsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void eachColumnHasTheLightAtItsAngleFromTheCamera() {
        Scene scene = mattScene("sphere");
        scene.stage.camera.position = {4, 0, 0};
        const SheetLayout layout{evenLightAngles(4), {"current", "noon"}, {41, 41}};
        QCOMPARE(layout.angles, (std::vector<float>{-90, 0, 90, 180}));
        const Image sheet = contactSheet(renderer_, scene, layout).value_or(Image());
        QVERIFY(glm::ivec2(sheet.width, sheet.height) == sheetSize(layout));
        // Ten pixels right of the middle, the normal is (0.488, 0, 0.873) in the view.
        const std::vector expected{0, 223, 124, 0};
        for (int column = 0; column < 4; ++column) {
            const glm::ivec2 origin = sheetCellOrigin(layout, column, 0);
            QVERIFY(std::abs(sheet.at(origin.x + 30, origin.y + 20).r - expected[column]) <= 2);
        }
        const glm::ivec2 noon = sheetCellOrigin(layout, 0, 1);
        QVERIFY(sheet.at(noon.x, noon.y) == stagePreset("noon").background);

        int inked = 0;
        for (int y = 0; y < sheetCellOrigin(layout, 0, 0).y; ++y)
            for (int x = 0; x < sheet.width; ++x) inked += sheet.at(x, y) != sheet.at(0, 0);
        QVERIFY(inked > 100);
    }

    void everyLetterAndDigitHasAShapeOfFullHeight() {
        for (const QChar letter : QString("abcdefghijklmnopqrstuvwxyz0123456789"))
            QVERIFY2(std::abs(lettering(letter, 10).boundingRect().height() - 10) < 0.01, qPrintable(QString(letter)));
    }

    void aSheetCanBeCancelledAndRefusesWhatItCannotDraw() {
        const Scene scene = mattScene("cube");
        QVERIFY(!contactSheet(renderer_, scene, {.cell = {8, 8}}, [](float share) { return share < 0.1F; }));
        QVERIFY(errorFrom([&] { contactSheet(renderer_, scene, {.cell = {9000, 8}}); }).contains("16384"));
        QVERIFY(errorFrom([&] { contactSheet(renderer_, scene, {.stages = {"dawn"}}); }).contains("dawn"));
    }

    void aTurntableTurnsTheModelAboutItsOwnMiddleUnderStillLights() {
        const ScratchFolder folder;
        Scene scene = mattScene("cube");
        scene.objects[0].transform = glm::translate(glm::mat4(1), {5, 0, 0}) * scene.objects[0].transform;
        scene.stage.camera.position.x = scene.stage.camera.target.x = 5;
        QVERIFY(writeTurntable(renderer_, scene, {40, 40}, 12, folder.path("雪 spin.PNG")));
        QVERIFY(loadImage(folder.path("雪 spin_0001.png")) == renderer_.picture(scene, {40, 40}));
        // After 30° anticlockwise the front face has gone right, and shows cos 30°; the left one shows sin 30°.
        const Image second = loadImage(folder.path("雪 spin_0002.png"));
        QVERIFY(std::abs(second.at(26, 20).r - 221) <= 1);
        QVERIFY(std::abs(second.at(9, 20).r - 128) <= 1);
        QCOMPARE(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 12);
    }

    void aTurntableCanBeCancelled() {
        const ScratchFolder folder;
        const Scene scene = mattScene("cube");
        QVERIFY(!writeTurntable(renderer_, scene, {8, 8}, 4, folder.path("spin.png"),
                                [](float share) { return share < 0.4F; }));
        QVERIFY(exists(folder.path("spin_0002.png")) && !exists(folder.path("spin_0003.png")));
        QVERIFY(errorFrom([&] {
                    writeTurntable(renderer_, scene, {8, 8}, 0, folder.path("spin.png"));
                }).contains("3600"));
    }

private:
    HeadlessContext context_;
    Renderer renderer_;
};

} // namespace inkfrost::testing

QTEST_GUILESS_MAIN(inkfrost::testing::SheetsTest)
#include "SheetsTest.moc"
