// The strip's keyboard: all that the pointer can do there.
#include <QKeyEvent>

#include "editor/document/Tabs.h"
#include "editor/ramp/RampStrip.h"
#include "renderer/ramp/Sampling.h"

namespace inkfrost {

bool RampStrip::wantsKey(const QKeyEvent& key) const {
    if (key.key() == Qt::Key_Escape) return gesture_ != Gesture::None;
    const bool busy = gesture_ != Gesture::None && gesture_ != Gesture::KeyNudge && gesture_ != Gesture::KeyStroke;
    const QList<int> keys{Qt::Key_Left,  Qt::Key_Right,  Qt::Key_Up,   Qt::Key_Down,
                          Qt::Key_Space, Qt::Key_Return, Qt::Key_Enter};
    return cursor_.row() && !busy && !(key.modifiers() & Qt::AltModifier) && keys.contains(key.key());
}

bool RampStrip::event(QEvent* event) {
    // In the middle of a gesture no shortcut may change what it is working on.
    if (event->type() == QEvent::ShortcutOverride &&
        (gesture_ != Gesture::None || wantsKey(*static_cast<QKeyEvent*>(event)))) {
        event->accept();
        return true;
    }
    // The tooltip is for the lane of handles. Over the colours it would get in the way of painting.
    if (event->type() == QEvent::ToolTip && static_cast<QHelpEvent*>(event)->y() < layout_.lane().top()) return true;
    return QWidget::event(event);
}

void RampStrip::keyPressEvent(QKeyEvent* event) {
    if (!wantsKey(*event)) return QWidget::keyPressEvent(event);
    switch (event->key()) {
        case Qt::Key_Escape:
            return abandon();
        case Qt::Key_Left:
            return stepSideways(-1, event->modifiers());
        case Qt::Key_Right:
            return stepSideways(1, event->modifiers());
        case Qt::Key_Up:
            return stepRow(-1);
        case Qt::Key_Down:
            return stepRow(1);
        case Qt::Key_Space:
            break;
        default:
            Q_EMIT colorWanted();
            return;
    }
    if (gesture_ != Gesture::None || event->isAutoRepeat()) return;
    const float v = rowCentre(*cursor_.ramp(), cursor_.settings().row);
    if (!stroke_.begin(cursor_.context().tabs.front(), keyU_, v)) return;
    gesture_ = Gesture::KeyStroke;
    placeTool(QPointF(keyU_, v));
}

void RampStrip::keyReleaseEvent(QKeyEvent* event) {
    const bool ends =
        gesture_ == Gesture::KeyNudge || (gesture_ == Gesture::KeyStroke && event->key() == Qt::Key_Space);
    if (ends && !event->isAutoRepeat()) finish();
}

void RampStrip::focusOutEvent(QFocusEvent* event) {
    finish();
    if (!underMouse()) placeTool(std::nullopt);
    QWidget::focusOutEvent(event);
}

void RampStrip::stepSideways(int way, Qt::KeyboardModifiers modifiers) {
    const float step = static_cast<float>(way) * (modifiers & Qt::ShiftModifier ? 0.1F : 0.01F) * layout_.viewSpan;
    const auto stepped = [step](float u) { return std::clamp(std::round((u + step) * 1e5F) / 1e5F, 0.F, 1.F); };
    if (modifiers & Qt::ControlModifier && gesture_ == Gesture::None) {
        cursor_.selectStop(std::min<int>(cursor_.stopIndex() + way, std::ssize(cursor_.row()->stops) - 1));
        if (cursor_.stop()) keyU_ = cursor_.stop()->position;
    } else if (cursor_.settings().tool != RampTools::Tool::Stops) {
        keyU_ = stepped(keyU_);
    } else if (cursor_.stop()) {
        if (gesture_ == Gesture::None) {
            cursor_.begin(tr("Move Stop"), [this] { finish(); });
            dragged_ = cursor_.stopIndex();
        }
        gesture_ = Gesture::KeyNudge;
        keyU_ = stepped(cursor_.stop()->position);
        cursor_.previewStopPosition(keyU_);
    }
    layout_.pan(keyU_ - std::clamp(keyU_, layout_.viewStart, layout_.viewStart + layout_.viewSpan));
    stepRow(0);
}

void RampStrip::stepRow(int way) {
    if (gesture_ != Gesture::KeyNudge) cursor_.selectRow(cursor_.settings().row + way);
    const float v = rowCentre(*cursor_.ramp(), cursor_.settings().row);
    stroke_.move(keyU_, v);
    if (cursor_.settings().tool != RampTools::Tool::Stops) placeTool(QPointF(keyU_, v));
    update();
}

} // namespace inkfrost
