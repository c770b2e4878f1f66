#pragma once

#include "editor/viewport/ViewPainting.h"
#include "editor/viewport/Viewport.h"

namespace inkfrost {

/// All that is drawn over the picture. It is a widget of its own, so that repainting it draws no scene.
class ViewOverlay : public QWidget {
    Q_OBJECT
public:
    /// Where on the model a place on the ramp lies.
    struct RampMarks {
        QImage mask;
        QList<QLineF> faintLines, strongLines;
    };
    /// What follows the pointer: a ring of the brush's colour, and a few words.
    struct PointerMark {
        QPointF place;
        std::optional<QColor> ring;
        QString remark;
        bool operator==(const PointerMark&) const = default;
    };
    /// Points at the model from a direction in the world.
    struct Arrow {
        Emblem emblem = Emblem::Sun;
        glm::vec3 from{0, 1, 0};
    };

    explicit ViewOverlay(Viewport& viewport);

    const RampMarks& rampMarks() const { return rampMarks_; }
    void setRampMarks(RampMarks marks);
    const PointerMark& pointerMark() const { return pointerMark_; }
    void setPointerMark(const PointerMark& mark);
    /// The border of a slot, and its name.
    const QList<QLineF>& outline() const { return outline_; }
    void setOutline(QList<QLineF> outline, const QString& caption);
    void setArrow(const std::optional<Arrow>& arrow);
    /// Round the mask brush. Empty for none.
    void setBrushCircle(const QRectF& circle);

    /// Whether a press there takes hold of the wipe between the snapshot and the live picture.
    bool isOnWipe(QPointF place) const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    qreal wipeX() const;
    void paintComparison(QPainter& painter) const;
    void paintArrow(QPainter& painter, const Arrow& arrow) const;
    void paintPointerMark(QPainter& painter) const;

    Viewport& viewport_;
    RampMarks rampMarks_;
    PointerMark pointerMark_;
    QList<QLineF> outline_;
    QString caption_;
    QRectF brushCircle_;
    std::optional<Arrow> arrow_;
};

} // namespace inkfrost
