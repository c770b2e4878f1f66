#pragma once

#include <inkfrost/Stage.h>

#include "editor/document/Edit.h"

namespace inkfrost {

/// The lights, the setting, the placing of the model, and the camera. Every change to it goes through `edit` or a
/// `StageEdit`, as a material's does. What these do to the camera is not undone.
class StageDocument : public QObject {
    Q_OBJECT
public:
    using Change = std::function<void(Stage&)>;

    explicit StageDocument(History& history) : history_(history) {}

    History& history() const { return history_; }
    /// Its `model` names no source and no materials: those belong to `ShownModel` and `Slots`.
    const Stage& current() const { return current_; }

    /// One undo step, unless it changes nothing but the camera.
    void edit(const QString& label, const Change& change);
    void setCamera(const Camera& camera);

    /// Takes all but the camera, for a step that its caller records.
    void replace(Stage stage);
    /// Takes the camera of a stage that was opened.
    void loadCamera(const Camera& camera);

Q_SIGNALS:
    /// After any change, a preview and a move of the camera included.
    void changed();
    /// After a whole step.
    void stepped();
    /// The camera is where a stage's file put it, and should be left there.
    void cameraLoaded();

private:
    friend StageEdit;
    void preview(const Change& change);
    void commit(const QString& label);
    void cancel();
    void show(Stage stage);

    History& history_;
    Stage current_ = defaultStage();
    /// The stage from before the open edit.
    std::optional<Stage> before_;
};

bool sameButForCamera(Stage first, const Stage& second);

} // namespace inkfrost
