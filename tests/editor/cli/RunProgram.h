#pragma once

#include <QStringList>
#include <filesystem>

namespace inkfrost::testing {

struct ProgramResult {
    /// -1 if it crashed or hung.
    int status = -1;
    QString output, errors;
};

/// Runs the built `inkfrost` in `folder` with no display. The folder also holds its cache and data.
/// `launcher` is a command that starts it, such as `prlimit` with its options.
ProgramResult runInkfrost(const std::filesystem::path& folder, const QStringList& arguments,
                          const QStringList& launcher = {});

} // namespace inkfrost::testing
