#include "editor/viewport/ViewportInput.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QTabletEvent>
#include <algorithm>

#include "editor/document/NodeSelection.h"
#include "editor/document/RampTools.h"
#include "editor/document/Slots.h"
#include "editor/document/StageDocument.h"
#include "editor/document/StageTools.h"
#include "editor/viewport/CameraMoves.h"

namespace inkfrost {
namespace {

constexpr float kZoomPerNotch = 1.15F, kZoomPerPixel = 1.006F;
constexpr float kBrushGrowthPerKey = 1.25F;
constexpr qreal kPixelsPerArrowKey = 25;

} // namespace

ViewportInput::ViewportInput(Viewport& viewport, ViewOverlay& overlay, DirectionHandles& handles, ModelPainter& painter,
                             MaskPainter& maskPainter, SlotPicker& picker, Gizmos& gizmos)
    : QObject(&viewport),
      viewport_(viewport),
      context_(viewport.state().context()),
      overlay_(overlay),
      handles_(handles),
      painter_(painter),
      maskPainter_(maskPainter),
      picker_(picker),
      gizmos_(gizmos),
      groundPainter_(viewport, overlay),
      flight_(context_.stage) {
    viewport.setMouseTracking(true);
    viewport.setFocusPolicy(Qt::StrongFocus);
    viewport.setContextMenuPolicy(Qt::PreventContextMenu);
    viewport.installEventFilter(this);
    for (DirectionDial* dial : {handles.lightDial(), handles.snowDial()}) dial->installEventFilter(this);
    connect(&painter, &ModelPainter::cursorChanged, this, [this] {
        if (!gesture_ && !overlay_.isOnWipe(last_)) viewport_.setCursor(painter_.cursor());
    });
}

bool ViewportInput::eventFilter(QObject* watched, QEvent* event) {
    if (watched != &viewport_) {
        if (event->type() == QEvent::Enter) hover({});
        return false;
    }
    switch (event->type()) {
        case QEvent::MouseButtonPress:
        case QEvent::MouseButtonDblClick:
            press(*static_cast<QMouseEvent*>(event));
            return true;
        case QEvent::MouseMove:
            move(*static_cast<QMouseEvent*>(event));
            return true;
        case QEvent::MouseButtonRelease:
            if (const auto& release = *static_cast<QMouseEvent*>(event); release.button() == button_) {
                finish(true);
                hover(release.position());
            }
            return true;
        case QEvent::TabletPress:
        case QEvent::TabletMove: {
            // Left unaccepted, a pen's event comes again as the mouse's.
            const auto& tablet = *static_cast<QTabletEvent*>(event);
            if (tablet.buttons().testFlag(Qt::LeftButton))
                pen_ = {static_cast<float>(tablet.pressure()),
                        tablet.pointerType() == QPointingDevice::PointerType::Eraser};
            return false;
        }
        case QEvent::TabletRelease:
            pen_ = {};
            return false;
        case QEvent::Wheel:
            wheel(*static_cast<QWheelEvent*>(event));
            return true;
        case QEvent::NativeGesture:
            if (const auto& pinch = *static_cast<QNativeGestureEvent*>(event);
                pinch.gestureType() == Qt::ZoomNativeGesture)
                zoom(1 + pinch.value(), pinch.position());
            return true;
        case QEvent::ShortcutOverride:
            // No command, such as Undo, may cut into a gesture.
            if (gesture_) event->accept();
            return gesture_.has_value();
        case QEvent::KeyPress:
        case QEvent::KeyRelease: {
            const auto& stroke = *static_cast<QKeyEvent*>(event);
            if (!stroke.isAutoRepeat()) flight_.setKey(stroke.key(), event->type() == QEvent::KeyPress);
            return event->type() == QEvent::KeyPress && key(stroke);
        }
        case QEvent::Hide:
        case QEvent::WindowDeactivate:
            finish(true);
            [[fallthrough]];
        case QEvent::Leave:
            if (!gesture_) hover({});
            return false;
        default:
            return false;
    }
}

Gesture ViewportInput::cameraGesture(CameraMove move, Qt::CursorShape cursor) {
    return {[this, move = std::move(move)](QPointF from, QPointF to) {
                context_.stage.setCamera(move(context_.stage.current().camera, to - from));
            },
            [this, before = context_.stage.current().camera](bool keep) {
                if (!keep) context_.stage.setCamera(before);
            },
            cursor};
}

Gesture ViewportInput::unlessClicked(const Gesture& drag, QPointF place, const std::function<void()>& click) {
    // A click may wobble a little without becoming a drag.
    const auto dragged = std::make_shared<bool>(false);
    return {[=](QPointF from, QPointF to) {
                if (!*dragged && QLineF(place, to).length() < 4) return;
                drag.move(std::exchange(*dragged, true) ? from : place, to);
            },
            [=](bool keep) {
                drag.end(keep);
                if (keep && !*dragged) click();
            },
            drag.cursor};
}

Gesture ViewportInput::orbitOrPick(QPointF place, bool mayPick) {
    if (!mayPick) return cameraGesture(orbited);
    return unlessClicked(cameraGesture(orbited), place, [this, place] {
        if (!gizmos_.selectAt(place, false)) picker_.selectAt(place);
    });
}

Gesture ViewportInput::gestureFor(const QMouseEvent& press) {
    const QPointF place = press.position();
    const Qt::KeyboardModifiers keys = press.modifiers();
    if (press.button() == Qt::MiddleButton && keys.testFlag(Qt::ControlModifier)) {
        const auto zoomByDrag = [this, place](const Camera& camera, QPointF movement) {
            return zoomed(camera, std::pow(kZoomPerPixel, movement.x() - movement.y()), place, viewport_.size(),
                          viewport_.state().subject());
        };
        return cameraGesture(zoomByDrag, Qt::SizeVerCursor);
    }
    if (press.button() == Qt::MiddleButton || keys.testFlag(Qt::ShiftModifier)) {
        const auto pan = [this](const Camera& camera, QPointF movement) {
            return panned(camera, movement, viewport_.size());
        };
        if (press.button() != Qt::LeftButton || context_.stage.current().models.empty())
            return cameraGesture(pan, Qt::SizeAllCursor);
        return unlessClicked(cameraGesture(pan, Qt::SizeAllCursor), place,
                             [this, place] { gizmos_.selectAt(place, true); });
    }
    if (keys.testFlag(Qt::ControlModifier)) {
        handles_.beginLight();
        handles_.swingLight({});
        return {[this](QPointF from, QPointF to) { handles_.swingLight(to - from); },
                [this, moved = context_.stage.current().lights](bool keep) {
                    handles_.endLight(keep && context_.stage.current().lights != moved);
                }};
    }
    if (press.button() == Qt::RightButton && !context_.stage.current().models.empty()) return flight_.begin();
    if (press.button() != Qt::LeftButton || keys.testFlag(Qt::AltModifier)) return orbitOrPick(place, false);
    if (overlay_.isOnWipe(place)) {
        ViewState& state = viewport_.state();
        const double before = state.wipe();
        return {[&state, this, before, place](QPointF, QPointF to) {
                    state.setWipe(before + (to.x() - place.x()) / viewport_.width());
                },
                [&state, before](bool keep) {
                    if (!keep) state.setWipe(before);
                },
                Qt::SplitHCursor};
    }
    if (groundPainter_.hasTool()) return groundPainter_.begin(place);
    if (auto handle = gizmos_.grab(place)) return *handle;
    if (maskPainter_.hasTool()) {
        if (!maskPainter_.begin(place, pen_)) return orbitOrPick(place, false);
        return {[this](QPointF, QPointF to) { maskPainter_.move(to, pen_); },
                [this](bool keep) { maskPainter_.end(keep); }, Qt::CrossCursor};
    }
    if (painter_.begin(place, pen_)) {
        return {[this](QPointF from, QPointF to) { painter_.move(from, to, pen_); },
                [this](bool keep) { painter_.end(keep); }, painter_.cursor()};
    }
    return orbitOrPick(place, true);
}

void ViewportInput::press(const QMouseEvent& event) {
    if (gesture_ || !(event.button() & (Qt::LeftButton | Qt::MiddleButton | Qt::RightButton))) return;
    viewport_.setFocus(Qt::MouseFocusReason);
    painter_.hover({});
    maskPainter_.hover({});
    button_ = event.button();
    last_ = event.position();
    gesture_ = gestureFor(event);
    viewport_.setCursor(gesture_->cursor);
}

void ViewportInput::move(const QMouseEvent& event) {
    // A dialog that opens in mid-drag takes the release.
    if (!event.buttons().testFlag(button_)) finish(true);
    const QPointF from = std::exchange(last_, event.position());
    if (!gesture_)
        hover(last_);
    else if (from != last_)
        gesture_->move(from, last_);
}

void ViewportInput::finish(bool keep) {
    if (const auto gesture = std::exchange(gesture_, std::nullopt)) gesture->end(keep);
}

void ViewportInput::hover(const std::optional<QPointF>& place) {
    const bool onWipe = place && overlay_.isOnWipe(*place);
    const bool inView = place && QRectF(viewport_.rect()).contains(*place);
    painter_.hover(inView && !onWipe ? place : std::nullopt);
    maskPainter_.hover(inView && !onWipe ? place : std::nullopt);
    groundPainter_.hover(inView && !onWipe ? place : std::nullopt);
    viewport_.setCursor(onWipe                                               ? Qt::SplitHCursor
                        : maskPainter_.hasTool() || groundPainter_.hasTool() ? Qt::CrossCursor
                                                                             : painter_.cursor());
}

void ViewportInput::wheel(const QWheelEvent& event) {
    zoom(std::pow(kZoomPerNotch, event.angleDelta().y() / 120.0F), event.position());
}

void ViewportInput::zoom(float factor, QPointF anchor) {
    if (painter_.isWorking() || maskPainter_.isWorking() || factor <= 0) return;
    context_.stage.setCamera(
        zoomed(context_.stage.current().camera, factor, anchor, viewport_.size(), viewport_.state().subject()));
}

bool ViewportInput::key(const QKeyEvent& event) {
    if (event.key() == Qt::Key_Escape) {
        if (gesture_) {
            finish(false);
            hover(last_);
        } else if (groundPainter_.hasTool()) {
            context_.stageTools.setTool(StageTools::Tool::None);
        } else if (maskPainter_.hasTool()) {
            context_.maskTools.change([](MaskTools::Settings& settings) { settings.tool = MaskTools::Tool::None; });
        } else if (context_.selection.previewedOutput()) {
            context_.selection.previewOutput({});
        } else {
            context_.slots.select(-1);
            context_.stageTools.select({});
        }
        return true;
    }
    if (gesture_) return true;
    if (event.key() == Qt::Key_Delete) context_.stageTools.removeSelected();
    const auto along = [&event](Qt::Key less, Qt::Key more) { return (event.key() == more) - (event.key() == less); };
    if (const int steps = along(Qt::Key_BracketLeft, Qt::Key_BracketRight); steps != 0) {
        if (groundPainter_.hasTool()) {
            context_.stageTools.setRadius(context_.stageTools.radius() * std::pow(kBrushGrowthPerKey, steps));
            hover(last_);
            return true;
        }
        if (maskPainter_.hasTool()) {
            context_.maskTools.change([steps](MaskTools::Settings& brush) {
                brush.size = std::clamp<float>(brush.size * std::pow(kBrushGrowthPerKey, steps), 1, 1000);
            });
            return true;
        }
        RampTools::Settings settings = context_.rampTools.settings();
        settings.size = std::clamp<float>(settings.size * std::pow(kBrushGrowthPerKey, steps), 0.005F, 1);
        context_.rampTools.setSettings(settings);
        return true;
    }
    if (const int notches = along(Qt::Key_Minus, Qt::Key_Plus) + (event.key() == Qt::Key_Equal); notches != 0) {
        zoom(std::pow(kZoomPerNotch, notches), QRectF(viewport_.rect()).center());
        return true;
    }
    const QPointF movement =
        QPointF(along(Qt::Key_Left, Qt::Key_Right), along(Qt::Key_Up, Qt::Key_Down)) * kPixelsPerArrowKey;
    if (movement.isNull()) return false;
    const Camera& camera = context_.stage.current().camera;
    if (event.modifiers().testFlag(Qt::ControlModifier)) {
        handles_.beginLight();
        handles_.swingLight(movement);
        handles_.endLight(true);
    } else {
        const bool pan = event.modifiers().testFlag(Qt::ShiftModifier);
        context_.stage.setCamera(pan ? panned(camera, movement, viewport_.size()) : orbited(camera, movement));
    }
    return true;
}

} // namespace inkfrost
