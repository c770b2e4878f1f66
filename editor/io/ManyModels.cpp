#include "editor/io/ManyModels.h"

#include <QThreadPool>
#include <atomic>
#include <future>

namespace inkfrost {
namespace {

/// Each is a process that holds a whole model, so memory sets the limit before the cores do.
constexpr int kModelsAtOnce = 4, kModelsPollMs = 20;

struct PendingModel {
    std::packaged_task<std::optional<SharedModel>()> task;
    std::vector<std::string> notices;
    std::atomic<float> share = 0;
};

} // namespace

std::optional<LoadedModels> loadModels(const std::set<std::string>& sources, const Progress& progress) {
    std::atomic<bool> wanted = true;
    std::map<std::string, PendingModel> pending;
    QThreadPool pool;
    pool.setMaxThreadCount(kModelsAtOnce);
    for (const std::string& source : sources) {
        PendingModel& model = pending[source];
        model.task = decltype(model.task)([&]() -> std::optional<SharedModel> {
            const auto report = [&](float share) {
                model.share = share;
                return wanted.load();
            };
            std::optional<LoadedModel> whole = wanted ? loadModel(source, report) : std::nullopt;
            if (!whole) return std::nullopt;
            model.notices = std::move(whole->notices);
            return SharedModel(*whole);
        });
        pool.start([&model] { model.task(); });
    }
    do {
        float done = 0;
        for (const auto& [source, model] : pending) done += model.share;
        wanted = wanted && progress(done / std::max<float>(pending.size(), 1));
    } while (!pool.waitForDone(kModelsPollMs));

    LoadedModels loaded;
    for (auto& [source, model] : pending) {
        try {
            if (auto result = model.task.get_future().get()) loaded.models.emplace(source, std::move(*result));
            std::ranges::move(model.notices, std::back_inserter(loaded.notices));
        } catch (const Error& error) {
            loaded.failures.emplace_back(error.what());
        }
    }
    return wanted ? std::optional(std::move(loaded)) : std::nullopt;
}

} // namespace inkfrost
