#pragma once

#include <QWidget>

namespace inkfrost {

class GraphView;

/// The whole graph in a corner of its view, while part of it is out of sight. A click or a drag goes there.
class Minimap : public QWidget {
    Q_OBJECT
public:
    explicit Minimap(GraphView& view);
    void setWanted(bool wanted);
    /// Call it when the graph, or the view of it, has changed.
    void follow();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QRectF seen() const;
    QTransform fromScene() const;

    GraphView& view_;
    bool wanted_ = true;
};

} // namespace inkfrost
