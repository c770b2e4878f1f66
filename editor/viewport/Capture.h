#pragma once

#include "editor/io/Sheets.h"

namespace inkfrost {

/// A picture, a film or a sheet to be saved. It owns all that it needs, and so can go to a worker.
struct Capture {
    enum class Kind { Picture, Turntable, Sheet, Turnaround, BeforeAndAfter };
    Kind kind = Kind::Picture;
    Scene scene;
    std::filesystem::path file;
    /// Of a picture or a frame.
    glm::ivec2 size{0};
    int frames = 1;
    SheetLayout sheet;
    /// How far the model turns in the course of a film.
    float degrees = 360;
    /// Without it, "before" is the model in its own colours, plainly lit.
    std::optional<Scene> before;

    /// A file for each frame.
    bool isNumbered() const;
};

/// Draws in a context of its own, so call it on a thread that has none. Returns the renderer's notices.
/// Throws Error.
std::vector<std::string> saveCapture(const Capture& capture, const Progress& progress);

} // namespace inkfrost
