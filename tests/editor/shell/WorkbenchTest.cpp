#include <QDockWidget>
#include <QListWidget>
#include <QMenuBar>

#include "editor/graph/GraphView.h"
#include "editor/io/Language.h"
#include "editor/io/Presets.h"
#include "editor/io/SaveFile.h"
#include "editor/shell/Docks.h"
#include "editor/shell/Starters.h"
#include "editor/viewport/Viewport.h"
#include "renderer/material/Edits.h"
#include "renderer/support/Files.h"
#include "tests/editor/shell/Artist.h"
#include "tests/editor/shell/PrivateDesktop.h"

namespace inkfrost::testing {

/// The window round the panels: its layouts, its ways to find things, where it starts, and its language.
class WorkbenchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachLayoutLeavesRoomOnASmallScreen() {
        Artist artist;
        artist.window.showNormal();
        artist.window.resize(1366, 700);
        QTRY_COMPARE(artist.window.height(), 700);
        artist.press("Alt+1");
        QTRY_VERIFY(artist.viewport().width() >= 780 && artist.viewport().height() >= 520);
        artist.press("Alt+3");
        QTRY_VERIFY(artist.find("graphDock").width() >= 700 && artist.find("graphDock").height() >= 600);
        QVERIFY(!artist.find("libraryDock").isVisible());
        artist.press("Alt+4");
        // Qt keeps the tabs that are not in front outside the window.
        QTRY_VERIFY(artist.window.rect().contains(artist.find("weatherDock").geometry()));
        QVERIFY(!artist.window.rect().contains(artist.find("stageDock").geometry()));
        QCOMPARE_GE(artist.viewport().height(), 520);
        QCOMPARE(artist.window.size(), QSize(1366, 700));
    }

    void aPanelFillsTheWindowAndGoesBack() {
        Artist artist;
        const QWidget& graph = artist.find("graphDock");
        const QSize before = graph.size();
        const QPoint onGraph = graph.mapToGlobal(graph.rect().center());
        artist.window.docks().toggleFilling(onGraph);
        QTRY_VERIFY(graph.width() >= artist.window.width() - 8 && graph.height() >= artist.window.height() - 90);
        artist.window.docks().toggleFilling(onGraph);
        QTRY_COMPARE(graph.size(), before);
        QVERIFY(artist.viewport().isVisible());
    }

    void aCommandIsFoundByItsWords() {
        Artist artist;
        artist.press("F3");
        QTRY_VERIFY(QApplication::activePopupWidget());
        Artist::type("new mater");
        QTest::keyClick(&artist.find("commandSearch"), Qt::Key_Return);
        QTRY_COMPARE(artist.workspace.tabs.all().size(), std::size_t{2});
    }

    void theFirstLaunchOffersAStartAndLaterOnesResume() {
        const ScratchFolder folder;
        saveFile(folder.path("雪.json"), toJson(starterMaterial(), folder.path()));

        Artist first;
        first.window.resume();
        QTRY_VERIFY(first.find("starterBanner").isVisible());
        Artist::click(first.find("startPropButton"));
        QVERIFY(first.finish());
        QCOMPARE(first.workspace.model.source(), "cabin");
        QCOMPARE(first.material().name, "Fresh Snow");
        first.window.opener().open(folder.path("雪.json"));
        rememberOpenFiles(first.workspace);
        Artist later;
        later.window.resume();
        QVERIFY(later.finish() && !later.window.findChild<QWidget*>("starterBanner"));
        QCOMPARE(later.workspace.model.source(), "cabin");
        QVERIFY(later.workspace.tabs.front().file() == folder.path("雪.json"));
        later.find<QAction>("startWinter").trigger();
        QVERIFY(later.finish());
        QVERIFY(later.workspace.stage.current().models.size() > 9 && later.workspace.stageFile.path().empty());
    }

    // Last, since the translators stay.
    void inChineseNodesAreFoundInBothLanguages() {
        LanguageChoice::store("zh_CN");
        installLanguage();
        Artist artist;
        QCOMPARE(artist.window.menuBar()->actions().first()->text(), "文件(&F)");
        for (const char* words : {"outline", "描边"}) {
            artist.find<QAction>("addNode").trigger();
            auto* search = QApplication::activePopupWidget()->findChild<QLineEdit*>();
            search->setText(words);
            QCOMPARE(QApplication::activePopupWidget()->findChild<QListWidget*>()->currentItem()->text(), "描边");
            QApplication::activePopupWidget()->close();
        }
    }
};

} // namespace inkfrost::testing

int main(int argc, char** argv) {
    return inkfrost::testing::runOnPrivateDesktop<inkfrost::testing::WorkbenchTest>(argc, argv);
}
#include "WorkbenchTest.moc"
