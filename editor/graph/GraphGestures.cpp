#include "editor/graph/GraphGestures.h"

#include <QPainter>

#include "editor/document/Workspace.h"
#include "editor/graph/GraphScene.h"
#include "editor/graph/GraphView.h"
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

/// Selects the cards that a box touches, or with a click the wire under the pointer.
class BoxGesture : public GraphGesture {
public:
    BoxGesture(GraphView& view, const GraphPointer& press)
        : view_(view), box_(press.scene, press.scene), before_(view.workspace().selectedNodes()) {}

    void drag(const GraphPointer& pointer) override {
        box_.setBottomRight(pointer.scene);
        std::vector<std::string> ids;
        for (const NodeCard* card : view_.graph().cards()) {
            const bool kept = addsToSelection(pointer) && std::ranges::find(before_, card->id()) != before_.end();
            if (kept || card->frame().intersects(box_.normalized())) ids.push_back(card->id());
        }
        view_.workspace().selectNodes(ids);
        view_.viewport()->update();
    }

    void click(const GraphPointer& pointer) override {
        if (addsToSelection(pointer)) return;
        view_.workspace().selectNodes({});
        view_.graph().pickWire(view_.wireAt(pointer.scene));
    }

    void cancel() override { view_.workspace().selectNodes(before_); }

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

/// Selects a card and moves the selection. A card with no wires that is dropped on one is put into it.
class MoveGesture : public GraphGesture {
public:
    /// `onClick` is for the card's buttons, from which it can still be dragged.
    MoveGesture(GraphView& view, std::string id, const GraphPointer& press, std::function<void()> onClick)
        : view_(view),
          document_(&view.workspace().document()),
          id_(std::move(id)),
          start_(press.scene),
          onClick_(std::move(onClick)) {}

    void drag(const GraphPointer& pointer) override {
        if (origins_.empty()) pickUp(pointer);
        const auto grabbed = origins_.find(id_);
        if (grabbed == origins_.end()) return;
        const QPointF shift = snapped(grabbed->second + pointer.scene - start_) - grabbed->second;
        document_->preview([&](Material& material) {
            for (Node& node : material.nodes) {
                const auto origin = origins_.find(node.id);
                if (origin != origins_.end()) node.position = toPlace(origin->second + shift);
            }
        });
        if (loose_) view_.graph().pickWire(wireUnderCard());
    }

    void drop(const GraphPointer&) override {
        const std::optional<InputId> target = view_.graph().pickedWire();
        view_.graph().pickWire({});
        if (!loose_ || !target) return document_->commit(GraphView::tr("Move Nodes"));
        const std::string source = view_.graph().wire(*target)->course().source.node;
        document_->preview([&](Material& material) {
            if (insertIntoWire(material, id_, *target)) makeRoom(material, id_, source, target->node);
        });
        document_->commit(GraphView::tr("Insert Node"));
    }

    void click(const GraphPointer& pointer) override {
        if (onClick_) return onClick_();
        std::vector<std::string> ids;
        if (addsToSelection(pointer)) ids = view_.workspace().selectedNodes();
        if (std::erase(ids, id_) == 0) ids.push_back(id_);
        view_.workspace().selectNodes(ids);
    }

    void cancel() override {
        view_.graph().pickWire({});
        if (document_) document_->cancel();
    }

private:
    void pickUp(const GraphPointer& pointer) {
        std::vector<std::string> ids = view_.workspace().selectedNodes();
        if (std::ranges::find(ids, id_) == ids.end()) {
            if (!addsToSelection(pointer)) ids.clear();
            ids.push_back(id_);
            view_.workspace().selectNodes(ids);
        }
        for (const std::string& id : ids) {
            if (const NodeCard* card = view_.graph().card(id)) origins_[id] = card->pos();
        }
        loose_ = ids.size() == 1 && !hasWires(document_->material(), id_);
    }

    std::optional<InputId> wireUnderCard() const {
        const NodeCard* card = view_.graph().card(id_);
        if (!card) return {};
        // Only the card's middle counts, or it could not be put down anywhere in a busy graph.
        const QRectF middle = card->frame().adjusted(kCardWidth / 2 - 25, 0, 25 - kCardWidth / 2, 0);
        std::vector<WireItem*> wires = view_.graph().wiresThrough(middle);
        std::ranges::stable_sort(wires, {}, [&](const WireItem* wire) {
            return std::abs((wire->course().from.y() + wire->course().to.y()) / 2 - middle.top());
        });
        for (const WireItem* wire : wires) {
            Material trial = document_->material();
            if (insertIntoWire(trial, id_, wire->target())) return wire->target();
        }
        return {};
    }

    GraphView& view_;
    QPointer<Document> document_;
    std::string id_;
    QPointF start_;
    std::function<void()> onClick_;
    std::map<std::string, QPointF> origins_;
    bool loose_ = false;
};

/// Drags a slider on a card, or with a click lays a text box over it.
class SliderGesture : public GraphGesture {
public:
    SliderGesture(GraphView& view, const NodeCard& card, const CardSpot& spot, const GraphPointer& press)
        : view_(view),
          document_(&view.workspace().document()),
          value_(card.rowOf(spot)->value),
          field_(spot.field),
          place_(view.mapFromScene(card.rectOf(spot)).boundingRect()),
          drag_(value_.scale(), value_.number(field_), press.view.x(), place_.width()) {}

    void drag(const GraphPointer& pointer) override {
        editor().preview(value_.withNumber(field_, drag_.moveTo(pointer.view.x(), pointer.modifiers)));
    }

    void drop(const GraphPointer&) override { editor().commit(); }

    void click(const GraphPointer&) override {
        QRect place(0, 0, std::max(place_.width(), 64), std::max(place_.height(), 22));
        place.moveCenter(place_.center() + view_.viewport()->pos());
        new InlineEditor(&view_, place, toQString(numberText(value_.number(field_))),
                         [view = &view_, value = value_, field = field_, editor = editor()](const QString& typed) {
                             const std::optional<float> number = value.scale().read(typed);
                             if (number) return editor.set(value.withNumber(field, *number));
                             view->say(GraphView::tr("“%1” is not a number.").arg(typed));
                         });
    }

    void cancel() override {
        if (document_) document_->cancel();
    }

    bool scrolls() const override { return false; }

private:
    ValueEditor editor() const { return {view_.workspace(), value_, &view_}; }

    GraphView& view_;
    QPointer<Document> document_;
    EditableValue value_;
    int field_;
    QRect place_;
    NumberDrag drag_;
};

/// What a click on this part of a card does; nothing if it only selects.
std::function<void()> buttonAction(GraphView& view, const NodeCard& card, const CardSpot& spot) {
    using Part = CardSpot::Part;
    Workspace& workspace = view.workspace();
    const std::string& id = card.id();
    if (spot.part == Part::Fold) {
        return [&workspace, id, collapse = !card.content().collapsed] {
            workspace.document().edit(collapse ? GraphView::tr("Collapse") : GraphView::tr("Expand"),
                                      [&](Material& material) {
                                          if (Node* node = material.node(id)) node->collapsed = collapse;
                                      });
        };
    }
    if (spot.part == Part::More) {
        return [&view, id] {
            view.workspace().selectNodes({id});
            view.graph().setUnfolded(id, !view.graph().isUnfolded(id));
        };
    }
    const CardRow* row = card.rowOf(spot);
    if (!row) return {};
    if (spot.part == Part::Eye) {
        return [&workspace, output = Link{id, row->port}] {
            workspace.previewOutput(workspace.previewedOutput() == output ? std::nullopt : std::optional(output));
        };
    }
    const ValueEditor editor(workspace, row->value, &view);
    const QPoint below = view.viewport()->mapToGlobal(view.mapFromScene(card.rectOf(spot).bottomLeft()));
    if (spot.part == Part::Field) return [editor, below] { editor.activate(below); };
    if (spot.part == Part::Button) return [editor, below] { editor.activateButton(below); };
    if (spot.part == Part::Mark) return [editor] { editor.editParameter(); };
    return {};
}

} // namespace

std::unique_ptr<GraphGesture> gestureAt(GraphView& view, const GraphPointer& press) {
    const auto [card, spot] = view.graph().cardAt(press.scene, view.zoom());
    if (!card) return std::make_unique<BoxGesture>(view, press);
    if (spot.part == CardSpot::Part::Socket) return wireGesture(view, *card, spot);
    if (spot.part == CardSpot::Part::Field && card->rowOf(spot)->value.numberCount() > 0) {
        return std::make_unique<SliderGesture>(view, *card, spot, press);
    }
    return std::make_unique<MoveGesture>(view, card->id(), press, buttonAction(view, *card, spot));
}

} // namespace inkfrost
