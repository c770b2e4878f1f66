#include "editor/export/Writer.h"

#include <QDir>
#include <algorithm>

#include "editor/io/Conversions.h"
#include "editor/io/SaveFile.h"
#include "renderer/support/Files.h"

namespace inkfrost {
namespace {

// Engines write their settings again in their own way. Theirs stay until an export has something new to say there.
bool staysAsRewritten(const std::string& path, std::string_view bytes, const Manifest::Digests& manifest) {
    const auto noted = manifest.find(path);
    return (path.ends_with(".import") || path.ends_with(".meta") || path == "project.godot") &&
           noted != manifest.end() && noted->second == digestOf(bytes);
}

void makeFolder(const std::filesystem::path& folder) {
    std::error_code failure;
    std::filesystem::create_directories(folder, failure);
    if (failure) failOn(folder, ExportText::tr("the folder could not be made: %1", failure.message()));
}

} // namespace

std::vector<ExportConflict> exportConflicts(const ExportFiles& files, const std::filesystem::path& folder) {
    const Manifest::Digests manifest = Manifest(folder).digests;
    std::vector<ExportConflict> conflicts;
    for (const auto& [path, bytes] : files) {
        const std::filesystem::path file = folder / fromUtf8(path);
        if (const QFileInfo info(pathText(file)); !info.exists() && !info.isSymLink()) continue;
        if (staysAsRewritten(path, bytes, manifest)) continue;
        const std::string present = digestOfFile(file);
        const auto noted = manifest.find(path);
        if (present != digestOf(bytes) && (noted == manifest.end() || noted->second != present))
            conflicts.push_back({path, noted != manifest.end()});
    }
    return conflicts;
}

std::string conflictText(const ExportConflict& conflict) {
    return conflict.edited ? ExportText::tr("%1 (changed since it was exported)", conflict.path)
                           : ExportText::tr("%1 (not written by Inkfrost)", conflict.path);
}

FolderLock::FolderLock(const std::filesystem::path& folder, const Progress& progress)
    : file_(pathText(folder / ".inkfrost-export.lock")) {
    makeFolder(folder);
    // Only a holder that has died leaves it stale.
    file_.setStaleLockTime(0);
    while (!file_.tryLock(100)) {
        // Where no lock can be written, nothing else can, and that failure names the cause.
        if (file_.error() != QLockFile::LockFailedError) return;
        if (progress && !progress(0)) throw ExportRequest::Cancelled();
    }
}

bool writeExport(const ExportFiles& files, const std::filesystem::path& folder,
                 const std::vector<ExportConflict>& mayReplace, const Progress& progress,
                 const Manifest::Sources& sources) {
    for (const ExportConflict& conflict : exportConflicts(files, folder))
        if (std::ranges::count(mayReplace, conflict) == 0)
            failOn(folder, ExportText::tr("nothing was written, because of %1", conflictText(conflict)));
    makeFolder(folder);
    Manifest manifest(folder);
    Manifest::Digests writing;
    for (const auto& [path, bytes] : files) {
        const std::filesystem::path file = folder / fromUtf8(path);
        const bool stays = staysAsRewritten(path, bytes, manifest.digests) && QFileInfo::exists(pathText(file));
        // Engines import a file anew when its date changes. And one that we find, however alike, is not ours.
        if (const std::string digest = digestOf(bytes); !stays && digestOfFile(file) != digest)
            writing[path] = digest;
        else if (manifest.digests.contains(path))
            manifest.digests[path] = digest;
    }
    for (const auto& [material, source] : sources) {
        manifest.sources[material].name = source.name;
        manifest.sources[material].files.insert(source.files.begin(), source.files.end());
    }
    // Before the files, so that they are known however this ends.
    manifest.save(folder, writing);
    std::size_t done = 0;
    for (const auto& [path, digest] : writing) {
        if (progress && !progress(static_cast<float>(done++) / writing.size())) return false;
        makeFolder((folder / fromUtf8(path)).parent_path());
        saveFile(folder / fromUtf8(path), files.at(path));
        manifest.digests[path] = digest;
    }
    manifest.save(folder);
    return true;
}

Pruning pruneExport(const std::filesystem::path& folder, const Manifest::Sources& sources) {
    Manifest manifest(folder);
    std::set<std::string> unwanted;
    for (const auto& [material, source] : sources)
        unwanted.merge(std::exchange(manifest.sources[material], source).files);
    for (const auto& [material, source] : manifest.sources)
        for (const std::string& path : source.files) unwanted.erase(path);
    Pruning pruning;
    for (const std::string& path : unwanted) {
        const std::filesystem::path file = folder / fromUtf8(path);
        std::error_code failure;
        // Anyone can edit a manifest, or put a link in the folder.
        const std::filesystem::path within = realPath(file).lexically_relative(realPath(folder));
        const auto noted = manifest.digests.find(path);
        if (noted == manifest.digests.end() || within.empty() || *within.begin() == ".." || !exists(file, failure))
            continue;
        if (digestOfFile(file) != noted->second || !remove(file, failure)) {
            pruning.kept.push_back(path);
            continue;
        }
        pruning.deleted.push_back(path);
        manifest.digests.erase(noted);
        // Only an empty folder can be removed.
        for (auto parent = within.parent_path(); !parent.empty() && remove(folder / parent, failure);)
            parent = parent.parent_path();
    }
    manifest.save(folder);
    return pruning;
}

} // namespace inkfrost
