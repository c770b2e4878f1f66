#include "editor/graph/GraphScene.h"

#include "editor/document/Workspace.h"
#include "editor/graph/TidyLayout.h"

namespace inkfrost {
namespace {

/// Cards lie within this of the origin, whatever a file says, so that the view can reach them.
constexpr qreal kFarthestCard = 1e6;

} // namespace

GraphScene::GraphScene(Workspace& workspace, QObject* parent) : QGraphicsScene(parent), workspace_(workspace) {
    setItemIndexMethod(NoIndex);
    setSceneRect(QRectF(QPointF(-2, -2) * kFarthestCard, QPointF(2, 2) * kFarthestCard));
    connect(&workspace, &Workspace::documentSwitched, this, &GraphScene::rebuild);
    connect(&workspace, &Workspace::materialChanged, this, &GraphScene::followMaterial);
    connect(&workspace, &Workspace::selectionChanged, this, &GraphScene::followSelection);
    connect(&workspace, &Workspace::diagnosticsChanged, this, &GraphScene::followDiagnostics);
    connect(&workspace.images(), &ImageCache::changed, this, [this] { followNodes(true); });
    connect(&workspace.rampTools(), &RampTools::settingsChanged, this, [this] { followNodes(true); });
    rebuild();
}

NodeCard* GraphScene::card(const std::string& id) const {
    const auto found = entries_.find(id);
    return found == entries_.end() ? nullptr : found->second.card.get();
}

std::vector<NodeCard*> GraphScene::cards() const {
    std::vector<NodeCard*> result;
    for (const Node& node : workspace_.document().material().nodes) {
        if (NodeCard* found = card(node.id)) result.push_back(found);
    }
    return result;
}

WireItem* GraphScene::wire(const InputId& target) const {
    const auto found = wires_.find({target.node, target.port});
    return found == wires_.end() ? nullptr : found->second.get();
}

std::pair<NodeCard*, CardSpot> GraphScene::cardAt(QPointF point, qreal zoom) const {
    for (QGraphicsItem* item : items(point, Qt::IntersectsItemBoundingRect)) {
        auto* found = dynamic_cast<NodeCard*>(item);
        const CardSpot spot = found ? found->spotAt(point, zoom) : CardSpot();
        if (spot.part != CardSpot::Part::None) return {found, spot};
    }
    return {};
}

std::vector<WireItem*> GraphScene::wiresThrough(const QRectF& area) const {
    std::vector<WireItem*> result;
    for (const auto& [key, item] : wires_) {
        if (item->passesThrough(area)) result.push_back(item.get());
    }
    return result;
}

QRectF GraphScene::boundsOf(const std::vector<std::string>& ids) const {
    QRectF bounds;
    for (const auto& [id, entry] : entries_) {
        if (ids.empty() || std::ranges::find(ids, id) != ids.end()) bounds |= entry.card->sceneBoundingRect();
    }
    return bounds;
}

std::vector<glm::vec2> GraphScene::tidied() const {
    return tidyPlaces(workspace_.document().material(),
                      [this](const Node& node) { return float(card(node.id)->content().height); });
}

void GraphScene::setUnfolded(const std::string& id, bool unfolded) {
    const auto entry = entries_.find(id);
    if (entry == entries_.end()) return;
    unfolded ? void(unfolded_.insert(id)) : void(unfolded_.erase(id));
    entry->second.card->setContent(describeCard(workspace_, entry->second.node, unfolded));
    followWires();
}

void GraphScene::setHovered(const std::string& id, const CardSpot& spot) {
    if (NodeCard* old = id == hovered_ ? nullptr : card(hovered_)) old->mark(&CardMarks::hovered, CardSpot());
    hovered_ = id;
    if (NodeCard* now = card(id)) now->mark(&CardMarks::hovered, spot);
}

void GraphScene::setLooseEnd(const std::optional<LooseEnd>& end) {
    for (const auto& [id, entry] : entries_) entry.card->mark(&CardMarks::looseEnd, end);
}

void GraphScene::pickWire(const std::optional<InputId>& target) {
    if (target == pickedWire_) return;
    if (WireItem* old = pickedWire_ ? wire(*pickedWire_) : nullptr) old->setLit(false);
    pickedWire_ = target;
    if (WireItem* now = target ? wire(*target) : nullptr) now->setLit(true);
    Q_EMIT pickedWireChanged();
}

void GraphScene::rebuild() {
    entries_.clear();
    unfolded_.clear();
    pickWire({});
    followNodes(true);
    Q_EMIT replaced();
}

void GraphScene::followMaterial(const Material& before) {
    const Material& material = workspace_.document().material();
    if (material.catalogue != before.catalogue) return rebuild();
    if (followNodes(material.parameters != before.parameters || material.ramps != before.ramps)) Q_EMIT replaced();
}

bool GraphScene::followNodes(bool shared) {
    const Material& material = workspace_.document().material();
    bool came = false, went = false, differs = false;
    for (const Node& node : material.nodes) {
        Entry& entry = entries_[node.id];
        const bool fresh = !entry.card;
        if (fresh) {
            entry.card = std::make_unique<NodeCard>(node.id);
            addItem(entry.card.get());
        }
        came |= node.type != entry.node.type;
        went |= node.type != entry.node.type && !fresh;
        differs |= std::exchange(entry.node.position, node.position) != node.position;
        if (!fresh && node == entry.node && !(shared && entry.card->content().showsShared)) continue;
        entry.node = node;
        differs |= entry.card->setContent(describeCard(workspace_, node, isUnfolded(node.id)));
    }
    if (entries_.size() > material.nodes.size()) {
        std::set<std::string_view> ids;
        for (const Node& node : material.nodes) ids.insert(node.id);
        std::erase_if(entries_, [&](const auto& entry) { return !ids.contains(entry.first); });
        std::erase_if(unfolded_, [&](const std::string& id) { return !ids.contains(id); });
        went = differs = true;
    }
    if (differs) {
        placeCards();
        followWires();
    }
    if (came) {
        followSelection();
        followDiagnostics();
    }
    return came && went;
}

void GraphScene::placeCards() {
    const std::vector<Node>& nodes = workspace_.document().material().nodes;
    // A file written by a script has no layout. It is shown tidy, without being changed for that.
    const bool unplaced = std::ranges::count(nodes, glm::vec2(0), &Node::position) > 1;
    const std::vector<glm::vec2> automatic = unplaced ? tidied() : std::vector<glm::vec2>();
    const auto within = [](qreal value) { return std::clamp(value, -kFarthestCard, kFarthestCard); };
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        const glm::vec2 own = nodes[index].position;
        const glm::vec2 place = unplaced && own == glm::vec2(0) ? automatic[index] : own;
        card(nodes[index].id)->setPos(within(place.x), within(place.y));
    }
}

void GraphScene::followWires() {
    std::map<WireKey, std::unique_ptr<WireItem>> kept;
    for (const auto& [id, entry] : entries_) {
        for (const CardRow& row : entry.card->content().rows) {
            const NodeCard* source = row.source ? card(row.source->node) : nullptr;
            if (!source) continue;
            auto old = wires_.extract({id, row.port});
            std::unique_ptr<WireItem> item =
                old ? std::move(old.mapped()) : std::make_unique<WireItem>(InputId{id, row.port});
            if (!item->scene()) addItem(item.get());
            const CardRow* output = source->content().output(row.source->port);
            item->setCourse({*row.source, source->anchor(row.source->port, true), entry.card->pos() + row.socket(),
                             output ? output->type : row.type, row.type});
            kept[{id, row.port}] = std::move(item);
        }
    }
    wires_ = std::move(kept);
    if (pickedWire_ && !wire(*pickedWire_)) pickWire({});
}

void GraphScene::followSelection() {
    const std::set<std::string> selected(workspace_.selectedNodes().begin(), workspace_.selectedNodes().end());
    const std::optional<Link>& previewed = workspace_.previewedOutput();
    for (const auto& [id, entry] : entries_) {
        entry.card->mark(&CardMarks::selected, selected.contains(id));
        entry.card->mark(&CardMarks::previewed, previewed && previewed->node == id ? previewed->port : std::string());
    }
    if (!selected.empty()) pickWire({});
}

void GraphScene::followDiagnostics() {
    std::unordered_map<std::string, std::vector<Diagnostic>> byNode;
    for (const Diagnostic& diagnostic : workspace_.document().diagnostics()) {
        byNode[diagnostic.node].push_back(diagnostic);
    }
    for (const auto& [id, entry] : entries_) entry.card->mark(&CardMarks::diagnostics, byNode[id]);
}

} // namespace inkfrost
