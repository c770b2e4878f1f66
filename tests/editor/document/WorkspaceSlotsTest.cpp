#include <QSignalSpy>
#include <QTest>

#include "editor/io/Presets.h"
#include "renderer/material/Edits.h"
#include "renderer/support/Files.h"
#include "tests/editor/document/Changes.h"
#include "tests/support/Paths.h"

namespace inkfrost::testing {
namespace {

/// The names of the materials that the first three parts are drawn with.
QString wornNames(const Workspace& workspace) {
    const Scene scene = workspace.scene();
    QStringList names;
    for (int part = 0; part < 3; ++part) names << scene.objects[0].materials[part]->name.c_str();
    return names.join(' ');
}

void dimLight(Workspace& workspace, float intensity) {
    workspace.previewStage([&](Stage& stage) { stage.lights[0].intensity = intensity; });
    workspace.commitStage("Dim");
}

} // namespace

class WorkspaceSlotsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aPresetOnAPartIsOneStep() {
        Workspace workspace(namedMaterial("plain"));
        workspace.applyPreset(namedMaterial("metal"), 1);
        QCOMPARE(wornNames(workspace), "plain metal plain");
        QCOMPARE(workspace.document().title(), "metal");
        QCOMPARE(workspace.selectedPart(), 1);
        workspace.applyPreset(namedMaterial("wood"), 1);
        QCOMPARE(wornNames(workspace), "plain wood plain");
        QCOMPARE(workspace.documents().size(), 2U);

        workspace.undoStack().undo();
        QCOMPARE(wornNames(workspace), "plain metal plain");
        workspace.undoStack().undo();
        QCOMPARE(wornNames(workspace), "plain plain plain");
        QCOMPARE(workspace.documents().size(), 1U);
        QVERIFY(!workspace.undoStack().canUndo() && !workspace.isStageModified());
        workspace.undoStack().setIndex(2);
        QCOMPARE(wornNames(workspace), "plain wood plain");
    }

    void aPresetOnOnePartSparesTheOthersThatShareItsMaterial() {
        Workspace workspace(namedMaterial("plain"));
        workspace.applyPreset(namedMaterial("metal"), 1);
        workspace.assignPart(2, &workspace.documentOfPart(1));
        workspace.applyPreset(namedMaterial("wood"), 2);
        QCOMPARE(wornNames(workspace), "plain metal wood");
    }

    void aPresetKeepsTheArtistsTexture() {
        Workspace workspace(starterMaterial());
        const Value skin = std::string("/art/skin.png");
        workspace.document().edit("Texture", [&](Material& m) { m.set("albedo_map", skin); });
        workspace.applyPreset(namedMaterial("metal"));
        workspace.applyPreset(namedMaterial("wood"), 2);
        QCOMPARE(wornNames(workspace), "metal metal wood");
        for (const Document* document : workspace.documents())
            QVERIFY(document->material().parameter("albedo_map")->value == skin);
    }

    void undoTakesBackTheLastThingWhereverItWas() {
        Workspace workspace(namedMaterial("first"));
        Document& first = workspace.document();
        describe(first, "edited");
        dimLight(workspace, 0.25F);
        Document& second = workspace.addDocument(namedMaterial("second"));
        QCOMPARE(wornNames(workspace), "second second second");
        describe(second, "edited");
        const Camera camera{.position = {1, 2, 3}};
        workspace.setCamera(camera);

        workspace.undoStack().undo();
        QVERIFY(!second.isModified() && workspace.isStageModified());
        workspace.undoStack().undo();
        QVERIFY(first.isModified() && !workspace.isStageModified());
        workspace.undoStack().undo();
        QVERIFY(!first.isModified());
        QCOMPARE(&workspace.document(), &first);
        QVERIFY(workspace.stage().camera == camera);
    }

    void closingATabTakesItsStepsAndBaresItsSlots() {
        Workspace workspace(namedMaterial("plain"));
        Document& plain = workspace.document();
        describe(plain, "one");
        workspace.applyPreset(namedMaterial("metal"), 0);
        describe(workspace.document(), "metal's");
        describe(plain, "two");
        describe(plain, "three");
        workspace.undoStack().undo();

        workspace.closeDocument(workspace.documentOfPart(0));
        QCOMPARE(wornNames(workspace), "plain plain plain");
        QCOMPARE(plain.material().description, "two");
        workspace.undoStack().redo();
        QCOMPARE(plain.material().description, "three");
        workspace.undoStack().setIndex(0);
        QVERIFY(!plain.isModified());

        workspace.closeDocument(plain);
        QCOMPARE(workspace.documents().size(), 1U);
        QVERIFY(workspace.document().material() == starterMaterial());
    }

    void selectionAndPreviewFollowTheGraph() {
        Workspace workspace(starterMaterial());
        workspace.selectNodes({"base_color", "output"});
        workspace.previewOutput(Link{"base_color", "color"});
        QVERIFY(*workspace.scene().objects[0].materials[0] == previewOf(starterMaterial(), {"base_color", "color"}));
        workspace.document().edit("Delete", [](Material& m) { removeNodes(m, {"base_color"}); });
        QVERIFY(workspace.selectedNodes() == std::vector<std::string>{"output"});
        QVERIFY(!workspace.previewedOutput());
        QCOMPARE(workspace.scene().objects[0].materials[0], workspace.document().lastGood());
    }

    void aShippedPresetOpensAsAnUntitledCopy() {
        Workspace workspace(starterMaterial());
        const Document* opened = workspace.openMaterial(presetFolder() / "classic" / "ramp.json");
        QVERIFY(opened && opened->file().empty() && !opened->isModified());
        QCOMPARE(workspace.documents().size(), 1U);
    }

    void brokenFilesChangeNothing() {
        const ScratchFolder folder;
        Workspace workspace(namedMaterial("plain"));
        const auto mesh = workspace.mesh();
        const QSignalSpy failures(&workspace, &Workspace::failure);
        QVERIFY(!workspace.openMaterial(folder.write("cut.json", toJson(starterMaterial(), {}).substr(0, 90))));
        workspace.openStage(folder.write("odd.json", R"({"ambient": 7})"));
        workspace.openModel(toUtf8(folder.write("empty.obj", "# nothing\n")));
        QVERIFY(finishLoading(workspace));
        QCOMPARE(failures.count(), 3);
        const QStringList names{"cut.json", "odd.json", "empty.obj"};
        for (int i = 0; i < 3; ++i) QVERIFY(failures[i][0].toString().contains(names[i]));
        QCOMPARE(workspace.mesh(), mesh);
        QCOMPARE(wornNames(workspace), "plain plain plain");
        QCOMPARE(workspace.undoStack().count(), 0);
    }

    void openingAModelUndoesAndCanBeCancelled() {
        Workspace workspace(namedMaterial("plain"));
        workspace.applyPreset(namedMaterial("metal"), 1);
        workspace.openModel("sphere");
        workspace.cancelLoading();
        QVERIFY(workspace.loadingModel().empty());
        workspace.openModel("cube");
        QVERIFY(finishLoading(workspace));
        QCOMPARE(workspace.stage().model.source, "cube");
        QCOMPARE(workspace.documents().size(), 1U);
        QVERIFY(!workspace.isStageModified());
        workspace.undoStack().undo();
        QCOMPARE(workspace.stage().model.source, "figure");
        QCOMPARE(wornNames(workspace), "plain metal plain");
    }

    void aStageBringsBackTheModelSlotsLightsAndCamera() {
        const ScratchFolder folder;
        const Camera camera{.position = {1, 2, 3}};
        {
            Workspace workspace(namedMaterial("plain"));
            workspace.applyPreset(namedMaterial("metal"), 0);
            workspace.assignPart(2, &workspace.document());
            dimLight(workspace, 0.25F);
            workspace.setCamera(camera);
            workspace.saveStage(folder.path("fox.json"));
            QVERIFY2(workspace.isStageModified(), "it could not name a material that has no file");
            workspace.document().save(folder.path("metal.json"));
            workspace.saveStage(folder.path("fox.json"));
            QVERIFY(!workspace.isStageModified());
        }
        Workspace workspace(namedMaterial("other"));
        workspace.openModel("cube");
        QVERIFY(finishLoading(workspace));
        workspace.openStage(folder.path("fox.json"));
        QVERIFY(finishLoading(workspace));
        QCOMPARE(wornNames(workspace), "metal other metal");
        QCOMPARE(workspace.documents().size(), 2U);
        QCOMPARE(workspace.stage().lights[0].intensity, 0.25F);
        QVERIFY(workspace.stage().camera == camera && !workspace.isStageModified());

        workspace.undoStack().undo();
        QCOMPARE(workspace.stage().model.source, "cube");
        QVERIFY(workspace.stageFile().empty() && workspace.documents().size() == 1);
    }

    void aStageBringsBackTheSharedMaterialUnlessAnotherIsChosen() {
        const ScratchFolder folder;
        {
            Workspace workspace(namedMaterial("plain"));
            workspace.document().save(folder.path("plain.json"));
            workspace.applyPreset(namedMaterial("metal"), 1);
            workspace.document().save(folder.path("metal.json"));
            workspace.saveStage(folder.path("fox.json"));
        }
        Workspace workspace(namedMaterial("other"));
        workspace.openStage(folder.path("fox.json"), {}, Workspace::SharedMaterial::Keep);
        QVERIFY(finishLoading(workspace));
        QCOMPARE(wornNames(workspace), "other metal other");
        QVERIFY(!workspace.isStageModified());

        workspace.openStage(folder.path("fox.json"));
        QVERIFY(finishLoading(workspace));
        QCOMPARE(wornNames(workspace), "plain metal plain");
        QCOMPARE(workspace.documents().size(), 2U);
        QVERIFY(!workspace.isStageModified());
    }

    void randomWorkUndoesToTheStartAndRedoesToTheEnd() {
        using Look = std::pair<Stage, std::vector<Material>>;
        for (unsigned seed = 1; seed <= 6; ++seed) {
            std::mt19937 random(seed);
            Workspace workspace(namedMaterial("plain"));
            const auto look = [&] {
                Look result{workspace.stage(), {}};
                for (int part = 0; part < 4; ++part)
                    if (const Document* own = workspace.ownDocumentOfPart(part))
                        result.second.push_back(own->material());
                for (const Document* tab : workspace.documents()) result.second.push_back(tab->material());
                return result;
            };
            QUndoStack& history = workspace.undoStack();
            std::vector<Look> looks{look()};
            for (int turn = 0; turn < 150; ++turn) {
                const int part = static_cast<int>(random() % 4);
                Document* tab = workspace.documents()[random() % workspace.documents().size()];
                const std::function<void()> actions[] = {
                    [&] { workspace.applyPreset(namedMaterial(std::to_string(turn)), part); },
                    [&] { workspace.assignPart(part, turn % 3 ? tab : nullptr); },
                    [&] { workspace.separatePart(part); },
                    [&] { workspace.selectPart(part); },
                    [&] { workspace.showDocument(*tab); },
                    [&] { dimLight(workspace, static_cast<float>(turn)); },
                    [&] { workspace.document().edit("Edit", [&](Material& m) { changeAtRandom(m, random); }); },
                    [&] { history.undo(); }};
                actions[random() % std::size(actions)]();
                if (history.index() == std::ssize(looks)) looks.push_back(look());
                looks.resize(history.index() + 1);
                QVERIFY(looks.back() == look());
            }
            for (int index = history.index(); index >= 0; --index) {
                history.setIndex(index);
                QVERIFY(look() == looks[index]);
            }
            history.setIndex(static_cast<int>(looks.size()) - 1);
            QVERIFY(look() == looks.back());
        }
    }
};

} // namespace inkfrost::testing

QTEST_GUILESS_MAIN(inkfrost::testing::WorkspaceSlotsTest)
#include "WorkspaceSlotsTest.moc"
