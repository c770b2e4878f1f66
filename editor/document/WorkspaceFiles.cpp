#include <algorithm>

#include "editor/document/Looks.h"
#include "editor/document/WorkspaceState.h"
#include "editor/io/Conversions.h"
#include "renderer/material/Edits.h"
#include "renderer/support/Files.h"

namespace inkfrost {
namespace {

/// A built-in mesh's name as it is, and a file's absolute path.
std::string fullSource(const std::string& source) {
    const auto names = builtInMeshNames();
    if (source.empty() || std::ranges::find(names, source) != names.end()) return source;
    return toUtf8(absolute(fromUtf8(source)).lexically_normal());
}

} // namespace

Document* Workspace::openMaterial(const std::filesystem::path& file, int part) {
    State& state = *state_;
    Document* opened = nullptr;
    try {
        opened = &state.documentFor(file);
    } catch (const Error& error) {
        Q_EMIT failure(toQString(error.what()));
        return nullptr;
    }
    if (part >= 0 && part < std::ssize(mesh()->parts)) {
        assignPart(part, opened);
    } else if (state.hasTab(opened)) {
        showDocument(*opened);
    } else {
        // A blank sheet that nobody has touched gives up its place.
        Document& old = sharedDocument();
        const bool blank = old.file().empty() && !old.isModified() && !state.belongsToSlot(&old);
        state.tabs.push_back(opened);
        state.settle(opened);
        if (blank) closeDocument(old);
    }
    return opened;
}

Document& Workspace::State::documentFor(const std::filesystem::path& file) {
    if (isShippedPreset(file)) return makeDocument(loadMaterial(file, catalogue));
    for (Document* tab : tabs)
        if (std::error_code missing; equivalent(tab->file(), file, missing)) return *tab;
    std::unique_ptr<Document> document(&makeDocument({}));
    document->load(file);
    return *document.release();
}

const std::string& Workspace::loadingModel() const {
    return state_->loading;
}

void Workspace::cancelLoading() {
    state_->loader.cancel();
}

void Workspace::openModel(const std::string& source) {
    const std::string full = fullSource(source);
    if (full == stage().model.source) return state_->reloadModel();
    state_->load(full, [this, full](const LoadedModel& loaded) {
        Setting next = state_->setting;
        next.stage.model.source = full;
        next.wardrobe.clear();
        TabChange tabs;
        state_->takeModel(loaded, next, tabs);
        state_->step(tr("Open %1").arg(pathText(fromUtf8(full).filename())), next, tabs);
        // A texture that was meant for the last model would otherwise pass for a fault in this one.
        const std::filesystem::path texture = albedoMapOf(sharedDocument().material());
        if (!texture.empty() && !isShippedPreset(texture) && loaded.materials.empty())
            Q_EMIT notice(tr("The material still shows %1. Clear its Albedo map to see the model's own colours.")
                              .arg(pathText(texture.filename())));
    });
}

void Workspace::openStage(const std::filesystem::path& file, const std::string& model, SharedMaterial shared) {
    try {
        const StageRecord record{absolute(file).lexically_normal(), loadStage(file)};
        Stage wanted = record.saved;
        if (!model.empty()) wanted.model.source = fullSource(model);
        if (shared == SharedMaterial::Keep) wanted.model.sharedMaterial.clear();
        state_->loadSetting(tr("Open %1").arg(pathText(file.filename())), wanted, record, {});
    } catch (const Error& error) {
        Q_EMIT failure(toQString(error.what()));
    }
}

void Workspace::restoreStage(const Stage& stage, const std::filesystem::path& file,
                             const std::map<std::string, Document*>& worn) {
    StageRecord record{file, defaultStage()};
    try {
        if (!file.empty()) record.saved = loadStage(file);
    } catch (const Error& error) {
        Q_EMIT notice(toQString(error.what()));
    }
    state_->loadSetting(tr("Recover Stage"), stage, record, Wardrobe(worn.begin(), worn.end()));
}

void Workspace::State::loadSetting(const QString& label, const Stage& stage, const StageRecord& record,
                                   const Wardrobe& worn) {
    const auto finish = [=, this](const LoadedModel* loaded) {
        Setting next{stage, setting.model, std::make_shared<StageRecord>(record), worn};
        next.stage.model.materials.clear();
        next.stage.model.sharedMaterial.clear();
        TabChange change;
        QStringList problems;
        std::map<std::filesystem::path, Document*> opened;
        for (const auto& [name, file] : stage.model.materials) {
            try {
                if (!opened.contains(file)) {
                    Document* document = &documentFor(file);
                    opened[file] = document;
                    if (!hasTab(document)) change.opened.emplace_back(document);
                }
                next.wardrobe[name] = opened[file];
            } catch (const Error& error) {
                problems.append(toQString(error.what()));
            }
        }
        if (loaded) {
            takeModel(*loaded, next, change);
        } else {
            // A stage of lights alone leaves the model dressed as it is.
            next.stage.model.source = setting.stage.model.source;
            next.wardrobe.insert(setting.wardrobe.begin(), setting.wardrobe.end());
        }
        if (record.saved.model.source.empty()) next.record->saved.model.source = next.stage.model.source;
        step(label, next, change);
        self.setCamera(stage.camera);
        if (const auto& file = stage.model.sharedMaterial; !file.empty()) {
            // Said outright, as a material that a slot also wears would only come to the front.
            if (Document* document = self.openMaterial(file)) settle(shared = document);
        }
        problems.removeDuplicates();
        if (!problems.isEmpty()) Q_EMIT self.failure(problems.join('\n'));
    };
    if (stage.model.source.empty()) return finish(nullptr);
    load(stage.model.source, [finish](const LoadedModel& loaded) { finish(&loaded); });
}

void Workspace::State::load(const std::string& source, const std::function<void(const LoadedModel&)>& done) {
    const auto result = std::make_shared<std::optional<LoadedModel>>();
    loading = source;
    loader.start([source, result](const Job::Report& report) { *result = loadModel(source, report); },
                 [this, result, done] {
                     const std::optional<LoadedModel>& loaded = *result;
                     if (!loaded) return;
                     done(*loaded);
                     for (const std::string& line : loaded->notices) Q_EMIT self.notice(toQString(line));
                 });
}

void Workspace::State::takeModel(const LoadedModel& loaded, Setting& next, TabChange& change) {
    next.model = std::make_shared<OpenedModel>(OpenedModel{loaded.mesh, {}});
    for (const auto& [name, material] : loaded.materials) {
        if (next.wardrobe.contains(name)) continue;
        Document* document = &makeDocument(material);
        next.wardrobe[name] = next.model->ownLooks[name] = document;
        change.opened.emplace_back(document);
    }
    // Untouched looks that the old model's slots wore go with it.
    for (Document* tab : tabs) {
        const bool stillWorn = std::ranges::any_of(next.wardrobe, [&](const auto& own) { return own.second == tab; });
        if (tab != shared && belongsToSlot(tab) && !stillWorn && tab->file().empty() && !tab->isModified())
            change.putAway.emplace_back(tab);
    }
}

void Workspace::State::reloadModel() {
    load(setting.stage.model.source, [this, model = setting.model](const LoadedModel& loaded) {
        if (model != setting.model) return;
        mesh = model->mesh = loaded.mesh;
        selectedPart = -1;
        Q_EMIT self.meshChanged();
        settle(front);
    });
}

void Workspace::State::freeUnusedImages() {
    std::set<std::filesystem::path> used;
    for (const MeshPart& part : mesh->parts) used.insert({part.baseTexture.file, part.normalTexture.file});
    for (const Document* tab : tabs)
        for (const auto& material : {tab->snapshot(), tab->lastGood()})
            std::ranges::copy(texturesOf(*material), std::inserter(used, used.end()));
    images.keepOnly(used);
}

void Workspace::State::watchFiles() {
    std::set<std::filesystem::path> files;
    for (const Document* tab : tabs)
        if (!tab->file().empty()) files.insert(tab->file());
    if (const auto model = fromUtf8(setting.stage.model.source); model.is_absolute()) files.insert(model);
    watcher.watchOnly(files);
}

void Workspace::State::followFile(const std::filesystem::path& file) {
    std::error_code missing;
    const bool there = exists(file, missing);
    if (there && file == fromUtf8(setting.stage.model.source) && (loading.empty() || fromUtf8(loading) == file))
        reloadModel();

    const auto found = std::ranges::find(tabs, file, &Document::file);
    if (found == tabs.end()) return;
    Document& document = **found;
    try {
        if (!there) {
            document.keepOverDisk();
            Q_EMIT self.notice(tr("%1 is no longer on disk. Save to keep it.").arg(pathText(file.filename())));
        } else if (!document.differsOnDisk()) {
            return;
        } else if (document.isModified() || document.isPreviewing()) {
            Q_EMIT self.changedOnDisk(&document);
        } else {
            document.reload();
            Q_EMIT self.notice(tr("Reloaded %1, which another program saved.").arg(pathText(file.filename())));
        }
    } catch (const Error& error) {
        Q_EMIT self.failure(toQString(error.what()));
    }
}

} // namespace inkfrost
