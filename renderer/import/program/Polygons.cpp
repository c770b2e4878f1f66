#include "renderer/import/program/Polygons.h"

#include <algorithm>
#include <glm/glm.hpp>

namespace inkfrost {

void triangulate(std::vector<std::uint32_t>& corners, const std::vector<glm::vec3>& positions,
                 std::vector<std::uint32_t>& indices) {
    const auto vertex = [&](std::size_t corner) { return corners[corner % corners.size()]; };
    const auto at = [&](std::size_t corner) { return glm::dvec3(positions[vertex(corner)]); };
    glm::dvec3 normal(0);
    if (corners.size() > 3)
        for (std::size_t i = 2; i < corners.size(); ++i) normal += glm::cross(at(i - 1) - at(0), at(i) - at(0));
    const auto turn = [&](glm::dvec3 a, glm::dvec3 b, glm::dvec3 c) {
        return glm::dot(glm::cross(b - a, c - a), normal);
    };
    // An ear is three corners in a row that turn the polygon's way and hold no other corner.
    const auto isEar = [&](std::size_t first) {
        const glm::dvec3 a = at(first), b = at(first + 1), c = at(first + 2);
        return turn(a, b, c) > 0 && std::ranges::none_of(corners, [&](std::uint32_t other) {
                   const glm::dvec3 point = positions[other];
                   return point != a && point != b && point != c && turn(a, b, point) >= 0 && turn(b, c, point) >= 0 &&
                          turn(c, a, point) >= 0;
               });
    };
    bool hasEars = true;
    for (std::size_t first = 0; corners.size() > 3;) {
        // A polygon that crosses itself, or has no area, runs out of ears. The rest of it is cut as it comes.
        for (std::size_t tried = 0; hasEars && !isEar(first); ++first) hasEars = ++tried < corners.size();
        first %= corners.size();
        indices.insert(indices.end(), {vertex(first), vertex(first + 1), vertex(first + 2)});
        corners.erase(corners.begin() + static_cast<std::ptrdiff_t>((first + 1) % corners.size()));
    }
    for (const std::uint32_t corner : corners) indices.push_back(corner);
}

} // namespace inkfrost
