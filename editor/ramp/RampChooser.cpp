#include "editor/ramp/RampChooser.h"

#include <QAction>
#include <QKeyEvent>
#include <QListWidget>
#include <QPainter>
#include <QScreen>
#include <QStyledItemDelegate>
#include <QVBoxLayout>

#include "editor/io/Conversions.h"
#include "editor/ramp/RampCursor.h"
#include "editor/widgets/RampImage.h"
#include "editor/widgets/Theme.h"

namespace inkfrost {
namespace {

constexpr QSize kGalleryCell(122, 50);

// Thumbnails are made as they come into view, since one file can hold thousands of gradients.
class GalleryDelegate : public QStyledItemDelegate {
public:
    GalleryDelegate(const std::vector<ShelfRamp>& ramps, QObject* parent)
        : QStyledItemDelegate(parent), ramps_(ramps) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override { return kGalleryCell; }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const ShelfRamp& entry = ramps_[index.row()];
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        if (selected) paintRounded(*painter, option.rect, theme::kAccentFill);
        const QRect strip(option.rect.topLeft() + QPoint(4, 4), QSize(option.rect.width() - 8, 24));
        painter->drawImage(strip, rampImage(entry.named.ramp, strip.size() * painter->device()->devicePixelRatioF()));
        QRect label(strip.bottomLeft() + QPoint(0, 2), option.rect.bottomRight() - QPoint(4, 2));
        if (!entry.file.empty()) {
            icon("star", theme::kAccent).paint(painter, {label.right() - 12, label.center().y() - 6, 13, 13});
            label.setRight(label.right() - 14);
        }
        painter->setPen(selected ? theme::kText : theme::kDimText);
        painter->drawText(label, Qt::AlignVCenter | Qt::TextSingleLine,
                          option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, label.width()));
    }

private:
    const std::vector<ShelfRamp>& ramps_;
};

} // namespace

RampChooser::RampChooser(Document& document, RampTools::Settings place, std::vector<ShelfRamp> ramps,
                         const QString& undoLabel, QWidget* parent)
    : QDialog(parent),
      place_(std::move(place)),
      ramps_(std::move(ramps)),

      list_(new QListWidget(this)),
      footer_(new QHBoxLayout) {
    edit_.begin(document, undoLabel, [this] { reject(); });
    before_ = document.material();
    setAttribute(Qt::WA_DeleteOnClose);
    list_->setObjectName("rampGallery");
    list_->setAccessibleName(tr("Ramps"));
    list_->setViewMode(QListView::IconMode);
    list_->setMovement(QListView::Static);
    list_->setResizeMode(QListView::Adjust);
    list_->setUniformItemSizes(true);
    list_->setMouseTracking(true);
    list_->setItemDelegate(new GalleryDelegate(ramps_, this));
    list_->installEventFilter(this);
    for (const ShelfRamp& entry : ramps_) {
        auto* item = new QListWidgetItem(toQString(entry.named.name), list_);
        if (entry.file.empty() && fontMetrics().horizontalAdvance(item->text()) < kGalleryCell.width() - 8) continue;
        item->setToolTip(
            tooltipText(item->text(), entry.file.empty() ? QString() : tr("Your own. Delete takes it off the shelf.")));
    }

    auto* remove = new QAction(icon("delete"), tr("Remove from Shelf"), this);
    remove->setEnabled(false);
    list_->addAction(remove);
    list_->setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(remove, &QAction::triggered, this, [this] { Q_EMIT removalWanted(ramps_[list_->currentRow()]); });
    connect(list_, &QListWidget::itemEntered, list_, qOverload<QListWidgetItem*>(&QListWidget::setCurrentItem));
    connect(list_, &QListWidget::itemSelectionChanged, this, [this, remove] {
        const int index = list_->selectedItems().isEmpty() ? -1 : list_->row(list_->selectedItems().front());
        remove->setEnabled(index >= 0 && !ramps_[index].file.empty());
        preview(index);
    });
    connect(list_, &QListWidget::itemClicked, this, &QDialog::accept);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(list_);
    layout->addLayout(footer_);
    const int lines = std::clamp((static_cast<int>(ramps_.size()) + 3) / 4, 1, 5);
    resize(4 * kGalleryCell.width() + 36, lines * kGalleryCell.height() + 54);
    list_->setFocus();

    // Over the panel, so that the model that the ramps are tried on stays in view.
    const QRect room = parent->screen()->availableGeometry();
    const QPoint corner = parent->mapToGlobal(parent->rect().center() - rect().center());
    move(std::max(room.left(), std::min(corner.x(), room.right() - width())),
         std::max(room.top(), std::min(corner.y(), room.bottom() - height())));
}

void RampChooser::preview(int index) {
    edit_.preview([&](Material& material) {
        material = before_;
        if (index >= 0) takeIncomingRamp(material, place_, ramps_[index].named.ramp);
    });
}

bool RampChooser::eventFilter(QObject* watched, QEvent* event) {
    // The panel's shortcuts reach into its popups, and would edit the ramp that is only being tried on.
    if (event->type() == QEvent::ShortcutOverride) event->accept();
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Delete)
        list_->actions().front()->trigger();
    else if (key == Qt::Key_Return || key == Qt::Key_Enter)
        accept();
    else
        return QDialog::eventFilter(watched, event);
    return true;
}

void RampChooser::done(int result) {
    disconnect(list_, nullptr, this, nullptr);
    preview(result == Accepted ? list_->currentRow() : -1);
    edit_.end(result == Accepted);
    QDialog::done(result);
}

} // namespace inkfrost
