#include "editor/library/LibraryScan.h"

#include <QDir>
#include <QHash>

#include "editor/io/Conversions.h"
#include "editor/io/Language.h"
#include "renderer/support/Files.h"
#include "renderer/support/Json.h"

namespace inkfrost {
namespace {

/// Reads only what the list shows. Returns false if the file is something other than a material.
bool describe(LibraryEntry& entry) {
    try {
        return parseFile(toPath(entry.file), 64 * kMegabyte, [&](std::string_view text) {
            const Json json = parseJson(text);
            const auto field = [&](const char* key) {
                const bool there = json.is_object() && json.contains(key) && json[key].is_string();
                return there ? toQString(json[key].get<std::string>()).trimmed() : QString();
            };
            const auto shown = [&](const QString& text) {
                return entry.own ? text : catalogueText(text.toStdString());
            };
            if (!field("name").isEmpty()) entry.name = shown(field("name"));
            entry.description = shown(field("description"));
            return field("format").toLower() == "inkfrost-material";
        });
    } catch (const Error& error) {
        entry.fault = toQString(error.what());
        return true;
    }
}

/// The everyday looks come first, and the textbook ones last.
auto listingKey(const LibraryEntry& entry) {
    const int rank = entry.own ? 0 : (entry.folder == "classic") - (entry.folder == "toon");
    return std::tuple(rank, entry.folder, entry.name.toLower(), entry.file);
}

} // namespace

LibraryScan scanLibrary(const QString& root, bool own, const std::vector<LibraryEntry>& known,
                        const std::function<bool()>& goOn) {
    QHash<QString, const LibraryEntry*> before;
    for (const LibraryEntry& entry : known) before.insert(entry.file, &entry);
    LibraryScan scan;
    if (!root.isEmpty() && QFileInfo(root).isDir()) scan.folders << root;
    int files = 0;
    for (int index = 0; index < scan.folders.size() && goOn(); ++index) {
        const QDir folder(scan.folders[index]);
        for (const QFileInfo& inner : folder.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks)) {
            scan.cutShort |= scan.folders.size() == kMaxLibraryFolders;
            if (scan.folders.size() < kMaxLibraryFolders) scan.folders << inner.filePath();
        }
        for (const QFileInfo& file : folder.entryInfoList({"*.json"}, QDir::Files)) {
            scan.cutShort |= ++files > kMaxLibraryFiles;
            if (files > kMaxLibraryFiles || !goOn()) break;
            LibraryEntry entry{.file = file.filePath(),
                               .folder = index == 0 ? QString() : QDir(root).relativeFilePath(folder.path()),
                               .own = own,
                               .name = file.completeBaseName(),
                               .changed = file.fileTime(QFile::FileMetadataChangeTime),
                               .size = file.size()};
            if (const LibraryEntry* old = before.value(entry.file);
                old && old->changed == entry.changed && old->size == entry.size) {
                std::tie(entry.name, entry.description, entry.fault) =
                    std::tie(old->name, old->description, old->fault);
            } else if (!describe(entry)) {
                continue;
            }
            scan.entries.push_back(std::move(entry));
        }
    }
    std::ranges::sort(scan.entries, {}, listingKey);
    return scan;
}

} // namespace inkfrost
