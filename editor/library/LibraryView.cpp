#include "editor/library/LibraryView.h"

#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QToolTip>

#include "editor/library/LibraryModel.h"
#include "editor/library/Thumbnails.h"
#include "editor/widgets/Theme.h"

namespace inkfrost {
namespace {

constexpr int kNarrowestTile = 92, kTileMargin = 3, kCaptionHeight = 20;

class TileDelegate : public QStyledItemDelegate {
public:
    TileDelegate(const LibraryModel& library, Thumbnails& thumbnails, QListView& view)
        : QStyledItemDelegate(&view), library_(library), thumbnails_(thumbnails), view_(view) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex& index) const override {
        const int room = view_.viewport()->width() - 2;
        if (!library_.entry(index)) return {room, 26};
        const int width = room / std::max(1, room / kNarrowestTile);
        const int picture = (width - 2 * kTileMargin) * Thumbnails::kSize.height() / Thumbnails::kSize.width();
        return {width, picture + 2 * kTileMargin + kCaptionHeight};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const LibraryEntry* entry = library_.entry(index);
        const QRect rect = option.rect.adjusted(kTileMargin, kTileMargin, -kTileMargin, -kTileMargin);
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const bool hovered = entry && option.state.testFlag(QStyle::State_MouseOver);
        painter->save();
        if (entry) {
            const QRect frame = rect.adjusted(0, 0, 0, -kCaptionHeight);
            paintPicture(*painter, frame, thumbnails_.picture(*entry));
            if (selected || hovered)
                paintRounded(*painter, frame, Qt::NoBrush, selected ? theme::kAccent : theme::kDimText, 6);
        }
        QFont font = option.font;
        font.setBold(!entry);
        if (entry) font.setPixelSize(11);
        painter->setFont(font);
        painter->setPen(selected ? theme::kAccent : (entry ? theme::kText : theme::kDimText));
        const QRect line(option.rect.left() + (entry ? 1 : kTileMargin), rect.bottom() - kCaptionHeight + 2,
                         option.rect.width() - 2, kCaptionHeight - 2);
        painter->drawText(line, (entry ? Qt::AlignCenter : Qt::AlignVCenter) | Qt::TextSingleLine,
                          QFontMetrics(font).elidedText(index.data().toString(), Qt::ElideRight, line.width()));
        painter->restore();
    }

private:
    static void paintPicture(QPainter& painter, const QRect& frame, const Thumbnails::Picture& picture) {
        if (picture.image.isNull()) {
            paintRounded(painter, frame, theme::kField, Qt::transparent, 6);
            const bool broken = !picture.fault.isEmpty();
            icon(broken ? "warning" : "sphere", broken ? theme::kWarning : theme::kHover)
                .paint(&painter, QRect(frame.center() - QPoint(13, 13), QSize(28, 28)));
            return;
        }
        const qreal density = painter.device()->devicePixelRatio();
        QBrush brush(picture.image.scaled(frame.size() * density, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        brush.setTransform(QTransform::fromTranslate(frame.x(), frame.y()).scale(1 / density, 1 / density));
        paintRounded(painter, frame, brush, Qt::transparent, 6);
    }

    const LibraryModel& library_;
    Thumbnails& thumbnails_;
    QListView& view_;
};

} // namespace

LibraryView::LibraryView(LibraryModel& library, Thumbnails& thumbnails, QWidget* parent)
    : QListView(parent), library_(library), thumbnails_(thumbnails) {
    setObjectName("libraryView");
    setAccessibleName(tr("Materials"));
    setModel(&library);
    setItemDelegate(new TileDelegate(library, thumbnails, *this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setFrameShape(NoFrame);
    setDragDropMode(DragOnly);
    setVerticalScrollMode(ScrollPerPixel);
    // Always there, or tiles would change size each time that a search made the list short.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalScrollBar()->setSingleStep(24);
    viewport()->setBackgroundRole(QPalette::Window);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(&thumbnails, &Thumbnails::arrived, viewport(), qOverload<>(&QWidget::update));
}

bool LibraryView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QListView::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QModelIndex index = indexAt(help->pos());
    QString text;
    if (const LibraryEntry* entry = library_.entry(index)) {
        text = tooltipText(entry->name, (entry->description + '\n' + thumbnails_.picture(*entry).fault).trimmed());
    }
    QToolTip::showText(help->globalPos(), text, viewport(), visualRect(index));
    return true;
}

void LibraryView::paintEvent(QPaintEvent* event) {
    if (event->rect().contains(viewport()->rect())) thumbnails_.dropRequests();
    QListView::paintEvent(event);
    if (library_.rowCount() > 0 || library_.isScanning()) return;
    QPainter painter(viewport());
    painter.setPen(theme::kDimText);
    painter.drawText(viewport()->rect().adjusted(8, 24, -8, 0), Qt::AlignHCenter | Qt::TextWordWrap,
                     tr("No material matches."));
}

void LibraryView::mouseReleaseEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    const bool click = event->button() == Qt::LeftButton && state() == NoState && index == currentIndex();
    QListView::mouseReleaseEvent(event);
    if (click && library_.entry(index)) Q_EMIT chosen(index);
}

void LibraryView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Space) return QListView::keyPressEvent(event);
    if (library_.entry(currentIndex())) Q_EMIT chosen(currentIndex());
}

} // namespace inkfrost
