#pragma once

#include <random>

#include "editor/document/Workspace.h"

namespace inkfrost::testing {

/// Long enough for a machine that is busy with other work.
inline constexpr int kPatienceMs = 60'000;

/// The starter material under another name.
Material namedMaterial(const std::string& name);
/// A stroke across the middle of the material's first ramp.
void paintStroke(Material& material, Color color, float from = 0.3F, float to = 0.6F);
/// Any one edit that the panels could make.
void changeAtRandom(Material& material, std::mt19937& random);
void describe(Document& document, const std::string& description);

std::string textOfFile(const std::filesystem::path& file);
/// Waits until no model is loading.
[[nodiscard]] bool finishLoading(const Workspace& workspace);

} // namespace inkfrost::testing
