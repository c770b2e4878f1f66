#include "editor/ramp/RampStrip.h"

#include <QPainter>
#include <QTabletEvent>

#include "editor/document/RampTools.h"
#include "editor/document/Tabs.h"
#include "renderer/ramp/Operations.h"
#include "renderer/ramp/Sampling.h"

namespace inkfrost {
namespace {

// In pixels: how near a stop must come to meet another, and how far it must be pulled off the strip to go.
constexpr qreal kStopMeetsWithin = 3, kStopTearsOffAt = 48;

} // namespace

RampStrip::RampStrip(RampCursor& cursor, QWidget* parent)
    : QWidget(parent), cursor_(cursor), painter_(cursor, layout_), stroke_(cursor.context().rampTools) {
    setObjectName("rampStrip");
    setAccessibleName(tr("Ramp"));
    setToolTip(
        tr("Click below the colours to add a stop, and drag it away to delete it. Scroll to zoom.\n"
           "Arrow keys move the stop or the brush, Ctrl+arrows choose a stop, and Space paints."));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setTabletTracking(true);
    setMinimumSize(200, 76);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);

    const RampTools* tools = &cursor.context().rampTools;
    connect(&cursor, &RampCursor::changed, this, qOverload<>(&QWidget::update));
    connect(tools, &RampTools::hoverChanged, this, qOverload<>(&QWidget::update));
    connect(tools, &RampTools::histogramChanged, this, qOverload<>(&QWidget::update));
    connect(&cursor.context().tabs, &Tabs::switched, this, &RampStrip::abandon);
}

void RampStrip::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    marks_.focused = hasFocus();
    marks_.edge.reset();
    if (marks_.tool && cursor_.settings().tool == RampTools::Tool::Edges)
        marks_.edge = stroke_.edgeAt(cursor_.context().tabs.front(), marks_.tool->x(), marks_.tool->y(), edgeReach());
    painter_.paint(painter, marks_);
}

void RampStrip::resizeEvent(QResizeEvent*) {
    layout_.size = size();
}

void RampStrip::zoomBy(float factor) {
    const float focus = marks_.tool ? marks_.tool->x() : cursor_.stop() ? cursor_.stop()->position : keyU_;
    layout_.zoom(factor, std::clamp(layout_.xOf(focus), layout_.colors().left(), layout_.colors().right()));
    update();
}

void RampStrip::zoomToFit() {
    layout_ = {layout_.size};
    update();
}

float RampStrip::edgeReach() const {
    return RampStroke::kEdgeReach * layout_.viewSpan;
}

bool RampStrip::isOnCanvas(QPointF point) const {
    return cursor_.settings().tool != RampTools::Tool::Stops && point.y() < layout_.lane().top();
}

void RampStrip::press(QPointF point, Qt::KeyboardModifiers modifiers, float pressure) {
    finish();
    if (!cursor_.row()) return;
    pressedAt_ = point;
    moved_ = false;
    if (!isOnCanvas(point)) return pressOnStops(point);
    if (modifiers & (Qt::AltModifier | Qt::ControlModifier) && !editsStops(cursor_.settings().tool)) {
        gesture_ = Gesture::Pick;
        colorAtPress_ = cursor_.settings().color;
        drag(point, modifiers, pressure);
    } else if (stroke_.begin(cursor_.context().tabs.front(), layout_.uAt(point.x()), layout_.vAt(point.y()), pressure,
                             edgeReach())) {
        gesture_ = Gesture::Stroke;
    }
}

void RampStrip::pressOnStops(QPointF point) {
    cursor_.begin(tr("Move Stop"), [this] { finish(); });
    const bool inLane = point.y() >= layout_.lane().top();
    if (!inLane) cursor_.selectRow(rowAt(*cursor_.ramp(), layout_.vAt(point.y())));
    rowAtPress_ = *cursor_.row();
    const float u = layout_.uAt(point.x());
    gesture_ = Gesture::Stop;
    added_ = false;
    if ((dragged_ = layout_.midpointAt(rowAtPress_, point)) >= 0) {
        gesture_ = Gesture::Midpoint;
        cursor_.setLabel(tr("Move Midpoint"));
    } else if ((dragged_ = layout_.handleAt(rowAtPress_, point, cursor_.stopIndex())) < 0 && inLane) {
        dragged_ = addStop(rowAtPress_, std::round(u * 1e3F / layout_.viewSpan) / 1e3F * layout_.viewSpan);
        added_ = true;
        cursor_.setLabel(tr("Add Stop"));
        cursor_.previewRow([this](RampRow& row) { row = rowAtPress_; });
    } else if (dragged_ < 0) {
        // A click on a band selects the stop that colours it.
        finish();
        dragged_ =
            static_cast<int>(std::ranges::count_if(rowAtPress_.stops, [u](auto& stop) { return stop.position <= u; })) -
            1;
    }
    cursor_.selectStop(dragged_);
}

void RampStrip::drag(QPointF point, Qt::KeyboardModifiers modifiers, float pressure) {
    if (!cursor_.row()) return abandon();
    const float u = layout_.uAt(point.x()), v = layout_.vAt(point.y());
    moved_ |= (point - pressedAt_).manhattanLength() >= 3;
    if (gesture_ == Gesture::Stroke) {
        stroke_.move(u, v, pressure);
    } else if (gesture_ == Gesture::Pick) {
        const Color color = toColor({glm::vec3(evaluate(*cursor_.ramp(), u, v)), 1});
        cursor_.changeSettings([color](RampTools::Settings& settings) { settings.color = color; });
    } else if (gesture_ == Gesture::Pan) {
        layout_.pan(layout_.uAt(std::exchange(pressedAt_, point).x()) - u);
    } else if (gesture_ == Gesture::Stop && moved_) {
        dragStop(point, modifiers);
    } else if (gesture_ == Gesture::Midpoint && moved_) {
        const float from = rowAtPress_.stops[dragged_].position, to = rowAtPress_.stops[dragged_ + 1].position;
        const float share = std::clamp(std::round((u - from) / (to - from) * 100) / 100, 0.02F, 0.98F);
        cursor_.previewStop([share](RampStop& stop) { stop.midpoint = share; });
    }
    pointAt(point);
}

void RampStrip::dragStop(QPointF point, Qt::KeyboardModifiers modifiers) {
    RampRow row = rowAtPress_;
    const bool tornOff =
        row.stops.size() > 1 && (point.y() > height() + kStopTearsOffAt || point.y() < -kStopTearsOffAt);
    int index = dragged_;
    if (tornOff) {
        row.stops.erase(row.stops.begin() + dragged_);
    } else {
        const float steps = modifiers & Qt::ControlModifier ? 20 : layout_.viewSpan < 0.5F ? 1e4F : 1e3F;
        float position = row.stops[dragged_].position + layout_.uAt(point.x()) - layout_.uAt(pressedAt_.x());
        position = std::round(position * steps) / steps;
        for (int other = 0; other < std::ssize(row.stops); ++other)
            if (other != dragged_ &&
                std::abs(layout_.xOf(row.stops[other].position) - layout_.xOf(position)) < kStopMeetsWithin) {
                position = row.stops[other].position;
                break;
            }
        index = moveStop(row, dragged_, position);
    }
    if (!added_) cursor_.setLabel(tornOff ? tr("Delete Stop") : tr("Move Stop"));
    cursor_.previewRow([&](RampRow& target) { target = row; });
    cursor_.selectStop(index);
}

void RampStrip::finish() {
    const Gesture gesture = std::exchange(gesture_, Gesture::None);
    stroke_.end();
    if (gesture == Gesture::Stop || gesture == Gesture::Midpoint || gesture == Gesture::KeyNudge) cursor_.commit();
}

void RampStrip::abandon() {
    const Gesture gesture = std::exchange(gesture_, Gesture::None);
    stroke_.cancel();
    if (gesture == Gesture::Pick)
        cursor_.changeSettings([this](RampTools::Settings& settings) { settings.color = colorAtPress_; });
    if (gesture == Gesture::Stop || gesture == Gesture::Midpoint || gesture == Gesture::KeyNudge) {
        cursor_.cancel();
        cursor_.selectStop(dragged_);
    }
}

void RampStrip::pointAt(std::optional<QPointF> point) {
    const RampRow* row = cursor_.row();
    const bool onStops = row && point && !isOnCanvas(*point) && gesture_ == Gesture::None;
    marks_.litMidpoint = gesture_ == Gesture::Midpoint ? dragged_ : onStops ? layout_.midpointAt(*row, *point) : -1;
    marks_.litHandle = onStops && marks_.litMidpoint < 0 ? layout_.handleAt(*row, *point, cursor_.stopIndex()) : -1;
    if (!row || !point) return placeTool(std::nullopt);

    const bool inLane = point->y() >= layout_.lane().top() && gesture_ != Gesture::Stroke;
    const bool slides = marks_.litHandle >= 0 || marks_.litMidpoint >= 0 || gesture_ == Gesture::Stop ||
                        (!inLane && cursor_.settings().tool == RampTools::Tool::Edges);
    setCursor(gesture_ == Gesture::Pan ? Qt::ClosedHandCursor
              : slides                 ? Qt::SizeHorCursor
              : inLane                 ? Qt::PointingHandCursor
              : isOnCanvas(*point)     ? Qt::CrossCursor
                                       : Qt::ArrowCursor);
    const bool onRow = inLane || gesture_ == Gesture::Stop || gesture_ == Gesture::Midpoint;
    const float u = gesture_ == Gesture::Stop && cursor_.stop() ? cursor_.stop()->position : layout_.uAt(point->x());
    placeTool(QPointF(u, onRow ? rowCentre(*cursor_.ramp(), cursor_.settings().row) : layout_.vAt(point->y())));
    if (onRow) marks_.tool.reset();
}

void RampStrip::placeTool(std::optional<QPointF> place) {
    RampTools& tools = cursor_.context().rampTools;
    marks_.tool = place;
    if (place)
        tools.setHover(
            {{RampTools::Hover::Source::Strip, std::clamp<float>(place->x(), 0, 1), static_cast<float>(place->y())}});
    else if (const auto& hover = tools.hover(); hover && hover->source == RampTools::Hover::Source::Strip)
        tools.setHover(std::nullopt);
    update();
}

void RampStrip::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        press(event->position(), event->modifiers(), 1);
    } else if (gesture_ != Gesture::None) {
        abandon();
    } else if (event->button() == Qt::MiddleButton) {
        gesture_ = Gesture::Pan;
        pressedAt_ = event->position();
    } else if (marks_.litHandle >= 0) {
        cursor_.selectStop(marks_.litHandle);
    }
}

void RampStrip::mouseDoubleClickEvent(QMouseEvent* event) {
    const QPointF point = event->position();
    if (event->button() != Qt::LeftButton || !cursor_.row() || isOnCanvas(point)) return mousePressEvent(event);
    if (const int stop = layout_.midpointAt(*cursor_.row(), point); stop >= 0) {
        cursor_.editRow(tr("Centre Midpoint"), [stop](RampRow& row) { row.stops[stop].midpoint = 0.5F; });
    } else if (layout_.handleAt(*cursor_.row(), point, -1) >= 0) {
        Q_EMIT colorWanted();
    } else {
        cursor_.addStopAt(std::round(layout_.uAt(point.x()) * 1e4F) / 1e4F);
    }
}

void RampStrip::mouseMoveEvent(QMouseEvent* event) {
    if (gesture_ != Gesture::KeyStroke) drag(event->position(), event->modifiers(), 1);
}

void RampStrip::mouseReleaseEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::NoButton) finish();
}

// A pen on the canvas paints with its pressure. Anywhere else the event is ignored, and Qt sends it again as a mouse's.
void RampStrip::tabletEvent(QTabletEvent* event) {
    const bool starts =
        event->type() == QEvent::TabletPress && event->button() == Qt::LeftButton && isOnCanvas(event->position());
    event->setAccepted(starts || gesture_ == Gesture::Stroke || gesture_ == Gesture::Pick);
    if (!event->isAccepted()) return;
    const auto pressure = static_cast<float>(event->pressure());
    if (starts) {
        setFocus();
        press(event->position(), event->modifiers(), pressure);
    } else if (event->type() == QEvent::TabletRelease) {
        finish();
    } else {
        drag(event->position(), event->modifiers(), pressure);
    }
}

void RampStrip::wheelEvent(QWheelEvent* event) {
    if (gesture_ != Gesture::None) return;
    const QPointF notches = QPointF(event->angleDelta()) / 120;
    const bool sideways = event->modifiers() & Qt::ShiftModifier || std::abs(notches.x()) > std::abs(notches.y());
    if (sideways)
        layout_.pan(-0.1F * layout_.viewSpan * static_cast<float>(notches.x() + notches.y()));
    else
        layout_.zoom(std::pow(1.25F, static_cast<float>(notches.y())), event->position().x());
    pointAt(event->position());
}

void RampStrip::leaveEvent(QEvent*) {
    pointAt(std::nullopt);
}

} // namespace inkfrost
