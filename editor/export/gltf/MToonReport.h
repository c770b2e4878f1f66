#pragma once

#include "editor/export/gltf/BakedPart.h"

namespace inkfrost {

/// What the report needs to know of all the parts that use one material.
struct MToonOutcome {
    void add(const BakedPart& part);

    bool assigned = false, moved = false;
    /// The one that fits worst.
    Transition transition;
    std::set<std::string> inMatcap;
};

/// Gives every node that the material uses at least one line, from what the node reads and what it feeds.
void reportMToon(const CompiledMaterial& compiled, const MToonOutcome& outcome, Report& report);

} // namespace inkfrost
