#include "editor/graph/WireItem.h"

#include <QPainter>

#include <QGraphicsScene>
#include "editor/graph/NodeItem.h"
#include "editor/widgets/Theme.h"

namespace inkfrost {

QPainterPath wirePath(QPointF from, QPointF to) {
    const qreal across = to.x() - from.x();
    const qreal reach =
        std::max(std::min(std::abs(across) / 2, 160.0), std::min(std::abs(to.y() - from.y()) / 2, 45.0));
    QPainterPath path(from);
    path.cubicTo(from + QPointF(reach, 0), to - QPointF(reach, 0), to);
    return path;
}

WireItem::WireItem(InputId target) : target_(std::move(target)) {
    setZValue(-1);
}

void WireItem::setCourse(const Course& course) {
    if (course == course_) return;
    prepareGeometryChange();
    course_ = course;
    path_ = wirePath(course.from, course.to);
    bounds_ = path_.controlPointRect().adjusted(-6, -6, 6, 6);
}

void WireItem::setLit(bool lit) {
    if (std::exchange(lit_, lit) != lit) update();
}

bool WireItem::passesThrough(const QRectF& area) const {
    return isVisible() && bounds_.intersects(area) && QPainterPathStroker().createStroke(path_).intersects(area);
}

QRegion WireItem::clearOfOtherNodes() const {
    QRegion clear(bounds_.toAlignedRect());
    for (const QGraphicsItem* item : scene()->items(bounds_, Qt::IntersectsItemBoundingRect))
        if (const auto* node = dynamic_cast<const NodeItem*>(item);
            node && node->id() != course_.source.node && node->id() != target_.node)
            clear -= node->sceneBoundingRect().toRect();
    return clear;
}

void WireItem::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) {
    QBrush brush = lit_ ? QColor(Qt::white) : socketColor(course_.fromType);
    if (!lit_ && course_.fromType != course_.toType) {
        QLinearGradient shade(course_.from, course_.to);
        shade.setStops({{0.3, socketColor(course_.fromType)}, {0.9, socketColor(course_.toType)}});
        brush = shade;
    }
    // Hairlines are far quicker to draw, and at a distance there are many wires in view.
    const bool distant = painter->worldTransform().m11() < 0.4;
    if (!distant) painter->setClipRegion(clearOfOtherNodes(), Qt::IntersectClip);
    painter->setOpacity(lit_ ? 1 : 0.85);
    painter->strokePath(path_, QPen(brush, distant ? 0 : 2 + lit_));
}

} // namespace inkfrost
