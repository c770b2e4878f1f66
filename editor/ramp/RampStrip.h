#pragma once

#include <QWidget>

#include "editor/document/RampStroke.h"
#include "editor/ramp/StripPainter.h"

namespace inkfrost {

/// The ramp's colours as a canvas for the current tool, above a lane of stops and midpoints to drag.
class RampStrip : public QWidget {
    Q_OBJECT
public:
    RampStrip(RampCursor& cursor, QWidget* parent);

    const StripLayout& stripLayout() const { return layout_; }
    /// About the pointer if it is over the strip, otherwise about the selected stop or the keyboard's brush.
    void zoomBy(float factor);
    void zoomToFit();
    QSize sizeHint() const override { return {480, 110}; }

Q_SIGNALS:
    /// A stop was double-clicked, or Enter was pressed.
    void colorWanted();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void tabletEvent(QTabletEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    enum class Gesture { None, Stop, Midpoint, Stroke, Pick, Pan, KeyNudge, KeyStroke };

    void press(QPointF point, Qt::KeyboardModifiers modifiers, float pressure);
    void pressOnStops(QPointF point);
    void drag(QPointF point, Qt::KeyboardModifiers modifiers, float pressure);
    void dragStop(QPointF point, Qt::KeyboardModifiers modifiers);
    void finish();
    void abandon();
    void pointAt(std::optional<QPointF> point);
    void placeTool(std::optional<QPointF> place);
    void stepSideways(int way, Qt::KeyboardModifiers modifiers);
    void stepRow(int way);
    bool wantsKey(const QKeyEvent& key) const;
    bool isOnCanvas(QPointF point) const;
    float edgeReach() const;

    RampCursor& cursor_;
    StripLayout layout_;
    StripPainter painter_;
    StripMarks marks_;
    RampStroke stroke_;
    /// Where the keyboard holds the brush.
    float keyU_ = 0.5F;

    Gesture gesture_ = Gesture::None;
    /// The stop being dragged was added by this press.
    bool added_ = false;
    QPointF pressedAt_;
    bool moved_ = false;
    /// The row as a drag found it, the stop being dragged, and the colour from before a pick.
    RampRow rowAtPress_;
    int dragged_ = -1;
    Color colorAtPress_;
};

} // namespace inkfrost
