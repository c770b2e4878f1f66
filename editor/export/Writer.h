#pragma once

#include <QLockFile>
#include <filesystem>

#include "editor/export/Exporter.h"
#include "editor/export/Manifest.h"

namespace inkfrost {

/// A file in the way of an export.
struct ExportConflict {
    std::string path;
    /// An export wrote it, but it has been changed since. Otherwise no export wrote it.
    bool edited = false;
    bool operator==(const ExportConflict&) const = default;
};
/// A file that already holds the right bytes is never in the way, nor are settings that an engine has rewritten.
std::vector<ExportConflict> exportConflicts(const ExportFiles& files, const std::filesystem::path& folder);
/// Such as "index.html (changed since it was exported)".
std::string conflictText(const ExportConflict& conflict);

/// Writes the files that differ from what is there, each atomically. It replaces no file in the way but those in
/// `mayReplace`: for any other it throws an Error before it has written anything. It never deletes.
/// Returns false if it was cancelled, which keeps the files written so far.
bool writeExport(const ExportFiles& files, const std::filesystem::path& folder,
                 const std::vector<ExportConflict>& mayReplace = {}, const Progress& progress = {},
                 const Manifest::Sources& sources = {});

struct Pruning {
    /// Those that have been changed since they were exported are kept.
    std::vector<std::string> deleted, kept;
};
/// Deletes what earlier exports of these sources wrote, and neither they nor any other now need.
Pruning pruneExport(const std::filesystem::path& folder, const Manifest::Sources& sources);

/// Keeps other exports, in any process, from writing to a folder. It makes the folder, and waits for its turn.
class FolderLock {
public:
    /// Throws Error, or ExportRequest::Cancelled if `progress` says to stop waiting.
    FolderLock(const std::filesystem::path& folder, const Progress& progress);

private:
    QLockFile file_;
};

} // namespace inkfrost
