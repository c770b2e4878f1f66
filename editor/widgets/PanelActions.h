#pragma once

#include <QKeySequence>
#include <functional>

class QAction;
class QWidget;

namespace inkfrost {

struct PanelAction {
    /// The action's object name.
    QString name;
    QString iconName, text, help;
    QKeySequence shortcut;
};

/// An action whose shortcut works while the focus is within the widget or menu that it is then added to.
QAction* makePanelAction(QWidget* owner, const PanelAction& action, const std::function<void()>& run);

} // namespace inkfrost
