#pragma once

#include "editor/io/SharedModel.h"

#include <set>

namespace inkfrost {

struct LoadedModels {
    /// By source. One that could not be read is left out.
    std::map<std::string, SharedModel> models;
    /// In the order of the sources. A failure names the file and the cause.
    std::vector<std::string> notices, failures;
};

/// As `loadModel`, for several at a time. `progress` is called on the caller's thread. Gives nothing if cancelled.
std::optional<LoadedModels> loadModels(const std::set<std::string>& sources, const Progress& progress);

} // namespace inkfrost
