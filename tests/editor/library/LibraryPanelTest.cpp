#include "editor/library/LibraryPanel.h"

#include <QDirIterator>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QSettings>
#include <QSignalSpy>
#include <QToolButton>
#include <QToolTip>

#include "editor/document/Workspace.h"
#include "editor/io/Conversions.h"
#include "editor/io/Presets.h"
#include "editor/io/Showcase.h"
#include "editor/library/LibraryModel.h"
#include "editor/library/LibraryView.h"
#include "editor/library/Thumbnails.h"
#include "renderer/material/Edits.h"
#include "tests/support/Offscreen.h"
#include "tests/support/Pointer.h"

using namespace inkfrost;
using namespace inkfrost::testing;

namespace {

constexpr int kLibraryPatienceMs = 120'000;

/// The text of a material that is one unlit colour.
std::string flatLook(const std::string& name, Color color, const std::string& description = {}) {
    Material material{.name = name, .description = description};
    setInput(material, {addNode(material, kOutputNode, {}), "color"}, color);
    return toJson(material, "/");
}

struct LibraryBench {
    LibraryBench() {
        panel.resize(220, 420);
        showActive(panel);
        if (!QTest::qWaitFor([this] { return !library.isScanning(); }, kLibraryPatienceMs)) qFatal("still scanning");
    }

    QStringList listed() const {
        QStringList texts;
        for (int row = 0; row < library.rowCount(); ++row) texts << library.index(row).data().toString();
        return texts;
    }
    QPoint tile(const QString& name) const {
        return view.visualRect(library.index(int(listed().indexOf(name)))).center();
    }
    QColor drawnAt(const QString& name) const { return view.viewport()->grab().toImage().pixelColor(tile(name)); }
    void clickTool(const QString& name) const {
        for (auto* button : panel.findChildren<QToolButton*>()) {
            if (button->defaultAction() && button->defaultAction()->objectName() == name) clickAt(*button, {9, 9});
        }
    }

    Workspace workspace{starterMaterial()};
    LibraryPanel panel{workspace.tabs, workspace.messages};
    LibraryModel& library = *panel.findChild<LibraryModel*>();
    LibraryView& view = *panel.findChild<LibraryView*>();
    Thumbnails& thumbnails = *panel.findChild<Thumbnails*>();
};

} // namespace

class LibraryPanelTest : public QObject {
    Q_OBJECT

    std::unique_ptr<ScratchFolder> own_;

private Q_SLOTS:
    void init() {
        own_ = std::make_unique<ScratchFolder>();
        QSettings().setValue("library/folder", pathText(own_->path()));
    }

    void listsEveryPresetUnderItsGroup() {
        own_->write("a.JSON", "\xef\xbb\xbf" + flatLook("Mine", {}));
        own_->write("stage.json", R"({"format": "inkfrost-stage"})");
        own_->write("heroes/b.json", flatLook("", {}));
        const LibraryBench bench;
        QCOMPARE(bench.listed().first(4), QStringList({"My materials", "Mine", "My materials / heroes", "b"}));
        QVERIFY(bench.listed().contains("Classic"));
        for (QDirIterator file(pathText(presetFolder()), {"*.json"}, QDir::Files, QDirIterator::Subdirectories);
             file.hasNext();) {
            QVERIFY2(bench.library.indexOf(file.next()).isValid(), qPrintable(file.filePath()));
        }
    }

    void aClickAppliesInOneStep() {
        const auto file = own_->write("red.json", flatLook("Red", {255, 0, 0}, "Loud & <flat>."));
        LibraryBench bench;
        clickAt(*bench.view.viewport(), bench.tile("Red"));
        QVERIFY(bench.workspace.tabs.front().material().nodes == loadMaterial(file).nodes);
        QCOMPARE(bench.workspace.history.count(), 1);
        bench.workspace.history.undo();
        QVERIFY(bench.workspace.tabs.front().material() == starterMaterial());
        pressKey(Qt::Key_Return);
        QCOMPARE(bench.workspace.history.index(), 1);

        QHelpEvent help(QEvent::ToolTip, bench.tile("Red"), {});
        QApplication::sendEvent(bench.view.viewport(), &help);
        QVERIFY(QToolTip::text().contains("Loud &amp; &lt;flat&gt;."));
        const std::unique_ptr<QMimeData> dragged(bench.library.mimeData({bench.view.currentIndex()}));
        QCOMPARE(dragged->urls(), {QUrl::fromLocalFile(pathText(file))});
    }

    void searchReadsNamesAndDescriptions() {
        own_->write("a.json", flatLook("Apple", {}, "A zebra would eat it."));
        own_->write("b.json", flatLook("Zebra", {9, 9, 9}));
        own_->write("c.json", flatLook("Cherry", {}));
        LibraryBench bench;
        clickAt(*bench.panel.findChild<QLineEdit*>("librarySearch"), {60, 9});
        enterText("zebra");
        QCOMPARE(bench.listed(), QStringList({"My materials", "Zebra", "Apple"}));
        QVERIFY(bench.workspace.tabs.front().material().nodes == loadMaterial(own_->path("b.json")).nodes);
    }

    void thumbnailsFollowTheFolder() {
        const LibraryBench bench;
        own_->write("look.json", flatLook("Look", {255, 0, 0}));
        QTRY_VERIFY_WITH_TIMEOUT(bench.listed().contains("Look"), kLibraryPatienceMs);
        QTRY_COMPARE_WITH_TIMEOUT(bench.drawnAt("Look"), QColor(255, 0, 0), kLibraryPatienceMs);
        own_->write("look.json", flatLook("Look", {0, 0, 255}, "Now blue."));
        QTRY_COMPARE_WITH_TIMEOUT(bench.drawnAt("Look"), QColor(0, 0, 255), kLibraryPatienceMs);
        std::filesystem::remove(own_->path("look.json"));
        QTRY_VERIFY_WITH_TIMEOUT(!bench.listed().contains("Look"), kLibraryPatienceMs);
    }

    void thumbnailsFollowACustomNode() {
        const ScratchFolder nodes, cache;
        const auto drawnWith = [&](const std::string& tint, const std::string& formula) {
            nodes.write("tint.json", R"({"label": "Tint", "category": "Colour", "help": "A colour.",
                "inputs": [{"name": "tint", "label": "Tint", "type": "color", "help": "It.", "default": ")" +
                                         tint + R"("}],
                "outputs": [{"name": "color", "label": "Colour", "type": "color", "help": "It."}]})");
            nodes.write("tint.glsl", "void node_tint(vec3 tint, out vec3 out_color) { out_color = " + formula + "; }");
            Material material{.catalogue = loadNodes(nodes.path())};
            connectPorts(material, {addNode(material, "tint", {}), "color"},
                         {addNode(material, kOutputNode, {}), "color"});
            const LibraryEntry entry{.file = pathText(own_->write("look.json", toJson(material, "/")))};
            Thumbnails thumbnails(material.catalogue, pathText(cache.path()));
            QImage picture;
            const auto arrived = [&] { return !(picture = thumbnails.picture(entry).image).isNull(); };
            return QTest::qWaitFor(arrived, kLibraryPatienceMs) ? picture.pixelColor(picture.rect().center())
                                                                : QColor();
        };
        QCOMPARE(drawnWith("#ff0000", "tint"), QColor(255, 0, 0));
        QCOMPARE(drawnWith("#ff0000", "tint.bgr"), QColor(0, 0, 255));
        QCOMPARE(drawnWith("#00ff00", "tint.bgr"), QColor(0, 255, 0));
    }

    void onlyWhatIsInViewIsRenderedAndOnlyOnce() {
        for (int index = 1000; index < 2000; ++index) {
            own_->write(std::to_string(index) + ".json", flatLook(std::to_string(index), {0, 255, 0}));
        }
        for (const bool cached : {false, true}) {
            const LibraryBench bench;
            QVERIFY(bench.library.rowCount() > 1000);
            const QRect room = bench.view.viewport()->rect();
            for (int row = 1; room.intersects(bench.view.visualRect(bench.library.index(row))); ++row) {
                const LibraryEntry& entry = *bench.library.entry(bench.library.index(row));
                QTRY_VERIFY_WITH_TIMEOUT(!bench.thumbnails.picture(entry).image.isNull(), kLibraryPatienceMs);
            }
            QCOMPARE(bench.drawnAt("1003"), QColor(0, 255, 0));
            QVERIFY(cached ? bench.thumbnails.rendered() == 0 : bench.thumbnails.rendered() <= 12);
        }
    }

    void aBrokenFileSaysWhy() {
        own_->write("torn.json", flatLook("Torn", {}).substr(0, 40));
        LibraryBench bench;
        const QSignalSpy failures(&bench.workspace.messages, &Messages::failure);
        clickAt(*bench.view.viewport(), bench.tile("torn"));
        QCOMPARE(failures.size(), 1);
        QVERIFY(failures[0][0].toString().contains("torn.json"));
        QCOMPARE(bench.workspace.history.count(), 0);
    }

    void savesIntoTheChosenFolder() {
        const ScratchFolder chosen;
        LibraryBench bench;
        bench.clickTool("chooseLibraryFolder");
        QVERIFY(pickInDialog(chosen.path()));
        const auto saveAs = [&](const QString& name) {
            bench.clickTool("saveToLibrary");
            showActive(*QApplication::activeModalWidget());
            enterText(name);
        };
        saveAs("../Night Ice");
        const auto file = chosen.path("night-ice.json");
        QVERIFY(loadMaterial(file).nodes == starterMaterial().nodes);
        QTRY_VERIFY_WITH_TIMEOUT(bench.listed().contains("../Night Ice"), kLibraryPatienceMs);

        saveAs("Night ice");
        auto* question = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        QVERIFY(question);
        QCOMPARE(loadMaterial(file).name, "../Night Ice");
        QVERIFY(clickButton(*question, "Replace"));
        QCOMPARE(loadMaterial(file).name, "Night ice");
        QVERIFY(LibraryBench().listed().contains("Night ice"));
    }

    void snowIsShownWhereItCanLie() {
        QCOMPARE(showcaseMesh("snow/fresh-snow.json"), "cabin");
        QCOMPARE(showcaseMesh("snow/snowfield.json"), "ground");
        QCOMPARE(showcaseMesh("toon/cel.json"), "figure");
    }
};

int main(int argc, char** argv) {
    return runOffscreen<LibraryPanelTest>(argc, argv);
}

#include "LibraryPanelTest.moc"
