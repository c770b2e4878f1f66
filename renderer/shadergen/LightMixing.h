#pragma once

#include "renderer/shadergen/Program.h"

namespace inkfrost {

/// A host that hands over one light at a time can carry only the first lighting node's sum from one to the next.
/// That is exact while the light of the later ones is only scaled and added. This gives the id of the first node that
/// may do more with it; it is empty if there is none.
std::string firstNodeMixingLights(const StageCode& stage);

} // namespace inkfrost
