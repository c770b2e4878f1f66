#include "editor/ramp/ReferenceView.h"

#include <QKeyEvent>
#include <QPainter>

#include "editor/widgets/Theme.h"

namespace inkfrost {

ReferenceView::ReferenceView(QWidget* parent) : QWidget(parent) {
    setObjectName("referenceView");
    setAccessibleName(tr("Reference picture"));
    setToolTip(
        tr("Drag a line from shadow to light. Scroll to zoom, and drag with the middle button to pan.\n"
           "Arrow keys move an end of the line, and Space changes which."));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(160, 100);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ReferenceView::setPicture(const QImage& picture) {
    finish();
    picture_ = QPixmap::fromImage(picture);
    fitted_ = {};
    zoom_ = 1;
    pan_ = {};
    line_.reset();
    update();
}

void ReferenceView::setBeads(QGradientStops beads) {
    beads_ = std::move(beads);
    update();
}

QRectF ReferenceView::frame() const {
    QRectF box({}, QSizeF(picture_.size()).scaled(size(), Qt::KeepAspectRatio) * zoom_);
    const qreal slackX = std::max(box.width() - width(), 0.) / 2, slackY = std::max(box.height() - height(), 0.) / 2;
    box.moveCenter(QRectF(rect()).center() +
                   QPointF(std::clamp(pan_.x(), -slackX, slackX), std::clamp(pan_.y(), -slackY, slackY)));
    return box;
}

QPointF ReferenceView::fromPicture(QPointF pixel) const {
    return frame().topLeft() + pixel * frame().width() / picture_.width();
}

QPointF ReferenceView::toPicture(QPointF point) const {
    const QPointF pixel = (point - frame().topLeft()) * picture_.width() / frame().width();
    return {std::clamp<qreal>(pixel.x(), 0, picture_.width()), std::clamp<qreal>(pixel.y(), 0, picture_.height())};
}

int ReferenceView::endAt(QPointF point) const {
    for (const int end : {1, 0})
        if (line_ && QLineF(fromPicture(line_->pointAt(end)), point).length() < 9) return end;
    return -1;
}

void ReferenceView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintRounded(painter, rect(), theme::kCanvas, hasFocus() ? theme::kAccent : theme::kBorder);
    if (picture_.isNull()) {
        painter.setPen(theme::kDimText);
        painter.drawText(
            rect().adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap,
            tr("Drop or paste concept art here.\nThen drag a line across it, from shadow to light, to make a ramp."));
        return;
    }
    // Drawing alone skips pixels when it shrinks a picture, so the whole view is filtered properly, once.
    const QSize shown = (frame().size() * devicePixelRatioF()).toSize().expandedTo({1, 1});
    const bool shrunk = zoom_ == 1 && shown.width() < picture_.width();
    if (shrunk && fitted_.size() != shown)
        fitted_ = picture_.scaled(shown, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    const QPixmap& source = shrunk ? fitted_ : picture_;
    painter.setClipRect(rect().adjusted(1, 1, -1, -1));
    painter.setRenderHint(QPainter::SmoothPixmapTransform, shown.width() < 3 * picture_.width());
    painter.drawPixmap(frame(), source, source.rect());
    if (line_) paintLine(painter, {fromPicture(line_->p1()), fromPicture(line_->p2())});
}

void ReferenceView::paintLine(QPainter& painter, const QLineF& line) const {
    const QPen dark(QColor(0, 0, 0, 170), 3.5), light(Qt::white, 1.5);
    const auto ring = [&](QPointF centre, qreal radius, const QColor& fill, const QPen& pen) {
        painter.setBrush(fill);
        for (const QPen& each : {dark, pen}) {
            painter.setPen(each);
            painter.drawEllipse(centre, radius, radius);
        }
    };
    for (const QPen& pen : {dark, light}) {
        painter.setPen(pen);
        painter.drawLine(line);
    }
    for (const auto& [share, color] : beads_) ring(line.pointAt(share), 3.5, color, light);
    for (const int end : {0, 1})
        ring(line.pointAt(end), 6, end == 0 ? Qt::black : Qt::white,
             hasFocus() && end == end_ ? QPen(theme::kAccent, 2) : light);
}

void ReferenceView::moveEnd(QPointF pixel) {
    if (!std::exchange(changing_, true)) {
        lineBefore_ = line_;
        beadsBefore_ = beads_;
    }
    const QPointF other = std::exchange(start_, std::nullopt).value_or(line_.value_or(QLineF()).pointAt(1 - end_));
    line_ = end_ == 1 ? QLineF(other, pixel) : QLineF(pixel, other);
    update();
    Q_EMIT lineMoved();
}

void ReferenceView::finish() {
    dragging_ = false;
    start_.reset();
    if (std::exchange(changing_, false)) Q_EMIT lineFinished();
}

void ReferenceView::mousePressEvent(QMouseEvent* event) {
    lastPoint_ = event->position();
    if (event->button() != Qt::LeftButton || picture_.isNull()) return;
    dragging_ = true;
    const int grabbed = endAt(event->position());
    end_ = grabbed < 0 ? 1 : grabbed;
    if (grabbed < 0) start_ = toPicture(event->position());
    update();
}

void ReferenceView::mouseMoveEvent(QMouseEvent* event) {
    if (picture_.isNull()) return;
    const QPointF point = event->position();
    if (dragging_) {
        if (changing_ || QLineF(lastPoint_, point).length() >= 4) moveEnd(toPicture(point));
    } else if (event->buttons() & Qt::MiddleButton) {
        pan_ = frame().center() - QRectF(rect()).center() + point - std::exchange(lastPoint_, point);
        update();
    } else {
        setCursor(endAt(point) >= 0 ? Qt::SizeAllCursor : Qt::CrossCursor);
    }
}

void ReferenceView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) finish();
}

void ReferenceView::wheelEvent(QWheelEvent* event) {
    if (picture_.isNull()) return;
    const QPointF fromCentre = event->position() - frame().center();
    const qreal old = std::exchange(zoom_, std::clamp(zoom_ * std::pow(1.25, event->angleDelta().y() / 120.), 1., 32.));
    pan_ = event->position() - fromCentre * zoom_ / old - QRectF(rect()).center();
    update();
}

bool ReferenceView::event(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride || !changing_) return QWidget::event(event);
    event->accept();
    return true;
}

void ReferenceView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const QPointF way((key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up));
    if (key == Qt::Key_Escape && changing_) {
        changing_ = dragging_ = false;
        line_ = lineBefore_;
        setBeads(beadsBefore_);
        Q_EMIT lineCancelled();
    } else if (key == Qt::Key_Space && !dragging_) {
        end_ = 1 - end_;
        update();
    } else if (!way.isNull() && !dragging_ && !picture_.isNull()) {
        const QLineF line = line_.value_or(QLineF(0, picture_.height() / 2., picture_.width(), picture_.height() / 2.));
        start_ = line.pointAt(1 - end_);
        moveEnd(toPicture(fromPicture(line.pointAt(end_)) + way * (event->modifiers() & Qt::ShiftModifier ? 20 : 2)));
    } else {
        QWidget::keyPressEvent(event);
    }
}

void ReferenceView::keyReleaseEvent(QKeyEvent* event) {
    if (!dragging_ && !event->isAutoRepeat()) finish();
}

void ReferenceView::focusOutEvent(QFocusEvent* event) {
    finish();
    QWidget::focusOutEvent(event);
}

} // namespace inkfrost
