#pragma once

#include "renderer/import/ImportedModel.h"

namespace inkfrost {

/// Keeps the packs of large models on disk, so that they open again quickly. Its own faults are never errors.
class ModelCache {
public:
    /// In the user's cache folder, and holding at most 2 GB.
    ModelCache();
    ModelCache(std::filesystem::path folder, std::uintmax_t capacity)
        : folder_(std::move(folder)), capacity_(capacity) {}

    /// Nothing if the model is not there, or if any file that it was made from has changed.
    std::optional<ImportedModel> find(const std::filesystem::path& model) const;
    /// Makes room by removing the packs that were used longest ago.
    void keep(const std::filesystem::path& model, std::string_view pack) const;

private:
    std::filesystem::path entryOf(const std::filesystem::path& model) const;

    std::filesystem::path folder_;
    std::uintmax_t capacity_;
};

} // namespace inkfrost
