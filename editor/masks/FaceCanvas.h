#pragma once

#include <QImage>
#include <QWidget>
#include "renderer/mask/FaceKeys.h"

namespace inkfrost {

/// The face from the front, under the shadow of one key, which the pointer paints.
class FaceCanvas : public QWidget {
    Q_OBJECT
public:
    explicit FaceCanvas(FaceKeys keys, QWidget* parent = nullptr);

    const FaceKeys& keys() const { return keys_; }
    void setKeys(FaceKeys keys);
    void setPortrait(QImage portrait);
    void showKey(int key);
    /// Shows where a face map is in shadow at this angle, until the next `showKey` or stroke.
    void showSweep(const Mask& map, float degrees);
    /// The right button paints the other.
    void setPaintsLight(bool light) { paintsLight_ = light; }
    /// In the keys' pixels.
    void setBrushRadius(float radius) { radius_ = radius; }

Q_SIGNALS:
    void strokeBegan();
    void strokeEnded();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void shadeWhere(const std::function<bool(int x, int y)>& dark);

    FaceKeys keys_;
    QImage portrait_, shade_;
    int key_ = 0;
    bool paintsLight_ = false;
    float radius_ = 1;
    glm::vec2 pointer_{0};
};

} // namespace inkfrost
