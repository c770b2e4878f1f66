#pragma once

#include <inkfrost/Stage.h>
#include "editor/document/StageTools.h"

namespace inkfrost {

class PlacedModels;
class ShownModel;
class StageDocument;
class Tabs;

struct ModelsContext {
    StageDocument& stage;
    const ShownModel& model;
    PlacedModels& placed;
    StageTools& tools;
    const Tabs& tabs;

    /// The first that is selected, or a blank one.
    const StageModel& shown(const Stage& of) const {
        static const StageModel kBlank;
        const std::vector<int>& selected = tools.selected();
        return selected.empty() || selected.front() >= std::ssize(of.models) ? kBlank : of.models[selected.front()];
    }
};

} // namespace inkfrost
