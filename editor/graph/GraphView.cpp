#include "editor/graph/GraphView.h"

#include <QLabel>
#include <QMouseEvent>
#include <QToolTip>

#include "editor/document/Messages.h"
#include "editor/document/NodeSelection.h"
#include "editor/document/Tabs.h"
#include "editor/graph/AddNodeMenu.h"
#include "editor/graph/GraphScene.h"
#include "editor/graph/Notes.h"
#include "editor/graph/ValueEditor.h"
#include "editor/io/Conversions.h"
#include "editor/widgets/Theme.h"
#include "renderer/support/Files.h"

namespace inkfrost {
namespace {

/// A graph that opens is shown no smaller than this, even if part of it is then out of view.
constexpr qreal kReadableZoom = 0.7;

/// The texture that a picture dropped on this spot would replace: the one under it, or else the node's first.
const NodeRow* textureRow(const NodeItem* item, const NodeSpot& spot) {
    if (!item) return nullptr;
    const auto isTexture = [](const NodeRow& row) { return row.value.type == ValueType::Texture; };
    if (const NodeRow* row = item->rowOf(spot); row && isTexture(*row)) return row;
    const auto first = std::ranges::find_if(item->content().rows, isTexture);
    return first == item->content().rows.end() ? nullptr : &*first;
}

std::string addTextureNode(Material& material, const std::filesystem::path& file, QPointF place) {
    std::string id = addNode(material, "texture", toPlace(place));
    const std::vector<PortDefinition>& ports = material.catalogue->find("texture")->inputs;
    const auto port = std::ranges::find(ports, ValueType::Texture, &PortDefinition::type);
    if (port != ports.end()) setInput(material, {id, port->name}, toUtf8(file));
    return id;
}

} // namespace

QPointF snapped(QPointF point) {
    return QPointF((point / 10).toPoint()) * 10;
}

glm::vec2 toPlace(QPointF point) {
    return {point.x(), point.y()};
}

GraphView::GraphView(const GraphContext& context, QWidget* parent)
    : GraphCanvas(parent), context_(context), graph_(new GraphScene(context, this)), hint_(hintLabel({}, this)) {
    setObjectName("graphView");
    setAccessibleName(tr("Node graph"));
    setScene(graph_);
    viewport()->setMouseTracking(true);

    hint_->setObjectName("graphHint");
    QPalette colors = hint_->palette();
    colors.setColor(QPalette::WindowText, theme::kError.lighter(135));
    colors.setColor(QPalette::Window, theme::kError.darker(400));
    hint_->setPalette(colors);
    hint_->setBackgroundRole(QPalette::Window);
    hint_->setAutoFillBackground(true);
    hint_->setMargin(7);
    hint_->setAttribute(Qt::WA_TransparentForMouseEvents);
    hint_->hide();
    hintTimer_.setSingleShot(true);
    hintTimer_.callOnTimeout(hint_, &QWidget::hide);
    edgeTimer_.callOnTimeout(this, &GraphView::scrollPastEdge);

    const auto showAll = [this] { frame(graph_->boundsOf(), kReadableZoom); };
    connect(graph_, &GraphScene::replaced, this, showAll);
    connect(graph_, &GraphScene::replaced, this, &GraphView::cancelGesture);
    showAll();
}

GraphView::~GraphView() = default;

std::optional<InputId> GraphView::wireAt(QPointF scenePoint) const {
    const QPointF reach = QPointF(5, 5) / zoom();
    const std::vector<WireItem*> wires = graph_->wiresThrough({scenePoint - reach, scenePoint + reach});
    return wires.empty() ? std::nullopt : std::optional(wires.front()->target());
}

QPointF GraphView::placeForNew() const {
    if (pointerInside_) return toScene(pointer_.view);
    return toScene(viewport()->rect().center()) - QPointF(kNodeWidth / 2, 2 * kNodeHeader);
}

void GraphView::offerNodes(QPointF place, const std::optional<WireEnd>& end, const std::optional<InputId>& target) {
    // A node that feeds a wire goes to its left, and one in a wire astride it.
    const qreal shift = target ? kNodeWidth / 2 : kNodeWidth * (end && !end->output);
    const glm::vec2 position = toPlace(snapped(place - QPointF(shift, kNodeHeader / 2)));
    // Gives the new node's id, or nothing if it does not fit.
    const auto add = [=](Material& material, const std::string& type) -> std::string {
        if (type == kGroupNode || (type == kOutputNode && outputNode(material))) return {};
        std::string id = addNode(material, type, position);
        if (end) {
            if (!joinNewNode(material, *end, id)) return {};
        } else if (target) {
            const Node* consumer = material.node(target->node);
            const Link* link = consumer ? linkInto(*consumer, target->port) : nullptr;
            const std::string source = link ? link->node : std::string();
            if (!insertIntoWire(material, id, *target)) return {};
            makeRoom(material, id, source, target->node);
        }
        return id;
    };
    const Material& material = context_.tabs.front().material();
    std::vector<NodeDefinition> fitting;
    for (const auto& [type, definition] : material.catalogue->all()) {
        Material trial = material;
        if (!add(trial, type).empty()) fitting.push_back(definition);
    }
    SearchMenu* menu =
        makeAddNodeMenu(std::move(fitting), this, [this, add](const std::string& type, const QString& label) {
            std::string id;
            context_.tabs.front().edit(tr("Add %1").arg(label), [&](Material& edited) { id = add(edited, type); });
            context_.selection.select({id});
            reveal(graph_->boundsOf({id}));
        });
    connect(&context_.tabs, &Tabs::switched, menu, &QWidget::close);
    holdStill();
    menu->popUp(viewport()->mapToGlobal(mapFromScene(place)));
}

void GraphView::hint(const QString& text) {
    hintTimer_.stop();
    hint_->setVisible(!text.isEmpty());
    if (text.isEmpty()) return;
    hint_->setText(text);
    const int wide = std::min(270, hint_->fontMetrics().horizontalAdvance(text) + 20);
    hint_->resize(wide, hint_->heightForWidth(wide));
    const QPoint beside = pointer_.view.toPoint() + QPoint(14, 14);
    hint_->move(std::max(0, std::min(beside.x(), width() - wide)),
                std::max(0, std::min(beside.y(), height() - hint_->height())));
    hint_->raise();
}

void GraphView::say(const QString& text) {
    hint(text);
    hintTimer_.start(5000);
    Q_EMIT context_.messages.notice(text);
}

bool GraphView::event(QEvent* event) {
    // No shortcut may change the material in the middle of a gesture.
    if (event->type() == QEvent::ShortcutOverride && gesture_) {
        event->accept();
        return true;
    }
    return GraphCanvas::event(event);
}

bool GraphView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave) {
        pointerInside_ = false;
        graph_->setHovered({}, {});
    } else if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const auto [item, spot] = graph_->nodeAt(toScene(help->pos()), zoom());
        const QRect area = item ? mapFromScene(item->rectOf(spot)).boundingRect() : QRect();
        QToolTip::showText(help->globalPos(), item && !gesture_ ? item->tooltipOf(spot) : QString(), viewport(),
                           area | QRect(help->pos(), QSize(1, 1)));
        return true;
    }
    return GraphCanvas::viewportEvent(event);
}

void GraphView::track(const QMouseEvent& event) {
    pointer_ = {toScene(event.position()), event.position(), event.modifiers()};
    pointerInside_ = viewport()->rect().contains(event.pos());
}

void GraphView::hover(QPointF scenePoint) {
    const auto [item, spot] = graph_->nodeAt(scenePoint, zoom());
    graph_->setHovered(item ? item->id() : std::string(), spot);
    const bool slider = spot.part == NodeSpot::Part::Field && item->rowOf(spot)->value.numberCount() > 0;
    const Qt::CursorShape other = spot.part == NodeSpot::Part::Socket ? Qt::CrossCursor : Qt::ArrowCursor;
    viewport()->setCursor(slider ? Qt::SizeHorCursor : other);
}

void GraphView::mousePressEvent(QMouseEvent* event) {
    if (gesture_ && event->button() == Qt::RightButton) return cancelGesture();
    if (event->buttons() != event->button()) return;
    cancelGesture();
    setFocus();
    hint({});
    holdStill();
    track(*event);
    button_ = event->button();
    pressedAt_ = event->position();
    dragged_ = false;
    if (button_ != Qt::LeftButton || event->modifiers().testFlag(Qt::AltModifier)) return;
    edit_.begin(context_.tabs.front(), {}, [this] {
        edit_.commit();
        cancelGesture();
    });
    gesture_ = gestureAt(*this, pointer_);
}

void GraphView::mouseDoubleClickEvent(QMouseEvent* event) {
    track(*event);
    const auto [item, spot] = graph_->nodeAt(pointer_.scene, zoom());
    const bool onHeader = item && spot.part == NodeSpot::Part::Body && spot.row < 0;
    if (event->button() != Qt::LeftButton || (item && !onHeader)) return mousePressEvent(event);
    if (item) context_.selection.select({item->id()});
    if (item || graph_->pickedNote()) {
        Q_EMIT activated();
        return;
    }
    offerNodes(pointer_.scene, {}, wireAt(pointer_.scene));
}

void GraphView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF previous = dragged_ ? pointer_.view : pressedAt_;
    track(*event);
    if (button_ == Qt::NoButton) return hover(pointer_.scene);
    dragged_ |= (event->position() - pressedAt_).manhattanLength() >= 4;
    if (!dragged_) return;
    if (gesture_) return continueGesture();
    viewport()->setCursor(Qt::ClosedHandCursor);
    panBy(pointer_.view.toPoint() - previous.toPoint());
}

void GraphView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != button_) return;
    track(*event);
    button_ = Qt::NoButton;
    if (const std::unique_ptr<GraphGesture> gesture = std::move(gesture_)) {
        if (dragged_) gesture->drop(pointer_);
        edit_.commit();
        if (!dragged_) gesture->click(pointer_);
    } else if (event->button() == Qt::RightButton && !dragged_) {
        Q_EMIT menuWanted(pointer_.scene);
    }
    hover(pointer_.scene);
    viewport()->update();
}

void GraphView::continueGesture() {
    if (!gesture_ || !dragged_) return;
    pointer_.scene = toScene(pointer_.view);
    if (!pointerInside_ && gesture_->scrolls() && !edgeTimer_.isActive()) edgeTimer_.start(16);
    gesture_->drag(pointer_);
}

void GraphView::cancelGesture() {
    button_ = Qt::NoButton;
    if (const std::unique_ptr<GraphGesture> gesture = std::move(gesture_)) gesture->cancel();
    edit_.cancel();
    viewport()->update();
}

void GraphView::scrollPastEdge() {
    if (!gesture_ || pointerInside_) return edgeTimer_.stop();
    const auto speed = [](qreal at, qreal size) {
        const qreal past = at - std::clamp(at, 0.0, size);
        return past == 0 ? 0 : int(std::copysign(std::min(3 + std::abs(past) / 4, 24.0), -past));
    };
    panBy({speed(pointer_.view.x(), viewport()->width()), speed(pointer_.view.y(), viewport()->height())});
    continueGesture();
}

void GraphView::wheelEvent(QWheelEvent* event) {
    // Taking the focus closes a text box, which would otherwise be left floating over the wrong place.
    if (isAncestorOf(focusWidget())) setFocus();
    GraphCanvas::wheelEvent(event);
    continueGesture();
}

void GraphView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const QPoint step((key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up));
    const std::vector<std::string> ids = context_.selection.nodes();
    if (gesture_) {
        if (key == Qt::Key_Escape) cancelGesture();
    } else if (key == Qt::Key_Escape) {
        graph_->pickWire({});
        context_.selection.previewedOutput() ? context_.selection.previewOutput({}) : context_.selection.select({});
    } else if (step.isNull()) {
        event->ignore();
    } else if (ids.empty()) {
        panBy(step * -60);
    } else {
        context_.tabs.front().edit(tr("Move Nodes"), [&](Material& material) {
            for (const std::string& id : ids)
                material.node(id)->position = toPlace(graph_->nodeItem(id)->pos() + step * 10);
        });
    }
}

void GraphView::focusOutEvent(QFocusEvent* event) {
    cancelGesture();
    GraphCanvas::focusOutEvent(event);
}

void GraphView::contextMenuEvent(QContextMenuEvent* event) {
    // The right button also pans, so its menu waits for the release.
    if (event->reason() != QContextMenuEvent::Keyboard) return;
    const std::vector<std::string>& ids = context_.selection.nodes();
    const NodeItem* item = ids.empty() ? nullptr : graph_->nodeItem(ids.front());
    Q_EMIT menuWanted(item ? item->rectOf({}).center() : placeForNew());
}

void GraphView::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!draggedImages(*event->mimeData()).empty());
}

void GraphView::dragMoveEvent(QDragMoveEvent* event) {
    hover(toScene(event->position()));
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void GraphView::dragLeaveEvent(QDragLeaveEvent*) {
    graph_->setHovered({}, {});
}

void GraphView::dropEvent(QDropEvent* event) {
    const std::vector<std::filesystem::path> files = draggedImages(*event->mimeData());
    if (files.empty()) return event->ignore();
    event->setDropAction(Qt::CopyAction);
    event->accept();
    const QPointF point = toScene(event->position());
    const auto [item, spot] = graph_->nodeAt(point, zoom());
    if (const NodeRow* row = textureRow(item, spot); row && files.size() == 1) {
        return ValueEditor(context_, row->value, this).setTexture(files.front());
    }
    std::vector<std::string> ids;
    context_.tabs.front().edit(tr("Add Texture"), [&](Material& material) {
        for (const auto& file : files) {
            ids.push_back(addTextureNode(material, file, snapped(point + QPointF(qreal(ids.size()) * 220, 0))));
        }
    });
    context_.selection.select(ids);
    reveal(graph_->boundsOf(ids));
}

void GraphView::drawBackground(QPainter* painter, const QRectF& area) {
    GraphCanvas::drawBackground(painter, area);
    const std::vector<Note>& notes = context_.tabs.front().material().notes;
    for (std::size_t index = 0; index < notes.size(); ++index)
        if (rectOf(notes[index]).intersects(area)) paintNote(*painter, notes[index], graph_->pickedNote() == index);
}

void GraphView::drawForeground(QPainter* painter, const QRectF&) {
    if (gesture_) gesture_->paint(*painter);
}

} // namespace inkfrost
