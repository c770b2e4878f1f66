#include "editor/io/ManyModels.h"

#include <QThreadPool>
#include <atomic>
#include <future>

namespace inkfrost {
namespace {

/// Each is a process that holds a whole model, so memory sets the limit before the cores do.
constexpr int kModelsAtOnce = 4, kModelsPollMs = 20;

struct PendingModel {
    std::packaged_task<std::optional<LoadedModel>()> task;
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
        model.task = decltype(model.task)([&] {
            const auto report = [&](float share) {
                model.share = share;
                return wanted.load();
            };
            return wanted ? loadModel(source, report) : std::nullopt;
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
        } catch (const Error& error) {
            loaded.failures.emplace_back(error.what());
        }
    }
    return wanted ? std::optional(std::move(loaded)) : std::nullopt;
}

} // namespace inkfrost
