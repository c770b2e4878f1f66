#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>

#include "editor/graph/ValueRow.h"
#include "editor/widgets/NumberField.h"
#include "renderer/support/Files.h"
#include "tests/editor/graph/GraphBench.h"

using namespace inkfrost;
using namespace inkfrost::testing;

namespace {

using Part = NodeSpot::Part;

/// A control of a row in the side panel, once that is laid out.
template <typename Control = QWidget>
Control& sideControl(const GraphBench& bench, const QString& row, const QString& name = {}, int index = 0) {
    QCoreApplication::processEvents();
    const auto* found = bench.side.findChild<ValueRow*>(row);
    if (!found) qFatal("the side panel has no %s", qPrintable(row));
    return *found->findChildren<Control*>(name).at(index);
}

void clickMiddleOf(QWidget& widget) {
    clickAt(widget, {widget.width() / 4, widget.height() * 3 / 4});
}

/// Clicks a value's field on its node, or in the side panel.
void clickValue(GraphBench& bench, bool onNode, const std::string& node, const char* port, int index = 0) {
    if (onNode) return bench.click(bench.field(node, port, index));
    bench.click(bench.header(node));
    const QString row = QString("input:") + port;
    const bool slider = bench.nodeItem(node).content().input(port)->value.numberCount() > 0;
    clickMiddleOf(slider ? sideControl<NumberField>(bench, row, {}, index) : sideControl(bench, row, "well"));
}

void clickValueButton(GraphBench& bench, bool onNode, const std::string& node, const char* port) {
    if (onNode) return bench.click(bench.input(node, port, Part::Button));
    bench.click(bench.header(node));
    clickMiddleOf(sideControl(bench, QString("input:") + port, "button"));
}

void addBothPlaces() {
    QTest::addColumn<bool>("onNode");
    QTest::newRow("node") << true;
    QTest::newRow("side panel") << false;
}

} // namespace

class GraphValuesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aNodesSliderIsDraggedCancelledAndReset() {
        GraphBench bench(benchMaterial({"number"}));
        // It is 172 pixels from 0 to 1, and starts at a half.
        const QPoint middle = bench.field("number", "value");
        pressAt(bench.canvas, middle);
        pointAt(bench.canvas, middle + QPoint(43, 0));
        QVERIFY(bench.value("number", "value") == Value(0.75F));
        QCOMPARE(bench.steps(), 0);
        pressKey(Qt::Key_Escape);
        releaseAt(bench.canvas, middle);
        QVERIFY(bench.value("number", "value") == Value(0.5F));

        bench.drag(middle, middle - QPoint(43, 0));
        QVERIFY(bench.value("number", "value") == Value(0.25F));
        QCOMPARE(bench.steps(), 1);
        bench.click(middle, Qt::RightButton);
        QVERIFY(clickMenuItem("Reset"));
        QVERIFY(bench.node("number").inputs.empty());
    }

    void everyKindOfValueIsEdited_data() { addBothPlaces(); }
    void everyKindOfValueIsEdited() {
        QFETCH(bool, onNode);
        GraphBench bench(benchMaterial({"vector", "texture", "outline"}));
        clickValue(bench, onNode, "ramp_lighting", "gain");
        enterText("1,75");
        QVERIFY(bench.value("ramp_lighting", "gain") == Value(1.75F));
        clickValue(bench, onNode, "vector", "value", 2);
        enterText("-3");
        QCOMPARE(std::get<glm::vec3>(bench.value("vector", "value")).z, -3.0F);
        clickValue(bench, onNode, "texture", "tiling", 1);
        enterText("4");
        QVERIFY(bench.value("texture", "tiling") == Value(glm::vec2(1, 4)));
        clickValue(bench, onNode, "outline", "creases");
        QVERIFY(bench.value("outline", "creases") == Value(true));
        clickValue(bench, onNode, "texture", "usage");
        QVERIFY(clickMenuItem("Data"));
        QVERIFY(bench.value("texture", "usage") == Value(std::string("data")));

        clickValue(bench, onNode, "base_color", "tint");
        QVERIFY(QApplication::activePopupWidget());
        auto* hex = QApplication::activePopupWidget()->findChild<QLineEdit*>();
        clickMiddleOf(*hex);
        pressKey(Qt::Key_A, Qt::ControlModifier);
        typeKeys("#ff8000");
        QVERIFY(bench.value("base_color", "tint") == Value(Color{255, 128, 0}));
        pressKey(Qt::Key_Return);
        QCOMPARE(bench.steps(), 6);
        const QImage drawn = bench.canvas.grab().toImage();
        QCOMPARE(drawn.pixelColor(bench.field("base_color", "tint")), QColor(255, 128, 0));
    }

    void texturesAreChosenClearedAndRelinked_data() { addBothPlaces(); }
    void texturesAreChosenClearedAndRelinked() {
        QFETCH(bool, onNode);
        const ScratchFolder folder;
        const auto red = writeFlatPicture(folder, "red coat.PNG", {255, 0, 0});
        Material material = benchMaterial({"texture"});
        for (const char* id : {"base_color", "texture"})
            setInput(material, {id, "map"}, toUtf8(folder.path("lost.png")));
        GraphBench bench(material);
        const auto shown = [&] { return bench.nodeItem("texture").content().input("map")->value; };
        QTRY_VERIFY_WITH_TIMEOUT(shown().fault.contains("lost.png"), kGraphPatienceMs);

        clickValue(bench, onNode, "base_color", "map");
        QVERIFY(pickInDialog(red));
        QVERIFY(bench.value("texture", "map") == Value(toUtf8(red)));
        QTRY_VERIFY_WITH_TIMEOUT(!shown().picture.isNull(), kGraphPatienceMs);
        QCOMPARE(shown().picture.pixelColor(1, 1), QColor(Qt::red));

        clickValueButton(bench, onNode, "texture", "map");
        QVERIFY(shown().text().empty());
        QVERIFY(bench.value("base_color", "map") == Value(toUtf8(red)));
        QVERIFY(onNode ? dropFileAt(bench.canvas, bench.header("texture"), red)
                       : dropFileAt(sideControl(bench, "input:map", "well"), {9, 9}, red));
        QCOMPARE(shown().text(), toUtf8(red));
        QCOMPARE(bench.steps(), 3);
    }

    void aDroppedPictureBecomesATextureNode() {
        const ScratchFolder folder;
        GraphBench bench;
        QVERIFY(!dropFileAt(bench.canvas, bench.at({100, 300}), folder.write("model.obj", "")));
        const auto picture = writeFlatPicture(folder, "coat.png", {});
        QVERIFY(dropFileAt(bench.canvas, bench.at({100, 300}), picture));
        QCOMPARE(bench.node("texture").position, glm::vec2(100, 300));
        QVERIFY(bench.value("texture", "map") == Value(toUtf8(picture)));
    }

    void rampsAreOpenedChosenAndCopied_data() { addBothPlaces(); }
    void rampsAreOpenedChosenAndCopied() {
        QFETCH(bool, onNode);
        Material material = benchMaterial({"ramp"});
        material.ramps.at("ramp_2") = {.rows = {{.stops = {{0, {0, 200, 0}}}}}};
        GraphBench bench(material);
        clickValue(bench, onNode, "ramp", "ramp");
        QCOMPARE(bench.workspace.rampTools.settings().ramp, "ramp_2");
        clickValueButton(bench, onNode, "ramp_lighting", "ramp");
        QVERIFY(clickMenuItem("ramp_2"));
        QCOMPARE(bench.canvas.grab().toImage().pixelColor(bench.field("ramp_lighting", "ramp")), QColor(0, 200, 0));
        clickValueButton(bench, onNode, "ramp_lighting", "ramp");
        QVERIFY(clickMenuItem("New Ramp"));
        QVERIFY(bench.value("ramp_lighting", "ramp") == Value(std::string("ramp_3")));
        QVERIFY(bench.material().ramps.at("ramp_3") == material.ramps.at("ramp_2"));
    }

    void advancedInputsFoldUntilTheyAreUsed() {
        GraphBench bench;
        const auto clickMore = [&] {
            const NodeItem& item = bench.nodeItem("output");
            bench.click(bench.at(item.rectOf({Part::More, int(item.content().rows.size()) - 1}).center()));
        };
        QVERIFY(!bench.nodeItem("output").content().input("two_sided"));
        clickMore();
        bench.click(bench.field("output", "two_sided"));
        clickMore();
        QVERIFY(bench.nodeItem("output").content().input("two_sided"));
        QVERIFY(!bench.nodeItem("output").content().input("tessellate"));
        QCOMPARE(bench.steps(), 1);
    }

    void aValueIsExposedRenamedAndWithdrawn() {
        GraphBench bench(benchMaterial({"number"}));
        bench.click(bench.input("ramp_lighting", "gain", Part::Mark));
        bench.answer("punch");
        QVERIFY(bench.node("ramp_lighting").inputs.at("gain") == Input(ParameterRef{"punch"}));
        clickMiddleOf(sideControl<NumberField>(bench, "parameter:punch"));
        enterText("3");
        QCOMPARE(bench.nodeItem("ramp_lighting").content().input("gain")->value.number(0), 3.0F);

        clickMiddleOf(sideControl(bench, "parameter:punch", "mark"));
        QVERIFY(clickMenuItem("Edit Parameter"));
        QWidget* dialog = QApplication::activeModalWidget();
        showActive(*dialog);
        typeKeys("glow_gain");
        clickMiddleOf(*dialog->findChild<NumberField*>("parameterHigh"));
        enterText("10");
        clickMiddleOf(*dialog->findChild<QLineEdit*>("parameterHelp"));
        bench.answer("How bright");
        const Parameter expected{"glow_gain", ValueType::Number, 3.0F, glm::vec2(0, 10), "How bright"};
        QVERIFY(bench.material().parameters == std::vector{expected});
        QCOMPARE(sideControl<NumberField>(bench, "parameter:glow_gain").scale().high, 10.0F);

        bench.click(bench.input("number", "value", Part::Mark));
        bench.answer("glow_gain");
        QVERIFY(bench.value("number", "value") == Value(3.0F));
        clickMiddleOf(sideControl(bench, "parameter:glow_gain", "mark"));
        QVERIFY(clickMenuItem("Stop Exposing"));
        QVERIFY(bench.material().parameters.empty());
        QVERIFY(bench.value("ramp_lighting", "gain") == Value(3.0F));
        QCOMPARE(bench.steps(), 5);
    }

    void aNameOfAnotherKindIsRefused() {
        Material material = benchMaterial();
        exposeInput(material, {"base_color", "tint"}, "tint");
        GraphBench bench(material);
        bench.click(bench.input("ramp_lighting", "gain", Part::Mark));
        bench.answer("tint");
        QVERIFY(QApplication::activeModalWidget());
        QCOMPARE(bench.window.findChild<QLabel*>("parameterRemark")->text(), "Another parameter has this name.");
        pressKey(Qt::Key_Escape);
        QCOMPARE(bench.steps(), 0);
    }

    void theMaterialIsNamedAndDescribed() {
        GraphBench bench;
        auto* name = bench.side.findChild<QLineEdit*>("materialName");
        clickMiddleOf(*name);
        typeKeys("Night ice");
        QCOMPARE(bench.material().name, "Night ice");
        pressKey(Qt::Key_Tab);
        enterText("Cold.");
        QCOMPARE(bench.material().description, "Cold.");
        pressKey(Qt::Key_Tab);
        pressKey(Qt::Key_Down);
        QVERIFY(bench.material().colorSpace == ColorSpace::Gamma);
        QCOMPARE(bench.steps(), 3);
        bench.workspace.history.setIndex(0);
        QCOMPARE(name->text(), "");
        QCOMPARE(bench.side.findChild<QPlainTextEdit*>()->toPlainText(), "");
    }

    void everyNodeHasANodeThatExplainsItself() {
        Material material = benchMaterial();
        for (const auto& [type, definition] : material.catalogue->all()) {
            if (!material.node(type)) addNode(material, type, {});
        }
        GraphBench bench(material);
        for (const Node& node : material.nodes) {
            bench.view.graph().setUnfolded(node.id, true);
            const NodeItem& item = bench.nodeItem(node.id);
            for (const PortDefinition& port : material.catalogue->find(node.type)->inputs) {
                const NodeRow* row = item.content().input(port.name);
                QVERIFY2(row, port.name.c_str());
                const NodeSpot spot = item.spotAt(item.pos() + row->rect().center(), 1);
                QVERIFY2(item.tooltipOf(spot).contains(row->help.toHtmlEscaped()) || spot.part == Part::Button,
                         port.name.c_str());
            }
        }
    }
};

int main(int argc, char** argv) {
    return runOffscreen<GraphValuesTest>(argc, argv);
}

#include "GraphValuesTest.moc"
