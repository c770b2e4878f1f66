#include "editor/document/LiveScene.h"

#include "editor/document/NodeSelection.h"
#include "editor/document/Slots.h"
#include "editor/document/StageDocument.h"

namespace inkfrost {

LiveScene::LiveScene(const Tabs& tabs, const NodeSelection& selection, const StageDocument& stage,
                     const ShownModel& model, const Slots& slots)
    : tabs_(tabs), selection_(selection), stage_(stage), model_(model), slots_(slots) {
    connect(&tabs, &Tabs::lookChanged, this, &LiveScene::changed);
    connect(&selection, &NodeSelection::previewChanged, this, &LiveScene::changed);
    connect(&stage, &StageDocument::changed, this, &LiveScene::changed);
    connect(&slots, &Slots::changed, this, &LiveScene::changed);
}

Scene LiveScene::shown() const {
    Scene scene = edited();
    auto& materials = scene.objects.front().materials;
    for (int part = 0; part < std::ssize(materials); ++part) {
        const Document& document = slots_.documentOf(part);
        const bool previewed = &document == &tabs_.front() && selection_.preview();
        materials[part] = previewed ? selection_.preview() : document.lastGood();
    }
    return scene;
}

Scene LiveScene::edited() const {
    Scene scene;
    scene.stage = stage_.current();
    scene.stage.model.source = model_.source();
    SceneObject object{model_.mesh(), {}, modelMatrix(scene.stage.model, *model_.mesh())};
    for (int part = 0; part < std::ssize(object.mesh->parts); ++part)
        object.materials.push_back(slots_.documentOf(part).snapshot());
    scene.objects.push_back(std::move(object));
    return scene;
}

} // namespace inkfrost
