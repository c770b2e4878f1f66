#pragma once

#include "renderer/import/program/AssimpSlots.h"

namespace inkfrost {

/// Fills all of `model` but its `mesh` from assimp's scene, in the file's own axes. Throws Error.
void convertScene(const aiScene& scene, const SceneOrigin& origin, ImportedModel& model);

} // namespace inkfrost
