#include "editor/io/ModelTextureStore.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

#include "editor/io/Conversions.h"
#include "editor/io/SaveFile.h"
#include "editor/io/UserFolders.h"
#include "renderer/import/ImportedModel.h"
#include "renderer/material/Edits.h"
#include "renderer/support/Files.h"

namespace inkfrost {
namespace {

std::filesystem::path textureStore() {
    return userFolder(QStandardPaths::GenericDataLocation) / "inkfrost" / "textures";
}

/// A file name's stem that is safe on any system.
std::string safeTextureName(std::string_view name) {
    static const QRegularExpression ending(R"(\.(png|jpe?g|webp|dds|tga)$)", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression unsafe(R"([^\p{L}\p{M}\p{N}_-]+)");
    static const QRegularExpression device(R"(^(con|prn|aux|nul|com\d|lpt\d|)$)",
                                           QRegularExpression::CaseInsensitiveOption);
    const QString stem =
        toQString(std::string(name)).remove(ending).left(60).replace(unsafe, " ").trimmed().replace(' ', '_');
    return (stem.contains(device) ? "texture" + stem : stem).toStdString();
}

void saveTexture(const std::filesystem::path& file, std::string_view bytes) {
    QDir().mkpath(pathText(file.parent_path()));
    saveFile(file, bytes);
}

/// Release 1 named a stored image by its hash alone. Such a one is called after its use.
std::string nameBesideMaterial(const Material& material, const std::filesystem::path& stored) {
    if (stored.parent_path() != textureStore()) return toUtf8(stored.stem());
    for (const Parameter& parameter : material.parameters)
        if (parameter.value == Value(toUtf8(stored))) return safeTextureName(material.name + '_' + parameter.name);
    return safeTextureName(material.name);
}

} // namespace

std::filesystem::path storeModelTexture(std::string_view name, std::string_view bytes) {
    const char* extension = bytes.starts_with("\xff\xd8") ? ".jpg"
                            : bytes.starts_with("RIFF")   ? ".webp"
                            : bytes.starts_with("DDS ")   ? ".dds"
                                                          : ".png";
    const QByteArray hash = QCryptographicHash::hash(QByteArrayView(bytes), QCryptographicHash::Sha1).toHex().left(20);
    std::filesystem::path file = textureStore() / hash.toStdString() / fromUtf8(safeTextureName(name) + extension);
    // If the artist has painted on it since, their work stays.
    if (!QFile::exists(pathText(file))) saveTexture(file, bytes);
    return file;
}

void bringStoredTextures(Material& material, const std::filesystem::path& file) {
    for (const std::filesystem::path& stored : texturesOf(material)) {
        const bool inStore =
            stored.parent_path() == textureStore() || stored.parent_path().parent_path() == textureStore();
        if (!inStore || !QFile::exists(pathText(stored))) continue;
        const std::string bytes = readFile(stored, kMaxModelFileSize), name = nameBesideMaterial(material, stored);
        for (int number = 1;; ++number) {
            const std::string suffix = (number > 1 ? '_' + std::to_string(number) : "") + extensionOf(stored);
            const std::filesystem::path copy = folderOf(file) / "textures" / fromUtf8(name + suffix);
            if (!QFile::exists(pathText(copy)))
                saveTexture(copy, bytes);
            else if (stampOf(copy).size != std::ssize(bytes) || readFile(copy, kMaxModelFileSize) != bytes)
                continue;
            relinkTexture(material, stored, copy);
            break;
        }
    }
}

} // namespace inkfrost
