#pragma once

#include <QTimer>

#include "editor/document/Document.h"
#include "editor/graph/GraphCanvas.h"
#include "editor/graph/GraphContext.h"
#include "editor/graph/GraphGestures.h"

class QLabel;

namespace inkfrost {

class GraphScene;

/// The canvas with a material on it. It turns the pointer's events into gestures, and takes dropped pictures.
class GraphView : public GraphCanvas {
    Q_OBJECT
public:
    GraphView(const GraphContext& context, QWidget* parent);
    ~GraphView() override;

    const GraphContext& context() const { return context_; }
    /// Open from the press of a gesture to its end.
    MaterialEdit& gestureEdit() { return edit_; }
    GraphScene& graph() const { return *graph_; }
    std::optional<InputId> wireAt(QPointF scenePoint) const;
    /// Where something new should go: under the pointer, or in the middle if that is elsewhere.
    QPointF placeForNew() const;

    /// Opens the add menu for a node at `place`. With a wire's `end`, or a whole wire's `target`, it offers only the
    /// nodes that fit there, and wires the one that is chosen.
    void offerNodes(QPointF place, const std::optional<WireEnd>& end = {}, const std::optional<InputId>& target = {});
    /// Shows why something cannot be done beside the pointer, until it is called with no text.
    void hint(const QString& text);
    /// The same for a few seconds, and in the status bar.
    void say(const QString& text);

Q_SIGNALS:
    void menuWanted(QPointF scenePoint);
    /// The selected node or the picked note was double-clicked.
    void activated();

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& area) override;
    void drawForeground(QPainter* painter, const QRectF& area) override;

private:
    void track(const QMouseEvent& event);
    void hover(QPointF scenePoint);
    void continueGesture();
    void cancelGesture();
    void scrollPastEdge();

    GraphContext context_;
    GraphScene* graph_;
    QLabel* hint_;
    QTimer hintTimer_, edgeTimer_;
    GraphPointer pointer_;
    bool pointerInside_ = false;
    /// The button that is down. With no gesture, it pans.
    Qt::MouseButton button_ = Qt::NoButton;
    QPointF pressedAt_;
    bool dragged_ = false;
    std::unique_ptr<GraphGesture> gesture_;
    MaterialEdit edit_;
};

/// Nodes lie on a grid, so that they line up without care.
QPointF snapped(QPointF point);
glm::vec2 toPlace(QPointF point);

} // namespace inkfrost
