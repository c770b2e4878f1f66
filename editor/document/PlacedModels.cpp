#include "editor/document/PlacedModels.h"

#include "editor/document/Document.h"
#include "editor/document/History.h"
#include "editor/document/Messages.h"
#include "editor/document/StageDocument.h"
#include "editor/document/Tabs.h"
#include "editor/io/Conversions.h"
#include "editor/io/ManyModels.h"
#include "renderer/support/Files.h"
#include "renderer/support/Text.h"

namespace inkfrost {

PlacedModels::PlacedModels(StageDocument& stage, const Tabs& tabs, Messages& messages)
    : stage_(stage), tabs_(tabs), messages_(messages) {
    connect(&stage, &StageDocument::stepped, this, &PlacedModels::follow);
    connect(&job_, &Job::progressed, this, &PlacedModels::progressed);
    connect(&job_, &Job::failed, this, [this](const QString& message) {
        cancel();
        Q_EMIT messages_.failure(message);
    });
    connect(&watcher_, &FileWatcher::changed, this, [this](const std::filesystem::path& file) {
        if (materials_.erase(file) == 0) stale_.insert(toUtf8(file));
        follow();
        Q_EMIT changed();
    });
}

const SharedModel* PlacedModels::find(const std::string& source) const {
    const auto found = models_.find(source);
    return found == models_.end() ? nullptr : &found->second;
}

std::shared_ptr<const Material> PlacedModels::material(
    const std::filesystem::path& file,
    const std::function<std::shared_ptr<const Material>(const Document&)>& open) const {
    if (const auto tab = std::ranges::find(tabs_.all(), file, &Document::file); tab != tabs_.all().end())
        return open(**tab);
    const auto found = materials_.find(file);
    return found == materials_.end() ? nullptr : found->second;
}

void PlacedModels::add(const std::vector<std::string>& sources, bool hidesFirstModel) {
    stage_.history().finishEdit();
    for (const std::string& source : sources) failed_.erase(waiting_.emplace_back(source));
    hidesFirstModel_ = hidesFirstModel;
    follow();
}

void PlacedModels::cancel() {
    job_.cancel();
    waiting_.clear();
    for (const StageModel& entry : stage_.current().models)
        if (!find(entry.source)) failed_.insert(entry.source);
    Q_EMIT changed();
}

void PlacedModels::follow() {
    std::set<std::string> sources(waiting_.begin(), waiting_.end());
    std::set<std::filesystem::path> files;
    for (const StageModel& entry : stage_.current().models) {
        sources.insert(entry.source);
        for (const auto& [slot, file] : entry.materials) files.insert(file);
    }
    std::erase_if(models_, [&](const auto& entry) { return !sources.contains(entry.first); });
    std::erase_if(materials_, [&](const auto& entry) { return !files.contains(entry.first); });
    for (std::set<std::string>* some : {&failed_, &stale_})
        std::erase_if(*some, [&](const std::string& source) { return !sources.contains(source); });
    for (const std::filesystem::path& file : files) {
        try {
            if (const auto [entry, isNew] = materials_.try_emplace(file); isNew)
                entry->second = std::make_shared<const Material>(loadMaterial(file, tabs_.catalogue()));
        } catch (const Error& error) {
            Q_EMIT messages_.failure(toQString(error.what()));
        }
    }
    for (const std::string& source : sources) {
        if (fromUtf8(source).has_root_directory()) files.insert(fromUtf8(source));
        if (!find(source) && !hasFailed(source) && !isLoading()) stale_.insert(source);
    }
    watcher_.watchOnly(files);
    if (isLoading()) return;
    if (!stale_.empty())
        load();
    else if (!waiting_.empty())
        stage_.history().whenIdle(this, [this] {
            if (!isLoading()) place();
        });
}

void PlacedModels::load() {
    const auto arrivals = std::make_shared<LoadedModels>();
    const std::set<std::string> sources = std::exchange(stale_, {});
    const auto take = [this, arrivals, sources] {
        failed_.insert(sources.begin(), sources.end());
        for (auto& [source, model] : arrivals->models) {
            models_.insert_or_assign(source, std::move(model));
            failed_.erase(source);
        }
        for (const std::string& notice : arrivals->notices) Q_EMIT messages_.notice(toQString(notice));
        if (!arrivals->failures.empty()) Q_EMIT messages_.failure(toQString(joined(arrivals->failures, "\n")));
        QMetaObject::invokeMethod(
            this,
            [this] {
                follow();
                Q_EMIT changed();
            },
            Qt::QueuedConnection);
    };
    job_.start([arrivals, sources](
                   const Job::Report& report) { *arrivals = loadModels(sources, report).value_or(LoadedModels()); },
               take);
    Q_EMIT progressed(0);
}

void PlacedModels::place() {
    std::vector<StageModel> entries;
    float width = 0;
    for (const std::string& source : std::exchange(waiting_, {})) {
        const SharedModel* model = find(source);
        if (!model) continue;
        const Bounds& bounds = model->mesh->bounds;
        entries.push_back({.source = source, .fit = false, .position = {width - bounds.min.x, 0, 0}});
        width += 1.15F * (bounds.max.x - bounds.min.x);
    }
    const std::size_t first = stage_.current().models.size();
    if (entries.empty()) return;
    if (first + entries.size() > kMaxModels)
        return Q_EMIT messages_.failure(tr("A stage holds at most %1 models.").arg(kMaxModels));
    stage_.edit(tr("Add Models"), [&](Stage& stage) {
        for (StageModel& entry : entries)
            entry.position += glm::vec3(stage.camera.target.x - width / 2, 0, stage.camera.target.z);
        stage.models.insert(stage.models.end(), entries.begin(), entries.end());
        stage.model.visible &= !hidesFirstModel_;
    });
    Q_EMIT added(static_cast<int>(first));
}

} // namespace inkfrost
