#include "editor/shell/CommandSearch.h"

#include <QMenuBar>
#include <QPointer>
#include <QRegularExpression>
#include <QTextDocumentFragment>
#include "editor/widgets/SearchMenu.h"

namespace inkfrost {
namespace {

struct FoundCommands {
    std::vector<SearchMenu::Entry> entries;
    std::vector<QPointer<QAction>> actions;

    void add(const QMenu& menu, const QString& category, const QString& path) {
        QPixmap blank(16, 16);
        blank.fill(Qt::transparent);
        for (QAction* action : menu.actions()) {
            if (action->isSeparator() || !action->isEnabled() || !action->isVisible()) continue;
            const QString text = path + withoutAccessKey(action->text());
            if (const auto* inner = action->menu<QMenu*>()) {
                add(*inner, category, text + " › ");
                continue;
            }
            const QString keys = action->shortcut().toString(QKeySequence::NativeText), tip = action->toolTip();
            const QString help =
                Qt::mightBeRichText(tip) ? QTextDocumentFragment::fromHtml(tip).toPlainText() : tip + '\n' + keys;
            entries.push_back(
                {text, category, help, action->icon().isNull() ? QIcon(blank) : action->icon(), action->objectName()});
            actions.emplace_back(action);
        }
    }
};

} // namespace

QString withoutAccessKey(QString text) {
    static const QRegularExpression kMarks(R"(\(&.\)|&(?!&))");
    return text.remove(kMarks);
}

void searchCommands(QWidget* window, const QMenuBar& menus) {
    FoundCommands found;
    for (const QAction* title : menus.actions()) found.add(*title->menu<QMenu*>(), withoutAccessKey(title->text()), {});
    auto* menu = new SearchMenu(
        std::move(found.entries),
        {"command", SearchMenu::tr("Search commands"), SearchMenu::tr("No command matches those words.")}, window);
    menu->setFixedSize(420, 440);
    QObject::connect(
        menu, &SearchMenu::chosen, window,
        [actions = std::move(found.actions)](int index) {
            if (actions[index]) actions[index]->trigger();
        },
        Qt::QueuedConnection);
    menu->popUp(window->mapToGlobal(QPoint((window->width() - menu->width()) / 2, 80)));
}

} // namespace inkfrost
