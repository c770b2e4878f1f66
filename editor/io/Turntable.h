#pragma once

#include <inkfrost/Renderer.h>

#include "editor/io/ModelLoader.h"

namespace inkfrost {

inline constexpr int kMaxTurntableFrames = 3600;
/// The Time node advances as if the frames were played at this rate.
inline constexpr float kTurntableFramesPerSecond = 30;

/// Turns each object about the upright through its middle, anticlockwise from above. Lights and camera stay.
Scene turned(Scene scene, float degrees);

/// Frames count from 0 and files from 1: frame 0 of `spin.png` is `spin_0001.png`.
std::filesystem::path turntableFile(const std::filesystem::path& file, int frame);

/// Writes one full turn that loops, starting from the scene as it is. Returns false if it was cancelled, which
/// keeps the frames written so far. Throws Error.
bool writeTurntable(Renderer& renderer, const Scene& scene, glm::ivec2 size, int frames,
                    const std::filesystem::path& file, const Progress& progress = {});

} // namespace inkfrost
