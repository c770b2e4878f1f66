#pragma once

#include "editor/io/ModelLoader.h"

#include <set>

namespace inkfrost {

struct LoadedModels {
    /// By source. One that could not be read is left out.
    std::map<std::string, LoadedModel> models;
    /// Each names the file and the cause. In the order of the sources.
    std::vector<std::string> failures;
};

/// As `loadModel`, for several at a time. `progress` is called on the caller's thread. Gives nothing if cancelled.
std::optional<LoadedModels> loadModels(const std::set<std::string>& sources, const Progress& progress);

} // namespace inkfrost
