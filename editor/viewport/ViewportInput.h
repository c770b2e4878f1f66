#pragma once

#include "editor/viewport/DirectionHandles.h"
#include "editor/viewport/Flight.h"
#include "editor/viewport/Gizmos.h"
#include "editor/viewport/GroundPainter.h"
#include "editor/viewport/MaskPainter.h"
#include "editor/viewport/ModelPainter.h"
#include "editor/viewport/SlotPicker.h"
#include "editor/viewport/ViewContext.h"

class QKeyEvent;
class QMouseEvent;
class QWheelEvent;

namespace inkfrost {

/// Turns the viewport's mouse, pen and key events into gestures, one at a time.
class ViewportInput : public QObject {
    Q_OBJECT
public:
    ViewportInput(Viewport& viewport, ViewOverlay& overlay, DirectionHandles& handles, ModelPainter& painter,
                  MaskPainter& maskPainter, SlotPicker& picker, Gizmos& gizmos);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using CameraMove = std::function<Camera(const Camera&, QPointF movement)>;

    Gesture gestureFor(const QMouseEvent& press);
    Gesture cameraGesture(CameraMove move, Qt::CursorShape cursor = Qt::ClosedHandCursor);
    /// Runs `click` in its place if the pointer hardly moves.
    static Gesture unlessClicked(const Gesture& drag, QPointF place, const std::function<void()>& click);
    Gesture orbitOrPick(QPointF place, bool mayPick);
    void press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void finish(bool keep);
    void hover(const std::optional<QPointF>& place);
    void wheel(const QWheelEvent& event);
    void zoom(float factor, QPointF anchor);
    bool key(const QKeyEvent& event);

    Viewport& viewport_;
    ViewContext context_;
    ViewOverlay& overlay_;
    DirectionHandles& handles_;
    ModelPainter& painter_;
    MaskPainter& maskPainter_;
    SlotPicker& picker_;
    Gizmos& gizmos_;
    GroundPainter groundPainter_;
    Flight flight_;
    std::optional<Gesture> gesture_;
    Qt::MouseButton button_ = Qt::NoButton;
    QPointF last_;
    ModelPainter::Pen pen_;
};

} // namespace inkfrost
