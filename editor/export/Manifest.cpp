#include "editor/export/Manifest.h"

#include <QCryptographicHash>
#include <QFile>
#include <QFileInfo>
#include "editor/io/Conversions.h"
#include "editor/io/SaveFile.h"
#include "renderer/support/Files.h"
#include "renderer/support/Json.h"

namespace inkfrost {
namespace {

constexpr std::size_t kMostListed = 1'000'000;

Manifest::Digests digestsIn(const JsonField& list) {
    Manifest::Digests listed;
    for (const JsonField& file : list.items(kMostListed)) listed[file.at("path").text()] = file.at("sha256").text();
    return listed;
}

} // namespace

Manifest::Manifest(const std::filesystem::path& folder) {
    try {
        const Json json = parseJson(readFile(folder / kExportManifest, 64 * kMegabyte));
        const JsonField root(json);
        digests = digestsIn(root.at("files"));
        // An export was killed. What it got as far as writing is its own.
        if (const auto writing = root.find("writing"))
            for (const auto& [path, digest] : digestsIn(*writing))
                if (digestOfFile(folder / fromUtf8(path)) == digest) digests[path] = digest;
        if (const auto listed = root.find("sources")) {
            for (const JsonField& entry : listed->items(kMostListed)) {
                Source& source = sources[entry.at("material").text()] = {entry.at("name").text()};
                for (const JsonField& file : entry.at("files").items(kMostListed)) source.files.insert(file.text());
            }
        }
    } catch (const Error&) {
        digests.clear();
        sources.clear();
    }
}

void Manifest::save(const std::filesystem::path& folder, const Digests& writing) const {
    Json json{{"format", "inkfrost-export"}, {"version", 1}, {"files", Json::array()}};
    for (const auto& [key, listed] : {std::pair("files", &digests), {"writing", &writing}})
        for (const auto& [path, digest] : *listed) json[key].push_back({{"path", path}, {"sha256", digest}});
    for (const auto& [material, source] : sources)
        json["sources"].push_back({{"material", material}, {"name", source.name}, {"files", source.files}});
    saveFile(folder / kExportManifest, formatJson(json));
}

std::string digestOf(std::string_view bytes) {
    return QCryptographicHash::hash(QByteArrayView(bytes), QCryptographicHash::Sha256).toHex().toStdString();
}

std::string digestOfFile(const std::filesystem::path& path) {
    QFile file(pathText(path));
    QCryptographicHash hash(QCryptographicHash::Sha256);
    const bool read = QFileInfo(file).isFile() && file.open(QIODevice::ReadOnly) && hash.addData(&file);
    return read ? hash.result().toHex().toStdString() : std::string();
}

} // namespace inkfrost
