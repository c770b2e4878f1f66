#include <algorithm>

#include "editor/document/Looks.h"
#include "editor/document/WorkspaceState.h"
#include "editor/io/Conversions.h"
#include "editor/io/SaveFile.h"
#include "renderer/support/Files.h"

namespace inkfrost {
namespace {

/// The history keeps a model that is no longer shown only if it has at most this many triangles.
constexpr std::size_t kKeptTriangles = 250'000;

bool sameButForCamera(Stage first, const Stage& second) {
    first.camera = second.camera;
    return first == second;
}

} // namespace

const Stage& Workspace::stage() const {
    return state_->setting.stage;
}

void Workspace::setCamera(const Camera& camera) {
    if (camera == stage().camera) return;
    state_->setting.stage.camera = camera;
    Q_EMIT stageChanged();
    Q_EMIT sceneChanged();
}

void Workspace::previewStage(const std::function<void(Stage&)>& change) {
    Stage next = stage();
    change(next);
    next.model.source = stage().model.source;
    next.model.materials.clear();
    next.model.sharedMaterial.clear();
    if (next == stage()) return;
    if (!state_->stageBefore) state_->stageBefore = stage();
    state_->setting.stage = std::move(next);
    Q_EMIT stageChanged();
    Q_EMIT sceneChanged();
}

void Workspace::commitStage(const QString& label) {
    const auto before = std::exchange(state_->stageBefore, std::nullopt);
    if (!before || sameButForCamera(*before, stage())) return;
    const auto returnTo = [this](const Stage& target) {
        return [this, target] {
            state_->stageBefore = target;
            cancelStage();
            Q_EMIT documentsChanged();
        };
    };
    state_->history.record({label, this, returnTo(*before), returnTo(stage())});
    Q_EMIT documentsChanged();
}

void Workspace::cancelStage() {
    auto before = std::exchange(state_->stageBefore, std::nullopt);
    if (!before) return;
    before->camera = stage().camera;
    state_->setting.stage = std::move(*before);
    Q_EMIT stageChanged();
    Q_EMIT sceneChanged();
}

const std::filesystem::path& Workspace::stageFile() const {
    return state_->setting.record->file;
}

bool Workspace::isStageModified() const {
    const Setting& setting = state_->setting;
    Stage now = state_->stageToSave();
    // Trying other materials on a stage does not change it.
    now.model.sharedMaterial = setting.record->saved.model.sharedMaterial;
    if (stageFile().empty()) now.model.source = setting.record->saved.model.source;
    // A material with no file is not in `now`, and counts unless opening the model would bring it back.
    const auto wouldBeLost = [&](const auto& entry) {
        const auto own = setting.model->ownLooks.find(entry.first);
        return entry.second->file().empty() && (own == setting.model->ownLooks.end() || own->second != entry.second);
    };
    return !sameButForCamera(now, setting.record->saved) || std::ranges::any_of(setting.wardrobe, wouldBeLost);
}

void Workspace::saveStage(const std::filesystem::path& file) {
    const Stage saved = state_->stageToSave();
    saveFile(file, toJson(saved, folderOf(file)));
    *state_->setting.record = {absolute(file).lexically_normal(), saved};
    Q_EMIT documentsChanged();
}

std::shared_ptr<const Mesh> Workspace::mesh() const {
    return state_->mesh;
}

Document* Workspace::ownDocumentOfPart(int part) const {
    if (part < 0 || part >= std::ssize(mesh()->parts)) return nullptr;
    const auto found = state_->setting.wardrobe.find(mesh()->parts[part].name);
    return found == state_->setting.wardrobe.end() ? nullptr : found->second.data();
}

Document& Workspace::documentOfPart(int part) const {
    Document* own = ownDocumentOfPart(part);
    return own ? *own : sharedDocument();
}

int Workspace::selectedPart() const {
    return state_->selectedPart;
}

void Workspace::selectPart(int part) {
    if (part < 0 || part >= std::ssize(mesh()->parts)) part = -1;
    if (part == selectedPart()) return;
    state_->selectedPart = part;
    state_->settle(part < 0 ? state_->front : &documentOfPart(part));
}

void Workspace::assignPart(int part, Document* document) {
    if (part < 0 || part >= std::ssize(mesh()->parts)) return;
    if (document == ownDocumentOfPart(part)) return selectPart(part);
    const std::string name = mesh()->parts[part].name;
    Setting next = state_->setting;
    TabChange tabs;
    if (document) {
        next.wardrobe[name] = document;
        if (!state_->hasTab(document)) tabs.opened.emplace_back(document);
    } else {
        next.wardrobe.erase(name);
    }
    state_->step(tr("Dress %1").arg(toQString(name)), next, tabs, part);
}

void Workspace::separatePart(int part) {
    if (part < 0 || part >= std::ssize(mesh()->parts)) return;
    Document& copy = state_->makeDocument(documentOfPart(part).material());
    // A copy of unsaved work is unsaved work.
    if (documentOfPart(part).isModified()) copy.keepOverDisk();
    assignPart(part, &copy);
}

void Workspace::applyPreset(const Material& preset, int part) {
    const int parts = static_cast<int>(mesh()->parts.size());
    if (part >= parts) return;
    Document& target = part < 0 ? document() : documentOfPart(part);
    Material look = withTexturesOf(preset, target.material());
    look.catalogue = catalogue();
    if (part >= 0 && parts > 1) {
        const auto wearers =
            std::ranges::count_if(state_->setting.wardrobe, [&](const auto& entry) { return entry.second == &target; });
        if (&target == &sharedDocument() || wearers > 1) return assignPart(part, &state_->makeDocument(look));
        selectPart(part);
    }
    if (!target.file().empty()) look.name = target.material().name;
    target.edit(tr("Apply %1").arg(toQString(preset.name)), [&](Material& material) { material = look; });
}

void Workspace::State::step(const QString& label, const Setting& next, const TabChange& change, int part) {
    self.commitStage(tr("Edit Stage"));
    const Setting before = setting;
    const TabChange reverse{change.putAway, change.opened};
    history.record(
        {label, &self, [=, this] { arrive(before, reverse, part); }, [=, this] { arrive(next, change, part); }});
    arrive(next, change, part);
}

void Workspace::State::arrive(const Setting& next, const TabChange& change, int part) {
    const Setting before = std::exchange(setting, next);
    stageBefore.reset();
    setting.stage.camera = before.stage.camera;
    for (Document* document : change.putAway) std::erase(tabs, document);
    for (Document* document : change.opened)
        if (document && !hasTab(document)) tabs.push_back(document);
    std::erase_if(setting.wardrobe, [this](const auto& entry) { return !hasTab(entry.second); });

    const bool otherModel = setting.model != before.model;
    if (otherModel) {
        if (mesh->indices.size() / 3 > kKeptTriangles) before.model->mesh.reset();
        if (setting.model->mesh) {
            loader.cancel();
            mesh = setting.model->mesh;
        } else {
            reloadModel();
        }
    }

    // The front tab is one that shows on the model.
    selectedPart = part < std::ssize(mesh->parts) ? part : -1;
    bool frontShows = false;
    for (int index = 0; index < std::ssize(mesh->parts); ++index) frontShows |= &self.documentOfPart(index) == front;
    Document* wanted = frontShows && selectedPart < 0 ? front : &self.documentOfPart(std::max(selectedPart, 0));
    if (otherModel) Q_EMIT self.meshChanged();
    if (setting.stage != before.stage) Q_EMIT self.stageChanged();
    settle(wanted);
}

Stage Workspace::State::stageToSave() const {
    Stage stage = setting.stage;
    for (const auto& [name, document] : setting.wardrobe)
        if (!document->file().empty()) stage.model.materials[name] = document->file();
    for (int part = 0; part < std::ssize(mesh->parts); ++part)
        if (!self.ownDocumentOfPart(part)) stage.model.sharedMaterial = shared->file();
    return stage;
}

} // namespace inkfrost
