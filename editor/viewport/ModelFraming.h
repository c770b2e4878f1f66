#pragma once

#include "editor/viewport/ViewState.h"

namespace inkfrost {

/// Frames the model on request, and by itself when another model or a change of fit would leave the view empty.
class ModelFraming : public QObject {
    Q_OBJECT
public:
    ModelFraming(ViewState& state, std::function<QSizeF()> viewSize, QObject* parent);
    void frame();

private:
    struct Seen {
        std::weak_ptr<const Mesh> mesh;
        bool fit = true;
        Camera camera;
    };
    Seen look() const;
    void review();

    ViewState& state_;
    std::function<QSizeF()> viewSize_;
    Seen seen_;
    bool cameraLoaded_ = false;
    /// A stage's model and camera arrive in separate signals, and must be judged together.
    QTimer reviewing_;
};

} // namespace inkfrost
