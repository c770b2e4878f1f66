#pragma once

#include <inkfrost/Image.h>
#include <filesystem>
#include "editor/io/ModelLoader.h"

namespace inkfrost {

/// Gives the frame of this number.
using FilmFrames = std::function<Image(int frame)>;

/// Whether ffmpeg is installed, which MP4 needs.
bool canWriteMp4();
/// By the extension: numbered PNGs as `turntableFile` names them, a looping GIF, or an MP4, at 30 frames a second.
/// Returns false if it was cancelled, which keeps the PNGs written so far. Throws Error.
bool writeFilm(const FilmFrames& frames, int count, const std::filesystem::path& file, const Progress& progress = {});

} // namespace inkfrost
