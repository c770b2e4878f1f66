#include <QListWidget>
#include <QSignalSpy>
#include <QToolButton>

#include "editor/io/Conversions.h"
#include "tests/editor/graph/GraphBench.h"

using namespace inkfrost;
using namespace inkfrost::testing;

namespace {

QStringList offeredNodes() {
    QStringList labels;
    const QWidget* popup = QApplication::activePopupWidget();
    const auto* list = popup ? popup->findChild<QListWidget*>() : nullptr;
    for (int row = 0; list && row < list->count(); ++row) {
        if (list->item(row)->flags()) labels << list->item(row)->text();
    }
    return labels;
}

} // namespace

class GraphWiringTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void wiresAreDrawnFromEitherEnd() {
        GraphBench bench(benchMaterial({"posterize"}));
        bench.drag(bench.output("ramp_lighting", "color"), bench.input("posterize", "color"));
        bench.drag(bench.input("posterize", "levels"), bench.output("base_color", "alpha"));
        bench.drag(bench.output("posterize", "color"), bench.input("output", "color"));
        QCOMPARE(bench.source("posterize", "color"), "ramp_lighting.color");
        QCOMPARE(bench.source("posterize", "levels"), "base_color.alpha");
        QCOMPARE(bench.source("output", "color"), "posterize.color");
        QCOMPARE(bench.steps(), 3);
        QCOMPARE(bench.wireMiddle("output", "color"), bench.at((bench.nodeItem("posterize").anchor("color", true) +
                                                                bench.nodeItem("output").anchor("color", false)) /
                                                               2));
    }

    void aWireDroppedOnAHeaderFindsItsPort() {
        GraphBench bench(benchMaterial({"normal_map"}));
        bench.drag(bench.output("normal_map", "normal"), bench.header("ramp_lighting"));
        QCOMPARE(bench.source("ramp_lighting", "normal"), "normal_map.normal");
    }

    void aWireIsLiftedMovedAndRemoved() {
        GraphBench bench(benchMaterial({"posterize"}));
        bench.drag(bench.input("output", "color"), bench.input("posterize", "color"));
        QCOMPARE(bench.source("output", "color"), "");
        QCOMPARE(bench.source("posterize", "color"), "ramp_lighting.color");
        bench.drag(bench.input("posterize", "color"), bench.emptySpace());
        QCOMPARE(bench.source("posterize", "color"), "");
        bench.click(bench.wireMiddle("ramp_lighting", "color"));
        pressKey(Qt::Key_Delete);
        QCOMPARE(bench.source("ramp_lighting", "color"), "");
        QCOMPARE(bench.steps(), 3);
    }

    void escapePutsALiftedWireBack() {
        GraphBench bench;
        pressAt(bench.canvas, bench.input("output", "color"));
        pointAt(bench.canvas, bench.emptySpace());
        QVERIFY(!bench.view.graph().wire({"output", "color"})->isVisible());
        pressKey(Qt::Key_Escape);
        releaseAt(bench.canvas, bench.emptySpace());
        QVERIFY(bench.view.graph().wire({"output", "color"})->isVisible());
        QCOMPARE(bench.steps(), 0);
    }

    void aRefusedWireSaysWhy() {
        GraphBench bench(benchMaterial({"outline", "screen", "per_vertex"}));
        const QSignalSpy notices(&bench.workspace.messages, &Messages::notice);
        const auto refusal = [&](QPoint from, QPoint to) {
            bench.drag(from, to);
            return bench.hint();
        };
        const QPoint lit = bench.output("ramp_lighting", "color");
        QCOMPARE(refusal(lit, bench.input("output", "outline")),
                 "“Outline” takes an outline, and this wire carries a colour.");
        QVERIFY(refusal(lit, bench.field("base_color", "tint")).contains("loop"));
        QVERIFY(refusal(lit, bench.field("base_color", "map")).contains("is a setting"));
        QVERIFY(refusal(lit, bench.output("base_color", "color")).contains("are outputs"));
        QCOMPARE(refusal(bench.output("outline", "outline"), bench.header("base_color")),
                 "Base Colour has no input that takes an outline.");
        QCOMPARE(notices.size(), 5);
        QCOMPARE(bench.steps(), 0);
    }

    void theAddMenuIsSearched() {
        GraphBench bench;
        pointAt(bench.canvas, bench.at({300, 400}));
        pressKey(Qt::Key_Space);
        // All but the Output, and Group, which needs a file.
        QCOMPARE(offeredNodes().size(), int(bench.material().catalogue->all().size()) - 2);
        enterText("posterise");
        QCOMPARE(bench.node("posterize").position, glm::vec2(300, 390));
        QVERIFY(bench.workspace.selection.nodes() == std::vector<std::string>{"posterize"});

        QTest::mouseDClick(bench.window.windowHandle(), Qt::LeftButton, {},
                           bench.canvas.mapTo(&bench.window, bench.emptySpace()));
        typeKeys("rim");
        const QString second = offeredNodes().value(1);
        pressKey(Qt::Key_Down);
        pressKey(Qt::Key_Return);
        QCOMPARE(bench.nodeItem(bench.material().nodes.back().id).content().title, second);
        QCOMPARE(bench.steps(), 2);
    }

    void aWireDroppedOnNothingOffersWhatFits() {
        GraphBench bench;
        bench.drag(bench.input("output", "outline"), bench.at({400, 400}));
        QCOMPARE(offeredNodes(), QStringList({"Outline", "Group Output", "Reroute"}));
        pressKey(Qt::Key_Return);
        QCOMPARE(bench.source("output", "outline"), "outline.outline");

        bench.drag(bench.output("base_color", "color"), bench.emptySpace());
        QVERIFY(offeredNodes().contains("Posterize") && !offeredNodes().contains("Geometry"));
        enterText("poster");
        QCOMPARE(bench.source("posterize", "color"), "base_color.color");
        QCOMPARE(bench.steps(), 2);
    }

    void aNodeAddedAtTheEdgeComesIntoView() {
        GraphBench bench;
        const QPoint corner = bench.canvas.rect().bottomRight() - QPoint(10, 10);
        bench.drag(bench.output("base_color", "color"), corner);
        enterText("snow shading");
        const QRect item = bench.view.mapFromScene(bench.nodeItem("snow_shading").frame()).boundingRect();
        QVERIFY(bench.canvas.rect().contains(item));
        // Snow's ramp spans both sides, so a lighting node's would leave it no shadow.
        const Color shadow = toColor(evaluate(bench.material().ramps.at("snow_ramp"), 0.5F));
        QVERIFY(shadow.b > shadow.r + 50);
    }

    void aNodeThatAWireOpenedFoldsAgain() {
        GraphBench bench(benchMaterial({"snow_cover"}));
        const QRectF folded = bench.nodeItem("output").frame();
        pressAt(bench.canvas, bench.output("snow_cover", "offset"));
        pointAt(bench.canvas, bench.at({folded.center().x(), folded.bottom() - 14}));
        QVERIFY(bench.view.graph().isUnfolded("output"));
        const QPoint socket = bench.input("output", "offset");
        pointAt(bench.canvas, socket);
        releaseAt(bench.canvas, socket);
        QCOMPARE(bench.source("output", "offset"), "snow_cover.offset");
        QCOMPARE(bench.nodeItem("output").frame().height(), folded.height() + kNodeRowHeight);
    }

    void aNodeDroppedOnAWireGoesIntoIt() {
        GraphBench bench(benchMaterial({"posterize"}));
        const Material before = bench.material();
        bench.drag(bench.header("posterize"), bench.wireMiddle("output", "color"));
        QCOMPARE(bench.source("posterize", "color"), "ramp_lighting.color");
        QCOMPARE(bench.source("output", "color"), "posterize.color");
        QVERIFY(bench.nodeItem("ramp_lighting").frame().right() < bench.nodeItem("posterize").frame().left());
        QVERIFY(bench.nodeItem("posterize").frame().right() < bench.nodeItem("output").frame().left());
        bench.workspace.history.undo();
        QVERIFY(bench.material() == before);
    }

    void aNodeIsAddedIntoAWireFromItsMenu() {
        GraphBench bench;
        bench.click(bench.wireMiddle("output", "color"), Qt::RightButton);
        QVERIFY(clickMenuItem("Add Node"));
        enterText("poster");
        QCOMPARE(bench.source("posterize", "color"), "ramp_lighting.color");
        QCOMPARE(bench.source("output", "color"), "posterize.color");
    }

    void anyOutputIsPreviewed() {
        GraphBench bench;
        bench.click(bench.output("base_color", "alpha", NodeSpot::Part::Eye));
        QVERIFY(bench.workspace.selection.previewedOutput() == (Link{"base_color", "alpha"}));
        pressKey(Qt::Key_Escape);
        QVERIFY(!bench.workspace.selection.previewedOutput());

        bench.click(bench.header("base_color"));
        for (const char* port : {"color", "alpha"}) {
            pressKey(Qt::Key_P);
            QVERIFY(bench.workspace.selection.previewedOutput() == (Link{"base_color", port}));
        }
        pressKey(Qt::Key_P);
        QVERIFY(!bench.workspace.selection.previewedOutput());
    }

    void aShaderErrorShowsOnItsNode() {
        const ScratchFolder folder;
        folder.write("smear.json",
                     R"({"label": "Smear", "category": "Colour", "help": "Does not compile.", "inputs": [],
            "outputs": [{"name": "color", "label": "Colour", "type": "color", "help": "Nothing."}]})");
        folder.write("smear.glsl", "void node_smear(out vec3 out_color) {\n    out_color = undeclared_thing;\n}\n");
        Material material = benchMaterial();
        material.catalogue = loadNodes(folder.path());
        addNode(material, "smear", {0, 300});
        GraphBench bench(material);
        QTRY_VERIFY_WITH_TIMEOUT(!bench.workspace.tabs.front().isChecking(), kGraphPatienceMs);
        bench.drag(bench.output("smear", "color"), bench.input("output", "color"));
        QTRY_VERIFY_WITH_TIMEOUT(bench.nodeItem("smear").faultText().contains("undeclared_thing"), kGraphPatienceMs);
        QVERIFY(bench.nodeItem("output").faultText().isEmpty());
        QCOMPARE(linkInto(*bench.workspace.tabs.front().lastGood()->node("output"), "color")->node, "ramp_lighting");
        const QPoint inMessage =
            bench.at(bench.nodeItem("smear").rectOf({NodeSpot::Part::Fault}).topRight() + QPointF(-4, 8));
        const QColor drawn = bench.canvas.grab().toImage().pixelColor(inMessage);
        QVERIFY(drawn.red() > 2 * drawn.green());

        auto* banner = bench.panel.findChild<QToolButton*>("graphBanner");
        clickAt(*banner, banner->rect().center());
        QVERIFY(bench.workspace.selection.nodes() == std::vector<std::string>{"smear"});
        bench.workspace.history.undo();
        QTRY_VERIFY_WITH_TIMEOUT(bench.nodeItem("smear").faultText().isEmpty() && !banner->isVisible(),
                                 kGraphPatienceMs);
    }

    void aFaultyFileStillShowsAndCanBeMended() {
        Material material = benchMaterial({"from_the_future", "math"});
        connectPorts(material, {"base_color", "color"}, {"from_the_future", "glow"});
        connectPorts(material, {"from_the_future", "result"}, {"output", "color"});
        connectPorts(material, {"math", "value"}, {"math", "a"});
        material.node("math")->inputs["b"] = Value(std::string("two"));
        material.node("base_color")->inputs["tint"] = Link{"gone", "color"};
        GraphBench bench(material);
        QVERIFY(!bench.nodeItem("from_the_future").faultText().isEmpty());
        QVERIFY(bench.view.graph().wire({"from_the_future", "glow"}));
        bench.drag(bench.input("base_color", "tint"), bench.emptySpace());
        bench.drag(bench.output("ramp_lighting", "color"), bench.input("output", "color"));
        QVERIFY(!hasErrors(bench.workspace.tabs.front().diagnostics()));
    }
};

int main(int argc, char** argv) {
    return runOffscreen<GraphWiringTest>(argc, argv);
}

#include "GraphWiringTest.moc"
