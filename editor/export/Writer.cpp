#include "editor/export/Writer.h"

#include <QCryptographicHash>
#include <QDir>
#include <algorithm>

#include "editor/io/Conversions.h"
#include "editor/io/SaveFile.h"
#include "renderer/support/Files.h"
#include "renderer/support/Json.h"

namespace inkfrost {
namespace {

/// SHA-256 digests, by path.
using Manifest = std::map<std::string, std::string>;

std::string digestOf(std::string_view bytes) {
    return QCryptographicHash::hash(QByteArrayView(bytes), QCryptographicHash::Sha256).toHex().toStdString();
}

/// Empty if it is no file that can be read.
std::string digestOfFile(const std::filesystem::path& path) {
    QFile file(pathText(path));
    QCryptographicHash hash(QCryptographicHash::Sha256);
    const bool read = QFileInfo(file).isFile() && file.open(QIODevice::ReadOnly) && hash.addData(&file);
    return read ? hash.result().toHex().toStdString() : std::string();
}

Manifest readManifest(const std::filesystem::path& folder) {
    Manifest manifest;
    try {
        const Json json = parseJson(readFile(folder / kExportManifest, 16 * kMegabyte));
        const auto entries = [](const JsonField& list) {
            Manifest listed;
            for (const JsonField& file : list.items(1'000'000))
                listed[file.at("path").text()] = file.at("sha256").text();
            return listed;
        };
        manifest = entries(JsonField(json).at("files"));
        // An export was killed. What it got as far as writing is its own.
        if (const auto writing = JsonField(json).find("writing"))
            for (const auto& [path, digest] : entries(*writing))
                if (digestOfFile(folder / fromUtf8(path)) == digest) manifest[path] = digest;
    } catch (const Error&) {
        // With none, or a damaged one, every file counts as the user's, which is the safe side.
        manifest.clear();
    }
    return manifest;
}

void saveManifest(const std::filesystem::path& folder, const Manifest& manifest, const Manifest& writing = {}) {
    Json json{{"format", "inkfrost-export"}, {"version", 1}, {"files", Json::array()}};
    for (const auto& [key, listed] : {std::pair("files", &manifest), {"writing", &writing}})
        for (const auto& [path, digest] : *listed) json[key].push_back({{"path", path}, {"sha256", digest}});
    saveFile(folder / kExportManifest, formatJson(json));
}

// Engines write their settings again in their own way. Theirs stay until an export has something new to say there.
bool staysAsRewritten(const std::string& path, std::string_view bytes, const Manifest& manifest) {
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
    const Manifest manifest = readManifest(folder);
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

bool writeExport(const ExportFiles& files, const std::filesystem::path& folder,
                 const std::vector<ExportConflict>& mayReplace, const Progress& progress) {
    for (const ExportConflict& conflict : exportConflicts(files, folder))
        if (std::ranges::count(mayReplace, conflict) == 0)
            failOn(folder, ExportText::tr("nothing was written, because of %1", conflictText(conflict)));
    makeFolder(folder);
    Manifest manifest = readManifest(folder), writing;
    for (const auto& [path, bytes] : files) {
        const std::filesystem::path file = folder / fromUtf8(path);
        const bool stays = staysAsRewritten(path, bytes, manifest) && QFileInfo::exists(pathText(file));
        // Engines import a file anew when its date changes. And one that we find, however alike, is not ours.
        if (const std::string digest = digestOf(bytes); !stays && digestOfFile(file) != digest)
            writing[path] = digest;
        else if (manifest.contains(path))
            manifest[path] = digest;
    }
    // Before the files, so that they are known however this ends.
    saveManifest(folder, manifest, writing);
    std::size_t done = 0;
    for (const auto& [path, digest] : writing) {
        if (progress && !progress(static_cast<float>(done++) / writing.size())) return false;
        makeFolder((folder / fromUtf8(path)).parent_path());
        saveFile(folder / fromUtf8(path), files.at(path));
        manifest[path] = digest;
    }
    saveManifest(folder, manifest);
    return true;
}

} // namespace inkfrost
