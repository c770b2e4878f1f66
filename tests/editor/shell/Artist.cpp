#include "tests/editor/shell/Artist.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QLineEdit>
#include <QListView>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>
#include <QWindow>

#include "editor/io/Conversions.h"
#include "editor/shell/Docks.h"
#include "editor/viewport/Viewport.h"
#include "renderer/support/Text.h"

namespace inkfrost::testing {
namespace {

/// The actions to click, from a title in the menu bar down to the command.
QList<QAction*> pathTo(const QString& name, const QList<QAction*>& actions) {
    for (QAction* action : actions) {
        if (action->objectName() == name) return {action};
        auto* menu = action->menu<QMenu*>();
        // Some menus fill themselves only as they open.
        if (menu) Q_EMIT menu->aboutToShow();
        if (const auto rest = menu ? pathTo(name, menu->actions()) : QList<QAction*>(); !rest.isEmpty())
            return QList{action} + rest;
    }
    return {};
}

} // namespace

Artist::Artist() {
    watch_.callOnTimeout([this] { meetDialog(); });
    watch_.start(20);
    // A screen this small would start with some of the panels.
    if (!QSettings().contains("window/layout")) window.docks().reset();
    window.show();
    if (!QTest::qWaitForWindowExposed(&window, kSlowMachineMs)) qFatal("the window did not open");
}

Artist::~Artist() {
    QSettings().clear();
}

Viewport& Artist::viewport() const {
    return *window.findChild<Viewport*>();
}

void Artist::click(QWidget& widget, std::optional<QPoint> point) {
    clickAt(widget, point.value_or(widget.rect().center()));
}

void Artist::drop(QWidget& widget, const std::vector<std::filesystem::path>& files, std::optional<QPoint> point) {
    QVERIFY(dropFilesAt(widget, point.value_or(widget.rect().center()), files));
    QCoreApplication::processEvents();
}

void Artist::takeKeyboard() {
    // With no window manager, nothing else hands the keyboard back after a dialog.
    const auto active = [this] {
        if (QGuiApplication::focusWindow() != window.windowHandle()) window.activateWindow();
        return QGuiApplication::focusWindow() == window.windowHandle();
    };
    if (!QTest::qWaitFor(active, kSlowMachineMs)) qFatal("the window did not get the keyboard");
}

void Artist::press(const char* keys) {
    takeKeyboard();
    QTest::keySequence(window.windowHandle(), QKeySequence(keys));
}

void Artist::type(const QString& text) {
    const auto target = [] {
        const QWidget* popup = QApplication::activePopupWidget();
        return popup ? popup->focusWidget() : QApplication::focusWidget();
    };
    for (const QChar letter : text)
        letter == '\n' ? QTest::keyClick(target(), Qt::Key_Return) : QTest::keyClick(target(), letter.toLatin1());
}

void Artist::choose(const QString& actionName) {
    QMenuBar& bar = *window.menuBar();
    const QList<QAction*> path = pathTo(actionName, bar.actions());
    if (path.isEmpty()) qFatal("no menu has %s", qPrintable(actionName));
    const auto row = path[path.size() - 2]->menu<QMenu*>()->actions().indexOf(path.last());
    click(bar, bar.actionGeometry(path.first()).center());
    for (int depth = 1; depth < path.size(); ++depth) {
        auto* menu = path[depth - 1]->menu<QMenu*>();
        if (!QTest::qWaitFor([&] { return menu->isVisible(); }, kSlowMachineMs)) qFatal("a menu did not open");
        QAction* next = depth + 1 < path.size() ? path[depth] : menu->actions().value(row);
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(next).center());
    }
}

void Artist::willAnswer(const QString& buttonName) {
    plans_.emplace_back([buttonName](QWidget& dialog) {
        auto* button = dialog.findChild<QAbstractButton*>(buttonName);
        if (button) QTest::mouseClick(button, Qt::LeftButton);
        return button != nullptr;
    });
}

void Artist::willPick(const std::filesystem::path& file) {
    willDo([file](QWidget& dialog) { return pickIn(dialog, file); });
}

void Artist::meetDialog() {
    QWidget* dialog = QApplication::activeModalWidget();
    if (!dialog || dialog->objectName() == "failure") return;
    if (!plans_.empty() && plans_.front()(*dialog)) return plans_.pop_front();
    if (dialog->objectName() != "question" && !qobject_cast<QFileDialog*>(dialog)) return;
    dialog->close();
    QFAIL(qPrintable("an unexpected dialog opened: " + dialog->windowTitle()));
}

bool Artist::finish() {
    QCoreApplication::processEvents();
    return QTest::qWaitFor(
        [this] { return plans_.empty() && workspace.loader.loading().empty() && !workspace.images.isLoading(); },
        kSlowMachineMs);
}

QString Artist::takeFailure() {
    QMessageBox* box = nullptr;
    const auto shown = [&] { return (box = window.findChild<QMessageBox*>("failure")) != nullptr; };
    if (!QTest::qWaitFor(shown, kSlowMachineMs)) return {};
    QString text = box->text();
    QTest::keyClick(box, Qt::Key_Return);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    return text;
}

bool pickIn(QWidget& dialog, const std::filesystem::path& file) {
    auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
    if (!name) return false;
    // A file that is selected in the list would win over the name.
    dialog.findChild<QListView*>("listView")->clearSelection();
    name->setText(pathText(file));
    QTest::keyClick(name, Qt::Key_Return);
    return true;
}

QString editorProgram() {
    return QCoreApplication::applicationDirPath() + "/inkfrost";
}

std::string twoSlotModel() {
    const Mesh sphere = builtInMesh("sphere");
    std::string text;
    for (std::size_t i = 0; i < sphere.positions.size(); ++i) {
        const glm::vec3 at = sphere.positions[i];
        text += "v " + numberText(at.x) + ' ' + numberText(at.y) + ' ' + numberText(at.z) + '\n';
        text += "vt " + numberText(sphere.uvs[i].x) + ' ' + numberText(sphere.uvs[i].y) + '\n';
    }
    std::string left = "usemtl left\n", right = "usemtl right\n";
    for (std::size_t first = 0; first < sphere.indices.size(); first += 3) {
        std::string face = "f";
        float x = 0;
        for (std::size_t corner = first; corner < first + 3; ++corner) {
            const std::string number = std::to_string(sphere.indices[corner] + 1);
            face.append(" ").append(number).append("/").append(number);
            x += sphere.positions[sphere.indices[corner]].x;
        }
        (x < 0 ? left : right) += face + '\n';
    }
    return text + left + right;
}

} // namespace inkfrost::testing
