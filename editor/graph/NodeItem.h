#pragma once

#include <QCoreApplication>
#include <QGraphicsItem>

#include "editor/graph/NodeContent.h"

namespace inkfrost {

/// A part of a node.
struct NodeSpot {
    enum class Part { None, Body, Fold, Socket, Eye, Field, Button, Mark, More, Fault };
    Part part = Part::None;
    /// An index into the node's rows, or -1.
    int row = -1;
    /// Which slider of a vector or UV.
    int field = 0;
    bool operator==(const NodeSpot&) const = default;
};

/// The end of a wire that is being drawn.
struct LooseEnd {
    ValueType type = ValueType::Number;
    bool fromOutput = true;
    bool operator==(const LooseEnd&) const = default;
    bool suits(ValueType other) const { return fromOutput ? canConvert(type, other) : canConvert(other, type); }
};

/// What a node shows that is not in its material.
struct NodeMarks {
    bool selected = false;
    NodeSpot hovered;
    /// The output that the viewport shows, if it is one of this node's.
    std::string previewed;
    std::vector<Diagnostic> diagnostics;
    /// Sockets that cannot take this wire are dimmed.
    std::optional<LooseEnd> looseEnd;
    bool operator==(const NodeMarks&) const = default;
};

/// A node in the graph. It only draws, and says what lies where: the view handles all input.
class NodeItem : public QGraphicsItem {
    Q_DECLARE_TR_FUNCTIONS(NodeItem)
public:
    explicit NodeItem(std::string id) : id_(std::move(id)) {}

    const std::string& id() const { return id_; }
    const NodeContent& content() const { return content_; }
    /// Returns whether it differs from what was shown.
    bool setContent(NodeContent content);
    const NodeMarks& marks() const { return marks_; }
    template <typename Field, typename To>
    void mark(Field NodeMarks::*field, const To& value) {
        if (marks_.*field == value) return;
        marks_.*field = value;
        followMarks();
    }

    // Points and rectangles are in the scene.
    QRectF frame() const { return {pos(), QSizeF(content_.width, content_.height)}; }
    /// Where a wire meets a port, or the header if the node has no such row.
    QPointF anchor(std::string_view port, bool output) const;
    /// Only sockets can be hit when the node is drawn too small to show its values.
    NodeSpot spotAt(QPointF point, qreal zoom) const;
    QRectF rectOf(const NodeSpot& spot) const;
    /// Null if the spot is on no row.
    const NodeRow* rowOf(const NodeSpot& spot) const;
    QString tooltipOf(const NodeSpot& spot) const;
    QString faultText() const;

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

    /// Below this zoom a node shows only its title and sockets.
    static constexpr qreal kDetailZoom = 0.42;

private:
    void followMarks();
    QRectF faultRect() const { return {0, content_.height + 4, kNodeWidth, faultHeight_}; }
    QColor faultColor() const;
    void paintBody(QPainter& painter, qreal zoom) const;
    void paintHeader(QPainter& painter) const;
    void paintRow(QPainter& painter, int index) const;
    void paintSockets(QPainter& painter) const;

    std::string id_;
    NodeContent content_;
    NodeMarks marks_;
    qreal faultHeight_ = 0;
};

/// The nodes' text, which keeps its proportions at any zoom.
QFont nodeFont(int pixels = 13);

} // namespace inkfrost
