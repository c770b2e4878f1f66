#include "tests/editor/graph/GraphBench.h"

#include <QHBoxLayout>
#include <QLabel>

#include "editor/io/Conversions.h"

namespace inkfrost::testing {
namespace {

QPointF middleOfPart(const NodeItem& item, const NodeRow* row, NodeSpot::Part part, int field) {
    if (!row) qFatal("%s has no such row", item.id().c_str());
    const QRectF rect = item.rectOf({part, int(row - item.content().rows.data()), field});
    // The lower half of a ramp's row is its strip.
    return rect.center() + QPointF(0, part == NodeSpot::Part::Field ? rect.height() / 4 : 0);
}

} // namespace

Material benchMaterial(const std::vector<std::string>& looseNodes) {
    Material material;
    addNode(material, "base_color", {0, 0});
    addNode(material, "ramp_lighting", {260, 0});
    addNode(material, "output", {560, 0});
    connectPorts(material, {"base_color", "color"}, {"ramp_lighting", "color"});
    connectPorts(material, {"ramp_lighting", "color"}, {"output", "color"});
    float x = 0;
    for (const std::string& type : looseNodes) addNode(material, type, {std::exchange(x, x + 260), 300});
    return material;
}

GraphBench::GraphBench(Material start) : workspace(std::move(start)) {
    auto* layout = new QHBoxLayout(&window);
    layout->addWidget(&panel, 1);
    layout->addWidget(&side);
    window.resize(1500, 800);
    showActive(window);
    view.setFocus();
    view.frame({0, 0, 1040, 640});
}

const Node& GraphBench::node(const std::string& id) const {
    const Node* found = material().node(id);
    if (!found) qFatal("there is no node %s", id.c_str());
    return *found;
}

const NodeItem& GraphBench::nodeItem(const std::string& id) const {
    return *view.graph().nodeItem(node(id).id);
}

Value GraphBench::value(const std::string& id, const std::string& port) const {
    return valueOf(material(), node(id), *inputDefinition(material(), {id, port}));
}

QString GraphBench::source(const std::string& id, const std::string& port) const {
    const Link* link = linkInto(node(id), port);
    return link ? toQString(link->node + '.' + link->port) : QString();
}

QString GraphBench::hint() const {
    const auto* label = view.findChild<QLabel*>("graphHint");
    const QColor drawn = view.grab().toImage().pixelColor(label->pos() + QPoint(2, 2));
    return drawn.red() > 2 * drawn.green() ? label->text() : QString();
}

QPoint GraphBench::input(const std::string& id, const std::string& port, NodeSpot::Part part, int field) const {
    return at(middleOfPart(nodeItem(id), nodeItem(id).content().input(port), part, field));
}

QPoint GraphBench::output(const std::string& id, const std::string& port, NodeSpot::Part part) const {
    return at(middleOfPart(nodeItem(id), nodeItem(id).content().output(port), part, 0));
}

QPoint GraphBench::wireMiddle(const std::string& id, const std::string& port) const {
    const WireItem::Course& course = view.graph().wire({id, port})->course();
    return at((course.from + course.to) / 2);
}

void GraphBench::click(QPoint place, Qt::MouseButton button, Qt::KeyboardModifiers keys) {
    pointAt(canvas, place);
    QTest::mouseClick(window.windowHandle(), button, keys, canvas.mapTo(&window, place));
}

void GraphBench::answer(const QString& text) {
    QWidget* dialog = QApplication::activeModalWidget();
    if (!dialog) qFatal("no dialog is open");
    showActive(*dialog);
    enterText(text);
    if (!QApplication::activeModalWidget()) showActive(window);
}

std::filesystem::path writeFlatPicture(const ScratchFolder& folder, std::string_view name, Color color) {
    return folder.write(name, encodePng(Image(4, 4, color)));
}

} // namespace inkfrost::testing
