#pragma once

#include <QLineF>
#include <QPixmap>
#include <QWidget>
#include <optional>

namespace inkfrost {

/// A picture that can be zoomed and panned, with one line drawn across it by the pointer or the keyboard.
/// A gesture is any number of `lineMoved`, then `lineFinished` or `lineCancelled`.
class ReferenceView : public QWidget {
    Q_OBJECT
public:
    explicit ReferenceView(QWidget* parent);

    /// Fits it to the view, and takes the line away.
    void setPicture(const QImage& picture);
    /// In the picture's pixels, from the shadow end to the light end.
    const std::optional<QLineF>& line() const { return line_; }
    /// Shown as beads on the line, each at its share of the way.
    void setBeads(QGradientStops beads);
    QPointF fromPicture(QPointF pixel) const;

Q_SIGNALS:
    void lineMoved();
    void lineFinished();
    void lineCancelled();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    QRectF frame() const;
    QPointF toPicture(QPointF point) const;
    /// 0 or 1, or -1 for neither.
    int endAt(QPointF point) const;
    void moveEnd(QPointF pixel);
    void finish();
    void paintLine(QPainter& painter, const QLineF& line) const;

    QPixmap picture_, fitted_;
    qreal zoom_ = 1;
    QPointF pan_, lastPoint_;
    std::optional<QLineF> line_, lineBefore_;
    QGradientStops beads_, beadsBefore_;
    int end_ = 1;
    /// Where a new line will start, once the pointer has moved.
    std::optional<QPointF> start_;
    bool dragging_ = false, changing_ = false;
};

} // namespace inkfrost
