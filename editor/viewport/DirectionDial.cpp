#include "editor/viewport/DirectionDial.h"

#include <QMouseEvent>
#include <algorithm>
#include <cmath>
#include <numbers>

#include "editor/widgets/Theme.h"

namespace inkfrost {
namespace {

constexpr qreal kEmblemRadius = 9;
constexpr qreal kQuarterTurn = std::numbers::pi / 2;
constexpr qreal kRingWidth = DirectionDial::kRingRadius - DirectionDial::kBallRadius;

} // namespace

DirectionDial::DirectionDial(Emblem emblem, QWidget* parent) : QWidget(parent), emblem_(emblem) {
    const int side = 2 * static_cast<int>(kRingRadius + kEmblemRadius);
    setFixedSize(side, side);
    setCursor(Qt::OpenHandCursor);
    setFocusPolicy(Qt::ClickFocus);
    setAttribute(Qt::WA_Hover);
    setAttribute(Qt::WA_NoMousePropagation);
}

void DirectionDial::setDirection(glm::vec3 direction) {
    if (direction == direction_) return;
    direction_ = direction;
    update();
}

QPointF DirectionDial::middle() const {
    return QRectF(rect()).center();
}

QPointF DirectionDial::emblemPlace() const {
    const qreal quarters = std::acos(std::clamp(direction_.z, -1.0F, 1.0F)) / kQuarterTurn;
    const qreal reach = quarters <= 1 ? quarters * kBallRadius : kBallRadius + (quarters - 1) * kRingWidth;
    const qreal angle = std::atan2(direction_.y, direction_.x);
    return middle() + QPointF(std::cos(angle), -std::sin(angle)) * reach;
}

void DirectionDial::dragTo(QPointF place) {
    const QPointF offset = place - middle();
    const qreal reach = std::min(kRingRadius, std::hypot(offset.x(), offset.y()));
    const qreal tilt =
        kQuarterTurn * (reach <= kBallRadius ? reach / kBallRadius : 1 + (reach - kBallRadius) / kRingWidth);
    const qreal angle = std::atan2(-offset.y(), offset.x());
    // Stopping short of straight behind keeps the emblem on the pointer's side of the ring.
    const qreal sideways = std::max(std::sin(tilt), reach > kBallRadius ? 0.02 : 0.0);
    Q_EMIT dragged({sideways * std::cos(angle), sideways * std::sin(angle), std::cos(tilt)});
}

void DirectionDial::end(bool keep) {
    if (!grip_) return;
    grip_.reset();
    setCursor(Qt::OpenHandCursor);
    Q_EMIT ended(keep);
}

bool DirectionDial::event(QEvent* event) {
    const bool key = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
    if (key && grip_) {
        if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) end(false);
        event->accept();
        return true;
    }
    if (event->type() == QEvent::Hide || event->type() == QEvent::WindowDeactivate) end(true);
    return QWidget::event(event);
}

void DirectionDial::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) return;
    Q_EMIT began();
    setCursor(Qt::ClosedHandCursor);
    const bool onEmblem = QLineF(event->position(), emblemPlace()).length() <= kEmblemRadius;
    grip_ = onEmblem ? emblemPlace() - event->position() : QPointF();
    if (!onEmblem) dragTo(event->position());
}

void DirectionDial::mouseMoveEvent(QMouseEvent* event) {
    if (grip_) dragTo(event->position() + *grip_);
}

void DirectionDial::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) end(true);
}

QImage DirectionDial::shadedBall() const {
    const int side = qCeil(2 * kBallRadius * devicePixelRatio());
    const bool sun = emblem_ == Emblem::Sun;
    const QColor dark = sun ? QColor(0x45, 0x48, 0x58) : QColor(0x4a, 0x58, 0x6c);
    const QColor light = sun ? QColor(0xe6, 0xdc, 0xc4) : QColor(0xd8, 0xe6, 0xf2);
    QImage ball(side, side, QImage::Format_ARGB32);
    for (int row = 0; row < side; ++row) {
        auto* pixels = reinterpret_cast<QRgb*>(ball.scanLine(row));
        for (int column = 0; column < side; ++column) {
            const float x = (2 * column + 1.0F) / side - 1, y = 1 - (2 * row + 1.0F) / side;
            const float fromMiddle = std::sqrt(x * x + y * y);
            const float z = std::sqrt(std::max(0.0F, 1 - fromMiddle * fromMiddle));
            const float facing = x * direction_.x + y * direction_.y + z * direction_.z;
            const float lit = std::clamp(sun ? facing * 1.2F : (facing - 0.3F) * 12, 0.0F, 1.0F);
            const auto mixed = [lit](int from, int to) { return static_cast<int>(from + (to - from) * lit); };
            pixels[column] = qRgba(mixed(dark.red(), light.red()), mixed(dark.green(), light.green()),
                                   mixed(dark.blue(), light.blue()),
                                   static_cast<int>(255 * std::clamp((1 - fromMiddle) * side / 2, 0.0F, 1.0F)));
        }
    }
    return ball;
}

void DirectionDial::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const bool lit = underMouse() || grip_;
    painter.setPen(QPen(lit ? theme::kAccent : QColor(255, 255, 255, 40), 1));
    painter.setBrush(QColor(0x17, 0x18, 0x1b, lit ? 170 : 90));
    painter.drawEllipse(middle(), kRingRadius, kRingRadius);
    const QPointF corner(kBallRadius, kBallRadius);
    painter.drawImage(QRectF(middle() - corner, middle() + corner), shadedBall());
    paintEmblem(painter, emblem_, emblemPlace(), kEmblemRadius);
}

} // namespace inkfrost
