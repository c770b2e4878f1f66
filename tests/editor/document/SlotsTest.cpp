#include <QSignalSpy>
#include <QTest>

#include "editor/io/Conversions.h"
#include "editor/io/Presets.h"
#include "renderer/material/Edits.h"
#include "renderer/support/Files.h"
#include "tests/editor/document/Changes.h"
#include "tests/support/Paths.h"

namespace inkfrost::testing {
namespace {

/// The names of the materials that the first three parts are drawn with.
QString drawnNames(const Workspace& workspace) {
    const Scene scene = workspace.scene.shown();
    QStringList names;
    for (int part = 0; part < 3; ++part) names << scene.objects[0].materials[part]->name.c_str();
    return names.join(' ');
}

void dimLight(Workspace& workspace, float intensity) {
    workspace.stage.edit({}, [&](Stage& stage) { stage.lights[0].intensity = intensity; });
}

} // namespace

class SlotsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aPresetOnAPartIsOneStep() {
        Workspace workspace(namedMaterial("plain"));
        workspace.slots.applyPreset(namedMaterial("metal"), 1);
        QCOMPARE(drawnNames(workspace), "plain metal plain");
        QCOMPARE(workspace.tabs.front().title(), "metal");
        QCOMPARE(workspace.slots.selected(), 1);
        workspace.slots.applyPreset(namedMaterial("wood"), 1);
        QCOMPARE(drawnNames(workspace), "plain wood plain");
        QCOMPARE(workspace.tabs.all().size(), 2U);

        workspace.history.undo();
        QCOMPARE(drawnNames(workspace), "plain metal plain");
        workspace.history.undo();
        QCOMPARE(drawnNames(workspace), "plain plain plain");
        QCOMPARE(workspace.tabs.all().size(), 1U);
        QVERIFY(!workspace.history.canUndo() && !workspace.stageFile.isModified());
        workspace.history.setIndex(2);
        QCOMPARE(drawnNames(workspace), "plain wood plain");
    }

    void aPresetOnOnePartSparesTheOthersThatShareItsMaterial() {
        Workspace workspace(namedMaterial("plain"));
        workspace.slots.applyPreset(namedMaterial("metal"), 1);
        workspace.slots.assign(2, &workspace.slots.documentOf(1));
        workspace.slots.applyPreset(namedMaterial("wood"), 2);
        QCOMPARE(drawnNames(workspace), "plain metal wood");
    }

    void aPresetKeepsTheArtistsTexture() {
        Workspace workspace(starterMaterial());
        const Value skin = std::string("/art/skin.png");
        workspace.tabs.front().edit("Texture", [&](Material& m) { m.set("albedo_map", skin); });
        workspace.slots.applyPreset(namedMaterial("metal"));
        workspace.slots.applyPreset(namedMaterial("wood"), 2);
        QCOMPARE(drawnNames(workspace), "metal metal wood");
        for (const Document* document : workspace.tabs.all())
            QVERIFY(document->material().parameter("albedo_map")->value == skin);
    }

    void undoTakesBackTheLastThingWhereverItWas() {
        Workspace workspace(namedMaterial("first"));
        Document& first = workspace.tabs.front();
        describe(first, "edited");
        dimLight(workspace, 0.25F);
        Document& second = workspace.tabs.add(namedMaterial("second"));
        QCOMPARE(drawnNames(workspace), "second second second");
        describe(second, "edited");
        const Camera camera{.position = {1, 2, 3}};
        workspace.stage.setCamera(camera);

        workspace.history.undo();
        QVERIFY(!second.isModified() && workspace.stageFile.isModified());
        workspace.history.undo();
        QVERIFY(first.isModified() && !workspace.stageFile.isModified());
        workspace.history.undo();
        QVERIFY(!first.isModified());
        QCOMPARE(&workspace.tabs.front(), &first);
        QVERIFY(workspace.stage.current().camera == camera);
    }

    void closingATabTakesItsStepsAndBaresItsSlots() {
        Workspace workspace(namedMaterial("plain"));
        Document& plain = workspace.tabs.front();
        describe(plain, "one");
        workspace.slots.applyPreset(namedMaterial("metal"), 0);
        describe(workspace.tabs.front(), "metal's");
        describe(plain, "two");
        describe(plain, "three");
        workspace.history.undo();

        workspace.tabs.close(workspace.slots.documentOf(0));
        QCOMPARE(drawnNames(workspace), "plain plain plain");
        QCOMPARE(plain.material().description, "two");
        workspace.history.redo();
        QCOMPARE(plain.material().description, "three");
        workspace.history.setIndex(0);
        QVERIFY(!plain.isModified());

        workspace.tabs.close(plain);
        QCOMPARE(workspace.tabs.all().size(), 1U);
        QVERIFY(workspace.tabs.front().material() == starterMaterial());
    }

    void selectionAndPreviewFollowTheGraph() {
        Workspace workspace(starterMaterial());
        workspace.selection.select({"base_color", "output"});
        workspace.selection.previewOutput(Link{"base_color", "color"});
        QVERIFY(*workspace.scene.shown().objects[0].materials[0] ==
                previewOf(starterMaterial(), {"base_color", "color"}));
        workspace.tabs.front().edit("Delete", [](Material& m) { removeNodes(m, {"base_color"}); });
        QVERIFY(workspace.selection.nodes() == std::vector<std::string>{"output"});
        QVERIFY(!workspace.selection.previewedOutput());
        QCOMPARE(workspace.scene.shown().objects[0].materials[0], workspace.tabs.front().lastGood());
    }

    void aShippedPresetOpensAsAnUntitledCopy() {
        Workspace workspace(starterMaterial());
        const Document* opened = workspace.loader.openMaterial(presetFolder() / "classic" / "ramp.json");
        QVERIFY(opened && opened->file().empty() && !opened->isModified());
        QCOMPARE(workspace.tabs.all().size(), 1U);
    }

    void brokenFilesChangeNothing() {
        const ScratchFolder folder;
        Workspace workspace(namedMaterial("plain"));
        const auto mesh = workspace.model.mesh();
        const QSignalSpy failures(&workspace.messages, &Messages::failure);
        QVERIFY(!workspace.loader.openMaterial(folder.write("cut.json", toJson(starterMaterial(), {}).substr(0, 90))));
        workspace.loader.openStage(folder.write("odd.json", R"({"ambient": 7})"));
        workspace.loader.openModel(toUtf8(folder.write("empty.obj", "# nothing\n")));
        QVERIFY(finishLoading(workspace));
        QCOMPARE(failures.count(), 3);
        const QStringList names{"cut.json", "odd.json", "empty.obj"};
        for (int i = 0; i < 3; ++i) QVERIFY(failures[i][0].toString().contains(names[i]));
        QCOMPARE(workspace.model.mesh(), mesh);
        QCOMPARE(drawnNames(workspace), "plain plain plain");
        QCOMPARE(workspace.history.count(), 0);
    }

    void openingAModelUndoesAndCanBeCancelled() {
        Workspace workspace(namedMaterial("plain"));
        workspace.slots.applyPreset(namedMaterial("metal"), 1);
        workspace.loader.openModel("sphere");
        workspace.loader.cancel();
        QVERIFY(workspace.loader.loading().empty());
        workspace.loader.openModel("cube");
        QVERIFY(finishLoading(workspace));
        QCOMPARE(workspace.model.source(), "cube");
        QCOMPARE(workspace.tabs.all().size(), 1U);
        QVERIFY(!workspace.stageFile.isModified());
        workspace.history.undo();
        QCOMPARE(workspace.model.source(), "figure");
        QCOMPARE(drawnNames(workspace), "plain metal plain");
    }

    void aStageBringsBackTheModelSlotsLightsAndCamera() {
        const ScratchFolder folder;
        const Camera camera{.position = {1, 2, 3}};
        {
            Workspace workspace(namedMaterial("plain"));
            workspace.slots.applyPreset(namedMaterial("metal"), 0);
            workspace.slots.assign(2, &workspace.tabs.front());
            dimLight(workspace, 0.25F);
            workspace.stage.setCamera(camera);
            workspace.stageFile.save(folder.path("fox.json"));
            QVERIFY2(workspace.stageFile.isModified(), "it could not name a material that has no file");
            workspace.tabs.front().save(folder.path("metal.json"));
            workspace.stageFile.save(folder.path("fox.json"));
            QVERIFY(!workspace.stageFile.isModified());
        }
        Workspace workspace(namedMaterial("other"));
        workspace.loader.openModel("cube");
        QVERIFY(finishLoading(workspace));
        workspace.loader.openStage(folder.path("fox.json"));
        QVERIFY(finishLoading(workspace));
        QCOMPARE(drawnNames(workspace), "metal other metal");
        QCOMPARE(workspace.tabs.all().size(), 2U);
        QCOMPARE(workspace.stage.current().lights[0].intensity, 0.25F);
        QVERIFY(workspace.stage.current().camera == camera && !workspace.stageFile.isModified());

        workspace.history.undo();
        QCOMPARE(workspace.model.source(), "cube");
        QVERIFY(workspace.stageFile.path().empty() && workspace.tabs.all().size() == 1);
    }

    void aStageBringsBackTheSharedMaterialUnlessAnotherIsChosen() {
        const ScratchFolder folder;
        {
            Workspace workspace(namedMaterial("plain"));
            workspace.tabs.front().save(folder.path("plain.json"));
            workspace.slots.applyPreset(namedMaterial("metal"), 1);
            workspace.tabs.front().save(folder.path("metal.json"));
            workspace.stageFile.save(folder.path("fox.json"));
        }
        Workspace workspace(namedMaterial("other"));
        workspace.loader.openStage(folder.path("fox.json"), {}, Loader::SharedMaterial::Keep);
        QVERIFY(finishLoading(workspace));
        QCOMPARE(drawnNames(workspace), "other metal other");
        QVERIFY(!workspace.stageFile.isModified());

        workspace.loader.openStage(folder.path("fox.json"));
        QVERIFY(finishLoading(workspace));
        QCOMPARE(drawnNames(workspace), "plain metal plain");
        QCOMPARE(workspace.tabs.all().size(), 2U);
        QVERIFY(!workspace.stageFile.isModified());
    }

    void anotherModelIsAnotherStage() {
        const ScratchFolder folder;
        Workspace workspace(namedMaterial("plain"));
        workspace.slots.applyPreset(namedMaterial("metal"), 1);
        workspace.tabs.front().save(folder.path("metal.json"));
        workspace.stageFile.save(folder.path("fox.json"));
        const QSignalSpy notices(&workspace.messages, &Messages::notice);
        workspace.loader.openModel("cube");
        QVERIFY(finishLoading(workspace));
        QVERIFY(workspace.stageFile.path().empty() && !workspace.stageFile.isModified());
        QVERIFY(notices.last()[0].toString().contains("fox.json"));
        workspace.history.undo();
        QCOMPARE(workspace.stageFile.path(), folder.path("fox.json"));
        QVERIFY(!workspace.stageFile.isModified());

        workspace.loader.openStage(folder.path("fox.json"), "sphere");
        QVERIFY(finishLoading(workspace));
        QVERIFY(workspace.stageFile.path().empty() && !workspace.stageFile.isModified());
    }

    void aSharedPresetIsSavedByItsName() {
        const ScratchFolder folder;
        const Material ice = loadMaterial(presetFolder() / "snow" / "ice.json");
        const auto file = folder.path("fox.json");
        {
            Workspace workspace(starterMaterial());
            QCOMPARE(workspace.stageFile.unsavedMaterials().size(), 1U);
            workspace.slots.applyPreset(ice);
            QVERIFY(workspace.stageFile.unsavedMaterials().empty());
            workspace.stageFile.save(file);
            QVERIFY(!workspace.stageFile.isModified());
        }
        QVERIFY(textOfFile(file).find(R"("shared_material": "snow/ice")") != std::string::npos);
        QVERIFY(textOfFile(file).find(R"("version": 1)") != std::string::npos);

        Workspace workspace(namedMaterial("other"));
        workspace.loader.openStage(folder.write("雪 elsewhere/fox.json", textOfFile(file)));
        QVERIFY(finishLoading(workspace));
        Document& shared = workspace.slots.shared();
        QVERIFY(shared.material() == ice && !workspace.stageFile.isModified());
        workspace.tabs.add(loadMaterial(presetFolder() / "toon" / "cel.json"));
        QVERIFY2(workspace.stageFile.isModified(), "it has another shared material");
        workspace.tabs.show(shared);
        QVERIFY(!workspace.stageFile.isModified());
        describe(shared, "no longer the preset");
        QVERIFY(workspace.stageFile.isModified() && workspace.stageFile.unsavedMaterials() == std::vector{&shared});
        workspace.history.setIndex(0);
        QCOMPARE(drawnNames(workspace), "other other other");
    }

    void savingKeepsAnAssignmentWhoseFileIsMissing() {
        const ScratchFolder folder;
        const std::string slot = builtInMesh("figure").parts[1].name;
        const auto file =
            folder.write("fox.json", R"({"model": {"mesh": "figure", "materials": {")" + slot + R"(": "away.json"}}})");
        Workspace workspace(starterMaterial());
        const QSignalSpy failures(&workspace.messages, &Messages::failure);
        workspace.loader.openStage(file);
        QVERIFY(finishLoading(workspace));
        QVERIFY(failures.count() == 1 && !workspace.stageFile.isModified());
        workspace.stageFile.save(file);
        QCOMPARE(loadStage(file).model.materials.at(slot), folder.path("away.json"));
    }

    void aSlotThatGaveUpTheModelsOwnMaterialIsSavedSo() {
        const ScratchFolder folder;
        Workspace workspace(loadMaterial(presetFolder() / "toon" / "cel.json"));
        const std::string slot = workspace.model.mesh()->parts[1].name;
        workspace.slots.applyPreset(namedMaterial("from the model"), 1);
        workspace.model.opened()->ownMaterials[slot] = workspace.slots.ownDocumentOf(1);
        QVERIFY(!workspace.stageFile.isModified());
        workspace.slots.assign(1, nullptr);
        QVERIFY(workspace.stageFile.isModified());
        QVERIFY(workspace.stageFile.unsavedMaterials() == std::vector{&workspace.slots.shared()});
        workspace.slots.shared().save(folder.path("shared.json"));
        workspace.stageFile.save(folder.path("fox.json"));
        QCOMPARE(loadStage(folder.path("fox.json")).model.materials.at(slot), folder.path("shared.json"));
    }

    void anUndoToALargeModelMovesOnlyOnceItIsRead() {
        const ScratchFolder folder;
        const auto file = folder.write("large.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
        Workspace workspace(starterMaterial());
        workspace.loader.openModel(toUtf8(file));
        QVERIFY(finishLoading(workspace));
        Mesh large = *workspace.model.mesh();
        large.indices.resize(900'000);
        workspace.model.replaceMesh(std::make_shared<const Mesh>(large));
        workspace.loader.openModel("cube");
        QVERIFY(finishLoading(workspace));
        const auto state = [&] {
            return QString("%1 %2 %3")
                .arg(workspace.history.index())
                .arg(pathText(fromUtf8(workspace.model.source()).filename()))
                .arg(workspace.model.mesh()->indices.size() / 3);
        };

        workspace.history.undo();
        QCOMPARE(workspace.loader.loading(), toUtf8(file));
        workspace.loader.cancel();
        QCOMPARE(state(), "2 cube 12");

        workspace.history.undo();
        describe(workspace.tabs.front(), "meanwhile");
        QVERIFY(finishLoading(workspace));
        QCOMPARE(state(), "3 cube 12");

        workspace.history.setIndex(1);
        QVERIFY(finishLoading(workspace));
        QCOMPARE(state(), "1 large.obj 1");
    }

    void randomWorkUndoesToTheStartAndRedoesToTheEnd() {
        using Look = std::pair<Stage, std::vector<Material>>;
        for (unsigned seed = 1; seed <= 6; ++seed) {
            std::mt19937 random(seed);
            Workspace workspace(namedMaterial("plain"));
            const auto look = [&] {
                Look result{workspace.stage.current(), {}};
                for (int part = 0; part < 4; ++part)
                    if (const Document* own = workspace.slots.ownDocumentOf(part))
                        result.second.push_back(own->material());
                for (const Document* tab : workspace.tabs.all()) result.second.push_back(tab->material());
                return result;
            };
            History& history = workspace.history;
            std::vector<Look> looks{look()};
            for (int turn = 0; turn < 150; ++turn) {
                const int part = static_cast<int>(random() % 4);
                Document* tab = workspace.tabs.all()[random() % workspace.tabs.all().size()];
                const std::function<void()> actions[] = {
                    [&] { workspace.slots.applyPreset(namedMaterial(std::to_string(turn)), part); },
                    [&] { workspace.slots.assign(part, turn % 3 ? tab : nullptr); },
                    [&] { workspace.slots.separate(part); },
                    [&] { workspace.slots.select(part); },
                    [&] { workspace.tabs.show(*tab); },
                    [&] { dimLight(workspace, static_cast<float>(turn)); },
                    [&] { workspace.tabs.front().edit("Edit", [&](Material& m) { changeAtRandom(m, random); }); },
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

QTEST_GUILESS_MAIN(inkfrost::testing::SlotsTest)
#include "SlotsTest.moc"
