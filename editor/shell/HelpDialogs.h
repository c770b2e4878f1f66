#pragma once

class QMenuBar;
class QWidget;

namespace inkfrost {

void showAbout(QWidget* window);
/// Lists every command in `menus` that has a shortcut, and the mouse's gestures.
void showShortcuts(QWidget* window, const QMenuBar& menus);

} // namespace inkfrost
