#include "editor/shell/MaterialTabs.h"

#include <QMouseEvent>
#include <QScopedValueRollback>

#include "editor/document/Slots.h"
#include "editor/document/Tabs.h"
#include "editor/io/Conversions.h"
#include "editor/widgets/Theme.h"

namespace inkfrost {

QString tabTitle(const Slots& slots, const Document& document) {
    const QStringList names = slots.namesOf(document);
    QString title = document.title();
    if (names.size() != 1 || names.first().compare(title, Qt::CaseInsensitive) == 0) return title;
    return MaterialTabs::tr("%1: %2").arg(names.first(), title);
}

MaterialTabs::MaterialTabs(Tabs& tabs, const Slots& slots, QWidget* parent)
    : QTabBar(parent), tabs_(tabs), slots_(slots) {
    setObjectName("materialTabs");
    setTabsClosable(true);
    setMovable(true);
    setExpanding(false);
    setDrawBase(false);
    setElideMode(Qt::ElideNone);
    setFocusPolicy(Qt::NoFocus);
    connect(&tabs, &Tabs::changed, this, &MaterialTabs::refresh);
    connect(this, &QTabBar::currentChanged, this, [this](int index) {
        if (!refreshing_) tabs_.show(*tabs_.all()[index]);
    });
    connect(this, &QTabBar::tabMoved, &tabs, &Tabs::move);
    connect(this, &QTabBar::tabCloseRequested, this, [this](int index) { Q_EMIT closeWanted(tabs_.all()[index]); });
    refresh();
}

void MaterialTabs::mouseReleaseEvent(QMouseEvent* event) {
    const int index = tabAt(event->position().toPoint());
    if (event->button() == Qt::MiddleButton && index >= 0)
        Q_EMIT tabCloseRequested(index);
    else
        QTabBar::mouseReleaseEvent(event);
}

void MaterialTabs::refresh() {
    constexpr int kWidest = 220;
    const QScopedValueRollback guard(refreshing_, true);
    const auto& documents = tabs_.all();
    while (count() > std::ssize(documents)) removeTab(count() - 1);
    while (count() < std::ssize(documents)) addTab({});
    for (int index = 0; index < count(); ++index) {
        const Document& document = *documents[index];
        QString text = fontMetrics().elidedText(tabTitle(slots_, document), Qt::ElideMiddle, kWidest);
        text = text.replace('&', "&&") + (document.isModified() ? " •" : "");
        if (text != tabText(index)) setTabText(index, text);

        QStringList lines{document.file().empty() ? tr("Not saved to a file yet") : pathText(document.file())};
        const QStringList names = slots_.namesOf(document);
        if (!names.isEmpty()) lines << tr("Assigned to %1").arg(names.join(", "));
        if (&document == &slots_.shared()) lines << tr("Used by every slot with no material of its own");
        setTabToolTip(index, tooltipText(document.title(), lines.join('\n')));
        if (&document == &tabs_.front()) setCurrentIndex(index);
    }
}

} // namespace inkfrost
