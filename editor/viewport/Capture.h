#pragma once

#include "editor/io/Sheets.h"

namespace inkfrost {

/// A picture, a turntable or a contact sheet to be saved. It owns all that it needs, and so can go to a worker.
struct Capture {
    enum class Kind { Picture, Turntable, Sheet };
    Kind kind = Kind::Picture;
    Scene scene;
    std::filesystem::path file;
    /// Of a picture or a frame.
    glm::ivec2 size{0};
    int frames = 1;
    SheetLayout sheet;
};

/// Draws in a context of its own, so call it on a thread that has none. Returns the renderer's notices.
/// Throws Error.
std::vector<std::string> saveCapture(const Capture& capture, const Progress& progress);

} // namespace inkfrost
