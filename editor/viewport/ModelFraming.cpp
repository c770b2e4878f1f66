#include "editor/viewport/ModelFraming.h"

#include "editor/document/PlacedModels.h"
#include "editor/document/ShownModel.h"
#include "editor/document/StageDocument.h"
#include "editor/viewport/CameraMoves.h"

namespace inkfrost {

ModelFraming::ModelFraming(ViewState& state, std::function<QSizeF()> viewSize, QObject* parent)
    : QObject(parent), state_(state), viewSize_(std::move(viewSize)), seen_(look()) {
    reviewing_.setSingleShot(true);
    connect(&reviewing_, &QTimer::timeout, this, &ModelFraming::review);
    const ViewContext& context = state.context();
    connect(&context.model, &ShownModel::changed, &reviewing_, qOverload<>(&QTimer::start));
    connect(&context.stage, &StageDocument::changed, &reviewing_, qOverload<>(&QTimer::start));
    connect(&context.placed, &PlacedModels::added, this, [this](int first) {
        if (first == 0) frame();
    });
    connect(&context.stage, &StageDocument::cameraLoaded, this, [this] {
        cameraLoaded_ = true;
        reviewing_.start();
    });
}

void ModelFraming::frame() {
    const ViewContext& context = state_.context();
    context.stage.setCamera(framed(context.stage.current().camera, state_.subject(true), viewSize_()));
}

ModelFraming::Seen ModelFraming::look() const {
    const ViewContext& context = state_.context();
    return {context.model.mesh(), context.stage.current().model.fit, context.stage.current().camera};
}

void ModelFraming::review() {
    const Seen before = std::exchange(seen_, look());
    const bool otherSubject = before.mesh.lock() != seen_.mesh.lock() || before.fit != seen_.fit;
    const bool cameraWasGiven = std::exchange(cameraLoaded_, false) || before.camera != seen_.camera;
    if (otherSubject && !cameraWasGiven && isOutOfSight(seen_.camera, state_.subject(), viewSize_())) frame();
}

} // namespace inkfrost
