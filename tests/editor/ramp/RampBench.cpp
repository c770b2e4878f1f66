#include "tests/editor/ramp/RampBench.h"

#include <QApplication>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QMenu>
#include <QtTest>

#include "editor/ramp/RampPanel.h"
#include "editor/ramp/RampStrip.h"
#include "editor/ramp/ReferencePanel.h"
#include "editor/widgets/Theme.h"
#include "renderer/material/Edits.h"
#include "tests/support/Paths.h"

namespace inkfrost::testing {
namespace {

Material threeBandMaterial() {
    Material material = starterMaterial();
    material.ramps.at("ramp") = {{{{{0, {0x20, 0x20, 0x40}, Interpolation::Constant},
                                    {0.3F, {0x80, 0x60, 0xa0}, Interpolation::Constant},
                                    {0.7F, {0xf0, 0xe0, 0xc0}, Interpolation::Constant}}}}};
    return material;
}

} // namespace

void isolateRampTests() {
    static const ScratchFolder home;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    useAsHome(home.path());
}

RampBench::RampBench() : workspace(threeBandMaterial()) {
    applyTheme(*qApp);
    auto* layout = new QHBoxLayout(&window);
    const RampContext context{workspace.tabs, workspace.selection, workspace.rampTools, workspace.messages};
    layout->addWidget(new RampPanel(context));
    layout->addWidget(new ReferencePanel(context));
    QObject::connect(&workspace.messages, &Messages::failure, &window,
                     [this](const QString& message) { failures << message; });
    window.resize(1060, 300);
    window.show();
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window, 60000));
}

RampStrip& RampBench::strip() const {
    return *find<RampStrip>("rampStrip");
}

const Ramp& RampBench::ramp() {
    return workspace.tabs.front().material().ramps.at(settings().ramp);
}

QString RampBench::hexAt(float u, float v) {
    return QString::fromStdString(toHex(toColor(evaluate(ramp(), u, v))));
}

QString RampBench::stops() {
    QStringList parts;
    for (const RampStop& stop : row().stops)
        parts << QString::number(std::round(stop.position * 100) / 100) + ':' + toHex(stop.color).c_str();
    return parts.join(' ');
}

QPoint RampBench::onColors(float u, float v) const {
    return QPointF(strip().stripLayout().xOf(u), strip().stripLayout().yOf(v)).toPoint();
}

QPoint RampBench::onLane(float u) const {
    return {onColors(u).x(), static_cast<int>(strip().stripLayout().lane().top()) + 11};
}

void RampBench::hold(QWidget* widget, const std::vector<QPoint>& path, Qt::KeyboardModifiers modifiers) {
    pointAt(*widget, path.front());
    pressAt(*widget, path.front(), Qt::LeftButton, modifiers);
    for (std::size_t i = 1; i < path.size(); ++i) pointAt(*widget, path[i]);
}

void RampBench::drag(QWidget* widget, const std::vector<QPoint>& path, Qt::KeyboardModifiers modifiers) {
    hold(widget, path, modifiers);
    releaseAt(*widget, path.back());
}

void RampBench::key(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QCoreApplication::processEvents();
    QTest::keyClick(static_cast<QWidget*>(nullptr), key, modifiers);
}

void RampBench::type(const QString& text) {
    QCoreApplication::processEvents();
    for (const QChar letter : text) QTest::keyClick(static_cast<QWidget*>(nullptr), letter.toLatin1());
}

void RampBench::shortcut(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window, 60000));
    strip().setFocus();
    this->key(key, modifiers);
}

void RampBench::enter(const char* name, const QString& text) {
    QWidget* field = find(name);
    field->window()->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(field->window(), 60000));
    field->setFocus();
    if (auto* line = qobject_cast<QLineEdit*>(field)) line->selectAll();
    type(text);
    key(Qt::Key_Return);
}

void RampBench::choose(const char* menu, const char* action) {
    auto* list = find<QMenu>(menu);
    list->popup(window.mapToGlobal(QPoint(10, 10)));
    QTest::mouseClick(list, Qt::LeftButton, {}, list->actionGeometry(find<QAction>(action)).center());
    list->close();
}

} // namespace inkfrost::testing
