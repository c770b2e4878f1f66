#pragma once

#include <array>
#include <glm/glm.hpp>
#include "renderer/scene/Aiming.h"

namespace inkfrost {

using Sphere = Subject;

/// The four sides of a view. It has no ends, since what lies beyond a shadow map's still casts.
class Frustum {
public:
    explicit Frustum(const glm::mat4& viewProjection) {
        const glm::mat4 rows = glm::transpose(viewProjection);
        sides_ = {rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1], rows[3] - rows[1]};
        for (glm::vec4& side : sides_) side /= glm::length(glm::vec3(side));
    }

    bool touches(const Sphere& sphere) const { return !(clearance(sphere.centre) < -sphere.radius); }
    bool holds(const Sphere& sphere) const { return clearance(sphere.centre) > sphere.radius; }

private:
    float clearance(glm::vec3 point) const {
        float least = glm::dot(sides_[0], glm::vec4(point, 1));
        for (const glm::vec4& side : sides_) least = glm::min(least, glm::dot(side, glm::vec4(point, 1)));
        return least;
    }

    std::array<glm::vec4, 4> sides_{};
};

} // namespace inkfrost
