#include "editor/shell/HelpDialogs.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QMenuBar>
#include <QMessageBox>
#include <QTreeWidget>
#include <QVBoxLayout>

#include "editor/shell/CommandSearch.h"
#include "editor/widgets/Theme.h"

namespace inkfrost {
namespace {

class Help {
    Q_DECLARE_TR_FUNCTIONS(Help)
};

using SheetRows = QList<QStringList>;

QString withoutMarks(QString text) {
    return withoutAccessKey(std::move(text)).remove(u'…');
}

void collectShortcuts(const QList<QAction*>& actions, SheetRows& rows) {
    for (const QAction* action : actions) {
        if (const auto* menu = action->menu<QMenu*>()) collectShortcuts(menu->actions(), rows);
        QStringList keys;
        for (const QKeySequence& sequence : action->shortcuts()) keys << sequence.toString(QKeySequence::NativeText);
        if (!keys.isEmpty()) rows.append({withoutMarks(action->iconText()), keys.mid(0, 2).join("   ")});
    }
}

void addSheetSection(QTreeWidget& sheet, const QString& title, const SheetRows& rows) {
    if (rows.isEmpty()) return;
    auto* section = new QTreeWidgetItem(&sheet, {title});
    QFont bold = sheet.font();
    bold.setBold(true);
    section->setFont(0, bold);
    section->setForeground(0, theme::kAccent);
    for (const QStringList& row : rows) (new QTreeWidgetItem(section, row))->setForeground(1, theme::kDimText);
}

void addGestures(QTreeWidget& sheet) {
    addSheetSection(sheet, Help::tr("Mouse in the viewport"),
                    {{Help::tr("Orbit"), Help::tr("Drag, or right-drag while painting")},
                     {Help::tr("Pan"), Help::tr("Shift+drag")},
                     {Help::tr("Zoom"), Help::tr("Wheel")},
                     {Help::tr("Move the light"), Help::tr("Ctrl+drag")},
                     {Help::tr("Select a slot"), Help::tr("Click a part")}});
    addSheetSection(sheet, Help::tr("Mouse among the nodes"),
                    {{Help::tr("Pan"), Help::tr("Right-drag, middle-drag or Alt+drag")},
                     {Help::tr("Add a node"), Help::tr("Double-click, or drop a wire on empty space")},
                     {Help::tr("Select several"), Help::tr("Drag a box around them")}});
    addSheetSection(sheet, Help::tr("Anywhere"), {{Help::tr("Cancel a drag or stroke"), Help::tr("Esc")}});
}

} // namespace

void showAbout(QWidget* window) {
    auto* box = new QMessageBox(window);
    box->setObjectName("aboutDialog");
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(Help::tr("About Inkfrost"));
    box->setIconPixmap(applicationIcon().pixmap(QSize(64, 64), window->devicePixelRatioF()));
    box->setText(Help::tr("<h3>Inkfrost %1</h3><p>Design toon and snow materials, and take them into your game.</p>"
                          "<p>Free software under the MIT licence.<br>It uses Qt %2, assimp, GLM, libepoxy, "
                          "meshoptimizer, nlohmann-json and stb.</p>")
                     .arg(INKFROST_VERSION, qVersion()));
    box->open();
}

void showShortcuts(QWidget* window, const QMenuBar& menus) {
    if (auto* shown = window->findChild<QDialog*>("shortcutsDialog")) return shown->activateWindow();
    auto* dialog = new QDialog(window);
    dialog->setObjectName("shortcutsDialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Help::tr("Shortcuts"));

    auto* sheet = new QTreeWidget;
    sheet->setColumnCount(2);
    sheet->setHeaderHidden(true);
    sheet->setRootIsDecorated(false);
    sheet->setItemsExpandable(false);
    sheet->setSelectionMode(QAbstractItemView::NoSelection);
    sheet->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    addGestures(*sheet);
    for (const QAction* title : menus.actions()) {
        SheetRows rows;
        collectShortcuts(title->menu<QMenu*>()->actions(), rows);
        addSheetSection(*sheet, withoutMarks(title->text()), rows);
    }
    sheet->expandAll();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(hintLabel(Help::tr("A panel's keys work once you have clicked in that panel.")));
    column->addWidget(sheet);
    column->addWidget(buttons);
    dialog->resize(540, std::min(720, window->height() - 60));
    dialog->show();
}

} // namespace inkfrost
