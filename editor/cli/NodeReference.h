#pragma once

#include "renderer/material/Catalogue.h"

namespace inkfrost {

/// The manual's page of every node, as Markdown.
std::string nodeReference(const Catalogue& catalogue);

} // namespace inkfrost
