#include "editor/viewport/ViewOverlay.h"

#include <glm/glm.hpp>

#include "editor/document/StageDocument.h"
#include "editor/viewport/CameraMoves.h"
#include "editor/widgets/Theme.h"

namespace inkfrost {
namespace {

constexpr qreal kWipeKnobRadius = 13, kWipeReach = 5;
constexpr qreal kBrushRingRadius = 12;
constexpr qreal kTagMargin = 8;

} // namespace

ViewOverlay::ViewOverlay(Viewport& viewport) : QWidget(&viewport), viewport_(viewport) {
    setObjectName("viewOverlay");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    connect(&viewport, &Viewport::resized, this, [this] { resize(viewport_.size()); });
    connect(&viewport, &Viewport::redrawRequested, this, [this] {
        if (viewport_.state().hasSnapshot()) update();
    });
    connect(&viewport.state(), &ViewState::snapshotChanged, this, qOverload<>(&QWidget::update));
    connect(&viewport.state(), &ViewState::wipeChanged, this, qOverload<>(&QWidget::update));
}

void ViewOverlay::setRampMarks(RampMarks marks) {
    const auto blank = [](const RampMarks& some) {
        return some.mask.isNull() && some.faintLines.isEmpty() && some.strongLines.isEmpty();
    };
    if (blank(marks) && blank(rampMarks_)) return;
    rampMarks_ = std::move(marks);
    update();
}

void ViewOverlay::setPointerMark(const PointerMark& mark) {
    if (mark == pointerMark_) return;
    pointerMark_ = mark;
    update();
}

void ViewOverlay::setOutline(QList<QLineF> outline, const QString& caption) {
    if (outline == outline_ && caption == caption_) return;
    outline_ = std::move(outline);
    caption_ = caption;
    update();
}

void ViewOverlay::setArrow(const std::optional<Arrow>& arrow) {
    arrow_ = arrow;
    update();
}

void ViewOverlay::setBrushCircle(const QRectF& circle) {
    if (std::exchange(brushCircle_, circle) != circle) update();
}

qreal ViewOverlay::wipeX() const {
    return std::round(viewport_.state().wipe() * width());
}

bool ViewOverlay::isOnWipe(QPointF place) const {
    if (!viewport_.state().hasSnapshot()) return false;
    return std::abs(place.x() - wipeX()) <= kWipeReach ||
           QLineF(place, {wipeX(), height() / 2.0}).length() <= kWipeKnobRadius;
}

void ViewOverlay::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    if (!rampMarks_.mask.isNull()) painter.drawImage(rect(), rampMarks_.mask);
    paintEdgedLines(painter, outline_, theme::kAccent, 1.6);
    paintEdgedLines(painter, rampMarks_.faintLines, QColor(255, 255, 255, 190), 0.8);
    paintEdgedLines(painter, rampMarks_.strongLines, theme::kAccent, 2);
    if (viewport_.state().hasSnapshot()) paintComparison(painter);
    if (!caption_.isEmpty()) paintTag(painter, caption_, {kTagMargin, kTagMargin}, Qt::TopLeftCorner, rect());
    if (arrow_) paintArrow(painter, *arrow_);
    paintPointerMark(painter);
    if (brushCircle_.isEmpty()) return;
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(kMarkShadow, 3), QPen(Qt::white, 1)}) {
        painter.setPen(pen);
        painter.drawEllipse(brushCircle_);
    }
}

void ViewOverlay::paintComparison(QPainter& painter) const {
    const qreal x = wipeX();
    painter.save();
    painter.setClipRect(QRectF(0, 0, x, height()));
    painter.fillRect(rect(), transparencyBrush());
    painter.drawImage(rect(), viewport_.snapshotPicture());
    painter.restore();

    const QPointF knob(x, height() / 2.0);
    paintEdgedLines(painter, {QLineF(x, 0, x, height())}, theme::kText, 1.4);
    painter.setBrush(theme::kCanvas);
    painter.drawEllipse(knob, kWipeKnobRadius, kWipeKnobRadius);
    paintChevron(painter, QRectF(knob + QPointF(-10, -5), QSizeF(10, 10)), Qt::LeftArrow, theme::kText);
    paintChevron(painter, QRectF(knob + QPointF(0, -5), QSizeF(10, 10)), Qt::RightArrow, theme::kText);

    constexpr qreal kRoomForTag = 90;
    const qreal y = height() - kTagMargin;
    if (x > kRoomForTag) paintTag(painter, tr("Snapshot"), {x - kTagMargin, y}, Qt::BottomRightCorner, rect());
    if (x < width() - kRoomForTag) paintTag(painter, tr("Now"), {x + kTagMargin, y}, Qt::BottomLeftCorner, rect());
}

void ViewOverlay::paintArrow(QPainter& painter, const Arrow& arrow) const {
    // It is drawn about the middle of the view, where it can be seen however near the camera is.
    const glm::mat3 axes = viewAxes(viewport_.state().context().stage.current().camera);
    const qreal radius = 0.42 * std::min(width(), height());
    const auto place = [&](glm::vec3 direction) {
        const glm::vec3 seen = direction * axes;
        return QRectF(rect()).center() + QPointF(seen.x, -seen.y) * radius;
    };
    const auto inFront = [&](glm::vec3 direction) { return glm::dot(direction, axes[2]) >= 0; };
    const QColor color = colorOf(arrow.emblem);
    const Bearing bearing = bearingOf(arrow.from);

    constexpr float kStep = 4;
    QList<QLineF> nearSide, farSide;
    const auto addArc = [&](Bearing from, Bearing to) {
        const glm::vec3 start = directionOf(from);
        (inFront(start) ? nearSide : farSide).append({place(start), place(directionOf(to))});
    };
    for (int step = 0; step * kStep < 360; ++step)
        addArc({step * kStep, bearing.height}, {(step + 1) * kStep, bearing.height});
    for (int step = 0; step * kStep < 180; ++step)
        addArc({bearing.around, step * kStep - 90}, {bearing.around, (step + 1) * kStep - 90});
    painter.setOpacity(0.25);
    paintEdgedLines(painter, farSide, color, 1);
    painter.setOpacity(0.7);
    paintEdgedLines(painter, nearSide, color, 1);

    painter.setOpacity(inFront(arrow.from) ? 1 : 0.6);
    const QLineF shaft(place(arrow.from * 0.5F), place(arrow.from));
    QList<QLineF> lines{shaft};
    for (const qreal turn : {-26, 26})
        lines.append(
            QLineF::fromPolar(std::min(12.0, shaft.length() / 2), shaft.angle() + turn).translated(shaft.p1()));
    paintEdgedLines(painter, lines, color, 2.4);
    paintEmblem(painter, arrow.emblem, shaft.p2(), 15 + 4 * glm::dot(arrow.from, axes[2]));
    painter.setOpacity(1);
    const bool onLeft = shaft.dx() < 0;
    paintTag(painter, tr("Around %1°, height %2°").arg(qRound(bearing.around)).arg(qRound(bearing.height)),
             shaft.p2() + QPointF(onLeft ? -24 : 24, -12), onLeft ? Qt::TopRightCorner : Qt::TopLeftCorner, rect());
}

void ViewOverlay::paintPointerMark(QPainter& painter) const {
    const PointerMark& mark = pointerMark_;
    if (mark.ring) {
        painter.setBrush(Qt::NoBrush);
        for (const auto& [color, thickness] :
             {std::pair<QColor, qreal>{kMarkShadow, 7}, {Qt::white, 5}, {*mark.ring, 3.4}}) {
            painter.setPen(QPen(color, thickness));
            painter.drawEllipse(mark.place, kBrushRingRadius, kBrushRingRadius);
        }
    }
    if (!mark.remark.isEmpty()) paintTag(painter, mark.remark, mark.place + QPointF(18, 16), Qt::TopLeftCorner, rect());
}

} // namespace inkfrost
