#include "editor/document/Loader.h"

#include <algorithm>

#include "editor/document/Looks.h"
#include "editor/document/Messages.h"
#include "editor/document/StageDocument.h"
#include "editor/document/StageFile.h"
#include "editor/io/Conversions.h"
#include "editor/io/ModelLoader.h"
#include "editor/io/Presets.h"
#include "renderer/support/Files.h"

namespace inkfrost {
namespace {

/// A built-in mesh's name as it is, and a file's absolute path.
std::string fullSource(const std::string& source) {
    const auto names = builtInMeshNames();
    if (source.empty() || std::ranges::find(names, source) != names.end()) return source;
    return toUtf8(fullPath(fromUtf8(source)));
}

QString shortSource(const std::string& source) {
    return pathText(fromUtf8(source).filename());
}

} // namespace

Loader::Loader(Tabs& tabs, StageDocument& stage, ShownModel& model, Slots& slots, StageFile& stageFile,
               Messages& messages)
    : history_(tabs.history()),
      tabs_(tabs),
      stage_(stage),
      model_(model),
      slots_(slots),
      stageFile_(stageFile),
      messages_(messages) {
    connect(&job_, &Job::progressed, this, &Loader::progressed);
    connect(&job_, &Job::failed, this, [this](const QString& message) {
        cancel();
        Q_EMIT messages_.failure(message);
    });
    connect(&history_, &History::changed, this, [this] {
        if (forIndex_ && *forIndex_ != history_.index()) cancel();
    });
}

Document* Loader::openMaterial(const std::filesystem::path& file) {
    history_.finishEdit();
    try {
        Document& opened = tabs_.documentFor(file);
        Document* blank = !tabs_.contains(&opened) && isBlank(slots_.shared()) ? &slots_.shared() : nullptr;
        tabs_.arrange(tabs_.after({.opened = {&opened}}), opened);
        if (blank) tabs_.close(*blank);
        return &opened;
    } catch (const Error& error) {
        Q_EMIT messages_.failure(toQString(error.what()));
        return nullptr;
    }
}

// One that nobody has touched gives up its tab to what is opened.
bool Loader::isBlank(const Document& document) const {
    return document.file().empty() && !document.isModified() && !slots_.isAssigned(document);
}

bool Loader::isShown(const std::string& source) const {
    return fullSource(source) == model_.source() && stage_.current().model.visible;
}

void Loader::openModel(const std::string& source) {
    history_.finishEdit();
    if (isShown(source)) return reloadModel();
    const std::string full = fullSource(source);
    load(full, [this, full](const LoadedModel& loaded) { finishModel(full, loaded); });
}

void Loader::reloadModel() {
    load(model_.source(), [this](const LoadedModel& loaded) { model_.replaceMesh(loaded.mesh); });
}

void Loader::finishModel(const std::string& source, const LoadedModel& loaded) {
    const Setup before = present();
    Setup next{before.stage, nullptr, std::make_shared<StageRecord>(StageRecord{.saved = before.record->saved})};
    next.record->saved.model.materials.clear();
    for (Stage* each : {&next.stage, &next.record->saved}) {
        each->model = {.fit = each->model.fit,
                       .rotation = each->model.rotation,
                       .scale = each->model.scale,
                       .sharedMaterial = each->model.sharedMaterial,
                       .unknown = each->model.unknown};
        each->models.clear();
        each->heat.clear();
        each->snowStrokes.clear();
        each->views.clear();
    }
    TabChange change;
    takeModel(source, loaded, next, change);
    step(tr("Open %1").arg(shortSource(source)), next, change);

    QStringList remarks;
    if (!before.record->file.empty())
        remarks
            << tr("This is a new stage, and %1 is left as it was saved.").arg(pathText(before.record->file.filename()));
    if (!before.assigned.empty())
        remarks << tr("Undo brings back %1 with its slots' materials.").arg(shortSource(before.model->source));
    // A texture that was meant for the last model would otherwise pass for a fault in this one.
    const std::filesystem::path texture = albedoMapOf(slots_.shared().material());
    if (!texture.empty() && !isShippedPreset(texture) && loaded.materials.empty())
        remarks << tr("The material still shows %1. Clear its Albedo map to see the model's own colours.")
                       .arg(pathText(texture.filename()));
    if (!remarks.isEmpty()) Q_EMIT messages_.notice(remarks.join(' '));
}

void Loader::openStage(const std::filesystem::path& file, const std::string& model, SharedMaterial shared) {
    history_.finishEdit();
    try {
        StageRecord record{fullPath(file), StageFile::read(file)};
        // What is shipped is a start, and is never saved over.
        if (record.file.parent_path() == presetFolder().parent_path()) record.file.clear();
        if (shared == SharedMaterial::Keep) record.saved.model.sharedMaterial.clear();
        if (std::string& source = record.saved.model.source; !model.empty()) {
            if (!source.empty() && source != fullSource(model)) record.file.clear();
            source = fullSource(model);
            record.saved.model.visible = true;
        }
        loadStage(tr("Open %1").arg(pathText(file.filename())), record.saved, record, {});
    } catch (const Error& error) {
        Q_EMIT messages_.failure(toQString(error.what()));
    }
}

void Loader::restoreStage(const Stage& stage, const std::filesystem::path& file, const SlotMaterials& assigned) {
    history_.finishEdit();
    StageRecord record{file, defaultStage()};
    try {
        if (!file.empty()) record.saved = StageFile::read(file);
    } catch (const Error& error) {
        Q_EMIT messages_.notice(toQString(error.what()));
    }
    loadStage(tr("Recover Stage"), stage, record, assigned);
}

void Loader::loadStage(const QString& label, const Stage& stage, const StageRecord& record,
                       const SlotMaterials& assigned) {
    // A level that names no first model has the figure in its place, unseen.
    const std::string source = stage.model.source.empty() && !stage.models.empty() ? "figure" : stage.model.source;
    const auto finish = [=, this](const LoadedModel* loaded) {
        Setup next{stage, model_.opened(), std::make_shared<StageRecord>(record), assigned};
        TabChange change;
        const QStringList problems = takeMaterials(next, change);
        // A stage of lights alone leaves the model and its slots as they are.
        if (loaded)
            takeModel(source, *loaded, next, change);
        else
            next.assigned.insert(slots_.assigned().begin(), slots_.assigned().end());
        step(label, next, change);
        stage_.loadCamera(stage.camera);

        // A stage that brings no shared material is not modified by the one that it finds here.
        if (stage == record.saved) next.record->saved.model.sharedMaterial = stageFile_.sharedMaterial();
        Q_EMIT stageFile_.changed();
        QStringList unknown;
        for (const UnknownKeys* keys : {&stage.unknown, &stage.model.unknown})
            for (const auto& [key, value] : *keys)
                if (key != "$schema") unknown << toQString(key);
        if (!unknown.isEmpty())
            Q_EMIT messages_.notice(
                tr("The stage has keys that this Inkfrost keeps but does not show: %1.").arg(unknown.join(", ")));
        try {
            checkPose(*model_.mesh(), stage.model.pose);
        } catch (const Error& error) {
            Q_EMIT messages_.failure(tr("%1: %2").arg(shortSource(model_.source()), toQString(error.what())));
        }
        if (!problems.isEmpty()) Q_EMIT messages_.failure(problems.join('\n'));
    };
    if (source.empty()) return finish(nullptr);
    load(source, [finish](const LoadedModel& loaded) { finish(&loaded); });
}

QStringList Loader::takeMaterials(Setup& next, TabChange& change) {
    QStringList problems;
    std::map<std::filesystem::path, Document*> opened;
    const auto open = [&](const std::filesystem::path& file) {
        const auto [entry, fresh] = opened.try_emplace(file);
        try {
            if (fresh) entry->second = &tabs_.documentFor(file);
            if (fresh && !tabs_.contains(entry->second)) change.opened.emplace_back(entry->second);
        } catch (const Error& error) {
            problems.append(toQString(error.what()));
        }
        return entry->second;
    };
    if (const auto& file = next.stage.model.sharedMaterial; !file.empty()) next.shared = open(file);
    if (next.shared && isBlank(slots_.shared())) change.putAway.emplace_back(&slots_.shared());
    for (const auto& [name, file] : next.stage.model.materials) {
        if (Document* document = open(file))
            next.assigned[name] = document;
        else
            next.record->unread[name] = file;
    }
    return problems;
}

void Loader::takeModel(const std::string& source, const LoadedModel& loaded, Setup& next, TabChange& change) {
    next.model = std::make_shared<OpenedModel>(OpenedModel{source, loaded.mesh});
    for (const auto& [name, material] : loaded.materials) {
        QPointer<Document>& own = next.model->ownMaterials[name];
        if (next.assigned.contains(name)) continue;
        next.assigned[name] = own = &tabs_.create(material);
        change.opened.push_back(own);
    }
    // Untouched materials of the old model's slots go with it.
    for (Document* tab : tabs_.all()) {
        const bool stays = std::ranges::any_of(next.assigned, [&](const auto& entry) { return entry.second == tab; });
        if (tab != &slots_.shared() && slots_.isAssigned(*tab) && !stays && tab->file().empty() && !tab->isModified())
            change.putAway.emplace_back(tab);
    }
}

void Loader::load(const std::string& source, const std::function<void(const LoadedModel&)>& done) {
    const auto result = std::make_shared<std::optional<LoadedModel>>();
    const auto deliver = [this, result, done, generation = ++generation_] {
        if (generation != generation_) return;
        cancel();
        const std::optional<LoadedModel>& loaded = *result;
        if (!loaded) return;
        for (const std::string& line : loaded->notices) Q_EMIT messages_.notice(toQString(line));
        done(*loaded);
    };
    loading_ = source;
    forIndex_.reset();
    job_.start([source, result](const Job::Report& report) { *result = loadModel(source, report); },
               [this, deliver] { history_.whenIdle(this, deliver); });
}

void Loader::cancel() {
    if (loading_.empty()) return;
    ++generation_;
    loading_.clear();
    forIndex_.reset();
    job_.cancel();
    Q_EMIT progressed(1);
}

Loader::Setup Loader::present() const {
    return {stage_.current(), model_.opened(), stageFile_.record(), slots_.assigned(), &slots_.shared()};
}

void Loader::step(const QString& label, const Setup& next, const TabChange& change) {
    Setup before = present();
    if (!next.shared) before.shared = nullptr;
    history_.record({label, this, [=, this] { return travel(before, change.reversed(), &History::undo); },
                     [=, this] { return travel(next, change, &History::redo); }});
    arrive(next, change);
}

bool Loader::travel(const Setup& setup, const TabChange& change, void (History::*again)()) {
    if (setup.model->mesh) {
        if (setup.model != model_.opened()) cancel();
        arrive(setup, change);
        return true;
    }
    load(setup.model->source, [this, model = setup.model, again](const LoadedModel& loaded) {
        model->mesh = loaded.mesh;
        std::invoke(again, history_);
    });
    forIndex_ = history_.index();
    return false;
}

void Loader::arrive(const Setup& setup, const TabChange& change) {
    stage_.replace(setup.stage);
    model_.show(setup.model);
    slots_.replace(setup.assigned, setup.shared, change);
    stageFile_.setRecord(setup.record);
}

} // namespace inkfrost
