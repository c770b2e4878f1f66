#include "editor/viewport/ModelFraming.h"

#include "editor/viewport/CameraMoves.h"

namespace inkfrost {

ModelFraming::ModelFraming(ViewState& state, std::function<QSizeF()> viewSize, QObject* parent)
    : QObject(parent), state_(state), viewSize_(std::move(viewSize)), seen_(look()) {
    reviewing_.setSingleShot(true);
    connect(&reviewing_, &QTimer::timeout, this, &ModelFraming::review);
    for (const auto signal : {&Workspace::meshChanged, &Workspace::stageChanged})
        connect(&state.workspace(), signal, &reviewing_, qOverload<>(&QTimer::start));
}

void ModelFraming::frame() {
    Workspace& workspace = state_.workspace();
    workspace.setCamera(framed(workspace.stage().camera, state_.subject(), viewSize_()));
}

ModelFraming::Seen ModelFraming::look() const {
    const Workspace& workspace = state_.workspace();
    return {workspace.mesh(), workspace.stage().model.fit, workspace.stage().camera, workspace.stageFile()};
}

void ModelFraming::review() {
    const Seen before = std::exchange(seen_, look());
    const bool otherSubject = before.mesh.lock() != seen_.mesh.lock() || before.fit != seen_.fit;
    const bool cameraWasGiven = before.camera != seen_.camera || before.stageFile != seen_.stageFile;
    if (otherSubject && !cameraWasGiven && isOutOfSight(seen_.camera, state_.subject(), viewSize_())) frame();
}

} // namespace inkfrost
