#pragma once

#include "editor/export/engine/SampleScene.h"

namespace inkfrost {

/// How an engine's lighting differs from the viewport's. Each is a sentence, or empty if it does not.
struct LightingDifferences {
    std::string shadows, pointLights, spotLights, severalLights, severalSuns;
    /// Its fragment stage settles alpha before it sees any light.
    bool unlitAlpha = false;
    /// Its scripts tell a vertex of all the lights.
    bool listsLights = false;
    /// Its scripts subdivide and shelter the game's own meshes.
    bool shapesMeshes = false;
};

/// Call it last: it accounts for every node that the report does not mention yet, and for the sample's stage.
void reportEngine(const EngineExport& engine, const LightingDifferences& differences, Report& report);

} // namespace inkfrost
