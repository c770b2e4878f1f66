#pragma once

#include "tests/editor/export/Comparison.h"

namespace inkfrost::testing {

// What a game does with a look: on a model that the engine reads itself, animated, with shadows on.

/// Far from every preset's colours, so that neither a dark outline nor a missing part can pass for it.
inline constexpr Color kBackdrop{0x20, 0x90, 0x60};

struct GameCase {
    std::string name;
    ExportRequest request;
    /// Unless it is empty, the look is put on this GLB in place of the sample's model.
    std::string ownModel;
};

/// The fox in mid-stride, under a sun that casts shadows.
GameCase walkingCase(const std::string& name, const Material& material);
/// Lamps, a model's own surface, masks on a model that was not exported with them, and a level in falling snow.
std::vector<GameCase> gameCases();
GameCase gameCaseNamed(const std::string& name);

/// Of the pixels that are not the backdrop in either picture, the share that match.
double shareMatchingOnBackdrop(const Image& reference, const Image& engine);

} // namespace inkfrost::testing
