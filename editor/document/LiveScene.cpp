#include "editor/document/LiveScene.h"

#include "editor/document/MaskLayouts.h"
#include "editor/document/NodeSelection.h"
#include "editor/document/PlacedModels.h"
#include "editor/document/Slots.h"
#include "editor/document/StageDocument.h"
#include "renderer/scene/Rig.h"

namespace inkfrost {

LiveScene::LiveScene(const Tabs& tabs, const NodeSelection& selection, const StageDocument& stage,
                     const ShownModel& model, const PlacedModels& placed, const Slots& slots, MaskLayouts& layouts)
    : tabs_(tabs),
      selection_(selection),
      stage_(stage),
      model_(model),
      placed_(placed),
      slots_(slots),
      layouts_(layouts) {
    connect(&layouts, &MaskLayouts::changed, this, &LiveScene::changed);
    connect(&tabs, &Tabs::lookChanged, this, &LiveScene::changed);
    connect(&selection, &NodeSelection::previewChanged, this, &LiveScene::changed);
    connect(&stage, &StageDocument::changed, this, &LiveScene::changed);
    connect(&slots, &Slots::changed, this, &LiveScene::changed);
    connect(&placed, &PlacedModels::changed, this, &LiveScene::changed);
}

Scene LiveScene::shown() const {
    Scene scene = with([this](const Document& document) {
        return &document == &tabs_.front() && selection_.preview() ? selection_.preview() : document.lastGood();
    });
    if (scene.objects.front().visible) scene.objects.front() = layouts_.fitted(std::move(scene.objects.front()));
    return scene;
}

Scene LiveScene::edited() const {
    return with(&Document::snapshot);
}

Scene LiveScene::with(const MaterialOf& materialOf) const {
    Scene scene;
    scene.stage = stage_.current();
    scene.stage.model.source = model_.source();
    scene.stage.model.pose = knownPart(*model_.mesh(), scene.stage.model.pose);
    SceneObject& first = scene.objects.emplace_back(placedObject(scene.stage.model, model_.mesh(), {}));
    for (int part = 0; part < std::ssize(first.mesh->parts); ++part)
        first.materials.push_back(materialOf(slots_.documentOf(part)));

    const std::shared_ptr<const Material> shared = materialOf(slots_.shared());
    const MaterialSource files = [&](const std::filesystem::path& file) { return placed_.material(file, materialOf); };
    for (const StageModel& entry : scene.stage.models) {
        const SharedModel* model = placed_.find(entry.source);
        scene.objects.push_back(model ? model->placed(entry, files, shared)
                                      : SceneObject{.mesh = model_.mesh(), .materials = {shared}, .visible = false});
    }
    return scene;
}

} // namespace inkfrost
