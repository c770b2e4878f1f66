#include <QLineEdit>
#include <QPlainTextEdit>

#include "editor/shell/Docks.h"
#include "editor/viewport/Viewport.h"
#include "editor/widgets/NumberField.h"
#include "renderer/material/Edits.h"
#include "renderer/support/Files.h"
#include "tests/editor/shell/Artist.h"
#include "tests/editor/shell/PrivateDesktop.h"

namespace inkfrost::testing {
namespace {

/// Types into a field, and leaves the cursor there.
void halfType(Artist& artist, QWidget& field, const QString& text) {
    artist.takeKeyboard();
    field.setFocus();
    if (auto* line = qobject_cast<QLineEdit*>(&field)) line->selectAll();
    Artist::type(text);
}

QWidget& outlineField(Artist& artist) {
    return *artist.find("parameter:outline_pixels").findChild<NumberField*>();
}

float outlineOf(const Material& material) {
    return std::get<float>(material.parameter("outline_pixels")->value);
}

/// The stage of a two-slot model under a dark blue ambient light, whose right slot has a material of its own.
std::filesystem::path writeBallStage(const ScratchFolder& folder) {
    folder.write("ball.obj", twoSlotModel());
    for (const char* name : {"right.json", "shared.json"}) folder.write(name, toJson(starterMaterial(), folder.path()));
    return folder.write("ball.stage.json", R"({"ambient": "#010203",
        "model": {"mesh": "ball.obj", "materials": {"right": "right.json"}, "shared_material": "shared.json"}})");
}

} // namespace

class UnfinishedWorkTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void savingTakesWhatIsHalfTypedInAnyField() {
        const ScratchFolder folder;
        const auto file = folder.path("look.json");
        Artist artist;
        artist.workspace.tabs.front().save(file);
        const auto savedAfter = [&](QWidget& field, const QString& text) {
            halfType(artist, field, text);
            artist.press("Ctrl+S");
            return loadMaterial(file);
        };
        const auto firstStop = [](const Material& material) { return material.ramps.begin()->second.rows[0].stops[0]; };
        QCOMPARE(outlineOf(savedAfter(outlineField(artist), "7")), 7.0F);
        QCOMPARE(savedAfter(artist.find("materialName"), "Mine").name, "Mine");
        QCOMPARE(firstStop(savedAfter(artist.find("stopPosition"), "0.05")).position, 0.05F);
        QVERIFY(firstStop(savedAfter(artist.find("colorHex"), "f00")).color == (Color{255, 0, 0}));
        artist.choose("renameRamp");
        QVERIFY(
            savedAfter(*artist.find("rampPanel").findChild<QLineEdit*>("inlineEditor"), "skin").ramps.contains("skin"));
        QVERIFY(!artist.window.isWindowModified());
        QCOMPARE(artist.workspace.history.count(), 5);

        artist.window.docks().reveal(Docks::Panel::Stage);
        artist.workspace.stageFile.save(folder.path("stage.json"));
        halfType(artist, artist.find("lightIntensity"), "2.5");
        artist.press("Ctrl+Alt+S");
        QCOMPARE(loadStage(folder.path("stage.json")).lights[0].intensity, 2.5F);
    }

    void aHalfTypedNumberGoesWithItsOwnMaterial() {
        const ScratchFolder folder;
        Artist artist;
        const Material other = artist.material();
        artist.workspace.tabs.add(other).save(folder.path("look.json"));
        halfType(artist, outlineField(artist), "7");
        artist.willAnswer("save");
        artist.press("Ctrl+W");
        artist.press("Enter");
        QCOMPARE(outlineOf(loadMaterial(folder.path("look.json"))), 7.0F);
        QVERIFY(artist.material() == other);
    }

    void aDescriptionSurvivesANewTab() {
        Artist artist;
        const Document& first = artist.workspace.tabs.front();
        artist.find<QPlainTextEdit>("materialDescription").selectAll();
        halfType(artist, artist.find("materialDescription"), "For the hero");
        artist.press("Ctrl+N");
        QCOMPARE(first.material().description, "For the hero");
        QVERIFY(first.isModified() && artist.material() == starterMaterial());
    }

    void aStageWaitsForTheSaveDialog() {
        const ScratchFolder folder;
        Artist artist;
        const Material shown = artist.material();
        artist.window.opener().open(writeBallStage(folder));
        artist.willDo([&](QWidget& dialog) {
            const auto read = [&] { return artist.workspace.history.hasWaiting(); };
            return QTest::qWaitFor(read, kSlowMachineMs) && pickIn(dialog, folder.path("mine.json"));
        });
        artist.find<QAction>("save").trigger();
        QVERIFY(artist.finish());
        QVERIFY(loadMaterial(folder.path("mine.json")) == shown);
        QCOMPARE(artist.workspace.slots.shared().file(), folder.path("shared.json"));
    }

    void aTextureWaitsForTheStroke() {
        const ScratchFolder folder;
        Artist artist;
        const auto ramps = artist.material().ramps;
        artist.press("B");
        QWidget& strip = artist.find("rampStrip");
        artist.window.opener().open(folder.write("skin.png", encodePng(Image(4, 4))));
        pressAt(strip, {strip.width() / 3, strip.height() / 3});
        QTRY_VERIFY_WITH_TIMEOUT(!artist.workspace.images.isLoading(), kSlowMachineMs);
        pointAt(strip, {strip.width() / 2, strip.height() / 3});
        QVERIFY(artist.material().ramps != ramps);
        artist.press("Esc");
        releaseAt(strip, {strip.width() / 2, strip.height() / 3});
        QTRY_VERIFY_WITH_TIMEOUT(texturesOf(artist.material()) == std::vector{folder.path("skin.png")}, kSlowMachineMs);
        QVERIFY(artist.material().ramps == ramps);
        QCOMPARE(artist.workspace.history.count(), 1);
    }

    void anotherModelNeverOverwritesAStage() {
        const ScratchFolder folder;
        const auto stage = writeBallStage(folder);
        const std::string before = readFile(stage, kMegabyte);
        Artist artist;
        Artist::drop(artist.viewport(), {stage});
        QVERIFY(artist.finish());
        artist.choose("cubeModel");
        QVERIFY(artist.finish());
        artist.workspace.stage.edit("Ground", [](Stage& edited) { edited.ground = false; });
        artist.willPick(folder.path("cube.stage.json"));
        artist.choose("saveAll");
        QCOMPARE(readFile(stage, kMegabyte), before);
        QCOMPARE(loadStage(folder.path("cube.stage.json")).model.source, "cube");
    }

    void anotherModelAsksAboutUnsavedAssignments() {
        const ScratchFolder folder;
        Artist artist;
        artist.workspace.slots.separate(1);
        artist.willAnswer("cancel");
        artist.choose("cubeModel");
        QVERIFY(artist.finish());
        QCOMPARE(artist.workspace.model.source(), "figure");

        artist.willAnswer("save");
        artist.willPick(folder.path("fox.stage.json"));
        artist.willAnswer("save");
        artist.choose("cubeModel");
        QVERIFY(artist.finish());
        QCOMPARE(artist.workspace.model.source(), "cube");
        QCOMPARE(loadStage(folder.path("fox.stage.json")).model.materials.size(), 1U);
    }

    void aStageAndAModelOpenTogether() {
        const ScratchFolder folder;
        const auto stage = writeBallStage(folder), other = folder.write("other.obj", twoSlotModel());
        for (const bool dropped : {false, true}) {
            Artist artist;
            dropped ? Artist::drop(artist.viewport(), {other, stage})
                    : artist.window.opener().start({stage}, {}, "sphere");
            QVERIFY(artist.finish());
            QCOMPARE(artist.workspace.model.source(), dropped ? toUtf8(other) : "sphere");
            QVERIFY(artist.workspace.stage.current().ambient == (Color{1, 2, 3}));
            QCOMPARE(artist.workspace.slots.documentOf(1).file(), folder.path(dropped ? "right.json" : "shared.json"));
        }
    }

    void furtherStagesAreNamed() {
        const ScratchFolder folder;
        Artist artist;
        std::vector<std::filesystem::path> stages;
        for (const char* name : {"a.json", "b.json", "c.json"})
            stages.push_back(folder.write(name, toJson(defaultStage(), {})));
        Artist::drop(artist.viewport(), stages);
        const QString message = artist.takeFailure();
        QVERIFY2(message.contains("one stage") && message.contains("b.json") && message.contains("c.json"),
                 qPrintable(message));
        QVERIFY(artist.finish() && artist.workspace.stageFile.path() == stages[0]);
    }
};

} // namespace inkfrost::testing

int main(int argc, char** argv) {
    return inkfrost::testing::runOnPrivateDesktop<inkfrost::testing::UnfinishedWorkTest>(argc, argv);
}
#include "UnfinishedWorkTest.moc"
