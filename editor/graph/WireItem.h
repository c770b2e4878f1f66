#pragma once

#include <QGraphicsItem>

#include "renderer/material/Edits.h"

namespace inkfrost {

/// The curve from an output at `from` to an input at `to`.
QPainterPath wirePath(QPointF from, QPointF to);

/// A wire in the graph, which shades from its output's colour to its input's where the type changes on the way.
class WireItem : public QGraphicsItem {
public:
    struct Course {
        Link source;
        QPointF from, to;
        ValueType fromType = ValueType::Number, toType = ValueType::Number;
        bool operator==(const Course&) const = default;
    };

    explicit WireItem(InputId target);

    const InputId& target() const { return target_; }
    const Course& course() const { return course_; }
    void setCourse(const Course& course);
    void setLit(bool lit);
    bool passesThrough(const QRectF& area) const;

    QRectF boundingRect() const override { return bounds_; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    /// It stops short of a node that it passes behind, or it would seem to enter a socket there.
    QRegion clearOfOtherNodes() const;

    InputId target_;
    Course course_;
    QPainterPath path_;
    QRectF bounds_;
    bool lit_ = false;
};

} // namespace inkfrost
