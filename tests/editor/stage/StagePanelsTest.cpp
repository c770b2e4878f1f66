#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QTest>
#include <QTimer>
#include <QToolButton>
#include <QTreeWidget>
#include <glm/glm.hpp>

#include "editor/document/Workspace.h"
#include "editor/stage/SlotsPanel.h"
#include "editor/stage/StagePanel.h"
#include "editor/widgets/ColorSwatch.h"
#include "editor/widgets/NumberField.h"
#include "renderer/material/Edits.h"
#include "renderer/scene/StagePresets.h"
#include "tests/support/Offscreen.h"
#include "tests/support/Pointer.h"

namespace inkfrost::testing {
namespace {

constexpr int kPanelPatience = 120'000;

template <typename Panel>
Panel panelOf(Workspace& workspace) {
    if constexpr (std::is_same_v<Panel, SlotsPanel>)
        return Panel(workspace.slots, workspace.model, workspace.tabs);
    else
        return Panel(workspace.stage, workspace.model);
}

template <typename Panel>
struct PanelBench {
    PanelBench() {
        panel.setGeometry(0, 0, 280, 900);
        panel.show();
        panel.activateWindow();
        if (!QTest::qWaitForWindowActive(&panel, kPanelPatience)) qFatal("The window did not open");
    }

    template <typename Type = QWidget>
    Type& find(const QString& name) {
        QCoreApplication::processEvents();
        Type* found = panel.template findChild<Type*>(name);
        if (!found || !found->isVisible()) qFatal("Nothing called \"%s\" shows", qPrintable(name));
        return *found;
    }
    void click(const QString& name) {
        QWidget& control = find(name);
        QTest::mouseClick(&control, Qt::LeftButton, {}, {8, control.height() / 2});
    }
    void type(const QString& name, const QString& number) {
        click(name);
        QLineEdit* editor = find(name).template findChildren<QLineEdit*>().last();
        QTest::keyClicks(editor, number);
        QTest::keyClick(editor, Qt::Key_Return);
    }
    /// Clicks a button that opens a menu, and then an entry of that.
    void choose(const QString& name, int entry) {
        // Whether the click waits for the menu to close depends on Qt's version.
        QTimer watch;
        watch.callOnTimeout([&] {
            auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
            if (!menu) return;
            watch.stop();
            menu->setActiveAction(menu->actions().at(entry));
            QTest::keyClick(menu, Qt::Key_Return);
        });
        watch.start(10);
        QTest::mouseClick(panel.template findChild<QToolButton*>(name), Qt::LeftButton);
        QVERIFY(QTest::qWaitFor([&] { return !watch.isActive(); }, kPanelPatience));
    }
    const Stage& stage() const { return workspace.stage.current(); }

    Workspace workspace{starterMaterial()};
    Panel panel = panelOf<Panel>(workspace);
};

} // namespace

class StagePanelsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aPresetIsOneStepAndShowsWhileItMatches() {
        PanelBench<StagePanel> bench;
        const Stage before = bench.stage();
        QVERIFY(bench.find<QToolButton>("studioStageButton").isChecked());
        for (const std::string& name : stagePresetNames()) {
            bench.click(QString::fromStdString(name) + "StageButton");
            QVERIFY(bench.stage() == stagePreset(name, before));
        }
        QVERIFY(bench.find<QToolButton>("nightStageButton").isChecked());
        QVERIFY(!bench.find<QToolButton>("studioStageButton").isChecked());
        QCOMPARE(bench.find<QListWidget>("lightList").count(), std::ssize(stagePreset("night").lights));
        QCOMPARE(bench.workspace.history.count(), 3);
        bench.click("ground");
        QVERIFY(!bench.find<QToolButton>("nightStageButton").isChecked());
    }

    void aSliderShowsLiveAndUndoesAsOneStep() {
        PanelBench<StagePanel> bench;
        auto& intensity = bench.find<NumberField>("lightIntensity");
        pressAt(intensity, {100, 10});
        for (const int x : {130, 160}) pointAt(intensity, {x, 10});
        QVERIFY(bench.stage().lights[0].intensity > 1.2F);
        releaseAt(intensity, {160, 10});
        QCOMPARE(bench.workspace.history.count(), 1);
        bench.workspace.history.undo();
        QCOMPARE(intensity.value(), defaultStage().lights[0].intensity);
    }

    void lightsOfEachTypeAreAddedEditedAndRemoved() {
        PanelBench<StagePanel> bench;
        const std::vector<Light>& lights = bench.stage().lights;
        bench.type("lightHeight", "90");
        bench.type("lightAround", "90");
        bench.type("lightHeight", "45");
        QVERIFY(glm::distance(lights[0].towardLight, glm::normalize(glm::vec3(1, 1, 0))) < 1e-4F);

        bench.choose("addLight", 2);
        QVERIFY(lights.back().type == Light::Type::Spot);
        bench.type("lightAngle", "20");
        bench.type("lightRange", "7,5");
        bench.type("lightPositionX", "0");
        bench.type("lightPositionY", "0");
        bench.type("lightPositionZ", "3");
        bench.type("lightAround", "-90");
        QVERIFY(glm::distance(lights.back().position, {-3, 0, 0}) < 1e-4F);
        QCOMPARE(lights.back().angle, 20.0F);
        QCOMPARE(lights.back().range, 7.5F);

        QTest::keyClick(&bench.find("lightType"), Qt::Key_Up);
        QVERIFY(lights.back().type == Light::Type::Point);
        QVERIFY(!bench.panel.findChild<QWidget*>("lightAngle")->isVisible());
        bench.click("makeFirstLight");
        QVERIFY(lights.front().type == Light::Type::Point);
        QVERIFY(parseStage(toJson(bench.stage(), {}), {}) == bench.stage());

        while (!lights.empty()) bench.click("removeLight");
        QVERIFY(!bench.find("removeLight").isEnabled());
        while (bench.workspace.history.canUndo()) bench.workspace.history.undo();
        QVERIFY(lights == defaultStage().lights);
    }

    void theSettingModelAndCameraAreEdited() {
        PanelBench<StagePanel> bench;
        bench.click("transparent");
        bench.click("background");
        QLineEdit* hex = bench.panel.findChild<ColorPopup*>()->findChild<QLineEdit*>();
        hex->selectAll();
        QTest::keyClicks(hex, "102030");
        QTest::keyClick(hex, Qt::Key_Return);
        if (QWidget* popup = QApplication::activePopupWidget()) popup->close();
        QVERIFY(bench.stage().background == (Color{0x10, 0x20, 0x30, 0}));
        QCOMPARE(bench.workspace.history.count(), 2);

        bench.click("modelFit");
        bench.type("modelRotationY", "30");
        bench.type("modelScale", "0");
        QVERIFY(!bench.stage().model.fit && bench.stage().model.rotation == glm::vec3(0, 30, 0));
        QVERIFY(bench.stage().model.scale > 0);
        QTest::keyClick(&bench.find("samples"), Qt::Key_Home);
        QCOMPARE(bench.stage().samples, 1);
        bench.type("cameraFov", "60");
        QCOMPARE(bench.stage().camera.fov, 60.0F);
        bench.click("cameraOrthographic");
        QVERIFY(bench.stage().camera.orthoHeight);
    }

    void everyControlFitsTheWidthAndHasATooltip() {
        PanelBench<StagePanel> bench;
        bench.choose("addLight", 2);
        bench.panel.resize(280, 400);
        QTRY_COMPARE_WITH_TIMEOUT(bench.panel.widget()->width(), bench.panel.viewport()->width(), kPanelPatience);
        for (QWidget* control : bench.panel.widget()->findChildren<QWidget*>()) {
            if (control->inherits("QAbstractButton") || control->inherits("QComboBox") ||
                qobject_cast<NumberField*>(control))
                QVERIFY2(!control->toolTip().isEmpty(), qPrintable(control->objectName()));
        }
    }

    void slotsAreSelectedAssignedAndReturned() {
        PanelBench<SlotsPanel> bench;
        Workspace& workspace = bench.workspace;
        auto& list = bench.find<QTreeWidget>("slotList");
        const auto clickRow = [&](int row) {
            clickAt(*list.viewport(), list.visualItemRect(list.topLevelItem(row)).center());
        };
        QCOMPARE(list.topLevelItemCount(), std::ssize(workspace.model.mesh()->parts));
        QCOMPARE(list.topLevelItem(1)->text(0).toStdString(), workspace.model.mesh()->parts[1].name);
        QVERIFY(!bench.find("separateSlotButton").isEnabled());

        clickRow(1);
        QCOMPARE(workspace.slots.selected(), 1);
        bench.click("separateSlotButton");
        Document* own = workspace.slots.ownDocumentOf(1);
        QCOMPARE(own, &workspace.tabs.front());
        QCOMPARE(list.topLevelItem(1)->text(1), own->title());

        clickRow(0);
        QCOMPARE(&workspace.tabs.front(), &workspace.slots.shared());
        bench.choose("assignSlotButton", 1);
        QCOMPARE(workspace.slots.ownDocumentOf(0), own);

        workspace.slots.select(1);
        QVERIFY(list.topLevelItem(1)->isSelected());
        bench.click("shareSlotButton");
        QVERIFY(!workspace.slots.ownDocumentOf(1));
        QCOMPARE(workspace.slots.ownDocumentOf(0), own);
    }

    void aPresetIsDroppedOnASlot() {
        const ScratchFolder folder;
        PanelBench<SlotsPanel> bench;
        auto& list = bench.find<QTreeWidget>("slotList");
        const QPoint row = list.visualItemRect(list.topLevelItem(1)).center();
        Material preset = starterMaterial();
        preset.name = "Dropped";
        QVERIFY(!dropFileAt(*list.viewport(), row, folder.write("broken.json", "{")));
        QVERIFY(dropFileAt(*list.viewport(), row, folder.write("preset.json", toJson(preset, {}))));
        QCOMPARE(bench.workspace.slots.documentOf(1).material().name, "Dropped");
        QVERIFY(!bench.workspace.slots.ownDocumentOf(0));
    }
};

} // namespace inkfrost::testing

int main(int argc, char** argv) {
    return inkfrost::testing::runOffscreen<inkfrost::testing::StagePanelsTest>(argc, argv);
}

#include "StagePanelsTest.moc"
