#pragma once

#include "renderer/material/NodeSources.h"

// A group is a material in a file of its own, which other materials use as a node.
namespace inkfrost {

std::vector<const Node*> groupOutputs(const Material& material);

/// The flat graph that is compiled: each group is replaced by its nodes, whose ids start with the group node's and a
/// slash, and wires run straight through reroutes. It is the same object if there is nothing to do. A faulty group
/// stays as it is. Throws Error past the limit of nodes.
std::shared_ptr<const Material> withoutGroups(std::shared_ptr<const Material> material);
/// For a material that nothing shares. The result may point to it.
std::shared_ptr<const Material> withoutGroups(const Material& material);
/// The node of `material` that a node of its flat graph came from.
std::string outerNodeOf(const Material& material, const std::string& flatId);

/// These nodes as a group: a parameter for each wire that enters them, and a Group Output for each that leaves.
Material groupOf(const Material& material, const std::vector<std::string>& ids, const std::string& name);
/// Puts a node for `group`, which `groupOf` made of them, in their place. Returns its id.
std::string replaceWithGroup(Material& material, const std::vector<std::string>& ids, NodeSource group);
/// Returns its id.
std::string addGroupNode(Material& material, NodeSource group, glm::vec2 position);
/// Replaces a group's node with copies of the nodes in it, and returns their ids.
std::vector<std::string> ungroup(Material& material, const std::string& id);

} // namespace inkfrost
