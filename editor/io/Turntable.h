#pragma once

#include <inkfrost/Renderer.h>

#include "editor/io/ModelLoader.h"

namespace inkfrost {

inline constexpr int kMaxTurntableFrames = 3600;
/// Time advances as if the frames were played at this rate.
inline constexpr float kTurntableFramesPerSecond = 30;

/// Turns each object about the upright through its middle, anticlockwise from above. Lights and camera stay.
Scene turned(Scene scene, float degrees);

/// Frames count from 0 and files from 1: frame 0 of `spin.png` is `spin_0001.png`.
std::filesystem::path turntableFile(const std::filesystem::path& file, int frame);

/// Writes a film, as `writeFilm` does, in which time runs on from the scene's and the model turns by `degrees`.
bool writeTurntable(Renderer& renderer, const Scene& scene, glm::ivec2 size, int frames,
                    const std::filesystem::path& file, const Progress& progress = {}, float degrees = 360);

} // namespace inkfrost
