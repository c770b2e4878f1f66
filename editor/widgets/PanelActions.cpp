#include "editor/widgets/PanelActions.h"

#include <QAction>
#include <QWidget>

#include "editor/widgets/Theme.h"

namespace inkfrost {

QAction* makePanelAction(QWidget* owner, const PanelAction& action, const std::function<void()>& run) {
    auto* made = new QAction(action.text, owner);
    made->setObjectName(action.name);
    if (!action.iconName.isEmpty()) made->setIcon(icon(action.iconName));
    made->setShortcut(action.shortcut);
    made->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    made->setIconText(made->iconText().remove(u'…'));
    const QString title = made->iconText(), keys = action.shortcut.toString(QKeySequence::NativeText);
    made->setToolTip(tooltipText(keys.isEmpty() ? title : title + " (" + keys + ')', action.help));
    QObject::connect(made, &QAction::triggered, owner, run);
    return made;
}

} // namespace inkfrost
