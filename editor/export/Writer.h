#pragma once

#include "editor/export/Exporter.h"

// A manifest in the folder notes what each export wrote, so that the next can tell its own files from the user's.
namespace inkfrost {

inline constexpr std::string_view kExportManifest = ".inkfrost-export.json";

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
                 const std::vector<ExportConflict>& mayReplace = {}, const Progress& progress = {});

} // namespace inkfrost
