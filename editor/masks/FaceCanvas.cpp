#include "editor/masks/FaceCanvas.h"

#include <QMouseEvent>
#include <QPainter>
#include "editor/widgets/Theme.h"

namespace inkfrost {

FaceCanvas::FaceCanvas(FaceKeys keys, QWidget* parent)
    : QWidget(parent), keys_(std::move(keys)), shade_(FaceKeys::kSide, FaceKeys::kSide, QImage::Format_RGB32) {
    setObjectName("faceCanvas");
    setAccessibleName(tr("The face and its shadow"));
    setFixedSize(FaceKeys::kSide, FaceKeys::kSide);
    setMouseTracking(true);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::CrossCursor);
}

void FaceCanvas::setKeys(FaceKeys keys) {
    keys_ = std::move(keys);
    showKey(key_);
}

void FaceCanvas::setPortrait(QImage portrait) {
    portrait_ = std::move(portrait);
    update();
}

void FaceCanvas::shadeWhere(const std::function<bool(int, int)>& dark) {
    for (int y = 0; y < FaceKeys::kSide; ++y) {
        auto* pixels = reinterpret_cast<QRgb*>(shade_.scanLine(y));
        for (int x = 0; x < FaceKeys::kSide; ++x) pixels[x] = dark(x, y) ? qRgb(140, 125, 190) : qRgb(255, 255, 255);
    }
    update();
}

void FaceCanvas::showKey(int key) {
    key_ = key;
    shadeWhere([this](int x, int y) { return !keys_.isLit(key_, x, y); });
}

void FaceCanvas::showSweep(const Mask& map, float degrees) {
    shadeWhere([&](int x, int y) {
        return faceMapDegrees(map.sample(glm::vec2(x + 0.5F, FaceKeys::kSide - y - 0.5F) / float(FaceKeys::kSide))) <
               degrees;
    });
}

void FaceCanvas::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.fillRect(rect(), theme::kDimText);
    painter.drawImage(rect(), portrait_);
    painter.setCompositionMode(QPainter::CompositionMode_Multiply);
    painter.drawImage(rect(), shade_);
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    painter.setPen(theme::kCanvas);
    if (underMouse()) painter.drawEllipse(QPointF(pointer_.x, pointer_.y), radius_, radius_);
}

void FaceCanvas::mousePressEvent(QMouseEvent* event) {
    pointer_ = {event->position().x(), event->position().y()};
    if (event->buttons() == event->button()) Q_EMIT strokeBegan();
    mouseMoveEvent(event);
}

void FaceCanvas::mouseMoveEvent(QMouseEvent* event) {
    const glm::vec2 from = std::exchange(pointer_, {event->position().x(), event->position().y()});
    if (event->buttons() == Qt::NoButton) return update();
    keys_.paint(key_, from, pointer_, radius_, paintsLight_ != event->buttons().testFlag(Qt::RightButton));
    showKey(key_);
}

void FaceCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::NoButton) Q_EMIT strokeEnded();
}

} // namespace inkfrost
