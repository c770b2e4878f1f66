#include "renderer/material/Groups.h"

#include <algorithm>
#include <set>

#include "renderer/material/Edits.h"
#include "renderer/material/Graph.h"

namespace inkfrost {
namespace {

bool passesThrough(const Node& node) {
    return isSourced(node, kRerouteNode) || isSourced(node, kGroupOutputNode);
}

bool canOpen(const Node& node) {
    return node.source.group && node.source.fault.empty() && !node.muted;
}

template <typename Visit>
void forEachLink(std::vector<Node>& nodes, const Visit& visit) {
    for (Node& node : nodes)
        for (auto& [port, input] : node.inputs)
            if (auto* link = std::get_if<Link>(&input)) visit(*link);
}

/// Adds a group's nodes to a material, wired to what its node was given.
class GroupOpener {
public:
    GroupOpener(Material& material, std::set<std::string>& taken, const Node& outer, std::string prefix)
        : material_(material), taken_(taken), outer_(outer), group_(*outer.source.group), prefix_(std::move(prefix)) {}

    /// Gives each new node's id by its id in the group.
    std::map<std::string, std::string> open() {
        const Graph graph(group_);
        const std::vector<const Node*> used = graph.upstream(groupOutputs(group_));
        for (const Node* inner : used) {
            const std::string& id = ids_[inner->id] =
                uniqueName(prefix_ + inner->id, [&](const std::string& tried) { return taken_.contains(tried); });
            taken_.insert(id);
        }
        for (const Node* inner : used) {
            Node copy = *inner;
            copy.id = ids_.at(inner->id);
            copy.position += outer_.position - used.back()->position;
            copy.inputs.clear();
            const NodeDefinition* definition = graph.definition(*inner);
            for (const auto& [port, input] : inner->inputs)
                if (auto given = inputFor(input, definition ? definition->input(port) : nullptr))
                    copy.inputs[port] = std::move(*given);
            material_.nodes.push_back(std::move(copy));
        }
        material_.masks.insert(group_.masks.begin(), group_.masks.end());
        return ids_;
    }

private:
    std::optional<Input> inputFor(const Input& input, const PortDefinition* port) {
        if (const auto* link = std::get_if<Link>(&input))
            return ids_.contains(link->node) ? std::optional<Input>(Link{ids_.at(link->node), link->port})
                                             : std::nullopt;
        const Value* value = std::get_if<Value>(&input);
        if (const auto* reference = std::get_if<ParameterRef>(&input)) {
            if (outer_.inputs.contains(reference->name)) return outer_.inputs.at(reference->name);
            if (!group_.parameter(reference->name)) return std::nullopt;
            value = &group_.parameter(reference->name)->value;
        }
        const auto* name = std::get_if<std::string>(value);
        if (!name || !port || port->type != ValueType::Ramp || !group_.ramps.contains(*name)) return *value;
        const auto [ramp, isNew] = ramps_.try_emplace(*name);
        if (isNew) {
            ramp->second =
                uniqueName(prefix_ + *name, [&](const std::string& tried) { return material_.ramps.contains(tried); });
            material_.ramps[ramp->second] = group_.ramps.at(*name);
        }
        return Value(ramp->second);
    }

    Material& material_;
    std::set<std::string>& taken_;
    const Node& outer_;
    const Material& group_;
    std::string prefix_;
    std::map<std::string, std::string> ids_, ramps_;
};

/// Replaces these groups' nodes, one level deep. The new nodes come last.
void openGroups(Material& material, const std::function<bool(const Node&)>& wanted, bool namesTheGroup) {
    std::set<std::string> taken;
    std::vector<Node> groups;
    for (const Node& node : material.nodes) {
        taken.insert(node.id);
        if (wanted(node)) groups.push_back(node);
    }
    std::erase_if(material.nodes, wanted);
    std::map<std::string, std::map<std::string, std::string>> opened;
    for (const Node& node : groups)
        opened[node.id] = GroupOpener(material, taken, node, namesTheGroup ? node.id + '/' : "").open();
    forEachLink(material.nodes, [&](Link& link) {
        if (const auto found = opened.find(link.node); found != opened.end() && found->second.contains(link.port))
            link = {found->second.at(link.port), "value"};
    });
}

/// A muted node passes its input on. Where it converts no type, the wire need not stop there at all.
void wireStraightThrough(Material& material) {
    for (Node& node : material.nodes) node.muted |= passesThrough(node);
    const Graph graph(material);
    const auto onward = [&](const Link& link) -> const Link* {
        const Node* node = graph.node(link.node);
        const Link* next = node && passesThrough(*node) && link.port == "value" ? linkInto(*node, "value") : nullptr;
        const Node* source = next ? graph.node(next->node) : nullptr;
        const NodeDefinition* definition = source ? graph.definition(*source) : nullptr;
        const PortDefinition* output = definition ? definition->output(next->port) : nullptr;
        return output && output->type == node->source.definition->inputs.front().type ? next : nullptr;
    };
    forEachLink(material.nodes, [&](Link& link) {
        // The count of steps ends a cycle.
        for (std::size_t step = 0; step < material.nodes.size() && onward(link); ++step) link = Link(*onward(link));
    });
}

} // namespace

std::vector<const Node*> groupOutputs(const Material& material) {
    std::vector<const Node*> outputs;
    for (const Node& node : material.nodes)
        if (isSourced(node, kGroupOutputNode)) outputs.push_back(&node);
    return outputs;
}

std::shared_ptr<const Material> withoutGroups(std::shared_ptr<const Material> material) {
    const auto needsWork = [](const Node& node) { return canOpen(node) || (passesThrough(node) && !node.muted); };
    if (std::ranges::none_of(material->nodes, needsWork)) return material;
    if (openedNodeCount(*material) > kMaxOpenedNodes)
        throw Error("with its groups it has more than the limit of " + std::to_string(kMaxOpenedNodes) + " nodes");
    Material flat = *material;
    while (std::ranges::any_of(flat.nodes, canOpen)) openGroups(flat, canOpen, true);
    wireStraightThrough(flat);
    return std::make_shared<const Material>(std::move(flat));
}

std::shared_ptr<const Material> withoutGroups(const Material& material) {
    return withoutGroups(std::shared_ptr<const Material>(std::shared_ptr<const Material>(), &material));
}

std::string outerNodeOf(const Material& material, const std::string& flatId) {
    if (material.node(flatId)) return flatId;
    for (const Node& node : material.nodes)
        if (node.source.group && flatId.starts_with(node.id + '/')) return node.id;
    return {};
}

std::vector<std::string> ungroup(Material& material, const std::string& id) {
    const Node* node = material.node(id);
    if (!node || !node->source.group) return {};
    const std::size_t others = material.nodes.size() - 1;
    openGroups(
        material, [&](const Node& each) { return each.id == id; }, false);
    std::vector<std::string> outputs, ids;
    for (std::size_t i = others; i < material.nodes.size(); ++i)
        (isSourced(material.nodes[i], kGroupOutputNode) ? outputs : ids).push_back(material.nodes[i].id);
    dissolveNodes(material, outputs);
    return ids;
}

} // namespace inkfrost
