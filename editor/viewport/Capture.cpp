#include "editor/viewport/Capture.h"

#include <QCoreApplication>
#include "editor/io/Presets.h"
#include "editor/io/SaveFile.h"
#include "editor/io/Turntable.h"
#include "renderer/gl/HeadlessContext.h"
#include "renderer/support/Files.h"

namespace inkfrost {

namespace {

LabelledScenes beforeAndAfter(const Capture& capture) {
    Scene before = capture.before.value_or(capture.scene);
    before.pixelHeight = capture.scene.pixelHeight;
    if (!capture.before)
        before.objects.front().materials = {
            std::make_shared<const Material>(loadMaterial(materialFile("classic/lambert")))};
    return {{QCoreApplication::translate("Capture", "Before").toStdString(), before},
            {QCoreApplication::translate("Capture", "After").toStdString(), capture.scene}};
}

std::optional<Image> stillPicture(Renderer& renderer, const Capture& capture, const Progress& progress) {
    switch (capture.kind) {
        case Capture::Kind::Sheet:
            return contactSheet(renderer, capture.scene, capture.sheet, progress);
        case Capture::Kind::Turnaround:
            return pictureRow(renderer, turnaround(capture.scene, capture.size), capture.size, progress);
        case Capture::Kind::BeforeAndAfter:
            return pictureRow(renderer, beforeAndAfter(capture), capture.size, progress);
        default:
            return renderer.picture(capture.scene, capture.size);
    }
}

} // namespace

bool Capture::isNumbered() const {
    return kind == Kind::Turntable && extensionOf(file) == ".png";
}

std::vector<std::string> saveCapture(const Capture& capture, const Progress& progress) {
    const HeadlessContext context;
    Renderer renderer;
    if (capture.kind == Capture::Kind::Turntable) {
        writeTurntable(renderer, capture.scene, capture.size, capture.frames, capture.file, progress, capture.degrees);
        return renderer.takeNotices();
    }
    const std::optional<Image> picture = stillPicture(renderer, capture, progress);
    if (picture && progress(1)) saveFile(capture.file, encodePng(*picture));
    return renderer.takeNotices();
}

} // namespace inkfrost
