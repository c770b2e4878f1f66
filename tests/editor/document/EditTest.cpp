#include <QTest>

#include "renderer/material/Edits.h"
#include "tests/editor/document/Changes.h"
#include "tests/support/Paths.h"

namespace inkfrost::testing {
namespace {

Document::Change describedAs(const std::string& text) {
    return [text](Material& material) { material.description = text; };
}

} // namespace

class EditTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void everyCommandFinishesItInItsOwnDocument() {
        const ScratchFolder folder;
        const auto other = folder.write("other.json", toJson(namedMaterial("other"), folder.path()));
        const std::vector<std::function<void(Workspace&)>> commands{
            [&](Workspace& w) { w.tabs.front().save(folder.path("saved.json")); },
            [&](Workspace& w) { w.stageFile.save(folder.path("stage.json")); },
            [&](Workspace& w) { w.loader.openMaterial(other); },
            [](Workspace& w) { w.loader.openModel("cube"); },
            [](Workspace& w) { w.tabs.add(starterMaterial()); },
            [](Workspace& w) { w.slots.separate(1); },
            [](Workspace& w) { w.slots.applyPreset(namedMaterial("metal"), 1); },
            [](Workspace& w) { w.stage.edit("Ground", [](Stage& stage) { stage.ground = false; }); },
            [](Workspace& w) { w.history.redo(); }};
        for (const auto& command : commands) {
            Workspace workspace(namedMaterial("first"));
            const QPointer<Document> first = &workspace.tabs.front();
            MaterialEdit typing;
            typing.begin(*first, "Type", [&] { typing.preview(describedAs("half typed")); });
            command(workspace);
            QVERIFY(first && !typing.isOpen() && !first->isPreviewing());
            typing.preview(describedAs("too late"));
            typing.cancel();
            QCOMPARE(first->material().description, "half typed");
            workspace.history.setIndex(1);
            QCOMPARE(workspace.history.undoText(), "Type");
        }
        QCOMPARE(loadMaterial(folder.path("saved.json")).description, "half typed");
    }

    void aModelWaitsForTheEditAndForAPause() {
        Workspace workspace(starterMaterial());
        workspace.loader.openModel("cube");
        StageEdit drag;
        drag.begin(workspace.stage, "Drag");
        drag.preview([](Stage& stage) { stage.ambient = {1, 2, 3}; });
        QTRY_VERIFY_WITH_TIMEOUT(workspace.history.hasWaiting(), kPatienceMs);
        QVERIFY(drag.isOpen() && workspace.history.count() == 0);
        drag.cancel();
        {
            const History::Pause pause(workspace.history);
            QTest::qWait(20);
            QCOMPARE(workspace.model.source(), "figure");
        }
        QVERIFY(finishLoading(workspace));
        QCOMPARE(workspace.model.source(), "cube");
        QVERIFY(workspace.stage.current() == defaultStage());
    }

    void whatADestroyedControlChangedIsKept() {
        Document document(starterMaterial());
        {
            MaterialEdit drag;
            drag.begin(document, "Drag", [] { QFAIL("its control is gone"); });
            drag.preview(describedAs("dragged"));
        }
        QTRY_COMPARE_WITH_TIMEOUT(document.history().undoText(), "Drag", kPatienceMs);
        QVERIFY(!document.history().isEditing() && document.isModified());
    }
};

} // namespace inkfrost::testing

QTEST_GUILESS_MAIN(inkfrost::testing::EditTest)
#include "EditTest.moc"
