#pragma once

#include <inkfrost/Mesh.h>

#include <glm/mat3x3.hpp>

namespace inkfrost {

/// The viewport's shelter pass on the CPU, for one mesh and in its own space.
class OpenSky {
public:
    /// `snowfall` is a unit vector toward where the snow comes from.
    OpenSky(const Mesh& mesh, glm::vec3 snowfall);

    glm::vec3 snowfall() const { return axes_[2]; }
    /// 0 where the mesh blocks the snow's fall, 1 in the open.
    float at(glm::vec3 position, glm::vec3 smoothNormal, bool subdivided) const;

    /// In texels across the map, and in texels above the mesh's middle.
    glm::vec3 onMap(glm::vec3 position) const;
    /// How far the four texels round a point on the map lie below it.
    float filtered(glm::vec3 point) const;

private:
    void raise(glm::vec3 a, glm::vec3 b, glm::vec3 c);

    glm::mat3 axes_{1};
    glm::vec3 middle_;
    float texel_;
    std::vector<float> heights_;
};

} // namespace inkfrost
