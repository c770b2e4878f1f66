#include "editor/document/StageTools.h"

#include <numeric>
#include "editor/document/StageDocument.h"

namespace inkfrost {

StageTools::StageTools(StageDocument& stage) : stage_(stage) {
    // An index may now mean another model.
    connect(&stage, &StageDocument::changed, this, [this] {
        if (std::exchange(count_, stage_.current().models.size()) != stage_.current().models.size()) select({});
    });
}

void StageTools::select(std::vector<int> models) {
    std::erase_if(models, [this](int index) { return index < 0 || index >= std::ssize(stage_.current().models); });
    std::ranges::sort(models);
    if (models == selected_) return;
    selected_ = std::move(models);
    if (selected_.empty() && tool_ == Tool::DrawPath) tool_ = Tool::None;
    Q_EMIT changed();
}

void StageTools::setTool(Tool tool) {
    if (std::exchange(tool_, tool) != tool) Q_EMIT changed();
}

void StageTools::setRadius(float radius) {
    radius_ = std::clamp(radius, 0.05F, 100.F);
    Q_EMIT changed();
}

void StageTools::editSelected(const QString& label, const std::function<void(StageModel&)>& change) {
    stage_.edit(label, [&](Stage& stage) {
        for (const int index : selected_) change(stage.models[index]);
    });
}

void StageTools::duplicateSelected(glm::vec3 shift) {
    std::vector<int> copies(std::min(selected_.size(), kMaxModels - stage_.current().models.size()));
    std::iota(copies.begin(), copies.end(), stage_.current().models.size());
    stage_.edit(tr("Duplicate Models"), [&](Stage& stage) {
        for (std::size_t i = 0; i < copies.size(); ++i)
            stage.models.emplace_back(StageModel(stage.models[selected_[i]])).position += shift;
    });
    select(copies);
}

void StageTools::removeSelected() {
    stage_.edit(tr("Remove Models"), [this](Stage& stage) {
        std::vector<StageModel> kept;
        for (int index = 0; index < std::ssize(stage.models); ++index)
            if (!std::ranges::binary_search(selected_, index)) kept.push_back(std::move(stage.models[index]));
        stage.models = std::move(kept);
        stage.model.visible |= stage.models.empty();
    });
}

} // namespace inkfrost
