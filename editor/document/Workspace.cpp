#include "editor/document/Workspace.h"

#include <algorithm>

#include "editor/document/Health.h"
#include "editor/document/WorkspaceState.h"
#include "renderer/material/Edits.h"

namespace inkfrost {

Workspace::Workspace(Material material, QObject* parent) : QObject(parent), state_(std::make_unique<State>(*this)) {
    State& state = *state_;
    state.catalogue = material.catalogue;
    state.front = state.shared = &state.makeDocument(std::move(material));
    state.tabs = {state.front};

    Stage stage = defaultStage();
    stage.model.source = "figure";
    state.mesh = std::make_shared<const Mesh>(builtInMesh(stage.model.source));
    state.setting = {stage,
                     std::make_shared<OpenedModel>(OpenedModel{state.mesh, {}}),
                     std::make_shared<StageRecord>(StageRecord{{}, stage}),
                     {}};

    connect(&state.images, &ImageCache::changed, this, &Workspace::sceneChanged);
    connect(&state.watcher, &FileWatcher::changed, this, [this](const auto& file) { state_->followFile(file); });
    connect(this, &Workspace::documentsChanged, this, [this] { state_->watchFiles(); });
    connect(this, &Workspace::meshChanged, this, [this] { state_->freeUnusedImages(); });
    connect(&state.loader, &Job::progressed, this, &Workspace::loadingChanged);
    connect(&state.loader, &Job::failed, this, &Workspace::failure);
    connect(&state.loader, &Job::ended, this, [this] {
        if (state_->loader.isRunning()) return;
        state_->loading.clear();
        Q_EMIT loadingChanged(1);
    });
}

Workspace::~Workspace() = default;

QUndoStack& Workspace::undoStack() {
    return state_->history;
}

ImageCache& Workspace::images() {
    return state_->images;
}

RampTools& Workspace::rampTools() {
    return state_->rampTools;
}

std::shared_ptr<const Catalogue> Workspace::catalogue() const {
    return state_->catalogue;
}

Document& Workspace::document() const {
    return *state_->front;
}

const std::vector<Document*>& Workspace::documents() const {
    return state_->tabs;
}

Document& Workspace::sharedDocument() const {
    return *state_->shared;
}

void Workspace::showDocument(Document& document) {
    if (&document != state_->front && state_->hasTab(&document)) state_->settle(&document);
}

Document& Workspace::addDocument(Material material) {
    Document& added = state_->makeDocument(std::move(material));
    state_->tabs.push_back(&added);
    state_->settle(&added);
    return added;
}

void Workspace::closeDocument(Document& document) {
    State& state = *state_;
    const auto place = std::ranges::find(state.tabs, &document);
    if (place == state.tabs.end()) return;
    state.tabs.erase(place);
    state.history.forget(&document);
    std::erase_if(state.setting.wardrobe, [&](const auto& entry) { return entry.second == &document; });
    state.settle(state.front);
    delete &document;
    state.freeUnusedImages();
}

void Workspace::moveDocument(int from, int to) {
    auto& tabs = state_->tabs;
    if (from == to || std::min(from, to) < 0 || std::max(from, to) >= std::ssize(tabs)) return;
    Document* moved = tabs[from];
    tabs.erase(tabs.begin() + from);
    tabs.insert(tabs.begin() + to, moved);
    Q_EMIT documentsChanged();
}

const std::vector<std::string>& Workspace::selectedNodes() const {
    return state_->selectedNodes;
}

void Workspace::selectNodes(std::vector<std::string> ids) {
    if (ids == state_->selectedNodes) return;
    state_->selectedNodes = std::move(ids);
    Q_EMIT selectionChanged();
}

const std::optional<Link>& Workspace::previewedOutput() const {
    return state_->previewedOutput;
}

void Workspace::previewOutput(std::optional<Link> output) {
    if (output == state_->previewedOutput) return;
    state_->previewedOutput = std::move(output);
    state_->preview.reset();
    state_->refreshPreview();
    Q_EMIT selectionChanged();
    Q_EMIT sceneChanged();
}

Scene Workspace::scene() const {
    SceneObject object{mesh(), {}, modelMatrix(stage().model, *mesh())};
    for (int part = 0; part < std::ssize(mesh()->parts); ++part) {
        const Document& worn = documentOfPart(part);
        object.materials.push_back(&worn == state_->front && state_->preview ? state_->preview : worn.lastGood());
    }
    Scene result;
    result.stage = stage();
    result.objects.push_back(std::move(object));
    return result;
}

Document& Workspace::State::makeDocument(Material material) {
    material.catalogue = catalogue;
    auto* document = new Document(std::move(material), history, &owner);
    connect(document, &Document::changed, &self, [this, document](const Material& before) {
        if (document == front) followEdit(before);
    });
    connect(document, &Document::diagnosticsChanged, &self, [this, document] {
        if (document == front) Q_EMIT self.diagnosticsChanged();
    });
    connect(document, &Document::lookChanged, &self, &Workspace::sceneChanged);
    connect(document, &Document::statusChanged, &self, &Workspace::documentsChanged);
    connect(document, &Document::revisited, &self, [this, document] { self.showDocument(*document); });
    return *document;
}

bool Workspace::State::hasTab(const Document* document) const {
    return std::ranges::find(tabs, document) != tabs.end();
}

bool Workspace::State::belongsToSlot(const Document* document) const {
    return std::ranges::any_of(setting.wardrobe, [&](const auto& entry) { return entry.second == document; });
}

void Workspace::State::settle(Document* wanted) {
    if (tabs.empty()) tabs.push_back(&makeDocument(starterMaterial()));
    if (!hasTab(shared)) {
        const auto spare = std::find_if(tabs.rbegin(), tabs.rend(), [&](auto* tab) { return !belongsToSlot(tab); });
        shared = spare == tabs.rend() ? tabs.front() : *spare;
    }
    if (!hasTab(wanted)) wanted = shared;
    if (!belongsToSlot(wanted)) shared = wanted;
    if (selectedPart >= std::ssize(mesh->parts) || &self.documentOfPart(selectedPart) != wanted) selectedPart = -1;

    if (wanted != front) {
        front->cancel();
        front = wanted;
        selectedNodes.clear();
        previewedOutput.reset();
        preview.reset();
        Q_EMIT self.documentSwitched();
    }
    Q_EMIT self.documentsChanged();
    Q_EMIT self.partsChanged();
    Q_EMIT self.sceneChanged();
}

void Workspace::State::followEdit(const Material& before) {
    const Material& now = front->material();
    bool selectionDiffers = std::erase_if(selectedNodes, [&](const std::string& id) { return !now.node(id); }) > 0;
    const bool previewDiffers = previewedOutput && !sameLook(before, now);
    if (previewedOutput && !outputDefinition(now, *previewedOutput)) {
        previewedOutput.reset();
        preview.reset();
        selectionDiffers = true;
    }
    if (previewDiffers) refreshPreview();
    Q_EMIT self.materialChanged(before);
    if (selectionDiffers) Q_EMIT self.selectionChanged();
    if (previewDiffers) Q_EMIT self.sceneChanged();
}

void Workspace::State::refreshPreview() {
    if (!previewedOutput) return;
    Material shown = previewOf(front->material(), *previewedOutput);
    if (!hasErrors(validate(shown))) preview = std::make_shared<const Material>(std::move(shown));
}

} // namespace inkfrost
