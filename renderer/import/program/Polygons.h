#pragma once

#include <cstdint>
#include <glm/vec3.hpp>
#include <vector>

namespace inkfrost {

/// Adds to `indices` the triangles of a polygon of three or more corners, which may be concave. It uses up `corners`.
void triangulate(std::vector<std::uint32_t>& corners, const std::vector<glm::vec3>& positions,
                 std::vector<std::uint32_t>& indices);

} // namespace inkfrost
