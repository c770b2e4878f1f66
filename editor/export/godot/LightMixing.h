#pragma once

#include "renderer/shadergen/Program.h"

namespace inkfrost {

/// Godot hands a shader one light at a time, and only the first lighting node's sum is carried from one to the next.
/// That is exact while the light of the later ones is only scaled and added. This gives the id of the first node that
/// may do more with it, judging by the nodes' code; it is empty if there is none.
std::string firstNodeMixingLights(const StageCode& stage);

} // namespace inkfrost
