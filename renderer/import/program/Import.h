#pragma once

#include "renderer/import/ImportedModel.h"
#include "renderer/import/program/Watchdog.h"

namespace inkfrost {

/// Reads a model file. Throws Error.
ImportedModel importModel(const std::filesystem::path& file, Watchdog& watchdog);

} // namespace inkfrost
