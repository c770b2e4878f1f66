#include <QLabel>
#include <QPlainTextEdit>
#include "editor/document/Looks.h"
#include "renderer/material/Groups.h"
#include "renderer/material/Variants.h"
#include "tests/editor/graph/GraphBench.h"

namespace inkfrost::testing {

class GraphStructureTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void deletingFromAChainJoinsTheWire() {
        GraphBench bench;
        bench.click(bench.header("ramp_lighting"));
        pressKey(Qt::Key_Delete);
        QCOMPARE(bench.source("output", "color"), "base_color.color");
        QCOMPARE(bench.steps(), 1);
    }

    void nodesAreRenamedAndFramed() {
        GraphBench bench;
        bench.click(bench.header("base_color"));
        pressKey(Qt::Key_F2);
        bench.answer("Albedo");
        QCOMPARE(titleOf(bench.material(), bench.node("base_color")), "Albedo");

        bench.click(bench.header("base_color"));
        pressKey(Qt::Key_F, Qt::ShiftModifier);
        bench.answer("Colour");
        const Note frame = bench.material().notes.at(0);
        const glm::vec2 before = bench.node("base_color").position;
        const QPoint title = bench.at({frame.position.x + 40, frame.position.y + 10});
        bench.drag(title, title + QPoint(0, 60));
        QVERIFY(bench.material().notes[0].position == frame.position + glm::vec2(0, 60));
        QVERIFY(bench.node("base_color").position == before + glm::vec2(0, 60));
        QCOMPARE(bench.steps(), 3);
    }

    void aGroupGoesToTheLibraryAndItsUsersFollowIt() {
        GraphBench bench;
        bench.click(bench.header("ramp_lighting"));
        pressKey(Qt::Key_G, Qt::ControlModifier);
        bench.answer("Bands");
        QCOMPARE(bench.source("output", "color"), "group.color");
        QCOMPARE(bench.source("group", "color"), "base_color.color");

        Document& user = bench.workspace.tabs.front();
        Document* group = bench.workspace.loader.openMaterial(std::filesystem::path(libraryFolder().toStdString()) /
                                                              "groups/bands.json");
        QVERIFY(group);
        group->edit("Bias", [](Material& material) { setInput(material, {"ramp_lighting", "bias"}, 0.25F); });
        QTRY_VERIFY(withoutGroups(user.snapshot())->node("group/ramp_lighting")->inputs.contains("bias"));
    }

    void aCodeNodesErrorShowsAndItsWiresStay() {
        GraphBench bench(benchMaterial({"code"}));
        bench.drag(bench.output("code", "result"), bench.input("output", "color"));
        bench.click(bench.header("code"));
        pressKey(Qt::Key_Return);
        auto* text = bench.window.findChild<QPlainTextEdit*>("codeText");
        QVERIFY(text);
        text->appendPlainText("}");
        QTRY_VERIFY(bench.window.findChild<QLabel*>("codeFaults")->text().contains("line 5"));
        QCOMPARE(bench.source("output", "color"), "code.result");
        QVERIFY(clickButton(*text->window(), "Cancel"));
        QVERIFY(bench.node("code").source.fault.empty() && bench.steps() == 1);
    }
};

} // namespace inkfrost::testing

int main(int argc, char** argv) {
    return inkfrost::testing::runOffscreen<inkfrost::testing::GraphStructureTest>(argc, argv);
}
#include "GraphStructureTest.moc"
