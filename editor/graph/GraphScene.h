#pragma once

#include <QGraphicsScene>
#include <set>
#include <unordered_map>

#include "editor/graph/GraphContext.h"
#include "editor/graph/NodeItem.h"
#include "editor/graph/WireItem.h"

namespace inkfrost {

/// The front material as nodes and wires. It follows the material, changing only the items that differ.
/// Keep no pointer to an item past a change of the material.
class GraphScene : public QGraphicsScene {
    Q_OBJECT
public:
    GraphScene(const GraphContext& context, QObject* parent);

    NodeItem* nodeItem(const std::string& id) const;
    /// In the order of the material's nodes.
    std::vector<NodeItem*> nodeItems() const;
    WireItem* wire(const InputId& target) const;
    /// The topmost node at a point, or null, and the part of it that lies there.
    std::pair<NodeItem*, NodeSpot> nodeAt(QPointF point, qreal zoom) const;
    std::vector<WireItem*> wiresThrough(const QRectF& area) const;
    /// Around these nodes, or all if none is named.
    QRectF boundsOf(const std::vector<std::string>& ids = {}) const;
    /// See `tidyPlaces`.
    std::vector<glm::vec2> tidied() const;

    /// Whether a node shows its advanced inputs. It is not saved.
    bool isUnfolded(const std::string& id) const { return unfolded_.contains(id); }
    void setUnfolded(const std::string& id, bool unfolded);
    void setHovered(const std::string& id, const NodeSpot& spot);
    void setLooseEnd(const std::optional<LooseEnd>& end);
    /// The wire that was clicked, or that a node is about to be dropped on.
    const std::optional<InputId>& pickedWire() const { return pickedWire_; }
    void pickWire(const std::optional<InputId>& target);
    /// The frame or comment that was clicked, among the material's notes.
    std::optional<std::size_t> pickedNote() const { return pickedNote_; }
    void pickNote(std::optional<std::size_t> index);

Q_SIGNALS:
    /// Another document or preset took the place of the graph.
    void replaced();
    void pickChanged();

private:
    struct Entry {
        std::unique_ptr<NodeItem> item;
        /// As it was when the node was last described.
        Node node;
    };
    using WireKey = std::pair<std::string, std::string>;

    void rebuild();
    void followMaterial(const Material& before);
    /// With `shared`, nodes that show parameters, ramps or textures are described again. Returns whether nodes both
    /// came and went.
    bool followNodes(bool shared);
    void placeNodes();
    void followWires();
    void followSelection();
    void followDiagnostics();

    GraphContext context_;
    std::unordered_map<std::string, Entry> entries_;
    std::map<WireKey, std::unique_ptr<WireItem>> wires_;
    std::set<std::string> unfolded_;
    std::string hovered_;
    std::optional<InputId> pickedWire_;
    std::optional<std::size_t> pickedNote_;
};

} // namespace inkfrost
