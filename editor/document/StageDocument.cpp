#include "editor/document/StageDocument.h"

namespace inkfrost {

bool sameButForCamera(Stage first, const Stage& second) {
    first.camera = second.camera;
    return first == second;
}

void StageDocument::edit(const QString& label, const Change& change) {
    history_.finishEdit();
    preview(change);
    commit(label);
}

void StageDocument::setCamera(const Camera& camera) {
    if (camera == current_.camera) return;
    current_.camera = camera;
    Q_EMIT changed();
}

void StageDocument::replace(Stage stage) {
    stage.camera = current_.camera;
    show(std::move(stage));
    Q_EMIT stepped();
}

void StageDocument::loadCamera(const Camera& camera) {
    setCamera(camera);
    Q_EMIT cameraLoaded();
}

void StageDocument::preview(const Change& change) {
    Stage next = current_;
    change(next);
    if (!before_) before_ = current_;
    show(std::move(next));
}

void StageDocument::commit(const QString& label) {
    const auto before = std::exchange(before_, std::nullopt);
    if (!before || sameButForCamera(*before, current_)) return;
    const auto returnTo = [this](const Stage& target) {
        return [this, target] {
            replace(target);
            return true;
        };
    };
    history_.record({label, this, returnTo(*before), returnTo(current_)});
    Q_EMIT stepped();
}

void StageDocument::cancel() {
    if (auto before = std::exchange(before_, std::nullopt)) replace(std::move(*before));
}

void StageDocument::show(Stage stage) {
    stage.model.source.clear();
    stage.model.materials.clear();
    stage.model.sharedMaterial.clear();
    if (stage == current_) return;
    current_ = std::move(stage);
    Q_EMIT changed();
}

} // namespace inkfrost
