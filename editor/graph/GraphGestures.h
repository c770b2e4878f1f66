#pragma once

#include <QPointF>
#include <memory>

#include "editor/graph/Wiring.h"

class QPainter;

namespace inkfrost {

class GraphView;
struct NodeSpot;
class NodeItem;

struct GraphPointer {
    QPointF scene, view;
    Qt::KeyboardModifiers modifiers;
};

/// What happens between a press and its release. It ends with one of `click`, `drop` and `cancel`.
/// What it previews in the view's `gestureEdit` is committed after `drop`.
class GraphGesture {
public:
    virtual ~GraphGesture() = default;
    /// Called once the pointer has gone far enough for it not to be a click.
    virtual void drag(const GraphPointer&) {}
    virtual void drop(const GraphPointer&) {}
    virtual void click(const GraphPointer&) {}
    virtual void cancel() {}
    /// Draws over the graph, in the scene's coordinates.
    virtual void paint(QPainter&) const {}
    /// Whether the view moves on when the pointer passes its edge.
    virtual bool scrolls() const { return true; }
};

/// Chooses the gesture for a press of the left button, by what lies under it.
std::unique_ptr<GraphGesture> gestureAt(GraphView& view, const GraphPointer& press);
/// Draws a new wire from a socket, or lifts the one that arrives there.
std::unique_ptr<GraphGesture> wireGesture(GraphView& view, const NodeItem& item, const NodeSpot& socket);

} // namespace inkfrost
