#include "editor/graph/GraphScene.h"

#include "editor/document/ImageCache.h"
#include "editor/document/NodeSelection.h"
#include "editor/document/RampTools.h"
#include "editor/document/Tabs.h"
#include "editor/graph/Notes.h"
#include "editor/graph/TidyLayout.h"

namespace inkfrost {
namespace {

/// Nodes lie within this of the origin, whatever a file says, so that the view can reach them.
constexpr qreal kFarthestNode = 1e6;

} // namespace

GraphScene::GraphScene(const GraphContext& context, QObject* parent) : QGraphicsScene(parent), context_(context) {
    setItemIndexMethod(NoIndex);
    setSceneRect(QRectF(QPointF(-2, -2) * kFarthestNode, QPointF(2, 2) * kFarthestNode));
    connect(&context.tabs, &Tabs::switched, this, &GraphScene::rebuild);
    connect(&context.tabs, &Tabs::materialChanged, this, &GraphScene::followMaterial);
    connect(&context.selection, &NodeSelection::changed, this, &GraphScene::followSelection);
    connect(&context.tabs, &Tabs::diagnosticsChanged, this, &GraphScene::followDiagnostics);
    connect(&context.images, &ImageCache::changed, this, [this] { followNodes(true); });
    connect(&context.rampTools, &RampTools::settingsChanged, this, [this] { followNodes(true); });
    rebuild();
}

NodeItem* GraphScene::nodeItem(const std::string& id) const {
    const auto found = entries_.find(id);
    return found == entries_.end() ? nullptr : found->second.item.get();
}

std::vector<NodeItem*> GraphScene::nodeItems() const {
    std::vector<NodeItem*> result;
    for (const Node& node : context_.tabs.front().material().nodes) {
        if (NodeItem* found = nodeItem(node.id)) result.push_back(found);
    }
    return result;
}

WireItem* GraphScene::wire(const InputId& target) const {
    const auto found = wires_.find({target.node, target.port});
    return found == wires_.end() ? nullptr : found->second.get();
}

std::pair<NodeItem*, NodeSpot> GraphScene::nodeAt(QPointF point, qreal zoom) const {
    for (QGraphicsItem* under : items(point, Qt::IntersectsItemBoundingRect)) {
        auto* found = dynamic_cast<NodeItem*>(under);
        const NodeSpot spot = found ? found->spotAt(point, zoom) : NodeSpot();
        if (spot.part != NodeSpot::Part::None) return {found, spot};
    }
    return {};
}

std::vector<WireItem*> GraphScene::wiresThrough(const QRectF& area) const {
    std::vector<WireItem*> result;
    for (const auto& [key, wireItem] : wires_) {
        if (wireItem->passesThrough(area)) result.push_back(wireItem.get());
    }
    return result;
}

QRectF GraphScene::boundsOf(const std::vector<std::string>& ids) const {
    QRectF bounds;
    for (const auto& [id, entry] : entries_) {
        if (ids.empty() || std::ranges::find(ids, id) != ids.end()) bounds |= entry.item->sceneBoundingRect();
    }
    if (ids.empty())
        for (const Note& note : context_.tabs.front().material().notes) bounds |= rectOf(note);
    return bounds;
}

std::vector<glm::vec2> GraphScene::tidied() const {
    return tidyPlaces(context_.tabs.front().material(),
                      [this](const Node& node) { return float(nodeItem(node.id)->content().height); });
}

void GraphScene::setUnfolded(const std::string& id, bool unfolded) {
    const auto entry = entries_.find(id);
    if (entry == entries_.end()) return;
    unfolded ? void(unfolded_.insert(id)) : void(unfolded_.erase(id));
    entry->second.item->setContent(describeNode(context_, entry->second.node, unfolded));
    followWires();
}

void GraphScene::setHovered(const std::string& id, const NodeSpot& spot) {
    if (NodeItem* old = id == hovered_ ? nullptr : nodeItem(hovered_)) old->mark(&NodeMarks::hovered, NodeSpot());
    hovered_ = id;
    if (NodeItem* now = nodeItem(id)) now->mark(&NodeMarks::hovered, spot);
}

void GraphScene::setLooseEnd(const std::optional<LooseEnd>& end) {
    for (const auto& [id, entry] : entries_) entry.item->mark(&NodeMarks::looseEnd, end);
}

void GraphScene::pickWire(const std::optional<InputId>& target) {
    if (target == pickedWire_) return;
    if (WireItem* old = pickedWire_ ? wire(*pickedWire_) : nullptr) old->setLit(false);
    pickedWire_ = target;
    if (WireItem* now = target ? wire(*target) : nullptr) now->setLit(true);
    Q_EMIT pickChanged();
}

void GraphScene::pickNote(std::optional<std::size_t> index) {
    if (std::exchange(pickedNote_, index) == index) return;
    update();
    Q_EMIT pickChanged();
}

void GraphScene::rebuild() {
    entries_.clear();
    unfolded_.clear();
    pickWire({});
    pickNote({});
    update();
    followNodes(true);
    Q_EMIT replaced();
}

void GraphScene::followMaterial(const Material& before) {
    const Material& material = context_.tabs.front().material();
    if (material.notes.size() != before.notes.size()) pickNote({});
    if (material.notes != before.notes) update();
    if (material.catalogue != before.catalogue) return rebuild();
    if (followNodes(material.parameters != before.parameters || material.ramps != before.ramps ||
                    material.inheritance != before.inheritance))
        Q_EMIT replaced();
}

bool GraphScene::followNodes(bool shared) {
    const Material& material = context_.tabs.front().material();
    bool came = false, went = false, differs = false;
    for (const Node& node : material.nodes) {
        Entry& entry = entries_[node.id];
        const bool fresh = !entry.item;
        if (fresh) {
            entry.item = std::make_unique<NodeItem>(node.id);
            addItem(entry.item.get());
        }
        came |= node.type != entry.node.type;
        went |= node.type != entry.node.type && !fresh;
        differs |= std::exchange(entry.node.position, node.position) != node.position;
        if (!fresh && node == entry.node && !(shared && entry.item->content().showsShared)) continue;
        entry.node = node;
        differs |= entry.item->setContent(describeNode(context_, node, isUnfolded(node.id)));
    }
    if (entries_.size() > material.nodes.size()) {
        std::set<std::string_view> ids;
        for (const Node& node : material.nodes) ids.insert(node.id);
        std::erase_if(entries_, [&](const auto& entry) { return !ids.contains(entry.first); });
        std::erase_if(unfolded_, [&](const std::string& id) { return !ids.contains(id); });
        went = differs = true;
    }
    if (differs) {
        placeNodes();
        followWires();
    }
    if (came) {
        followSelection();
        followDiagnostics();
    }
    return came && went;
}

void GraphScene::placeNodes() {
    const std::vector<Node>& nodes = context_.tabs.front().material().nodes;
    // A file written by a script has no layout. It is shown tidy, without being changed for that.
    const bool unplaced = std::ranges::count(nodes, glm::vec2(0), &Node::position) > 1;
    const std::vector<glm::vec2> automatic = unplaced ? tidied() : std::vector<glm::vec2>();
    const auto within = [](qreal value) { return std::clamp(value, -kFarthestNode, kFarthestNode); };
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        const glm::vec2 own = nodes[index].position;
        const glm::vec2 place = unplaced && own == glm::vec2(0) ? automatic[index] : own;
        nodeItem(nodes[index].id)->setPos(within(place.x), within(place.y));
    }
}

void GraphScene::followWires() {
    std::map<WireKey, std::unique_ptr<WireItem>> kept;
    for (const auto& [id, entry] : entries_) {
        for (const NodeRow& row : entry.item->content().rows) {
            const NodeItem* source = row.source ? nodeItem(row.source->node) : nullptr;
            if (!source) continue;
            auto old = wires_.extract({id, row.port});
            std::unique_ptr<WireItem> wireItem =
                old ? std::move(old.mapped()) : std::make_unique<WireItem>(InputId{id, row.port});
            if (!wireItem->scene()) addItem(wireItem.get());
            const NodeRow* output = source->content().output(row.source->port);
            wireItem->setCourse({*row.source, source->anchor(row.source->port, true), entry.item->pos() + row.socket(),
                                 output ? output->type : row.type, row.type});
            kept[{id, row.port}] = std::move(wireItem);
        }
    }
    wires_ = std::move(kept);
    if (pickedWire_ && !wire(*pickedWire_)) pickWire({});
}

void GraphScene::followSelection() {
    const std::set<std::string> selected(context_.selection.nodes().begin(), context_.selection.nodes().end());
    const std::optional<Link>& previewed = context_.selection.previewedOutput();
    for (const auto& [id, entry] : entries_) {
        entry.item->mark(&NodeMarks::selected, selected.contains(id));
        entry.item->mark(&NodeMarks::previewed, previewed && previewed->node == id ? previewed->port : std::string());
    }
    if (selected.empty()) return;
    pickWire({});
    pickNote({});
}

void GraphScene::followDiagnostics() {
    std::unordered_map<std::string, std::vector<Diagnostic>> byNode;
    for (const Diagnostic& diagnostic : context_.tabs.front().diagnostics()) {
        byNode[diagnostic.node].push_back(diagnostic);
    }
    for (const auto& [id, entry] : entries_) entry.item->mark(&NodeMarks::diagnostics, byNode[id]);
}

} // namespace inkfrost
