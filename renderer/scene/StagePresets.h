#pragma once

#include <inkfrost/Stage.h>

namespace inkfrost {

/// `studio`, `noon`, `dusk` and `night`.
std::vector<std::string> stagePresetNames();
/// `stage` with the preset's lights, ambient, background and ground; its camera, model and samples stay.
/// Throws Error for an unknown name.
Stage stagePreset(std::string_view name, Stage stage = defaultStage());

} // namespace inkfrost
