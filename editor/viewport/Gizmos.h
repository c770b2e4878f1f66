#pragma once

#include <QPolygonF>
#include <QWidget>
#include "editor/document/Edit.h"
#include "editor/document/StageDocument.h"
#include "editor/viewport/Gesture.h"
#include "editor/viewport/Viewport.h"

namespace inkfrost {

/// The handles that move, turn and scale the selected models, and that drag lamps and heat sources.
class Gizmos : public QWidget {
    Q_OBJECT

public:
    explicit Gizmos(Viewport& viewport);

    /// Nothing unless a handle lies there.
    std::optional<Gesture> grab(QPointF place);
    /// Returns whether one of the stage's `models` was clicked. With `adds`, it joins or leaves the selection.
    bool selectAt(QPointF place, bool adds);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Changes the stage as it was at the press, for a drag between these places.
    using Drag = std::function<void(Stage&, QPointF from, QPointF to)>;

    struct Handle {
        /// A line to take hold of; or one point, for a knob.
        QPolygonF line;
        QColor color;
        QString step;
        Drag drag;
        /// It ends in a knob, which is square for a scale.
        enum class Knob { None, Round, Square } knob = Knob::Round;
    };

    std::vector<Handle> handles() const;
    void addModelHandles(std::vector<Handle>& handles) const;
    /// Of the points that are in front of the camera.
    QPolygonF inView(const std::vector<glm::vec3>& points) const;
    /// How far a drag carries a point across the level plane through it.
    glm::vec3 slide(glm::vec3 point, QPointF from, QPointF to) const;

    Viewport& viewport_;
    ViewContext context_;
    StageEdit edit_;
};

/// Round a level circle, and back to its start.
std::vector<glm::vec3> circleAround(glm::vec3 centre, float radius);

} // namespace inkfrost
