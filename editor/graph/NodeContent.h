#pragma once

#include <QColor>

#include "editor/graph/EditableValue.h"
#include "editor/graph/GraphContext.h"

namespace inkfrost {

inline constexpr qreal kNodeWidth = 200, kNodeHeader = 26, kNodeRowHeight = 22, kBendWidth = 40;

struct NodeRow {
    /// A `Socket` is an input with nothing to edit. `More` shows and hides the advanced inputs.
    enum class Kind { Output, Socket, Value, More };
    Kind kind = Kind::Socket;
    std::string port;
    QString label, help;
    ValueType type = ValueType::Number;
    bool hasSocket = false;
    std::optional<Link> source;
    /// Only for `Kind::Value`.
    EditableValue value;
    /// A node's only output shares the header, and has a `top` of 0.
    qreal top = 0, height = kNodeRowHeight, width = kNodeWidth;
    bool operator==(const NodeRow&) const = default;

    QRectF rect() const { return {0, top, kNodeWidth, height}; }
    /// Where its value is drawn, and the mark that exposes it.
    QRectF valueRect() const { return rect().adjusted(10, 1.5, -18, -1.5); }
    QRectF markRect() const { return {kNodeWidth - 18, top, 17, height}; }
    QRectF eyeRect() const { return {top == 0 ? kNodeWidth - 30 : 8, top + height / 2 - 9, 18, 18}; }
    QPointF socket() const { return {kind == Kind::Output ? width : 0, top + height / 2}; }
};

/// What a node shows, laid out from top to bottom.
struct NodeContent {
    QString title, help;
    QColor tint;
    bool muted = false, collapsed = false;
    /// It shows a parameter, a ramp or a texture, which can change while the node does not.
    bool showsShared = false;
    std::vector<NodeRow> rows;
    qreal width = kNodeWidth, height = kNodeHeader;
    bool operator==(const NodeContent&) const = default;

    /// A Reroute, which shows nothing but its two sockets.
    bool isBend() const { return width == kBendWidth; }
    const NodeRow* input(std::string_view port) const;
    const NodeRow* output(std::string_view port) const;
};

/// Advanced inputs that the node leaves alone are folded behind a `More` row, unless `unfolded`.
NodeContent describeNode(const GraphContext& context, const Node& node, bool unfolded);
/// The colour of a category's headers.
QColor categoryTint(std::string_view category);
/// "a colour", "a number" and so on.
QString typePhrase(ValueType type);

} // namespace inkfrost
