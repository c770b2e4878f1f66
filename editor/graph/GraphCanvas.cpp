#include "editor/graph/GraphCanvas.h"

#include <QScrollBar>
#include <QWheelEvent>
#include <cmath>

#include "editor/widgets/Theme.h"

namespace inkfrost {
namespace {

constexpr qreal kLeastZoom = 0.005, kMostZoom = 2.5;

} // namespace

GraphCanvas::GraphCanvas(QWidget* parent) : QGraphicsView(parent) {
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTransformationAnchor(NoAnchor);
    setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing | QPainter::SmoothPixmapTransform);
    setViewportUpdateMode(BoundingRectViewportUpdate);
}

void GraphCanvas::place(QPointF scenePoint, QPointF viewPoint, qreal zoom) {
    setTransform(QTransform::fromScale(zoom, zoom));
    const QPoint corner = (scenePoint * zoom - viewPoint).toPoint();
    horizontalScrollBar()->setValue(corner.x());
    verticalScrollBar()->setValue(corner.y());
}

void GraphCanvas::zoomBy(qreal factor, QPointF anchor) {
    holdStill();
    place(toScene(anchor), anchor, std::clamp(zoom() * factor, std::min(zoom(), 0.05), kMostZoom));
}

void GraphCanvas::panBy(QPoint pixels) {
    holdStill();
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() - pixels.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() - pixels.y());
}

void GraphCanvas::frame(const QRectF& area, qreal leastZoom) {
    if (area.isEmpty()) return;
    framed_.emplace(area, leastZoom);
    const QRectF room = QRectF(viewport()->rect()).adjusted(4, 4, -4, -4);
    const qreal fit = std::min(room.width() / area.width(), room.height() / area.height());
    const qreal scale = std::clamp(fit, std::max(leastZoom, kLeastZoom), 1.0);
    const QPointF spare(std::max(0.0, room.width() - area.width() * scale),
                        std::max(0.0, room.height() - area.height() * scale));
    place(area.topRight(), room.topRight() + QPointF(-spare.x(), spare.y()) / 2, scale);
}

void GraphCanvas::reveal(const QRectF& area) {
    if (area.isEmpty()) return;
    const QRect shown = mapFromScene(area).boundingRect(), room = viewport()->rect();
    // What is too large shows its top left.
    panBy({std::max(std::min(0, room.right() - shown.right()), -shown.left()),
           std::max(std::min(0, room.bottom() - shown.bottom()), -shown.top())});
}

void GraphCanvas::wheelEvent(QWheelEvent* event) {
    // Two fingers on a touchpad pan, as they do in other drawing programs.
    const bool fingers = event->phase() != Qt::NoScrollPhase && !event->pixelDelta().isNull();
    if (fingers && !event->modifiers().testFlag(Qt::ControlModifier)) return panBy(event->pixelDelta());
    panBy({event->angleDelta().x() / 2, 0});
    zoomBy(std::pow(1.15, event->angleDelta().y() / 120.0), event->position());
}

bool GraphCanvas::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::NativeGesture) {
        const auto* pinch = static_cast<QNativeGestureEvent*>(event);
        if (pinch->gestureType() == Qt::ZoomNativeGesture) zoomBy(1 + pinch->value(), pinch->position());
        return true;
    }
    return QGraphicsView::viewportEvent(event);
}

void GraphCanvas::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    if (framed_) frame(QRectF(framed_->first), framed_->second);
}

void GraphCanvas::drawBackground(QPainter* painter, const QRectF& area) {
    painter->fillRect(area, theme::kCanvas);
    qreal pitch = 20;
    while (pitch * zoom() < 18) pitch *= 2;
    QList<QPointF> dots;
    for (int row = int(std::floor(area.top() / pitch)); row * pitch <= area.bottom() + pitch; ++row) {
        for (int column = int(std::floor(area.left() / pitch)); column * pitch <= area.right() + pitch; ++column) {
            dots << QPointF(column, row) * pitch;
        }
    }
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing, false);
    painter->setPen(QPen(theme::kBorder, 0));
    painter->drawPoints(dots.data(), int(dots.size()));
    painter->restore();
}

} // namespace inkfrost
