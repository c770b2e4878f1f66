#include <QPainter>

#include "editor/document/Tabs.h"
#include "editor/graph/GraphGestures.h"
#include "editor/graph/GraphScene.h"
#include "editor/graph/GraphView.h"
#include "editor/widgets/Theme.h"

namespace inkfrost {
namespace {

class WireGesture : public GraphGesture {
public:
    WireGesture(GraphView& view, WireEnd fixed, std::optional<InputId> lifted)
        : view_(view), fixed_(std::move(fixed)), lifted_(std::move(lifted)) {}

    void drag(const GraphPointer& pointer) override {
        GraphScene& graph = view_.graph();
        if (!tip_) graph.setLooseEnd(LooseEnd{typeAt(material(), fixed_), fixed_.output});
        showLifted(false);
        aim(pointer.scene);
        const NodeItem* item = partner_ && fault_.isEmpty() ? graph.nodeItem(partner_->node) : nullptr;
        tip_ = item ? item->anchor(partner_->port, partner_->output) : pointer.scene;
        view_.hint(fault_);
        view_.viewport()->update();
    }

    void drop(const GraphPointer& pointer) override {
        cancel();
        if (!fault_.isEmpty()) return view_.say(fault_);
        if (!partner_ && !lifted_) {
            if (!overOwnNode_) view_.offerNodes(pointer.scene, fixed_);
            return;
        }
        if (partner_ && lifted_ == InputId{partner_->node, partner_->port}) return;
        view_.gestureEdit().setLabel(partner_ ? GraphView::tr("Connect") : GraphView::tr("Disconnect"));
        view_.gestureEdit().preview([&](Material& material) {
            if (lifted_) resetInput(material, *lifted_);
            if (partner_) join(material, fixed_, *partner_);
        });
    }

    void cancel() override {
        showLifted(true);
        view_.graph().setLooseEnd({});
        view_.hint({});
        // An input that the wire went to shows anyway, once it is wired.
        for (const std::string& id : std::exchange(unfolded_, {})) view_.graph().setUnfolded(id, false);
    }

    void paint(QPainter& painter) const override {
        const NodeItem* item = view_.graph().nodeItem(fixed_.node);
        if (!tip_ || !item) return;
        const QPointF root = item->anchor(fixed_.port, fixed_.output);
        const QColor color = fault_.isEmpty() ? socketColor(typeAt(material(), fixed_)) : theme::kError;
        painter.strokePath(fixed_.output ? wirePath(root, *tip_) : wirePath(*tip_, root),
                           QPen(color, 2.5, fault_.isEmpty() ? Qt::SolidLine : Qt::DashLine));
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        painter.drawEllipse(*tip_, 4.5, 4.5);
    }

private:
    const Material& material() const { return view_.context().tabs.front().material(); }

    void showLifted(bool shown) {
        if (WireItem* wire = lifted_ ? view_.graph().wire(*lifted_) : nullptr) wire->setVisible(shown);
    }

    /// Finds the port that a drop here would join, or why it would join none.
    void aim(QPointF point) {
        partner_.reset();
        fault_.clear();
        const auto [item, spot] = view_.graph().nodeAt(point, view_.zoom());
        const NodeRow* row = item ? item->rowOf(spot) : nullptr;
        const bool onSocket = spot.part == NodeSpot::Part::Socket;
        overOwnNode_ = item && item->id() == fixed_.node;
        if (!item) return;
        const bool output = row && row->kind == NodeRow::Kind::Output;
        if (overOwnNode_ && (!row || !onSocket || output == fixed_.output)) return;
        if (row && row->kind != NodeRow::Kind::More && (onSocket || output != fixed_.output)) {
            partner_ = WireEnd{item->id(), row->port, output};
            fault_ = whyNotJoined(material(), fixed_, *partner_);
            return;
        }
        if (row && row->kind == NodeRow::Kind::More && fixed_.output && !view_.graph().isUnfolded(item->id())) {
            unfolded_.push_back(item->id());
            view_.graph().setUnfolded(item->id(), true);
        }
        partner_ = bestPartner(material(), fixed_, item->id());
        if (!partner_) fault_ = whyNothingFits(*item);
    }

    QString whyNothingFits(const NodeItem& item) const {
        const LooseEnd end{typeAt(material(), fixed_), fixed_.output};
        for (const NodeRow& row : item.content().rows) {
            const bool output = row.kind == NodeRow::Kind::Output;
            if (row.hasSocket && output != fixed_.output && end.suits(row.type)) {
                return whyNotJoined(material(), fixed_, {item.id(), row.port, output});
            }
        }
        return (fixed_.output ? GraphView::tr("%1 has no input that takes %2.")
                              : GraphView::tr("%1 has no output that gives %2."))
            .arg(item.content().title, typePhrase(end.type));
    }

    GraphView& view_;
    WireEnd fixed_;
    /// The input that the wire was lifted from. It stays wired until the drop.
    std::optional<InputId> lifted_;
    std::optional<QPointF> tip_;
    std::optional<WireEnd> partner_;
    QString fault_;
    /// The nodes that the wire opened as it passed.
    std::vector<std::string> unfolded_;
    bool overOwnNode_ = false;
};

} // namespace

std::unique_ptr<GraphGesture> wireGesture(GraphView& view, const NodeItem& item, const NodeSpot& socket) {
    const NodeRow& row = *item.rowOf(socket);
    if (row.source) {
        return std::make_unique<WireGesture>(view, WireEnd{row.source->node, row.source->port},
                                             InputId{item.id(), row.port});
    }
    return std::make_unique<WireGesture>(view, WireEnd{item.id(), row.port, row.kind == NodeRow::Kind::Output},
                                         std::nullopt);
}

} // namespace inkfrost
