#include "editor/graph/Notes.h"

#include <QPainter>
#include "editor/document/NodeSelection.h"
#include "editor/document/Tabs.h"
#include "editor/graph/GraphScene.h"
#include "editor/graph/GraphView.h"
#include "editor/io/Conversions.h"
#include "editor/widgets/Theme.h"

namespace inkfrost {
namespace {

constexpr qreal kNoteTitle = 30, kNoteCorner = 16;
constexpr QSizeF kLeastNote(80, 40);

QRectF cornerOf(const Note& note) {
    return {rectOf(note).bottomRight() - QPointF(kNoteCorner, kNoteCorner), QSizeF(kNoteCorner, kNoteCorner)};
}

class NoteGesture : public GraphGesture {
public:
    NoteGesture(GraphView& view, std::size_t index, const GraphPointer& press)
        : view_(view), index_(index), start_(press.scene) {
        const Note& note = view.context().tabs.front().material().notes[index];
        rect_ = rectOf(note);
        resizes_ = cornerOf(note).contains(start_);
        if (!resizes_ && note.kind == Note::Kind::Frame)
            for (const NodeItem* item : view.graph().nodeItems())
                if (rect_.contains(item->frame().center())) carried_[item->id()] = item->pos();
        view.context().selection.select({});
        view.graph().pickWire({});
        view.graph().pickNote(index);
    }

    void drag(const GraphPointer& pointer) override {
        const QPointF shift = snapped(pointer.scene - start_);
        view_.gestureEdit().setLabel(resizes_ ? GraphView::tr("Resize Note") : GraphView::tr("Move Note"));
        view_.gestureEdit().preview([&](Material& material) {
            Note& note = material.notes[index_];
            if (resizes_)
                note.size = toPlace(QPointF(rect_.width(), rect_.height()) + shift);
            else
                note.position = toPlace(rect_.topLeft() + shift);
            for (const auto& [id, origin] : carried_) material.node(id)->position = toPlace(origin + shift);
        });
    }

private:
    GraphView& view_;
    std::size_t index_;
    QPointF start_;
    QRectF rect_;
    bool resizes_ = false;
    std::map<std::string, QPointF> carried_;
};

} // namespace

QRectF rectOf(const Note& note) {
    return {QPointF(note.position.x, note.position.y), QSizeF(note.size.x, note.size.y).expandedTo(kLeastNote)};
}

Note frameAround(const QRectF& area) {
    const QRectF rect = area.adjusted(-10, -kNoteTitle, 10, 10);
    return {.position = toPlace(snapped(rect.topLeft())), .size = toPlace(snapped({rect.width(), rect.height()}))};
}

void paintNote(QPainter& painter, const Note& note, bool picked) {
    const bool isFrame = note.kind == Note::Kind::Frame;
    const QRectF rect = rectOf(note);
    const QColor tint = isFrame ? theme::kDimText : theme::kWarning;
    QColor fill = tint;
    fill.setAlpha(isFrame ? 22 : 36);
    paintRounded(painter, rect, fill, picked ? theme::kAccent : tint.darker(230), 8);
    painter.setPen(QPen(tint.darker(150), 1));
    const QRectF corner = cornerOf(note).adjusted(4, 4, -4, -4);
    painter.drawLine(corner.bottomLeft(), corner.topRight());
    painter.setFont(nodeFont(isFrame ? 17 : 13));
    painter.setPen(theme::kText);
    painter.drawText(rect.adjusted(10, 6, -10, -6), Qt::TextWordWrap, toQString(note.text));
}

std::optional<std::size_t> noteAt(const Material& material, QPointF point) {
    for (std::size_t index = material.notes.size(); index-- > 0;) {
        const Note& note = material.notes[index];
        QRectF grip = rectOf(note);
        if (note.kind == Note::Kind::Frame) grip.setHeight(kNoteTitle);
        if (grip.contains(point) || cornerOf(note).contains(point)) return index;
    }
    return {};
}

std::unique_ptr<GraphGesture> noteGesture(GraphView& view, std::size_t index, const GraphPointer& press) {
    return std::make_unique<NoteGesture>(view, index, press);
}

} // namespace inkfrost
