#include "editor/io/VrmMaterials.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

#include "editor/io/Conversions.h"
#include "editor/io/SaveFile.h"
#include "renderer/import/ImportedModel.h"
#include "renderer/import/MToon.h"
#include "renderer/support/Files.h"

namespace inkfrost {
namespace {

/// Returns the file's path; empty if the bytes are neither of the formats that glTF allows.
std::string keepVrmImage(std::string_view bytes) {
    const bool png = bytes.starts_with("\x89PNG");
    if (!png && !bytes.starts_with("\xff\xd8")) return {};
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/inkfrost/textures");
    const QByteArray hash = QCryptographicHash::hash(QByteArrayView(bytes), QCryptographicHash::Sha1).toHex().left(20);
    const QString file = folder.filePath(hash + (png ? ".png" : ".jpg"));
    // If the artist has painted on it since, their work stays.
    if (!QFile::exists(file)) {
        folder.mkpath(".");
        saveFile(toPath(file), bytes);
    }
    return file.toStdString();
}

} // namespace

std::map<std::string, Material> vrmMaterials(const std::filesystem::path& file) {
    const std::string bytes = readFile(file, kMaxModelFileSize);
    const Vrm vrm(bytes);
    std::map<std::size_t, std::string> files;
    const auto textureFile = [&](std::size_t texture) {
        const auto [entry, added] = files.try_emplace(texture);
        if (added) entry->second = keepVrmImage(vrm.textureBytes(texture));
        return entry->second;
    };
    std::map<std::string, Material> materials;
    for (const MToon& mtoon : mtoonsOf(vrm)) materials.emplace(mtoon.name, graphOf(mtoon, textureFile));
    return materials;
}

} // namespace inkfrost
