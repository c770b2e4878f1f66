#include <algorithm>
#include <set>

#include "renderer/material/Edits.h"
#include "renderer/material/Groups.h"

namespace inkfrost {
namespace {

/// The wires that cross the border of some nodes, and the names that they get there.
struct GroupBorder {
    struct Crossing {
        Link source;
        std::string name;
        std::vector<InputId> targets;
    };
    std::vector<Crossing> entering, leaving;

    GroupBorder(const Material& material, const std::vector<std::string>& ids) {
        const std::set<std::string> inside(ids.begin(), ids.end());
        for (const Node& node : material.nodes) {
            for (const auto& [port, input] : node.inputs) {
                const auto* link = std::get_if<Link>(&input);
                if (!link || inside.contains(link->node) == inside.contains(node.id)) continue;
                if (inputDefinition(material, {node.id, port}) && outputDefinition(material, *link))
                    add(material, *link, {node.id, port}, inside.contains(node.id));
            }
        }
        // Nodes that feed nothing yet still make a group with an output.
        for (auto id = ids.rbegin(); leaving.empty() && id != ids.rend(); ++id) {
            const NodeDefinition* definition = definitionOf(material, *material.node(*id));
            if (definition && !definition->outputs.empty())
                leaving.push_back({{*id, definition->outputs[0].name}, "result"});
        }
    }

private:
    void add(const Material& material, const Link& link, const InputId& target, bool enters) {
        std::vector<Crossing>& crossings = enters ? entering : leaving;
        const auto typeOf = [&](const InputId& input) { return inputDefinition(material, input)->type; };
        const auto same = std::ranges::find_if(crossings, [&](const Crossing& other) {
            return other.source == link && (!enters || typeOf(other.targets[0]) == typeOf(target));
        });
        if (same != crossings.end()) return same->targets.push_back(target);
        const auto isTaken = [&](const std::string& name) {
            return std::ranges::count(crossings, name, &Crossing::name) > 0 ||
                   (enters ? material.parameter(name) != nullptr : material.node(name) || name == kOutputNode);
        };
        crossings.push_back({link, uniqueName(enters ? target.port : link.port, isTaken), {target}});
    }
};

} // namespace

Material groupOf(const Material& material, const std::vector<std::string>& ids, const std::string& name) {
    const GroupBorder border(material, ids);
    Material group = extractNodes(material, ids);
    group.name = name;
    for (const auto& [source, parameter, targets] : border.entering)
        for (const InputId& target : targets) exposeInput(group, target, parameter);
    glm::vec2 place(std::numeric_limits<float>::lowest(), std::numeric_limits<float>::max());
    for (const Node& node : group.nodes)
        place = {std::max(place.x, node.position.x + 260), std::min(place.y, node.position.y)};

    // Its own Output node is what the viewport shows while the group is being edited.
    const std::string output = addNode(group, kOutputNode, place + glm::vec2(260, 0));
    for (const auto& [source, id, targets] : border.leaving) {
        const PortDefinition& port = *outputDefinition(material, source);
        group.nodes.push_back({.id = id,
                               .type = std::string(kGroupOutputNode),
                               .inputs = {{"value", source}},
                               .position = place,
                               .label = port.label,
                               .source = passingSource(kGroupOutputNode, port.type)});
        place.y += 80;
        const InputId shown{output, port.type == ValueType::Outline ? "outline" : "color"};
        if (!linkInto(*group.node(output), shown.port) && wireFault(group, {id, "value"}, shown) == WireFault::None)
            connectPorts(group, {id, "value"}, shown);
    }
    return group;
}

std::string addGroupNode(Material& material, NodeSource group, glm::vec2 position) {
    const auto isTaken = [&](const std::string& id) { return material.node(id) != nullptr; };
    Node node{
        .id = uniqueName(std::string(kGroupNode), isTaken), .type = std::string(kGroupNode), .position = position};
    setSource(node, std::move(group));
    return material.nodes.emplace_back(std::move(node)).id;
}

std::string replaceWithGroup(Material& material, const std::vector<std::string>& ids, NodeSource group) {
    const GroupBorder border(material, ids);
    glm::vec2 middle(0);
    for (const std::string& each : ids) middle += material.node(each)->position / static_cast<float>(ids.size());
    const std::vector<Parameter> exposed = extractNodes(material, ids).parameters;
    std::string id = addGroupNode(material, std::move(group), middle);
    for (const Parameter& parameter : exposed) material.node(id)->inputs[parameter.name] = ParameterRef{parameter.name};
    for (const auto& [source, name, targets] : border.entering) connectPorts(material, source, {id, name});
    for (const auto& [source, name, targets] : border.leaving)
        for (const InputId& target : targets) connectPorts(material, {id, name}, target);
    removeNodes(material, ids);
    return id;
}

} // namespace inkfrost
