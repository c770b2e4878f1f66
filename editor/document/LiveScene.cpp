#include "editor/document/LiveScene.h"

#include "editor/document/MaskLayouts.h"
#include "editor/document/NodeSelection.h"
#include "editor/document/Slots.h"
#include "editor/document/StageDocument.h"
#include "renderer/scene/Rig.h"

namespace inkfrost {

LiveScene::LiveScene(const Tabs& tabs, const NodeSelection& selection, const StageDocument& stage,
                     const ShownModel& model, const Slots& slots, MaskLayouts& layouts)
    : tabs_(tabs), selection_(selection), stage_(stage), model_(model), slots_(slots), layouts_(layouts) {
    connect(&layouts, &MaskLayouts::changed, this, &LiveScene::changed);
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
    scene.objects.front() = layouts_.fitted(std::move(scene.objects.front()));
    return scene;
}

Scene LiveScene::edited() const {
    Scene scene;
    scene.stage = stage_.current();
    scene.stage.model.source = model_.source();
    SceneObject object{model_.mesh(), {}, modelMatrix(scene.stage.model, *model_.mesh())};
    for (int part = 0; part < std::ssize(object.mesh->parts); ++part)
        object.materials.push_back(slots_.documentOf(part).snapshot());
    object.pose = scene.stage.model.pose = knownPart(*object.mesh, scene.stage.model.pose);
    scene.objects.push_back(std::move(object));
    return scene;
}

} // namespace inkfrost
