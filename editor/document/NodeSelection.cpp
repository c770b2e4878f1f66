#include "editor/document/NodeSelection.h"

#include "editor/document/Health.h"
#include "editor/document/Tabs.h"
#include "editor/io/ShaderCheck.h"
#include "renderer/material/Edits.h"

namespace inkfrost {

NodeSelection::NodeSelection(const Tabs& tabs) : tabs_(tabs), document_(&tabs.front()) {
    connect(&tabs, &Tabs::materialChanged, this, &NodeSelection::followEdit);
    connect(&tabs, &Tabs::arranged, this, [this] {
        if (std::exchange(document_, &tabs_.front()) == &tabs_.front()) return;
        nodes_.clear();
        previewedOutput_.reset();
        preview_.reset();
    });
}

void NodeSelection::select(std::vector<std::string> ids) {
    if (ids == nodes_) return;
    nodes_ = std::move(ids);
    Q_EMIT changed();
}

void NodeSelection::previewOutput(std::optional<Link> output) {
    if (output == previewedOutput_) return;
    previewedOutput_ = std::move(output);
    preview_.reset();
    refreshPreview();
    Q_EMIT changed();
}

void NodeSelection::followEdit(const Material& before) {
    const Material& now = tabs_.front().material();
    const bool fewer = std::erase_if(nodes_, [&](const std::string& id) { return !now.node(id); }) > 0;
    if (previewedOutput_ && !outputDefinition(now, *previewedOutput_)) return previewOutput({});
    if (previewedOutput_ && !sameLook(before, now)) refreshPreview();
    if (fewer) Q_EMIT changed();
}

void NodeSelection::refreshPreview() {
    if (previewedOutput_) {
        Material shown = previewOf(tabs_.front().material(), *previewedOutput_);
        if (!hasErrors(validate(shown)) && (!hasCodeNodes(shown) || checkShaders(shown).empty()))
            preview_ = std::make_shared<const Material>(std::move(shown));
    }
    Q_EMIT previewChanged();
}

} // namespace inkfrost
