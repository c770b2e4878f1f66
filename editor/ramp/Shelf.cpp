#include "editor/ramp/Shelf.h"

#include <QDir>
#include <QRegularExpression>

#include "editor/io/Conversions.h"
#include "editor/io/SaveFile.h"
#include "editor/io/UserFolders.h"
#include "renderer/material/Edits.h"
#include "renderer/support/Files.h"

namespace inkfrost {

std::filesystem::path userShelfFolder() {
    return userFolder(QStandardPaths::AppDataLocation) / "ramps";
}

std::vector<ShelfRamp> readShelf(const std::filesystem::path& folder, std::vector<std::string>& faults) {
    std::vector<ShelfRamp> ramps;
    for (const QFileInfo& entry : QDir(pathText(folder)).entryInfoList(QDir::Files, QDir::Name | QDir::IgnoreCase)) {
        const std::filesystem::path file = toPath(entry.filePath());
        if (std::ranges::count(readableRampExtensions(), extensionOf(file)) == 0) continue;
        try {
            for (NamedRamp& ramp : loadRampFile(file).ramps) ramps.push_back({std::move(ramp), file});
        } catch (const Error& error) {
            faults.emplace_back(error.what());
        }
    }
    return ramps;
}

std::string fileStemFor(const std::string& name) {
    const QString stem =
        toQString(name).left(50).replace(QRegularExpression(R"([\x00-\x1f./\\:*?"<>|])"), "_").trimmed();
    return stem.isEmpty() ? "ramp" : stem.toStdString();
}

void addToShelf(const std::filesystem::path& folder, const NamedRamp& ramp) {
    QDir().mkpath(pathText(folder));
    const auto fileFor = [&](const std::string& stem) { return folder / fromUtf8(stem + ".inkramp"); };
    const auto file = fileFor(uniqueName(
        fileStemFor(ramp.name), [&](const std::string& stem) { return QFileInfo::exists(pathText(fileFor(stem))); }));
    saveFile(file, encodeRampFile(ramp, file));
}

} // namespace inkfrost
