#pragma once

#include <QWidget>
#include <glm/vec4.hpp>

namespace inkfrost {

/// One of a colour picker's three surfaces, moved by the pointer or the arrow keys.
class ColorArea : public QWidget {
    Q_OBJECT
public:
    enum class Kind { Shade, Hue, Alpha };
    ColorArea(Kind kind, QWidget* parent);

    void setHsva(glm::vec4 hsva);
    /// The rest of this drag does nothing.
    void stopDragging() { dragging_ = false; }
    QSize sizeHint() const override;

Q_SIGNALS:
    void moved(glm::vec4 hsva);
    void released();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    /// From (0, 0) at the top left to (1, 1).
    QPointF marker() const;
    void moveMarker(QPointF marker);

    Kind kind_;
    glm::vec4 hsva_{0, 0, 0, 1};
    bool dragging_ = false;
};

/// Fills a rounded box with a colour, over a chequerboard where it is not opaque.
void paintColorChip(QPainter& painter, const QRectF& box, const QBrush& color, qreal radius = 3);

} // namespace inkfrost
