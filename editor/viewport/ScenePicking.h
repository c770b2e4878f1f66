#pragma once

#include <inkfrost/Renderer.h>
#include "editor/viewport/CameraMoves.h"

namespace inkfrost {

struct SceneHit {
    /// -1 if it met only the ground's plane.
    int object = -1;
    glm::vec3 position{0};
};

/// Where a ray meets the level plane at that height.
std::optional<glm::vec3> hitAtHeight(const ViewRay& ray, float height);
/// The nearest object as it stands, or else the plane at height 0.
std::optional<SceneHit> hitIn(const Scene& scene, const ViewRay& ray);

} // namespace inkfrost
