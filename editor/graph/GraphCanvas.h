#pragma once

#include <QGraphicsView>

namespace inkfrost {

/// An endless dotted sheet that pans and zooms.
class GraphCanvas : public QGraphicsView {
    Q_OBJECT
public:
    explicit GraphCanvas(QWidget* parent);

    qreal zoom() const { return transform().m11(); }
    /// Keeps what lies at `anchor`, in the viewport, where it is.
    void zoomBy(qreal factor, QPointF anchor);
    void panBy(QPoint pixels);
    /// Shows all of `area`. If that would take a zoom below `leastZoom`, shows its top right at that zoom instead.
    /// It does so again at each resize, until the view is moved or `holdStill` is called.
    void frame(const QRectF& area, qreal leastZoom = 0);
    /// Pans as little as will bring it into view.
    void reveal(const QRectF& area);
    void holdStill() { framed_.reset(); }
    QPointF toScene(QPointF point) const { return viewportTransform().inverted().map(point); }

protected:
    void wheelEvent(QWheelEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& area) override;

private:
    void place(QPointF scenePoint, QPointF viewPoint, qreal zoom);

    std::optional<std::pair<QRectF, qreal>> framed_;
};

} // namespace inkfrost
