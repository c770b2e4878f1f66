#include <QDockWidget>
#include <QLabel>
#include <QMenuBar>
#include <QSettings>
#include <QStatusBar>
#include <QTabBar>
#include <QTreeWidget>

#include "editor/io/Conversions.h"
#include "editor/io/Presets.h"
#include "editor/io/SaveFile.h"
#include "editor/shell/Docks.h"
#include "editor/shell/RecentFiles.h"
#include "editor/viewport/Viewport.h"
#include "renderer/material/Edits.h"
#include "renderer/support/Files.h"
#include "tests/editor/shell/Artist.h"
#include "tests/editor/shell/PrivateDesktop.h"

namespace inkfrost::testing {
namespace {

void retitle(Artist& artist, const std::string& name) {
    artist.workspace.tabs.front().edit("Rename", [&](Material& material) { material.name = name; });
}

std::filesystem::path writeLook(const ScratchFolder& folder, const std::string& name, const std::string& texture = {}) {
    Material material = starterMaterial();
    material.name = name;
    if (!texture.empty()) material.set("albedo_map", toUtf8(folder.path(texture)));
    saveFile(folder.path(name + ".json"), toJson(material, folder.path()));
    return folder.path(name + ".json");
}

Value textureValue(const std::filesystem::path& file) {
    return toUtf8(file);
}

} // namespace

class MainWindowTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void opensOnTheShowcaseAndFitsASmallScreen() {
        Artist artist;
        QVERIFY(artist.material() == loadMaterial(presetFolder() / "toon" / "cel.json"));
        QVERIFY(artist.window.windowTitle().contains("Inkfrost") && !artist.window.isWindowModified());
        // With room to spare for a task bar and a title bar.
        const QSize least = artist.window.minimumSizeHint();
        QVERIFY2(least.width() <= 1366 && least.height() <= 690, qPrintable(QDebug::toString(least)));
        artist.press("B");
        QVERIFY2(artist.workspace.rampTools.settings().tool == RampTools::Tool::Brush, "keys work from the start");
        QVERIFY(artist.viewport().width() >= 600 && artist.viewport().height() >= 300);
    }

    void everyCommandHasHelpAndItsOwnKeys() {
        Artist artist;
        QMap<QKeySequence, QList<QAction*>> users;
        for (const QAction* title : artist.window.menuBar()->actions()) {
            for (QAction* action : title->menu<QMenu*>()->actions()) {
                if (action->isSeparator() || action->menu<QMenu*>()) continue;
                QVERIFY2(action->toolTip() != action->iconText(), qPrintable(action->text()));
                for (const QKeySequence& keys : action->shortcuts()) users[keys] << action;
            }
        }
        for (const QList<QAction*>& actions : users)
            for (const QAction* action : actions)
                QVERIFY2(actions.size() == 1 || action->shortcutContext() != Qt::WindowShortcut,
                         qPrintable(action->text()));
        artist.press("F1");
        const auto* sheet = artist.find("shortcutsDialog").findChild<QTreeWidget*>();
        QCOMPARE(sheet->findItems("Save Material", Qt::MatchRecursive).value(0)->text(1), "Ctrl+S");
    }

    void savingClearsTheMarkAndJoinsTheRecentFiles() {
        const ScratchFolder folder;
        Artist artist;
        retitle(artist, "mine");
        QVERIFY(artist.window.isWindowModified());
        artist.willPick(folder.path("雪 look"));
        artist.press("Ctrl+S");
        const auto file = folder.path("雪 look.json");
        QCOMPARE(loadMaterial(file).name, "mine");
        QVERIFY(!artist.window.isWindowModified() && artist.window.windowTitle().startsWith("雪 look.json"));

        retitle(artist, "exported");
        artist.willPick(folder.path("copy.json"));
        artist.choose("exportJson");
        QCOMPARE(loadMaterial(folder.path("copy.json")).name, "exported");
        QVERIFY(artist.window.isWindowModified());
        artist.willAnswer("discard");
        artist.press("Ctrl+W");
        QVERIFY(artist.workspace.tabs.front().file().empty());

        QVERIFY(recentFiles() == std::vector{file});
        artist.choose("recentFile0");
        QCOMPARE(artist.material().name, "mine");
    }

    void aRememberedExportFollowsEachSave() {
        const ScratchFolder folder;
        Artist artist;
        retitle(artist, "mine");
        artist.willPick(folder.path("look"));
        artist.press("Ctrl+S");
        artist.window.showExportDialog();
        auto& targets = artist.find<QListWidget>("exportTargets");
        targets.setCurrentItem(targets.findItems("Godot 4", Qt::MatchExactly).at(0));
        artist.find<QLineEdit>("exportFolder").setText(pathText(folder.path("game")));
        for (const char* box : {"rememberExport", "exportOnSave"}) Artist::click(artist.find(box), QPoint(8, 8));
        QTRY_VERIFY_WITH_TIMEOUT(artist.find("writeExport").isEnabled(), kSlowMachineMs);
        Artist::click(artist.find("writeExport"));
        QTRY_VERIFY_WITH_TIMEOUT(!artist.find("exportDialog").isVisible(), kSlowMachineMs);
        QVERIFY(exists(folder.path("game/mine.tres")));

        retitle(artist, "renamed");
        QVERIFY(artist.window.saver().save(&artist.workspace.tabs.front()));
        QVERIFY(loadMaterial(folder.path("look.json")).exports ==
                (std::vector<RememberedExport>{{"godot4", folder.path("game"), true}}));
        QTRY_VERIFY_WITH_TIMEOUT(exists(folder.path("game/renamed.tres")), kSlowMachineMs);
    }

    void tabsAreMadeSwitchedAndClosed() {
        const ScratchFolder folder;
        Artist artist;
        for (const char* name : {"one", "two", "one"}) {
            artist.willPick(writeLook(folder, name));
            artist.press("Ctrl+O");
        }
        artist.press("Ctrl+N");
        auto& tabs = artist.find<QTabBar>("materialTabs");
        QCOMPARE(tabs.count(), 3);
        Artist::click(tabs, tabs.tabRect(1).center() - QPoint(10, 0));
        QCOMPARE(artist.material().name, "two");
        retitle(artist, "changed");
        QCOMPARE(tabs.tabText(1), "two •");
        artist.press("Ctrl+Tab");
        QCOMPARE(tabs.currentIndex(), 2);

        artist.willAnswer("save");
        Artist::click(*tabs.tabButton(1, QTabBar::RightSide));
        QVERIFY(artist.finish());
        QCOMPARE(tabs.count(), 2);
        QCOMPARE(loadMaterial(folder.path("two.json")).name, "changed");
    }

    void closingAsksAndAFailedSaveKeepsTheWindow() {
        const ScratchFolder folder;
        Artist artist;
        const auto file = folder.path("look.json");
        artist.workspace.tabs.front().save(file);
        retitle(artist, "precious");
        artist.willAnswer("cancel");
        artist.press("Ctrl+Shift+W");
        QVERIFY(artist.window.isVisible());

        QVERIFY(remove(file) && create_directory(file));
        artist.willAnswer("save");
        artist.press("Ctrl+Shift+W");
        QVERIFY(artist.takeFailure().contains("look.json"));
        QVERIFY(artist.window.isVisible() && artist.window.isWindowModified());

        remove(file);
        artist.willAnswer("save");
        artist.press("Ctrl+Shift+W");
        QVERIFY(!artist.window.isVisible());
        QCOMPARE(loadMaterial(file).name, "precious");
    }

    void aShippedPresetIsNeverWritten() {
        Artist artist;
        const auto file = presetFolder() / "toon" / "not-a-preset.json";
        artist.willPick(file);
        artist.press("Ctrl+S");
        QVERIFY(!remove(file));
        QVERIFY(artist.takeFailure().contains("presets"));
    }

    void droppedFilesDoTheObvious() {
        const ScratchFolder folder;
        Artist artist;
        const auto skin = folder.write("SKIN.PNG", encodePng(Image(4, 4, {9, 9, 9})));
        const auto bumps = folder.write("skin_normal.png", encodePng(Image(4, 4, {128, 128, 255})));
        Artist::drop(artist.viewport(), {skin, bumps, folder.write("ball.obj", twoSlotModel())});
        QVERIFY(artist.finish());
        QCOMPARE(artist.workspace.model.mesh()->parts.size(), 2U);
        QVERIFY(artist.material().parameter("albedo_map")->value == textureValue(skin));
        QVERIFY(artist.material().parameter("normal_map")->value == textureValue(bumps));
        artist.workspace.loader.openModel("cube");
        QVERIFY(artist.finish());
        QVERIFY2(artist.window.statusBar()->currentMessage().contains("SKIN.PNG"), "it hides the new model's colours");

        QWidget& tabs = artist.find("materialTabs");
        Artist::drop(tabs, {writeLook(folder, "dropped"), folder.write("dark.json", "{\"ambient\": \"#010203\"}")});
        QVERIFY(artist.finish());
        QCOMPARE(artist.workspace.tabs.front().file(), folder.path("dropped.json"));
        QVERIFY(artist.workspace.stage.current().ambient == (Color{1, 2, 3}));

        const auto showsRed = [&] {
            return std::ranges::any_of(artist.material().ramps, [](const auto& named) {
                return toColor(evaluate(named.second, 0.25F)) == Color{255, 0, 0};
            });
        };
        Artist::drop(tabs, {folder.write("two.hex", "ff0000\n0000ff\n")});
        QTRY_VERIFY_WITH_TIMEOUT(showsRed(), kSlowMachineMs);
    }

    void brokenFilesAreNamedAndChangeNothing() {
        const ScratchFolder folder;
        Artist artist;
        const Material before = artist.material();
        for (const char* name : {"look.json", "model.fbx", "skin.png", "scene.blend"}) {
            Artist::drop(artist.viewport(), {folder.write(name, "{ not what its name says")});
            const QString message = artist.takeFailure();
            QVERIFY2(message.contains(name), qPrintable(message));
        }
        QVERIFY(artist.material() == before);
        QCOMPARE(artist.workspace.history.count(), 0);
    }

    void aMissingTextureIsAnnouncedAndRelinked() {
        const ScratchFolder folder;
        Artist artist;
        QWidget& banner = artist.find("textureBanner");
        QVERIFY(!banner.isVisible());
        artist.window.opener().open(writeLook(folder, "look", "old/skin.png"));
        QTRY_VERIFY_WITH_TIMEOUT(banner.isVisible(), kSlowMachineMs);
        QVERIFY(artist.find<QLabel>("missingTexture").text().contains("skin.png"));

        const auto moved = folder.write("new/skin.png", encodePng(Image(4, 4)));
        artist.willPick(moved);
        QCoreApplication::processEvents();
        Artist::click(artist.find("relink"));
        QVERIFY(artist.finish());
        QVERIFY(artist.material().parameter("albedo_map")->value == textureValue(moved));
        QVERIFY(!banner.isVisible());
        artist.press("Ctrl+Z");
        QVERIFY(banner.isVisible());
    }

    void aFileThatChangesUnderUnsavedEditsAsksFirst() {
        const ScratchFolder folder;
        Artist artist;
        const auto file = writeLook(folder, "look");
        artist.window.opener().open(file);
        const auto saveElsewhere = [&](const std::string& name, const QString& answer) {
            artist.willAnswer(answer);
            rename(writeLook(folder, name), file);
            return artist.finish();
        };
        retitle(artist, "mine");
        QVERIFY(saveElsewhere("theirs", "keep"));
        QCOMPARE(artist.material().name, "mine");
        QVERIFY(saveElsewhere("theirs again", "reload"));
        QCOMPARE(artist.material().name, "theirs again");
        QVERIFY(!artist.window.isWindowModified());
        artist.press("Ctrl+Z");
        QCOMPARE(artist.material().name, "mine");
    }

    void theLayoutIsRememberedAndCanBeReset() {
        Artist artist;
        const QSize usual = artist.viewport().size();
        artist.choose("libraryDockShown");
        artist.window.addDockWidget(Qt::LeftDockWidgetArea, artist.window.docks().dock(Docks::Panel::Stage));
        QVERIFY(artist.window.close());

        Artist next;
        QDockWidget* stage = next.window.docks().dock(Docks::Panel::Stage);
        QVERIFY(!next.find("libraryDock").isVisible());
        QCOMPARE(next.window.dockWidgetArea(stage), Qt::LeftDockWidgetArea);
        // For 150 ms after it shows, a maximised window of a newer Qt still points into the layout that it restored.
        QTest::qWait(600);
        next.choose("resetLayout");
        QVERIFY(next.find("libraryDock").isVisible());
        QCOMPARE(next.window.dockWidgetArea(stage), Qt::RightDockWidgetArea);
        // Qt may or may not count a tab bar in the size of a dock that is not yet shown.
        const auto departure = [&] { return (next.viewport().rect().bottomRight() - QRect({}, usual).bottomRight()); };
        QTRY_COMPARE_LT_WITH_TIMEOUT(departure().manhattanLength(), 20, kSlowMachineMs);
    }

    void aSecondWindowHasWorkOfItsOwn() {
        Artist artist;
        retitle(artist, "first window's");
        artist.press("Ctrl+Shift+N");
        QPointer<MainWindow> second;
        for (QWidget* widget : QApplication::topLevelWidgets())
            if (widget != &artist.window && qobject_cast<MainWindow*>(widget))
                second = static_cast<MainWindow*>(widget);
        QVERIFY(second && !second->isWindowModified() && second->close());
        QTRY_VERIFY_WITH_TIMEOUT(!second, kSlowMachineMs);
        artist.press("Ctrl+Z");
        QVERIFY(!artist.window.isWindowModified());
    }
};

} // namespace inkfrost::testing

int main(int argc, char** argv) {
    return inkfrost::testing::runOnPrivateDesktop<inkfrost::testing::MainWindowTest>(argc, argv);
}
#include "MainWindowTest.moc"
