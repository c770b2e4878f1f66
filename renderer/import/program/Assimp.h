#pragma once

#include "renderer/import/ImportedModel.h"
#include "renderer/import/ModelFiles.h"

namespace inkfrost {

/// Reads the bytes of `file` into all of `model` but its `mesh`. assimp's copy, several times the size of ours, is
/// freed on return. `progress` hears a share from 0 to 1. Throws Error.
void readWithAssimp(const std::filesystem::path& file, const std::string& bytes, const Companions& companions,
                    const std::function<void(float)>& progress, ImportedModel& model);

} // namespace inkfrost
