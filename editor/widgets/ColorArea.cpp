#include "editor/widgets/ColorArea.h"

#include <QKeyEvent>
#include <QPainter>

namespace inkfrost {

void paintColorChip(QPainter& painter, const QRectF& box, const QBrush& color, qreal radius) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    if (!color.isOpaque()) {
        QImage squares(2, 2, QImage::Format_RGB32);
        squares.fill(0xffb4b4b4);
        squares.setPixel(0, 0, 0xff707070);
        squares.setPixel(1, 1, 0xff707070);
        painter.setBrush(squares.scaled(8, 8));
        painter.drawRoundedRect(box, radius, radius);
    }
    painter.setBrush(color);
    painter.drawRoundedRect(box, radius, radius);
    painter.restore();
}

ColorArea::ColorArea(Kind kind, QWidget* parent) : QWidget(parent), kind_(kind) {
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
    if (kind == Kind::Shade) {
        setObjectName("colorShade");
        setToolTip(tr("Saturation from left to right, and brightness from bottom to top"));
        setMinimumSize(60, 48);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    } else {
        setObjectName(kind == Kind::Hue ? "colorHue" : "colorAlpha");
        setToolTip(kind == Kind::Hue ? tr("Hue") : tr("Opacity"));
        setFixedWidth(14);
    }
    setAccessibleName(toolTip());
}

QSize ColorArea::sizeHint() const {
    return kind_ == Kind::Shade ? QSize(150, 90) : QSize(14, 90);
}

void ColorArea::setHsva(glm::vec4 hsva) {
    hsva_ = hsva;
    update();
}

QPointF ColorArea::marker() const {
    if (kind_ == Kind::Shade) return {hsva_.y, 1 - hsva_.z};
    return {0.5, kind_ == Kind::Hue ? hsva_.x : 1 - hsva_.a};
}

void ColorArea::moveMarker(QPointF marker) {
    const auto x = static_cast<float>(std::clamp(marker.x(), 0., 1.));
    const auto y = static_cast<float>(std::clamp(marker.y(), 0., 1.));
    glm::vec4 hsva = hsva_;
    if (kind_ == Kind::Shade) hsva = {hsva.x, x, 1 - y, hsva.a};
    if (kind_ == Kind::Hue) hsva.x = y;
    if (kind_ == Kind::Alpha) hsva.a = 1 - y;
    Q_EMIT moved(hsva);
}

void ColorArea::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (!isEnabled()) painter.setOpacity(0.3);
    QLinearGradient down(0, 0, 0, height());
    if (kind_ == Kind::Shade) {
        QLinearGradient across(0, 0, width(), 0);
        across.setStops({{0, Qt::white}, {1, QColor::fromHsvF(hsva_.x, 1, 1)}});
        paintColorChip(painter, rect(), across);
        down.setStops({{0, QColor(0, 0, 0, 0)}, {1, Qt::black}});
        painter.setPen(Qt::NoPen);
        painter.setBrush(down);
        painter.drawRoundedRect(rect(), 3, 3);
    } else {
        if (kind_ == Kind::Hue)
            for (int sixth = 0; sixth <= 6; ++sixth)
                down.setColorAt(sixth / 6., QColor::fromHsv(sixth % 6 * 60, 255, 255));
        else
            for (const float end : {0.F, 1.F})
                down.setColorAt(end, QColor::fromHsvF(hsva_.x, hsva_.y, hsva_.z, 1 - end));
        paintColorChip(painter, rect(), down);
    }

    const QPointF centre(marker().x() * width(), marker().y() * height());
    const QColor ring = hasFocus() ? palette().highlight().color().lighter(150) : QColor(Qt::white);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 170), 3.2), QPen(ring, 1.6)}) {
        painter.setPen(pen);
        if (kind_ == Kind::Shade)
            painter.drawEllipse(centre, 4.5, 4.5);
        else
            painter.drawRoundedRect(QRectF(1.5, std::clamp(centre.y(), 4., height() - 4.) - 2.5, width() - 3, 5), 2, 2);
    }
}

void ColorArea::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) return;
    dragging_ = true;
    mouseMoveEvent(event);
}

void ColorArea::mouseMoveEvent(QMouseEvent* event) {
    if (dragging_) moveMarker({event->position().x() / (width() - 1), event->position().y() / (height() - 1)});
}

void ColorArea::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && std::exchange(dragging_, false)) Q_EMIT released();
}

void ColorArea::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const QPointF way((key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up));
    if (way.isNull()) return QWidget::keyPressEvent(event);
    moveMarker(marker() + way * (event->modifiers() & Qt::ShiftModifier ? 0.1 : 0.01));
}

void ColorArea::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat() && !dragging_) Q_EMIT released();
}

void ColorArea::focusOutEvent(QFocusEvent* event) {
    if (!dragging_) Q_EMIT released();
    QWidget::focusOutEvent(event);
}

} // namespace inkfrost
