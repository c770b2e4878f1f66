#include "editor/stage/SlotsPanel.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QToolButton>
#include <QTreeWidget>

#include "editor/document/Slots.h"
#include "editor/io/Conversions.h"
#include "editor/widgets/PresetDrop.h"
#include "editor/widgets/Theme.h"

namespace inkfrost {

SlotsPanel::SlotsPanel(Slots& slots, const ShownModel& model, const Tabs& tabs, QWidget* parent)
    : QWidget(parent),
      slots_(slots),
      model_(model),
      tabs_(tabs),
      list_(new QTreeWidget),
      hint_(hintLabel({})),
      separate_(new QAction(icon("duplicate"), tr("Give Slot Its Own Material"), this)),
      share_(new QAction(icon("reset"), tr("Return Slot to the Shared Material"), this)),
      assign_(new QMenu(tr("Assign an Open Material to Slot"), this)) {
    setObjectName("slotsPanel");
    setAcceptDrops(true);
    list_->setObjectName("slotList");
    list_->setHeaderLabels({tr("Slot"), tr("Material")});
    list_->setRootIsDecorated(false);
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list_->setUniformRowHeights(true);
    list_->setAllColumnsShowFocus(true);
    list_->header()->setSectionResizeMode(QHeaderView::Stretch);
    list_->header()->setSectionsMovable(false);
    list_->setToolTip(tr("The parts of the model that can each be assigned a material"));
    list_->setContextMenuPolicy(Qt::ActionsContextMenu);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 6, 8, 8);
    column->setSpacing(4);
    column->addWidget(makeButtons());
    column->addWidget(list_, 1);
    column->addWidget(hint_);
    list_->addActions(actions());

    connect(list_, &QTreeWidget::itemSelectionChanged, this, [this] {
        slots_.select(list_->indexOfTopLevelItem(list_->selectedItems().value(0)));
        refresh();
    });
    connect(separate_, &QAction::triggered, this, [this] { slots_.separate(currentParts()); });
    connect(share_, &QAction::triggered, this, [this] { slots_.assign(currentParts(), nullptr); });
    connect(assign_, &QMenu::aboutToShow, this, &SlotsPanel::listOpenMaterials);
    connect(&slots, &Slots::changed, this, &SlotsPanel::refresh);
    connect(&tabs, &Tabs::changed, this, &SlotsPanel::refresh);
    refresh();
}

QSize SlotsPanel::sizeHint() const {
    return {280, 260};
}

QWidget* SlotsPanel::makeButtons() {
    auto* buttons = new QWidget;
    auto* row = new QHBoxLayout(buttons);
    row->setContentsMargins({});
    row->setSpacing(2);
    const auto add = [&](QAction* action, const QString& name, const QString& word, const QString& help) {
        action->setObjectName(name);
        action->setIconText(word);
        action->setToolTip(tooltipText(action->text(), help));
        addAction(action);
        QToolButton* button = toolButton(action);
        button->setObjectName(name + "Button");
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setPopupMode(QToolButton::InstantPopup);
        row->addWidget(button);
    };
    assign_->setIcon(icon("link"));
    add(separate_, "separateSlot", tr("Own"), tr("A copy of its material, in a new tab, to change by itself"));
    add(assign_->menuAction(), "assignSlot", tr("Assign"), tr("Choose among the materials that are open in tabs"));
    add(share_, "shareSlot", tr("Shared"), tr("Use the material of all the slots that have none of their own"));
    row->addStretch();
    return buttons;
}

int SlotsPanel::currentPart() const {
    return model_.mesh()->parts.size() == 1 ? 0 : slots_.selected();
}

void SlotsPanel::refresh() {
    const std::vector<MeshPart>& parts = model_.mesh()->parts;
    const int count = static_cast<int>(parts.size());
    const QSignalBlocker quiet(list_);
    while (list_->topLevelItemCount() > count) delete list_->takeTopLevelItem(count);
    for (int part = 0; part < count; ++part) {
        if (part == list_->topLevelItemCount()) list_->addTopLevelItem(new QTreeWidgetItem);
        QTreeWidgetItem& item = *list_->topLevelItem(part);
        const bool own = slots_.ownDocumentOf(part) != nullptr;
        const QString name = toQString(parts[part].name), title = slots_.documentOf(part).title();
        item.setText(0, name);
        item.setSizeHint(0, {0, theme::kControlHeight});
        item.setData(0, Qt::DecorationRole, toQColor(parts[part].baseColor));
        item.setText(1, own ? title : tr("Shared"));
        item.setForeground(1, own ? theme::kText : theme::kDimText);
        const QString help = own ? tr("Has its own material, %1") : tr("Uses the shared material, %1");
        for (const int column : {0, 1}) item.setToolTip(column, tooltipText(name, help.arg(title)));
    }
    if (QTreeWidgetItem* selected = list_->topLevelItem(slots_.selected()); !selected)
        list_->clearSelection();
    else if (!selected->isSelected())
        list_->setCurrentItem(selected, 0, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);

    const int part = currentPart();
    separate_->setEnabled(part >= 0 && count > 1);
    assign_->menuAction()->setEnabled(part >= 0);
    share_->setEnabled(
        std::ranges::any_of(currentParts(), [this](int each) { return slots_.ownDocumentOf(each) != nullptr; }));
    hint_->setText(
        count > 1 ? tr("Select a slot here or on the model, or drop a preset on one. Ctrl and Shift select several.")
                  : tr("This model has one slot. A model with several materials has a slot for each."));
}

void SlotsPanel::listOpenMaterials() {
    assign_->clear();
    for (Document* document : tabs_.all()) {
        QAction* action = assign_->addAction(document->title().replace('&', "&&"));
        action->setCheckable(true);
        action->setChecked(document == &slots_.documentOf(currentPart()));
        connect(action, &QAction::triggered, document,
                [this, document] { slots_.assign(currentParts(), document == &slots_.shared() ? nullptr : document); });
    }
}

int SlotsPanel::partAt(QPointF place) const {
    const QPoint inList = list_->viewport()->mapFrom(this, place.toPoint());
    return list_->viewport()->rect().contains(inList) ? list_->indexAt(inList).row() : -1;
}

void SlotsPanel::markDropPart(int part) {
    for (int row = 0; row < list_->topLevelItemCount(); ++row)
        for (const int column : {0, 1})
            list_->topLevelItem(row)->setBackground(column, row == part ? QBrush(theme::kAccentFill) : QBrush());
}

void SlotsPanel::dragEnterEvent(QDragEnterEvent* event) {
    offered_ = droppedPreset(*event->mimeData(), tabs_.catalogue());
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(offered_.has_value());
}

void SlotsPanel::dragMoveEvent(QDragMoveEvent* event) {
    const int part = partAt(event->position());
    markDropPart(part);
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(part >= 0);
}

void SlotsPanel::dragLeaveEvent(QDragLeaveEvent* /*event*/) {
    markDropPart(-1);
}

void SlotsPanel::dropEvent(QDropEvent* event) {
    markDropPart(-1);
    const int part = partAt(event->position());
    if (!offered_ || part < 0) return;
    slots_.applyPreset(*offered_, part);
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

std::vector<int> SlotsPanel::currentParts() const {
    std::vector<int> parts{currentPart()};
    for (QTreeWidgetItem* item : list_->selectedItems())
        if (const int part = list_->indexOfTopLevelItem(item); part != parts.front()) parts.push_back(part);
    return parts;
}

} // namespace inkfrost
