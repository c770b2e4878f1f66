#pragma once

#include "renderer/material/Catalogue.h"

// The nodes whose ports are their own. Each of these gives a source with a definition, whatever is wrong with it.
namespace inkfrost {

/// The lines `in TYPE NAME = DEFAULT;` and `out TYPE NAME;` are its ports, and the rest is its function's body.
NodeSource codeSource(const std::string& glsl);
/// Its inputs are the group's parameters, and its outputs the group's Group Output nodes.
NodeSource groupSource(const std::string& path, std::shared_ptr<const Material> group);
NodeSource unreadGroupSource(const std::string& path, const std::string& cause);
/// For a Reroute or a Group Output.
NodeSource passingSource(std::string_view type, ValueType carried);
/// What a new node of this type has; empty for an ordinary one.
NodeSource starterSource(const NodeDefinition& type);

/// Values that no longer suit their ports are dropped, and values that were kept unread are read.
void setSource(Node& node, NodeSource source);
inline bool isSourced(const Node& node, std::string_view type) {
    return node.source.definition && node.type == type;
}

/// The most nodes that a material may stand for with its groups opened out.
inline constexpr std::size_t kMaxOpenedNodes = 16384;
std::size_t openedNodeCount(const Material& material);

} // namespace inkfrost
