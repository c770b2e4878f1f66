#include "editor/io/ModelCache.h"

#include <QCryptographicHash>
#include <QDir>
#include <QTemporaryFile>

#include "editor/io/Conversions.h"
#include "editor/io/ModelImport.h"
#include "editor/io/UserFolders.h"
#include "renderer/support/Files.h"

namespace inkfrost {

ModelCache::ModelCache()
    : ModelCache(userFolder(QStandardPaths::GenericCacheLocation) / "inkfrost" / "models", 2048 * kMegabyte) {}

std::filesystem::path ModelCache::entryOf(const std::filesystem::path& model) const {
    // Another build of the import program may read a model differently, or pack it differently.
    const std::string key = std::to_string(stampOf(importProgram()).modified) + toUtf8(model);
    const QByteArray hash = QCryptographicHash::hash(QByteArray::fromStdString(key), QCryptographicHash::Sha1);
    return folder_ / (hash.toHex().toStdString() + ".pack");
}

std::optional<ImportedModel> ModelCache::find(const std::filesystem::path& model) const {
    QFile entry(pathText(entryOf(model)));
    const uchar* pack = entry.open(QIODevice::ReadOnly) ? entry.map(0, entry.size()) : nullptr;
    if (pack == nullptr) return std::nullopt;
    try {
        ImportedModel found =
            unpackModel({reinterpret_cast<const char*>(pack), static_cast<std::size_t>(entry.size())});
        for (const FileStamp& source : found.sources)
            if (stampOf(fromUtf8(source.path)) != source) return std::nullopt;
        entry.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
        return found;
    } catch (const Error&) {
        return std::nullopt;
    }
}

void ModelCache::keep(const std::filesystem::path& model, std::string_view pack) const {
    const QDir folder(pathText(folder_));
    if (pack.size() > capacity_ || !folder.mkpath(".")) return;
    const QString entry = pathText(entryOf(model));
    QFile::remove(entry);
    std::uintmax_t total = pack.size();
    for (const QFileInfo& other : folder.entryInfoList({"*.pack"}, QDir::Files, QDir::Time))
        if ((total += other.size()) > capacity_) QFile::remove(other.filePath());
    // Not saveFile, which waits for the disk: a pack that a power cut damages is only imported again.
    QTemporaryFile output(folder.filePath("XXXXXX.pack"));
    const auto size = static_cast<qint64>(pack.size());
    if (output.open() && output.write(pack.data(), size) == size && output.flush() && output.rename(entry))
        output.setAutoRemove(false);
}

} // namespace inkfrost
