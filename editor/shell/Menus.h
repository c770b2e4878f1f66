#pragma once

namespace inkfrost {

class MainWindow;

/// Fills the menu bar with the window's own commands and those of its panels.
void buildMenus(MainWindow& window);

} // namespace inkfrost
