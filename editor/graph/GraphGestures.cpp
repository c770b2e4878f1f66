#include "editor/graph/GraphGestures.h"

#include <QPainter>

#include "editor/document/NodeSelection.h"
#include "editor/document/Tabs.h"
#include "editor/graph/GraphScene.h"
#include "editor/graph/GraphView.h"
#include "editor/graph/Notes.h"
#include "editor/graph/ValueEditor.h"
#include "editor/io/Conversions.h"
#include "editor/widgets/InlineEditor.h"
#include "editor/widgets/Theme.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

bool addsToSelection(const GraphPointer& pointer) {
    return pointer.modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
}

/// Selects the nodes that a box touches, or with a click the wire under the pointer.
class BoxGesture : public GraphGesture {
public:
    BoxGesture(GraphView& view, const GraphPointer& press)
        : view_(view), box_(press.scene, press.scene), before_(view.context().selection.nodes()) {}

    void drag(const GraphPointer& pointer) override {
        box_.setBottomRight(pointer.scene);
        std::vector<std::string> ids;
        for (const NodeItem* item : view_.graph().nodeItems()) {
            const bool kept = addsToSelection(pointer) && std::ranges::find(before_, item->id()) != before_.end();
            if (kept || item->frame().intersects(box_.normalized())) ids.push_back(item->id());
        }
        view_.context().selection.select(ids);
        view_.viewport()->update();
    }

    void click(const GraphPointer& pointer) override {
        if (addsToSelection(pointer)) return;
        view_.context().selection.select({});
        view_.graph().pickWire(view_.wireAt(pointer.scene));
    }

    void cancel() override { view_.context().selection.select(before_); }

    void paint(QPainter& painter) const override {
        QColor fill = theme::kAccent;
        fill.setAlpha(24);
        painter.setBrush(fill);
        painter.setPen(QPen(theme::kAccent, 0));
        if (!box_.isNull()) painter.drawRect(box_.normalized());
    }

private:
    GraphView& view_;
    QRectF box_;
    std::vector<std::string> before_;
};

/// Selects a node and moves the selection. A node with no wires that is dropped on a wire is put into it.
class MoveGesture : public GraphGesture {
public:
    /// `onClick` is for the node's buttons, from which it can still be dragged.
    MoveGesture(GraphView& view, std::string id, const GraphPointer& press, std::function<void()> onClick)
        : view_(view),

          id_(std::move(id)),
          start_(press.scene),
          onClick_(std::move(onClick)) {}

    void drag(const GraphPointer& pointer) override {
        if (origins_.empty()) pickUp(pointer);
        const auto grabbed = origins_.find(id_);
        if (grabbed == origins_.end()) return;
        const QPointF shift = snapped(grabbed->second + pointer.scene - start_) - grabbed->second;
        view_.gestureEdit().preview([&](Material& material) {
            for (Node& node : material.nodes) {
                const auto origin = origins_.find(node.id);
                if (origin != origins_.end()) node.position = toPlace(origin->second + shift);
            }
        });
        if (loose_) view_.graph().pickWire(wireUnderNode());
    }

    void drop(const GraphPointer&) override {
        const std::optional<InputId> target = view_.graph().pickedWire();
        view_.graph().pickWire({});
        if (!loose_ || !target) return;
        const std::string source = view_.graph().wire(*target)->course().source.node;
        view_.gestureEdit().preview([&](Material& material) {
            if (insertIntoWire(material, id_, *target)) makeRoom(material, id_, source, target->node);
        });
        view_.gestureEdit().setLabel(GraphView::tr("Insert Node"));
    }

    void click(const GraphPointer& pointer) override {
        if (onClick_) return onClick_();
        std::vector<std::string> ids;
        if (addsToSelection(pointer)) ids = view_.context().selection.nodes();
        if (std::erase(ids, id_) == 0) ids.push_back(id_);
        view_.context().selection.select(ids);
    }

    void cancel() override { view_.graph().pickWire({}); }

private:
    void pickUp(const GraphPointer& pointer) {
        view_.gestureEdit().setLabel(GraphView::tr("Move Nodes"));
        std::vector<std::string> ids = view_.context().selection.nodes();
        if (std::ranges::find(ids, id_) == ids.end()) {
            if (!addsToSelection(pointer)) ids.clear();
            ids.push_back(id_);
            view_.context().selection.select(ids);
        }
        for (const std::string& id : ids) {
            if (const NodeItem* item = view_.graph().nodeItem(id)) origins_[id] = item->pos();
        }
        loose_ = ids.size() == 1 && !hasWires(view_.context().tabs.front().material(), id_);
    }

    std::optional<InputId> wireUnderNode() const {
        const NodeItem* item = view_.graph().nodeItem(id_);
        if (!item) return {};
        // Only the node's middle counts, or it could not be put down anywhere in a busy graph.
        const qreal aside = item->content().width / 2 - 25;
        const QRectF middle = item->frame().adjusted(aside, 0, -aside, 0);
        std::vector<WireItem*> wires = view_.graph().wiresThrough(middle);
        std::ranges::stable_sort(wires, {}, [&](const WireItem* wire) {
            return std::abs((wire->course().from.y() + wire->course().to.y()) / 2 - middle.top());
        });
        for (const WireItem* wire : wires) {
            Material trial = view_.context().tabs.front().material();
            if (insertIntoWire(trial, id_, wire->target())) return wire->target();
        }
        return {};
    }

    GraphView& view_;

    std::string id_;
    QPointF start_;
    std::function<void()> onClick_;
    std::map<std::string, QPointF> origins_;
    bool loose_ = false;
};

/// Drags a slider on a node, or with a click lays a text box over it.
class SliderGesture : public GraphGesture {
public:
    SliderGesture(GraphView& view, const NodeItem& item, const NodeSpot& spot, const GraphPointer& press)
        : view_(view),

          value_(item.rowOf(spot)->value),
          field_(spot.field),
          place_(view.mapFromScene(item.rectOf(spot)).boundingRect()),
          drag_(value_.scale(), value_.number(field_), press.view.x(), place_.width()) {}

    void drag(const GraphPointer& pointer) override {
        view_.gestureEdit().setLabel(editor().stepLabel());
        editor().preview(view_.gestureEdit(),
                         value_.withNumber(field_, drag_.moveTo(pointer.view.x(), pointer.modifiers)));
    }

    void click(const GraphPointer&) override {
        QRect place(0, 0, std::max(place_.width(), 64), std::max(place_.height(), 22));
        place.moveCenter(place_.center() + view_.viewport()->pos());
        auto* box =
            new InlineEditor(&view_, place, toQString(numberText(value_.number(field_))),
                             [view = &view_, value = value_, field = field_, editor = editor()](const QString& typed) {
                                 const std::optional<float> number = value.scale().read(typed);
                                 if (number) return editor.set(value.withNumber(field, *number));
                                 view->say(GraphView::tr("“%1” is not a number.").arg(typed));
                             });
        box->bindTo(view_.context().tabs.front());
    }

    bool scrolls() const override { return false; }

private:
    ValueEditor editor() const { return {view_.context(), value_, &view_}; }

    GraphView& view_;

    EditableValue value_;
    int field_;
    QRect place_;
    NumberDrag drag_;
};

/// What a click on this part of a node does; nothing if it only selects.
std::function<void()> buttonAction(GraphView& view, const NodeItem& item, const NodeSpot& spot) {
    using Part = NodeSpot::Part;
    const GraphContext& context = view.context();
    const std::string& id = item.id();
    if (spot.part == Part::Fold) {
        return [&context, id, collapse = !item.content().collapsed] {
            context.tabs.front().edit(collapse ? GraphView::tr("Collapse") : GraphView::tr("Expand"),
                                      [&](Material& material) {
                                          if (Node* node = material.node(id)) node->collapsed = collapse;
                                      });
        };
    }
    if (spot.part == Part::More) {
        return [&view, id] {
            view.context().selection.select({id});
            view.graph().setUnfolded(id, !view.graph().isUnfolded(id));
        };
    }
    const NodeRow* row = item.rowOf(spot);
    if (!row) return {};
    if (spot.part == Part::Eye) {
        return [&context, output = Link{id, row->port}] {
            context.selection.previewOutput(context.selection.previewedOutput() == output ? std::nullopt
                                                                                          : std::optional(output));
        };
    }
    const ValueEditor editor(context, row->value, &view);
    const QPoint below = view.viewport()->mapToGlobal(view.mapFromScene(item.rectOf(spot).bottomLeft()));
    if (spot.part == Part::Field) return [editor, below] { editor.activate(below); };
    if (spot.part == Part::Button) return [editor, below] { editor.activateButton(below); };
    if (spot.part == Part::Mark) return [editor] { editor.editParameter(); };
    return {};
}

} // namespace

std::unique_ptr<GraphGesture> gestureAt(GraphView& view, const GraphPointer& press) {
    const auto [item, spot] = view.graph().nodeAt(press.scene, view.zoom());
    if (const auto note = noteAt(view.context().tabs.front().material(), press.scene); note && !item)
        return noteGesture(view, *note, press);
    view.graph().pickNote({});
    if (!item) return std::make_unique<BoxGesture>(view, press);
    if (spot.part == NodeSpot::Part::Socket) return wireGesture(view, *item, spot);
    if (spot.part == NodeSpot::Part::Field && item->rowOf(spot)->value.numberCount() > 0) {
        return std::make_unique<SliderGesture>(view, *item, spot, press);
    }
    return std::make_unique<MoveGesture>(view, item->id(), press, buttonAction(view, *item, spot));
}

} // namespace inkfrost
