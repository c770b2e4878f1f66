#pragma once

#include <QApplication>
#include <QTest>

#include "editor/widgets/Theme.h"
#include "tests/support/Paths.h"

// For tests of widgets that need no OpenGL window. On Qt's offscreen platform no other program can take the keyboard
// or the clipboard.
namespace inkfrost::testing {

/// The body of a test's `main`: runs it in the theme, with settings and caches of its own.
template <typename Test>
int runOffscreen(int argc, char** argv) {
    const ScratchFolder home;
    useAsHome(home.path());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QApplication application(argc, argv);
    QApplication::setOrganizationName("Inkfrost");
    applyTheme(application);
    Test test;
    return QTest::qExec(&test, argc, argv);
}

/// Shows a window, and gives it the keyboard.
void showActive(QWidget& window);
/// Keys go to the active window, which passes them to its popup or its focused widget.
void pressKey(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
void typeKeys(const QString& text);
/// Types the text, then Enter.
void enterText(const QString& text);
/// Clicks the item of the open menu whose text starts so. Returns whether there is one.
[[nodiscard]] bool clickMenuItem(const QString& start);
/// Types a path into the file dialog that is opening, and accepts it.
[[nodiscard]] bool pickInDialog(const std::filesystem::path& path);

} // namespace inkfrost::testing
