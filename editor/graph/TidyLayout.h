#pragma once

#include <inkfrost/Material.h>

#include <functional>

namespace inkfrost {

inline constexpr float kColumnPitch = 260, kNodeGap = 20;

/// Places for the nodes, in the order of `material.nodes`: in columns, with every wire running to the right and no
/// node over another. The top left of the whole is at the origin. Cycles and wires to nowhere do no harm.
std::vector<glm::vec2> tidyPlaces(const Material& material, const std::function<float(const Node&)>& heightOf);

} // namespace inkfrost
