#pragma once

#include "editor/widgets/SearchMenu.h"
#include "renderer/material/Catalogue.h"

namespace inkfrost {

/// Lists the nodes by category, and finds them by their English words too. `add` gets a node's type and its label.
SearchMenu* makeAddNodeMenu(std::vector<NodeDefinition> nodes, QWidget* parent,
                            const std::function<void(const std::string&, const QString&)>& add);

} // namespace inkfrost
