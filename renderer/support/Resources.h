#pragma once

#include <map>
#include <string_view>

namespace inkfrost {

using ResourceTable = std::map<std::string_view, std::string_view>;
/// The text of resources/nodes, resources/shaders and the presets, built into the library, by names like
/// "nodes/mix.json".
const ResourceTable& resources();

} // namespace inkfrost
