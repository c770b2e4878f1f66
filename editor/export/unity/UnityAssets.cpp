#include "editor/export/unity/UnityAssets.h"

#include <QCryptographicHash>

#include "editor/export/SafeNames.h"
#include "editor/export/Templates.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

struct UnityAssetKind {
    std::string importer;
    /// Unity's number for the class of the file's main object.
    int classId = 0;

    /// Unity reads such a file as it is, with no import.
    bool isNative() const { return importer == "NativeFormatImporter"; }
    std::string fileId() const { return std::to_string(classId * 100000); }
};

const UnityAssetKind& assetKindOf(const std::string& path) {
    static const std::map<std::string, UnityAssetKind> kKinds{
        {"mat", {"NativeFormatImporter", 21}}, {"asset", {"NativeFormatImporter", 43}},
        {"png", {"TextureImporter", 28}},      {"shader", {"ShaderImporter", 48}},
        {"cs", {"MonoImporter", 115}},         {"unity", {"DefaultImporter", 1}},
        {"bytes", {"TextScriptImporter", 49}}};
    return kKinds.at(path.substr(path.rfind('.') + 1));
}

} // namespace

std::string unityGuid(const std::string& path) {
    return QCryptographicHash::hash(QByteArray::fromStdString("inkfrost/" + path), QCryptographicHash::Md5)
        .toHex()
        .toStdString();
}

std::string unityReference(const std::string& path) {
    if (path.empty()) return "{fileID: 0}";
    const UnityAssetKind& kind = assetKindOf(path);
    return "{fileID: " + kind.fileId() + ", guid: " + unityGuid(path) + ", type: " + (kind.isNative() ? "2}" : "3}");
}

std::string unityNumbers(std::string_view keys, glm::vec4 numbers) {
    std::vector<std::string> pairs(keys.size());
    for (int i = 0; i < std::ssize(keys); ++i) pairs[i] = keys[i] + (": " + floatLiteral(numbers[i]));
    return '{' + joined(pairs, ", ") + '}';
}

std::string unityList(const std::vector<std::string>& items, int indent) {
    const std::string dash = '\n' + std::string(indent, ' ') + "- ";
    return items.empty() ? " []" : dash + joined(items, dash);
}

std::string unityYaml(const std::string& name, const Blanks& blanks) {
    return exportTemplate("unity/assets/" + name + ".yaml", blanks);
}

void addUnityMeta(ExportFiles& files, const std::string& path, const std::string& importer) {
    files[path + ".meta"] = "fileFormatVersion: 2\nguid: " + unityGuid(path) + '\n' + importer;
}

void addRemainingUnityMetas(ExportFiles& files) {
    std::map<std::string, std::string> importers;
    for (const auto& [path, bytes] : files) {
        if (const std::size_t slash = path.rfind('/'); slash != std::string::npos)
            importers[path.substr(0, slash)] = "folderAsset: yes\nDefaultImporter:\n  externalObjects: {}\n";
        if (path.ends_with(".meta") || files.contains(path + ".meta")) continue;
        const UnityAssetKind& kind = assetKindOf(path);
        importers[path] = kind.importer + ":\n  externalObjects: {}\n" +
                          (kind.isNative() ? "  mainObjectFileID: " + kind.fileId() + '\n' : "");
    }
    for (const auto& [path, importer] : importers) addUnityMeta(files, path, importer);
}

} // namespace inkfrost
