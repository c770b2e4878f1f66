#pragma once

#include "editor/export/engine/SampleScene.h"

namespace inkfrost {

/// The text of a mesh .asset, with a sub-mesh for each part, prepared as the inspector's button would have it.
std::string unityMesh(const SampleObject& object);

} // namespace inkfrost
