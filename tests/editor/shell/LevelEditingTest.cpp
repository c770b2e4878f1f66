#include <QComboBox>
#include <QListWidget>
#include "editor/viewport/CameraMoves.h"
#include "editor/viewport/Viewport.h"
#include "renderer/support/Files.h"
#include "tests/editor/shell/Artist.h"
#include "tests/editor/shell/PrivateDesktop.h"

namespace inkfrost::testing {
namespace {

bool modelsAreIn(Artist& artist) {
    return artist.finish() && QTest::qWaitFor([&] { return !artist.workspace.placed.isLoading(); }, kSlowMachineMs) &&
           artist.finish();
}

QPoint whereIs(Artist& artist, glm::vec3 point) {
    return placeInView(artist.workspace.stage.current().camera, point, artist.viewport().size())
        .value_or(QPointF())
        .toPoint();
}

} // namespace

class LevelEditingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void droppedModelsAreArrangedWithGizmos() {
        const ScratchFolder folder;
        Artist artist;
        Artist::drop(artist.viewport(),
                     {folder.write("a.obj", twoSlotModel()), folder.write("雪 b.obj", twoSlotModel())});
        const Stage& stage = artist.workspace.stage.current();
        QTRY_COMPARE_WITH_TIMEOUT(stage.models.size(), 2, kSlowMachineMs);
        QVERIFY(!stage.model.visible && stage.models[1].position.x > stage.models[0].position.x + 2);

        const Stage arrived = stage;
        const glm::vec3 start = stage.models[1].position;
        artist.takeKeyboard();
        Artist::click(artist.viewport(), whereIs(artist, start + glm::vec3(0.5F, 0.6F, 0)));
        QVERIFY(artist.workspace.stageTools.selected() == std::vector{1});
        const int steps = artist.workspace.history.index();
        dragAlong(artist.viewport(), whereIs(artist, start), whereIs(artist, start + glm::vec3(-0.5F, 0, 1)));
        QVERIFY(glm::distance(stage.models[1].position, start + glm::vec3(-0.5F, 0, 1)) < 0.1F);
        const QPoint pivot = whereIs(artist, stage.models[1].position);
        dragAlong(artist.viewport(), pivot - QPoint(47, 47), pivot - QPoint(94, 94));
        QVERIFY(std::abs(stage.models[1].scale - 2) < 0.05F);
        artist.choose("duplicateModels");
        QVERIFY(stage.models.size() == 3 &&
                artist.viewport().scene().objects[3].mesh == artist.viewport().scene().objects[2].mesh);
        artist.choose("removeModels");
        QCOMPARE(artist.workspace.history.index(), steps + 4);
        for (int step = 0; step < 4; ++step) artist.press("Ctrl+Z");
        QVERIFY(sameButForCamera(stage, arrived));

        artist.choose("clearSnow");
        dragAlong(artist.viewport(), whereIs(artist, stage.models[0].position + glm::vec3(0, 0.6F, 0.8F)),
                  whereIs(artist, start));
        QVERIFY(stage.snowStrokes.size() == 1 &&
                glm::distance(stage.snowStrokes[0].dabs.at(0), {stage.models[0].position.x, 0.8F}) < 0.1F &&
                stage.snowStrokes[0].dabs.size() > 2);
        QCOMPARE(artist.workspace.history.index(), steps + 1);
    }

    void aPlacedModelTakesAMaterialForEachSlotAndHidesObjects() {
        const ScratchFolder folder;
        Artist artist;
        folder.write("two.obj", twoSlotModel());
        const auto red = folder.write("red.json", toJson(artist.material(), folder.path()));
        Artist::drop(artist.viewport(), {folder.write("level.json", R"({"format": "inkfrost-stage", "version": 2,
            "models": [{"mesh": "two.obj", "materials": {"left": "red.json"}}, {"mesh": "figure"}, {"mesh": "cube"}]})")});
        QVERIFY(modelsAreIn(artist));
        artist.workspace.stageTools.select({0, 1});
        const Stage& stage = artist.workspace.stage.current();
        auto &slot = artist.find<QComboBox>("placedSlot"), &material = artist.find<QComboBox>("placedMaterial");
        QTRY_COMPARE(slot.count(), 3);
        QCOMPARE(material.currentIndex(), -1);
        for (int step = 0; step < 2; ++step) QTest::keyClick(&slot, Qt::Key_Down);
        QVERIFY(slot.currentText() == "right" && material.currentText() == "Shared material");
        QTest::keyClick(&material, Qt::Key_Down);
        QVERIFY(stage.models[0].materials.size() == 2 && equivalent(stage.models[0].materials.at("right"), red));
        QTest::keyClick(&slot, Qt::Key_Up);
        QTest::keyClick(&material, Qt::Key_Up);
        QVERIFY(stage.models[0].materials.size() == 1 && stage.models[0].materials.contains("right"));

        artist.workspace.stageTools.select({1, 2});
        auto& objects = artist.find<QListWidget>("placedObjects");
        QCOMPARE(objects.count(), 2);
        objects.item(1)->setCheckState(Qt::Unchecked);
        QVERIFY(stage.models[1].pose.hidden == std::vector<std::string>{"scarf"});
        QVERIFY(stage.models[2].pose.hidden.empty() && stage.models[1].materials.empty());
    }

    void aMissingModelKeepsItsPlaceAndArrivesWhenItIsSaved() {
        const ScratchFolder folder;
        Artist artist;
        const auto file = folder.write("level.json", R"({"format": "inkfrost-stage", "version": 2,
            "models": [{"mesh": "cube"}, {"mesh": "late.obj", "position": [3, 0, 0]}]})");
        Artist::drop(artist.viewport(), {file});
        QVERIFY(artist.takeFailure().contains("late.obj"));
        QVERIFY(modelsAreIn(artist));
        QTRY_COMPARE(artist.find<QListWidget>("placedList").item(1)->text(), "late (missing)");
        artist.workspace.stageFile.save(file);
        QVERIFY(loadStage(file).models.at(1).position.x == 3 && !loadStage(file).model.visible);

        folder.write("late.obj", twoSlotModel());
        QTRY_VERIFY_WITH_TIMEOUT(artist.viewport().scene().objects.at(2).visible, kSlowMachineMs);
    }
};

} // namespace inkfrost::testing

int main(int argc, char** argv) {
    return inkfrost::testing::runOnPrivateDesktop<inkfrost::testing::LevelEditingTest>(argc, argv);
}
#include "LevelEditingTest.moc"
