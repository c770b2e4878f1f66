#pragma once

#include <QByteArray>

#include "editor/io/ModelLoader.h"

namespace inkfrost {

/// Where `inkfrost-import` is: beside the running program.
std::filesystem::path importProgram();

/// Runs the import program on a model, and returns its pack. Gives nothing if cancelled; throws an Error that
/// names the file and the cause.
std::optional<QByteArray> runImport(const std::filesystem::path& file, const Progress& progress);

} // namespace inkfrost
