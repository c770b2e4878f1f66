#include "renderer/material/Graph.h"

#include <algorithm>

namespace inkfrost {

bool isVertexInput(std::string_view nodeType, std::string_view port) {
    return nodeType == kPerVertexNode || (nodeType == kOutputNode && (port == "offset" || port == "show_through")) ||
           (nodeType == kOutlineNode && std::ranges::count(kOutlineShapeInputs, port) > 0);
}

Graph::Graph(const Material& material) : material_(material) {
    for (const Node& each : material.nodes) byId_.emplace(each.id, &each);
}

const Node* Graph::node(std::string_view id) const {
    const auto found = byId_.find(id);
    return found == byId_.end() ? nullptr : found->second;
}

const NodeDefinition* Graph::definition(const Node& node) const {
    return definitionOf(material_, node);
}

std::vector<const Node*> Graph::sources(const Node& node, bool honourMutes) const {
    const NodeDefinition* kind = definition(node);
    const auto isRead = [&](const std::string& port) {
        if (!honourMutes || !node.muted || node.type == kOutputNode) return true;
        return kind && std::any_of(kind->outputs.begin(), kind->outputs.end(),
                                   [&](const PortDefinition& output) { return output.bypass == port; });
    };
    std::vector<const Node*> found;
    for (const auto& [port, input] : node.inputs) {
        const auto* link = std::get_if<Link>(&input);
        if (const Node* source = link ? this->node(link->node) : nullptr; source && isRead(port))
            found.push_back(source);
    }
    return found;
}

// With a stack of its own, as a chain may be thousands of nodes long.
void Graph::walk(const std::vector<const Node*>& roots, bool honourMutes, const Visit& finished,
                 const Visit& looped) const {
    struct Step {
        const Node* node;
        std::vector<const Node*> waiting;
    };
    std::unordered_map<const Node*, bool> done;
    std::vector<Step> stack{{nullptr, {roots.rbegin(), roots.rend()}}};
    while (!stack.empty()) {
        Step& step = stack.back();
        if (step.waiting.empty()) {
            if (step.node) finished(*step.node);
            done[step.node] = true;
            stack.pop_back();
            continue;
        }
        const Node* next = step.waiting.back();
        step.waiting.pop_back();
        const auto [state, isNew] = done.emplace(next, false);
        if (isNew)
            stack.push_back({next, sources(*next, honourMutes)});
        else if (!state->second)
            looped(*next);
    }
}

std::vector<const Node*> Graph::upstream(const std::vector<const Node*>& roots) const {
    std::vector<const Node*> order;
    walk(
        roots, true, [&](const Node& each) { order.push_back(&each); }, [](const Node&) {});
    return order;
}

bool Graph::feeds(const Node& source, const Node& target) const {
    bool found = false;
    walk(
        {&target}, false, [&](const Node& each) { found |= &each == &source; }, [](const Node&) {});
    return found;
}

std::unordered_set<const Node*> Graph::cycles() const {
    std::vector<const Node*> all;
    for (const Node& each : material_.nodes) all.push_back(&each);
    std::unordered_set<const Node*> found;
    const auto ignore = [](const Node&) {};
    const auto note = [&](const Node& each) { found.insert(&each); };
    walk(all, false, ignore, note);
    // A loop that is drawn may have been met above at a node that mutes keep out of the picture.
    walk(all, true, ignore, note);
    return found;
}

std::vector<const Node*> Graph::vertexNodes(const Node& root) const {
    std::vector<const Node*> roots;
    for (const Node* each : upstream({&root})) {
        if (each->muted && each->type != kOutputNode) continue;
        for (const auto& [port, input] : each->inputs) {
            const auto* link = std::get_if<Link>(&input);
            if (link && isVertexInput(each->type, port) && node(link->node)) roots.push_back(node(link->node));
        }
    }
    return upstream(roots);
}

} // namespace inkfrost
