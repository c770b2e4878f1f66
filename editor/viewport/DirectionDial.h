#pragma once

#include <QWidget>
#include <glm/vec3.hpp>

#include "editor/viewport/ViewPainting.h"

namespace inkfrost {

/// A small ball that shows where light or snow comes from, and is dragged to change that. The ball is the side
/// that faces the eye, and the ring round it the far side. Directions are in the view's axes: right, up and back.
class DirectionDial : public QWidget {
    Q_OBJECT
public:
    static constexpr qreal kBallRadius = 22, kRingRadius = 35;

    DirectionDial(Emblem emblem, QWidget* parent);
    void setDirection(glm::vec3 direction);

Q_SIGNALS:
    /// A drag is `began`, any number of `dragged`, then `ended`. Escape ends it without `keep`.
    void began();
    void dragged(glm::vec3 direction);
    void ended(bool keep);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QPointF middle() const;
    QPointF emblemPlace() const;
    void dragTo(QPointF place);
    void end(bool keep);
    QImage shadedBall() const;

    Emblem emblem_;
    glm::vec3 direction_{0, 0, 1};
    /// During a drag: from the pointer to the emblem, so that taking hold of it does not move it.
    std::optional<QPointF> grip_;
};

} // namespace inkfrost
