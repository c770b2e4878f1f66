#include <QProcess>
#include <QTreeWidget>
#include <clocale>

#include "editor/graph/GraphScene.h"
#include "editor/graph/GraphView.h"
#include "editor/io/Conversions.h"
#include "editor/io/Presets.h"
#include "editor/ramp/RampStrip.h"
#include "editor/shell/Docks.h"
#include "editor/viewport/Viewport.h"
#include "renderer/material/Edits.h"
#include "renderer/support/Files.h"
#include "tests/editor/shell/Artist.h"
#include "tests/editor/shell/PrivateDesktop.h"

namespace inkfrost::testing {
namespace {

/// Gives what it printed if it failed, and otherwise nothing.
QString failureOf(const QString& program, const QStringList& arguments, const QProcessEnvironment& environment) {
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(program, arguments);
    const bool fine =
        process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit && !process.exitCode();
    return fine ? QString() : program + " failed: " + process.readAll();
}

Image viewportPicture(Artist& artist) {
    Viewport& viewport = artist.viewport();
    QCoreApplication::processEvents();
    const auto settled = [&] { return viewport.isSettled(); };
    return QTest::qWaitFor(settled, kSlowMachineMs) ? fromQImage(viewport.grabFramebuffer()) : Image();
}

/// The largest difference in any channel between the viewport and `inkfrost render`, run with no display.
int differenceFromRender(Artist& artist, const std::filesystem::path& material, const std::filesystem::path& stage) {
    const Image shown = viewportPicture(artist);
    const auto file = stage.parent_path() / "render.png";
    auto environment = QProcessEnvironment::systemEnvironment();
    environment.remove("DISPLAY");
    environment.remove("QT_QPA_PLATFORM");
    const QString failure = failureOf(editorProgram(),
                                      {"render", pathText(material), "--stage", pathText(stage), "-o", pathText(file),
                                       "--size", QString("%1x%2").arg(shown.width).arg(shown.height)},
                                      environment);
    if (!failure.isEmpty()) qFatal("%s", qPrintable(failure));
    const Image rendered = loadImage(file);
    int largest = 0;
    for (std::size_t i = 0; i < shown.pixels.size(); ++i) {
        const Color a = shown.pixels[i], b = rendered.pixels[i];
        largest = std::max({largest, std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)});
    }
    return largest;
}

Image chequeredPicture() {
    Image picture(64, 64);
    for (int y = 0; y < 64; ++y)
        for (int x = 0; x < 64; ++x) picture.at(x, y) = (x / 8 + y / 8) % 2 ? Color{230, 120, 60} : Color{90, 200, 220};
    return picture;
}

/// Pulls a wire from what feeds the output, adds Posterize at its end, and wires that to the output.
void wireInPosterize(Artist& artist) {
    GraphView& graph = *artist.window.findChild<GraphView*>();
    const auto socket = [&](const std::string& node, const std::string& port, bool output) {
        return graph.mapFromScene(graph.graph().nodeItem(node)->anchor(port, output));
    };
    const std::string output = outputNode(artist.material())->id;
    const Link look = *linkInto(*outputNode(artist.material()), "color");
    const QPointF free = graph.graph().nodeItem(output)->frame().bottomLeft() + QPointF(30, 50);
    dragAlong(*graph.viewport(), socket(look.node, look.port, true), graph.mapFromScene(free));
    Artist::type("posterize\n");
    QVERIFY(artist.material().node("posterize"));
    QVERIFY(*linkInto(*artist.material().node("posterize"), "color") == look);
    artist.choose("frameAllNodes");
    dragAlong(*graph.viewport(), socket("posterize", "color", true), socket(output, "color", false));
    QCOMPARE(linkInto(*outputNode(artist.material()), "color")->node, "posterize");
}

} // namespace

class WalkTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void fromAModelToARenderedFile() {
        if (qgetenv("LC_ALL").startsWith("de")) QCOMPARE(std::to_string(0.5), "0,500000");
        const ScratchFolder folder;
        Artist artist;
        std::vector<Image> pictures;
        // Each gesture is one step, and shows.
        const auto stepped = [&](bool shows = true) {
            pictures.push_back(artist.finish() ? viewportPicture(artist) : Image());
            return !shows || pictures.back() != pictures[pictures.size() - 2];
        };
        const History& history = artist.workspace.history;
        QVERIFY(stepped(false));

        artist.willPick(folder.write("ball.obj", twoSlotModel()));
        artist.choose("openModel");
        QVERIFY(stepped() && history.count() == 1);
        Artist::drop(artist.viewport(), {folder.write("skin.png", encodePng(chequeredPicture()))});
        QVERIFY(stepped() && history.count() == 2);
        wireInPosterize(artist);
        QVERIFY(stepped() && history.count() == 4);

        auto& strip = artist.find<RampStrip>("rampStrip");
        const StripLayout& layout = strip.stripLayout();
        const auto row = [&] { return artist.material().ramps.begin()->second.rows[0]; };
        const int stop = static_cast<int>(row().stops.size()) - 1;
        const float before = row().stops[stop].position, shift = before < 0.6F ? 0.3F : -0.15F;
        const QPoint handle = layout.handle(row(), stop).center().toPoint();
        dragAlong(strip, handle, handle + QPoint(qRound(layout.xOf(shift) - layout.xOf(0)), 0));
        QVERIFY(std::abs(row().stops[stop].position - (before + shift)) < 0.03F);
        QVERIFY(stepped() && history.count() == 5);

        artist.press("B");
        const int middle = qRound(layout.colors().center().y());
        dragAlong(strip, {qRound(layout.xOf(0.7F)), middle}, {qRound(layout.xOf(0.85F)), middle});
        QVERIFY(toColor(evaluate(row(), 0.78F)) == artist.workspace.rampTools.settings().color);
        QVERIFY(stepped() && history.count() == 6);

        for (int step = 0; step < 6; ++step) artist.press("Ctrl+Z");
        QVERIFY(viewportPicture(artist) == pictures.front() && !artist.window.isWindowModified());
        for (int step = 0; step < 6; ++step) artist.press(step % 2 ? "Ctrl+Y" : "Ctrl+Shift+Z");
        QVERIFY(artist.finish() && viewportPicture(artist) == pictures.back());

        dragAlong(artist.viewport(), {40, 120}, {90, 140}, Qt::LeftButton, Qt::ControlModifier);
        QVERIFY(stepped() && history.count() == 7);
        artist.willPick(folder.path("look.json"));
        artist.press("Ctrl+S");
        artist.willPick(folder.path("stage.json"));
        artist.press("Ctrl+Alt+S");
        QVERIFY(loadMaterial(folder.path("look.json")) == artist.material());
        QVERIFY(differenceFromRender(artist, folder.path("look.json"), folder.path("stage.json")) <= 1);
        QVERIFY(artist.window.close());
    }

    void assigningMaterialsSlotBySlot() {
        const ScratchFolder folder;
        Image saved;
        {
            Artist artist;
            Viewport& viewport = artist.viewport();
            Artist::drop(viewport, {folder.write("ball.obj", twoSlotModel()),
                                    folder.write("skin.png", encodePng(chequeredPicture()))});
            QVERIFY(artist.finish());
            artist.workspace.stage.setCamera({});
            const QPoint aside(viewport.height() / 5, 0);
            const QPoint left = viewport.rect().center() - aside, right = viewport.rect().center() + aside;
            Document& shared = artist.workspace.tabs.front();

            Artist::drop(viewport, {presetFolder() / "classic" / "posterized.json"}, right);
            Document* own = artist.workspace.slots.ownDocumentOf(1);
            QVERIFY(own && own == &artist.workspace.tabs.front() && !artist.workspace.slots.ownDocumentOf(0));
            QVERIFY(texturesOf(own->material()) == std::vector{folder.path("skin.png")});
            Artist::click(viewport, left);
            QCOMPARE(&artist.workspace.tabs.front(), &shared);
            artist.window.docks().reveal(Docks::Panel::Slots);
            QCoreApplication::processEvents();
            auto& list = artist.find<QTreeWidget>("slotList");
            QCOMPARE(list.selectedItems().value(0)->text(0), "left");
            Artist::click(*list.viewport(), list.visualItemRect(list.topLevelItem(1)).center());
            QCOMPARE(&artist.workspace.tabs.front(), own);

            artist.willPick(folder.path("shared.json"));
            artist.willPick(folder.path("ball.stage.json"));
            artist.willAnswer("save");
            artist.choose("saveAll");
            QVERIFY(artist.finish());
            QCOMPARE(own->file(), folder.path("ball-materials/right.json"));
            QVERIFY(differenceFromRender(artist, shared.file(), folder.path("ball.stage.json")) <= 1);
            saved = viewportPicture(artist);
            QVERIFY(artist.window.close());
        }
        Artist artist;
        Artist::drop(artist.viewport(), {folder.path("shared.json"), folder.path("ball.stage.json")});
        QVERIFY(artist.finish());
        QCOMPARE(artist.workspace.tabs.all().size(), 2U);
        QTRY_VERIFY_WITH_TIMEOUT(viewportPicture(artist) == saved, kSlowMachineMs);
    }

    void aStageOfAnUntouchedPresetReopensAndRendersAlike() {
        const ScratchFolder folder;
        const auto stage = folder.path("fox.stage.json");
        Image saved;
        {
            Artist artist;
            artist.window.opener().open(presetFolder() / "classic" / "posterized.json");
            artist.willPick(stage);
            artist.choose("saveStage");
            saved = viewportPicture(artist);
        }
        Artist artist;
        Artist::drop(artist.viewport(), {stage});
        QVERIFY(artist.finish());
        QTRY_VERIFY_WITH_TIMEOUT(viewportPicture(artist) == saved, kSlowMachineMs);
        QVERIFY(differenceFromRender(artist, "classic/posterized", stage) <= 1);
    }

    void theWalkHoldsElsewhere_data() {
        QTest::addColumn<QString>("scale");
        QTest::addColumn<bool>("german");
#ifndef _WIN32
        QTest::newRow("in German at 150%") << "1.5" << true;
#endif
        QTest::newRow("at 200%") << "2" << false;
    }

    void theWalkHoldsElsewhere() {
        QFETCH(QString, scale);
        QFETCH(bool, german);
        const ScratchFolder locales;
        auto environment = QProcessEnvironment::systemEnvironment();
        if (german) {
            const QStringList arguments{"-i", "de_DE", "-f", "UTF-8", pathText(locales.path("de_DE.UTF-8"))};
            QCOMPARE(failureOf("localedef", arguments, environment), "");
            environment.insert("LOCPATH", pathText(locales.path()));
            environment.insert("LC_ALL", "de_DE.UTF-8");
        }
        environment.insert("QT_SCALE_FACTOR", scale);
        const QString failure =
            failureOf(QCoreApplication::applicationFilePath(), {"fromAModelToARenderedFile"}, environment);
        QVERIFY2(failure.isEmpty(), qPrintable(failure));
    }
};

} // namespace inkfrost::testing

int main(int argc, char** argv) {
    return inkfrost::testing::runOnPrivateDesktop<inkfrost::testing::WalkTest>(argc, argv);
}
#include "WalkTest.moc"
