#pragma once

#include <QString>

class QMenuBar;
class QWidget;

namespace inkfrost {

/// A menu item's text without the mark of its access key, which Chinese has in brackets.
QString withoutAccessKey(QString text);

/// Pops up a list of all that the menus can do just now, and runs the one that is chosen.
void searchCommands(QWidget* window, const QMenuBar& menus);

} // namespace inkfrost
