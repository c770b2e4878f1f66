#pragma once

#include <QGraphicsScene>
#include <set>
#include <unordered_map>

#include "editor/graph/NodeCard.h"
#include "editor/graph/WireItem.h"

namespace inkfrost {

/// The front material as cards and wires. It follows the workspace, changing only the items that differ.
/// Keep no pointer to an item past a change of the material.
class GraphScene : public QGraphicsScene {
    Q_OBJECT
public:
    GraphScene(Workspace& workspace, QObject* parent);

    NodeCard* card(const std::string& id) const;
    /// In the order of the material's nodes.
    std::vector<NodeCard*> cards() const;
    WireItem* wire(const InputId& target) const;
    /// The topmost card at a point, or null, and the part of it that lies there.
    std::pair<NodeCard*, CardSpot> cardAt(QPointF point, qreal zoom) const;
    std::vector<WireItem*> wiresThrough(const QRectF& area) const;
    /// Around these cards, or all if none is named.
    QRectF boundsOf(const std::vector<std::string>& ids = {}) const;
    /// See `tidyPlaces`.
    std::vector<glm::vec2> tidied() const;

    /// Whether a card shows its advanced inputs. It is not saved.
    bool isUnfolded(const std::string& id) const { return unfolded_.contains(id); }
    void setUnfolded(const std::string& id, bool unfolded);
    void setHovered(const std::string& id, const CardSpot& spot);
    void setLooseEnd(const std::optional<LooseEnd>& end);
    /// The wire that was clicked, or that a node is about to be dropped on.
    const std::optional<InputId>& pickedWire() const { return pickedWire_; }
    void pickWire(const std::optional<InputId>& target);

Q_SIGNALS:
    /// Another document or preset took the place of the graph.
    void replaced();
    void pickedWireChanged();

private:
    struct Entry {
        std::unique_ptr<NodeCard> card;
        /// As it was when the card was last described.
        Node node;
    };
    using WireKey = std::pair<std::string, std::string>;

    void rebuild();
    void followMaterial(const Material& before);
    /// With `shared`, cards that show parameters, ramps or textures are described again. Returns whether nodes both
    /// came and went.
    bool followNodes(bool shared);
    void placeCards();
    void followWires();
    void followSelection();
    void followDiagnostics();

    Workspace& workspace_;
    std::unordered_map<std::string, Entry> entries_;
    std::map<WireKey, std::unique_ptr<WireItem>> wires_;
    std::set<std::string> unfolded_;
    std::string hovered_;
    std::optional<InputId> pickedWire_;
};

} // namespace inkfrost
