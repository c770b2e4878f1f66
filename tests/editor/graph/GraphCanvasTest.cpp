#include <QClipboard>
#include <random>

#include "editor/graph/TidyLayout.h"
#include "renderer/support/Files.h"
#include "tests/editor/graph/GraphBench.h"

using namespace inkfrost;
using namespace inkfrost::testing;

namespace {

using Ids = std::vector<std::string>;

bool anyNodesOverlap(const GraphBench& bench) {
    const std::vector<NodeItem*> items = bench.view.graph().nodeItems();
    for (std::size_t first = 0; first < items.size(); ++first) {
        for (std::size_t second = 0; second < first; ++second) {
            if (items[first]->frame().intersects(items[second]->frame())) return true;
        }
    }
    return false;
}

bool showsAllNodes(const GraphBench& bench) {
    return bench.canvas.rect().contains(bench.view.mapFromScene(bench.view.graph().boundsOf()).boundingRect());
}

/// Each node is fed by up to two earlier ones, or with `cycles` by any.
Material tangleOf(int count, unsigned seed, bool cycles) {
    std::mt19937 random(seed);
    const char* types[] = {"mix", "posterize", "shade_layers", "rim_light", "texture"};
    Material material = benchMaterial();
    for (int index = 0; index < count; ++index)
        addNode(material, types[random() % 5], {random() % 900, random() % 500});
    for (std::size_t index = 3; index < material.nodes.size(); ++index) {
        Node& node = material.nodes[index];
        int wired = 0;
        for (const PortDefinition& port : material.catalogue->find(node.type)->inputs) {
            const Node& source = material.nodes[random() % (cycles ? material.nodes.size() : index)];
            if (port.type != ValueType::Color || source.type == kOutputNode || ++wired > 2) continue;
            node.inputs[port.name] = Link{source.id, "color"};
        }
    }
    return material;
}

} // namespace

class GraphCanvasTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aWireStopsShortOfANodeThatItPassesBehind() {
        GraphBench bench(benchMaterial({"number"}));
        const Link source = *linkInto(bench.node("output"), "color");
        const QPointF from = bench.nodeItem(source.node).anchor(source.port, true);
        bench.workspace.tabs.front().edit("Move", [&](Material& material) {
            material.node("output")->position = glm::vec2(from.x() + 420, from.y() - 40);
            material.node("number")->position = glm::vec2(from.x() + 100, from.y() - 25);
        });
        const QImage picture = bench.canvas.grab().toImage();
        const auto holdsWire = [&](qreal across) {
            const QPoint at = bench.at(from + QPointF(across, 0));
            for (int y = -12; y <= 12; ++y)
                if (picture.pixelColor(at + QPoint(0, y)).value() > 120) return true;
            return false;
        };
        QVERIFY(holdsWire(70));
        QVERIFY(!holdsWire(88));
    }

    void pansZoomsAndFrames() {
        GraphBench bench;
        for (const Qt::MouseButton button : {Qt::MiddleButton, Qt::RightButton}) {
            const QPoint before = bench.header("output");
            dragAlong(bench.canvas, {500, 500}, {540, 420}, button);
            QCOMPARE(bench.header("output") - before, QPoint(40, -80));
        }
        QVERIFY(!QApplication::activePopupWidget());

        const QPoint anchor = bench.header("base_color");
        QWheelEvent wheel(anchor, bench.canvas.mapToGlobal(anchor), {}, {0, 480}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&bench.canvas, &wheel);
        QVERIFY(bench.view.zoom() > 1.5);
        QVERIFY((bench.header("base_color") - anchor).manhattanLength() <= 2);
        QVERIFY(!showsAllNodes(bench));
        pressKey(Qt::Key_Home);
        QVERIFY(showsAllNodes(bench));
        QCOMPARE(bench.steps(), 0);
    }

    void selectsByClickAndBox() {
        GraphBench bench;
        bench.click(bench.header("output"));
        bench.click(bench.header("base_color"), Qt::LeftButton, Qt::ShiftModifier);
        QVERIFY(bench.workspace.selection.nodes() == Ids({"output", "base_color"}));
        bench.drag(bench.at({500, 400}), bench.at({100, 20}));
        QVERIFY(bench.workspace.selection.nodes() == Ids({"base_color", "ramp_lighting"}));
        QVERIFY(bench.nodeItem("ramp_lighting").marks().selected && !bench.nodeItem("output").marks().selected);
        bench.click(bench.emptySpace());
        QVERIFY(bench.workspace.selection.nodes().empty());
    }

    void movesTheSelectionInOneStep() {
        GraphBench bench;
        pressKey(Qt::Key_A, Qt::ControlModifier);
        bench.drag(bench.header("output"), bench.header("output") + QPoint(52, 118));
        QCOMPARE(bench.node("output").position, glm::vec2(610, 120));
        QCOMPARE(bench.node("base_color").position, glm::vec2(50, 120));
        QCOMPARE(bench.steps(), 1);

        pressAt(bench.canvas, bench.header("output"));
        pointAt(bench.canvas, bench.emptySpace());
        pressKey(Qt::Key_Delete);
        pressKey(Qt::Key_Escape);
        releaseAt(bench.canvas, bench.emptySpace());
        QCOMPARE(bench.nodeItem("base_color").pos(), QPointF(50, 120));
        QCOMPARE(bench.steps(), 1);
    }

    void mutesCollapsesDuplicatesAndDeletes() {
        GraphBench bench;
        const Material before = bench.material();
        bench.click(bench.header("ramp_lighting"));
        pressKey(Qt::Key_M);
        QVERIFY(bench.node("ramp_lighting").muted);
        pressKey(Qt::Key_H);
        QCOMPARE(bench.nodeItem("ramp_lighting").frame().height(), kNodeHeader);
        bench.click(bench.at(bench.nodeItem("ramp_lighting").rectOf({NodeSpot::Part::Fold}).center()));
        QVERIFY(!bench.node("ramp_lighting").collapsed);
        pressKey(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(bench.node("ramp_lighting_2").position, glm::vec2(290, 30));
        pressKey(Qt::Key_A, Qt::ControlModifier);
        pressKey(Qt::Key_Delete);
        QCOMPARE(bench.view.graph().items().size(), 1);
        QCOMPARE(bench.steps(), 5);
        bench.workspace.history.setIndex(0);
        QVERIFY(bench.material() == before);
        QCOMPARE(bench.view.graph().items().size(), 3 + 2);
    }

    void pastesIntoAnotherWindow() {
        const ScratchFolder folder;
        const std::string picture = toUtf8(writeFlatPicture(folder, "雪 材质/coat.png", {200, 0, 0}));
        Material material = benchMaterial();
        setInput(material, {"base_color", "map"}, picture);
        material.ramps.at("ramp").rows[0].stops[0].color = {1, 2, 3};
        GraphBench first(material);
        pressKey(Qt::Key_A, Qt::ControlModifier);
        pressKey(Qt::Key_X, Qt::ControlModifier);
        QCOMPARE(first.material().nodes.size(), 1U);
        first.window.hide();

        GraphBench second;
        pointAt(second.canvas, second.at({100, 300}));
        pressKey(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(second.node("base_color_2").position, glm::vec2(100, 300));
        QCOMPARE(second.source("ramp_lighting_2", "color"), "base_color_2.color");
        QVERIFY(second.value("base_color_2", "map") == Value(picture));
        const Ramp& pasted = second.material().ramps.at(std::get<std::string>(second.value("ramp_lighting_2", "ramp")));
        QVERIFY(pasted.rows[0].stops[0].color == (Color{1, 2, 3}));

        QApplication::clipboard()->setText("a shopping list");
        pressKey(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(second.hint().contains("no nodes"));
        QCOMPARE(second.steps(), 1);
    }

    void tidyLeavesNoOverlaps_data() {
        QTest::addColumn<int>("count");
        QTest::addColumn<bool>("cycles");
        QTest::newRow("small") << 12 << false;
        QTest::newRow("with cycles") << 40 << true;
        QTest::newRow("large") << 500 << false;
    }

    void tidyLeavesNoOverlaps() {
        QFETCH(int, count);
        QFETCH(bool, cycles);
        GraphBench bench(tangleOf(count, 7, cycles));
        QVERIFY(anyNodesOverlap(bench));
        pressKey(Qt::Key_T);
        QVERIFY(!anyNodesOverlap(bench));
        QVERIFY(showsAllNodes(bench));
        for (const Node& node : bench.material().nodes) {
            for (const auto& [port, input] : node.inputs) {
                const Link* link = std::get_if<Link>(&input);
                QVERIFY(!link || cycles || bench.node(link->node).position.x < node.position.x);
            }
        }
        pressKey(Qt::Key_T);
        QCOMPARE(bench.steps(), 1);
    }

    void aFileWithNoLayoutIsShownTidyAndUnchanged() {
        Material material = benchMaterial({"posterize", "mix"});
        for (Node& node : material.nodes) node.position = {0, 0};
        const GraphBench bench(material);
        QVERIFY(!anyNodesOverlap(bench));
        QVERIFY(bench.material() == material);
    }

    void anEditRedrawsOnlyItsOwnNode() {
        GraphBench bench(benchMaterial({"posterize", "mix"}));
        QCoreApplication::processEvents();
        QRectF redrawn;
        connect(&bench.view.graph(), &QGraphicsScene::changed, this, [&](const QList<QRectF>& areas) {
            for (const QRectF& area : areas) redrawn |= area;
        });
        bench.workspace.tabs.front().edit("", [](Material& edited) {
            setInput(edited, {"posterize", "levels"}, 9.0F);
        });
        QTRY_VERIFY_WITH_TIMEOUT(!redrawn.isEmpty(), kGraphPatienceMs);
        QCOMPARE(redrawn, bench.nodeItem("posterize").sceneBoundingRect());
        bench.view.graph().disconnect(this);
    }

    void anotherLookComesIntoViewReadably() {
        GraphBench bench;
        Material farOff = benchMaterial({"mix"});
        removeNodes(farOff, {"base_color"});
        for (Node& node : farOff.nodes) node.position += glm::vec2(5000, 5000);
        bench.workspace.slots.applyPreset(farOff);
        QVERIFY(showsAllNodes(bench));
        bench.workspace.tabs.add(tangleOf(60, 3, false));
        QCOMPARE(bench.view.graph().nodeItems().size(), 63U);
        QVERIFY(bench.view.zoom() >= 0.7);
    }
};

int main(int argc, char** argv) {
    return runOffscreen<GraphCanvasTest>(argc, argv);
}

#include "GraphCanvasTest.moc"
