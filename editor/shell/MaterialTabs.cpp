#include "editor/shell/MaterialTabs.h"

#include <QMouseEvent>
#include <QScopedValueRollback>

#include "editor/document/Workspace.h"
#include "editor/io/Conversions.h"
#include "editor/widgets/Theme.h"

namespace inkfrost {

QStringList slotsOf(const Workspace& workspace, const Document& document) {
    QStringList names;
    const auto mesh = workspace.mesh();
    for (int part = 0; part < std::ssize(mesh->parts); ++part)
        if (workspace.ownDocumentOfPart(part) == &document) names << toQString(mesh->parts[part].name);
    return names;
}

QString tabTitle(const Workspace& workspace, const Document& document) {
    const QStringList names = slotsOf(workspace, document);
    QString title = document.title();
    if (names.size() != 1 || names.first().compare(title, Qt::CaseInsensitive) == 0) return title;
    return MaterialTabs::tr("%1: %2").arg(names.first(), title);
}

MaterialTabs::MaterialTabs(Workspace& workspace, QWidget* parent) : QTabBar(parent), workspace_(workspace) {
    setObjectName("materialTabs");
    setTabsClosable(true);
    setMovable(true);
    setExpanding(false);
    setDrawBase(false);
    setElideMode(Qt::ElideNone);
    setFocusPolicy(Qt::NoFocus);
    connect(&workspace, &Workspace::documentsChanged, this, &MaterialTabs::refresh);
    connect(this, &QTabBar::currentChanged, this, [this](int index) {
        if (!refreshing_) workspace_.showDocument(*workspace_.documents()[index]);
    });
    connect(this, &QTabBar::tabMoved, &workspace, &Workspace::moveDocument);
    connect(this, &QTabBar::tabCloseRequested, this,
            [this](int index) { Q_EMIT closeWanted(workspace_.documents()[index]); });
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
    const auto& documents = workspace_.documents();
    while (count() > std::ssize(documents)) removeTab(count() - 1);
    while (count() < std::ssize(documents)) addTab({});
    for (int index = 0; index < count(); ++index) {
        const Document& document = *documents[index];
        QString text = fontMetrics().elidedText(tabTitle(workspace_, document), Qt::ElideMiddle, kWidest);
        text = text.replace('&', "&&") + (document.isModified() ? " •" : "");
        if (text != tabText(index)) setTabText(index, text);

        QStringList lines{document.file().empty() ? tr("Not saved to a file yet") : pathText(document.file())};
        const QStringList names = slotsOf(workspace_, document);
        if (!names.isEmpty()) lines << tr("Worn by %1").arg(names.join(", "));
        if (&document == &workspace_.sharedDocument()) lines << tr("Worn by every slot with no material of its own");
        setTabToolTip(index, tooltipText(document.title(), lines.join('\n')));
        if (&document == &workspace_.document()) setCurrentIndex(index);
    }
}

} // namespace inkfrost
