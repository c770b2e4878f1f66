#include "editor/viewport/Capture.h"

#include "editor/io/SaveFile.h"
#include "editor/io/Turntable.h"
#include "renderer/gl/HeadlessContext.h"

namespace inkfrost {

std::vector<std::string> saveCapture(const Capture& capture, const Progress& progress) {
    const HeadlessContext context;
    Renderer renderer;
    if (capture.kind == Capture::Kind::Turntable) {
        writeTurntable(renderer, capture.scene, capture.size, capture.frames, capture.file, progress);
        return renderer.takeNotices();
    }
    const std::optional<Image> picture = capture.kind == Capture::Kind::Sheet
                                             ? contactSheet(renderer, capture.scene, capture.sheet, progress)
                                             : renderer.picture(capture.scene, capture.size);
    if (picture && progress(1)) saveFile(capture.file, encodePng(*picture));
    return renderer.takeNotices();
}

} // namespace inkfrost
