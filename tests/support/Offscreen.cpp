#include "tests/support/Offscreen.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>

#include "editor/io/Conversions.h"
#include "tests/support/Pointer.h"

namespace inkfrost::testing {
namespace {

QWindow* keyboardWindow() {
    // Windows that have just opened or closed take or give up the keyboard only once their events are through.
    QCoreApplication::processEvents();
    if (!QTest::qWaitFor([] { return QGuiApplication::focusWindow() != nullptr; })) qFatal("no window is active");
    return QGuiApplication::focusWindow();
}

} // namespace

void showActive(QWidget& window) {
    window.show();
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window, 60'000)) qFatal("the window did not become active");
}

void pressKey(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(keyboardWindow(), key, modifiers);
}

void typeKeys(const QString& text) {
    for (const QChar letter : text) {
        QTest::sendKeyEvent(QTest::Click, keyboardWindow(), Qt::Key(letter.toUpper().unicode()), letter, {});
    }
}

void enterText(const QString& text) {
    typeKeys(text);
    pressKey(Qt::Key_Return);
}

bool clickMenuItem(const QString& start) {
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    if (!menu) return false;
    for (QAction* action : menu->actions()) {
        if (!action->text().startsWith(start) || !action->isEnabled()) continue;
        clickAt(*menu, menu->actionGeometry(action).center());
        return true;
    }
    return false;
}

bool pickInDialog(const std::filesystem::path& path) {
    auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
    if (!dialog) return false;
    QWidget* parent = dialog->parentWidget()->window();
    showActive(*dialog);
    dialog->findChild<QLineEdit*>("fileNameEdit")->setText(pathText(path));
    pressKey(Qt::Key_Return);
    const bool closed = QApplication::activeModalWidget() == nullptr;
    if (closed) showActive(*parent);
    return closed;
}

} // namespace inkfrost::testing
