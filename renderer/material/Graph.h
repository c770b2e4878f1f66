#pragma once

#include <functional>
#include <unordered_map>
#include <unordered_set>

#include "renderer/material/Catalogue.h"

namespace inkfrost {

/// Finds nodes by id in constant time, and walks their wires. The material must outlive it, unchanged.
class Graph {
public:
    explicit Graph(const Material& material);

    const Node* node(std::string_view id) const;
    const NodeDefinition* definition(const Node& node) const;

    /// The nodes that the roots depend on, and then the roots: each once, after all that feed it.
    /// A muted node depends only on the inputs that it passes through.
    std::vector<const Node*> upstream(const std::vector<const Node*>& roots) const;
    /// Follows every wire, muted or not.
    bool feeds(const Node& source, const Node& target) const;
    /// For each cycle, a node that lies on it.
    std::unordered_set<const Node*> cycles() const;
    /// The nodes that run once for each vertex when `root` is drawn.
    std::vector<const Node*> vertexNodes(const Node& root) const;

private:
    using Visit = std::function<void(const Node&)>;
    void walk(const std::vector<const Node*>& roots, bool honourMutes, const Visit& finished,
              const Visit& looped) const;
    std::vector<const Node*> sources(const Node& node, bool honourMutes) const;

    const Material& material_;
    std::unordered_map<std::string_view, const Node*> byId_;
};

inline constexpr std::string_view kOutlineShapeInputs[] = {"width",    "width_scale", "depth_offset", "fade_start",
                                                           "fade_end", "wobble",      "wobble_scale"};
/// What moves the Output node's surface or shapes an outline, and what enters a Per Vertex node.
bool isVertexInput(std::string_view nodeType, std::string_view port);

} // namespace inkfrost
