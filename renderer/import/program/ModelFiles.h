#pragma once

#include <assimp/IOSystem.hpp>

#include "renderer/import/FileSearch.h"
#include "renderer/import/ImportedModel.h"
#include "renderer/import/program/Watchdog.h"

namespace inkfrost {

/// Reads a model's file, or a companion of it, with text as UTF-8 that has no byte order mark. Throws Error.
std::string readModelFile(const std::filesystem::path& file, bool isModel = true);

/// What assimp sees of the disk: the model under a plain name, and the companions (`.mtl`, `.bin`) that it names.
class ModelFiles : public Assimp::IOSystem {
public:
    /// Adds each companion that is asked for to the model's `sources`.
    ModelFiles(const std::filesystem::path& file, std::string plainName, std::string bytes, ImportedModel& model,
               Watchdog& watchdog);

    bool Exists(const char* name) const override;
    char getOsSeparator() const override { return '/'; }
    Assimp::IOStream* Open(const char* name, const char* mode) override;
    void Close(Assimp::IOStream* stream) override;

private:
    const std::optional<std::string>& contents(const std::string& name) const;

    std::filesystem::path file_;
    ImportedModel& model_;
    Watchdog& watchdog_;
    mutable FileSearch search_;
    mutable std::map<std::string, std::optional<std::string>> contents_;
};

} // namespace inkfrost
