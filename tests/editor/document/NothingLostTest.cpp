#include <QDir>
#include <QSignalSpy>
#include <QTest>

#include "editor/document/Recovery.h"
#include "editor/io/Conversions.h"
#include "editor/io/SaveFile.h"
#include "renderer/material/Edits.h"
#include "renderer/support/Files.h"
#include "tests/editor/document/Changes.h"
#include "tests/support/Paths.h"

namespace inkfrost::testing {
namespace {

QStringList copiesIn(const std::filesystem::path& folder) {
    return QDir(pathText(folder)).entryList({"*.json"}, QDir::Files);
}

} // namespace

class NothingLostTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aTextureReloadsAfterEveryKindOfSave() {
        const ScratchFolder folder;
        const auto file = folder.path("not yet/skin.png");
        ImageCache images;
        const auto shows = [&](Color color) { return images.image(file) && images.image(file)->at(0, 0) == color; };
        QVERIFY(!images.image(file));
        QTRY_VERIFY_WITH_TIMEOUT(images.error(file).contains("skin.png"), kPatienceMs);

        folder.write("not yet/skin.png", encodePng(Image(512, 2, {1, 0, 0})));
        QTRY_VERIFY_WITH_TIMEOUT(shows({1, 0, 0}), kPatienceMs);
        QCOMPARE(images.thumbnail(file).size(), QSize(128, 1));
        for (const Color color : {Color{2, 0, 0}, Color{3, 0, 0}, Color{4, 0, 0}}) {
            saveFile(file, encodePng(Image(2, 2, color)));
            QTRY_VERIFY_WITH_TIMEOUT(shows(color), kPatienceMs);
        }
        folder.write("not yet/skin.png", encodePng(Image(2, 2, {5, 0, 0})));
        QTRY_VERIFY_WITH_TIMEOUT(shows({5, 0, 0}), kPatienceMs);
        remove(file);
        QTRY_VERIFY_WITH_TIMEOUT(!images.image(file), kPatienceMs);
    }

    void aModelReloadsAndKeepsItsAssignments() {
        const ScratchFolder folder;
        const std::string corners = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nusemtl hat\nf 1 2 3\nusemtl coat\nf 1 3 4\n";
        const auto file = folder.write("model.obj", corners);
        Workspace workspace(starterMaterial());
        workspace.loader.openModel(toUtf8(file));
        QVERIFY(finishLoading(workspace));
        workspace.slots.applyPreset(namedMaterial("wool"), 1);

        saveFile(file, corners + "f 1 4 2\n");
        QTRY_COMPARE_WITH_TIMEOUT(workspace.model.mesh()->indices.size(), 9U, kPatienceMs);
        saveFile(file, corners + "f 1 4 2\nf 2 4 3\n");
        QTRY_COMPARE_WITH_TIMEOUT(workspace.model.mesh()->indices.size(), 12U, kPatienceMs);
        QCOMPARE(workspace.slots.documentOf(1).title(), "wool");
        QCOMPARE(workspace.history.count(), 2);
    }

    void aMaterialReloadsAsAnUndoStepUnlessItHasEdits() {
        const ScratchFolder folder;
        const auto file = folder.write("look.json", toJson(namedMaterial("first"), folder.path()));
        Workspace workspace(starterMaterial());
        Document& document = *workspace.loader.openMaterial(file);
        const QSignalSpy questions(&workspace.reloader, &Reloader::conflicted);

        saveFile(file, toJson(namedMaterial("second"), folder.path()));
        QTRY_COMPARE_WITH_TIMEOUT(document.material().name, "second", kPatienceMs);
        QVERIFY(!document.isModified() && questions.isEmpty());
        workspace.history.undo();
        QCOMPARE(document.material().name, "first");
        QVERIFY(document.isModified());

        saveFile(file, toJson(namedMaterial("third"), folder.path()));
        QTRY_COMPARE_WITH_TIMEOUT(questions.count(), 1, kPatienceMs);
        QCOMPARE(document.material().name, "first");

        document.save(file);
        QVERIFY(!document.differsOnDisk());
        remove(file);
        QTRY_VERIFY_WITH_TIMEOUT(document.isModified(), kPatienceMs);
    }

    void everyTabAndTheStageAreRecovered() {
        const ScratchFolder folder;
        const auto saved = folder.write("saved.json", toJson(namedMaterial("saved"), folder.path()));
        Workspace lost(starterMaterial());
        const Recovery keeper(lost, folder.path("live"));
        lost.loader.openMaterial(saved)->edit("Paint", [](Material& m) { paintStroke(m, {200, 0, 90}); });
        lost.slots.applyPreset(namedMaterial("metal"), 2);
        lost.stage.edit({}, [](Stage& stage) { stage.ambient = {9, 8, 7}; });
        MaterialEdit stroke;
        stroke.begin(lost.tabs.front(), "Paint");
        stroke.preview([](Material& m) { paintStroke(m, {0, 200, 90}); });
        QTRY_COMPARE_WITH_TIMEOUT(copiesIn(folder.path("live")).size(), 1, kPatienceMs);
        QVERIFY2(Recovery::findAbandoned(folder.path("live")).empty(), "its editor is still running");

        // What a killed editor leaves: the copy, and nobody holding its lock.
        folder.write("left/copy.json", textOfFile(folder.path("live") / toPath(copiesIn(folder.path("live"))[0])));
        const auto found = Recovery::findAbandoned(folder.path("left"));
        QCOMPARE(found.size(), 1U);
        QCOMPARE(found[0].titles, QStringList({"saved", "metal", "The stage"}));
        QVERIFY2(Recovery::findAbandoned(folder.path("left")).empty(), "it is offered in one editor only");

        Workspace workspace(starterMaterial());
        Recovery recovery(workspace, folder.path("left"));
        recovery.restore(found[0]);
        QVERIFY(finishLoading(workspace));
        QCOMPARE(workspace.tabs.all().size(), 2U);
        for (const int part : {0, 2}) {
            QVERIFY(workspace.slots.documentOf(part).material() == lost.slots.documentOf(part).material());
            QVERIFY(workspace.slots.documentOf(part).isModified());
        }
        QCOMPARE(workspace.slots.documentOf(0).file(), saved);
        QVERIFY(workspace.stage.current() == lost.stage.current());
        QTRY_VERIFY_WITH_TIMEOUT(!exists(found[0].file), kPatienceMs);
        QCOMPARE(copiesIn(folder.path("left")).size(), 1);
    }

    void theCopyGoesOnceTheWorkIsSaved() {
        const ScratchFolder folder;
        Workspace workspace(starterMaterial());
        const Recovery recovery(workspace, folder.path("copies"));
        describe(workspace.tabs.front(), "unsaved");
        QTRY_COMPARE_WITH_TIMEOUT(copiesIn(folder.path("copies")).size(), 1, kPatienceMs);
        workspace.tabs.front().save(folder.path("look.json"));
        QTRY_VERIFY_WITH_TIMEOUT(copiesIn(folder.path("copies")).isEmpty(), kPatienceMs);
    }

    void aCopyThatCannotBeWrittenIsReported() {
        const ScratchFolder folder;
        Workspace workspace(starterMaterial());
        const Recovery recovery(workspace, folder.write("a file", "") / "copies");
        const QSignalSpy failures(&workspace.messages, &Messages::failure);
        describe(workspace.tabs.front(), "unsaved");
        QTRY_COMPARE_WITH_TIMEOUT(failures.count(), 1, kPatienceMs);
    }
};

} // namespace inkfrost::testing

QTEST_GUILESS_MAIN(inkfrost::testing::NothingLostTest)
#include "NothingLostTest.moc"
