#include <QSignalSpy>
#include <QTest>

#include "editor/document/Looks.h"
#include "renderer/material/Edits.h"
#include "renderer/support/Files.h"
#include "tests/editor/document/Changes.h"
#include "tests/support/Errors.h"
#include "tests/support/Paths.h"

namespace inkfrost::testing {

class DocumentHistoryTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aGestureIsOneStep() {
        Document document(starterMaterial());
        MaterialEdit gesture;
        gesture.begin(document, "Move");
        for (int move = 0; move < 30; ++move) gesture.preview([](Material& m) { m.nodes[0].position.y += 1; });
        QCOMPARE(document.history().count(), 0);
        gesture.commit();
        QCOMPARE(document.history().count(), 1);
        QCOMPARE(document.material().nodes[0].position.y, starterMaterial().nodes[0].position.y + 30);
        QVERIFY(document.isModified());
        document.history().undo();
        QVERIFY(document.material() == starterMaterial());
        QVERIFY(!document.isModified());
    }

    void whatChangesNothingIsNoStep() {
        Document document(starterMaterial());
        document.edit("Nothing", [](Material&) {});
        MaterialEdit gesture;
        gesture.begin(document, "Cancelled");
        gesture.preview([](Material& m) { m.name = "cancelled"; });
        gesture.cancel();
        gesture.begin(document, "There and back");
        gesture.preview([](Material& m) { m.nodes[0].muted = true; });
        gesture.preview([](Material& m) { m.nodes[0].muted = false; });
        gesture.commit();
        const auto failing = [](Material& m) {
            m.name = "half done";
            m.set("no such parameter", 1.0F);
        };
        QVERIFY(!errorFrom([&] { document.edit("Fail", failing); }).isEmpty());
        QCOMPARE(document.history().count(), 0);
        QVERIFY(document.material() == starterMaterial());
        QVERIFY(!document.isPreviewing());
    }

    void movingANodeDoesNotChangeTheLook() {
        Document document(starterMaterial());
        const QSignalSpy looks(&document, &Document::lookChanged);
        document.edit("Move", [](Material& m) { m.nodes[0].position.x += 10; });
        QCOMPARE(looks.count(), 0);
        document.edit("Paint", [](Material& m) { paintStroke(m, {255, 0, 0}); });
        QCOMPARE(looks.count(), 1);
    }

    void randomEditsUndoToTheStartAndRedoToTheEnd() {
        for (unsigned seed = 1; seed <= 12; ++seed) {
            std::mt19937 random(seed);
            Document document(starterMaterial());
            History& history = document.history();
            std::vector<Material> states{document.material()};
            for (int turn = 0; turn < 120; ++turn) {
                MaterialEdit gesture;
                gesture.begin(document, "Edit");
                for (auto moves = 1 + random() % 3; moves > 0; --moves)
                    gesture.preview([&](Material& m) { changeAtRandom(m, random); });
                if (random() % 6 == 0) gesture.cancel();
                gesture.commit();
                if (document.material() != states.back()) states.push_back(document.material());
                if (random() % 10 == 0 && history.canUndo()) {
                    history.undo();
                    states.pop_back();
                }
                QCOMPARE(history.index(), std::ssize(states) - 1);
                QVERIFY(!hasErrors(validate(*document.lastGood())));
            }
            QVERIFY(states.size() > 50);
            while (history.canUndo()) {
                history.undo();
                QVERIFY(document.material() == states[history.index()]);
            }
            QVERIFY(!document.isModified());
            while (history.index() + 1 < std::ssize(states)) {
                history.redo();
                QVERIFY(document.material() == states[history.index()]);
            }
        }
    }

    void fiveThousandStrokesUndoAndRedo() {
        Document document(starterMaterial());
        for (int stroke = 0; stroke < 5000; ++stroke) {
            const float u = static_cast<float>(stroke % 97) / 97;
            const Color color{static_cast<std::uint8_t>(stroke), static_cast<std::uint8_t>(stroke / 20), 90};
            document.edit("Paint", [&](Material& m) { paintStroke(m, color, u, u); });
        }
        const Material last = document.material();
        QCOMPARE(document.history().count(), 5000);
        document.history().setIndex(0);
        QVERIFY(document.material() == starterMaterial());
        document.history().setIndex(5000);
        QVERIFY(document.material() == last);

        // A step that leaves the paint alone shares it.
        describe(document, "no paint");
        QCOMPARE(document.material().ramps.begin()->second.rows[0].paint.get(),
                 last.ramps.begin()->second.rows[0].paint.get());
    }

    void aBrokenGraphKeepsTheLastGoodOne() {
        Document document(namedMaterial("good"));
        document.edit("Break", [](Material& m) {
            m.name = "broken";
            m.nodes[0].type = "from_a_later_version";
        });
        QVERIFY(hasErrors(document.diagnostics()));
        QCOMPARE(document.lastGood()->name, "good");
        const Document bornBroken(document.material());
        QVERIFY(!hasErrors(validate(*bornBroken.lastGood())));
        document.history().undo();
        QVERIFY(document.diagnostics().empty());
    }

    void aShaderErrorLandsOnItsNodeAndIsNeverShown() {
        const ScratchFolder folder;
        folder.write("faulty.json", R"({"label": "Faulty", "category": "Colour", "help": "Does not compile.",
            "inputs": [], "outputs": [{"name": "color", "label": "Colour", "type": "color", "help": "Nothing."}]})");
        folder.write("faulty.glsl", "void node_faulty(out vec3 out_color) {\n    out_color = vec3(undeclared);\n}\n");
        Material material = starterMaterial();
        material.catalogue = loadNodes(folder.path());
        Document document(material);
        QTRY_VERIFY_WITH_TIMEOUT(!document.isChecking(), kPatienceMs);
        QVERIFY(*document.lastGood() == material);

        const QSignalSpy looks(&document, &Document::lookChanged);
        std::string id;
        document.edit("Wire", [&](Material& m) {
            id = addNode(m, "faulty", {});
            connectPorts(m, {id, "color"}, {outputNode(m)->id, "color"});
        });
        QTRY_VERIFY_WITH_TIMEOUT(hasErrors(document.diagnostics()), kPatienceMs);
        QCOMPARE(document.diagnostics().back().node, id);
        QVERIFY(*document.lastGood() == material);
        QCOMPARE(looks.count(), 0);

        // Neither a value nor a structure that was seen before is checked again.
        document.history().undo();
        document.edit("Paint", [](Material& m) { paintStroke(m, {255, 0, 0}); });
        QVERIFY(!document.isChecking());
        QVERIFY(*document.lastGood() == document.material());
    }

    void aTextureFindsItsPlaceInAnyPreset() {
        int tried = 0;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(sourcePath("materials"))) {
            if (entry.path().extension() != ".json") continue;
            Material material = loadMaterial(entry.path());
            setAlbedoMap(material, "/textures/skin.png");
            QVERIFY(material.parameter("albedo_map")->value == Value(std::string("/textures/skin.png")));
            QVERIFY2(!hasErrors(validate(material)), toUtf8(entry.path()).c_str());
            ++tried;
        }
        QVERIFY(tried >= 5);
    }

    void aTextureIsWiredIntoAGraphThatHasNone() {
        Material material = starterMaterial();
        removeNodes(material, {"base_color"});
        setAlbedoMap(material, "/textures/skin.png");
        QCOMPARE(linkInto(*material.node("ramp_lighting"), "color")->node, inputsUsing(material, "albedo_map")[0].node);

        Material twoTone = loadMaterial(sourcePath("materials/classic/two-tone.json"));
        setAlbedoMap(twoTone, "/textures/skin.png");
        const Node& tint = *twoTone.node(linkInto(*outputNode(twoTone), "color")->node);
        QVERIFY(tint.inputs.at("mode") == Input(Value(std::string("multiply"))));
        QCOMPARE(linkInto(tint, "top")->node, inputsUsing(twoTone, "albedo_map")[0].node);
    }
};

} // namespace inkfrost::testing

QTEST_GUILESS_MAIN(inkfrost::testing::DocumentHistoryTest)
#include "DocumentHistoryTest.moc"
