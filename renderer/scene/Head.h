#pragma once

#include "renderer/scene/Aiming.h"

namespace inkfrost {

/// A sphere round a character's face, in the mesh's space at rest. It is found from the joint that is called "head",
/// or else from the top of the mesh.
Subject headOf(const Mesh& mesh, const Pose& pose = {});

/// `front`, `three-quarter`, `side`, `back` and `face`.
std::vector<std::string> reviewViewNames();
/// The camera, level with the model as it stands, looking at it from that side. Throws Error for an unknown name.
Camera reviewCamera(std::string_view name, Camera camera, const Mesh& mesh, const glm::mat4& transform,
                    const Pose& pose, float seconds, float aspect);

} // namespace inkfrost
