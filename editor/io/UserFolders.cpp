#include "editor/io/UserFolders.h"

#include <QSettings>

#include "editor/io/Conversions.h"
#include "renderer/support/Files.h"

namespace inkfrost {
namespace {

std::filesystem::path chosenHome() {
    const QString home = qEnvironmentVariable("INKFROST_HOME");
    return home.isEmpty() ? std::filesystem::path() : fullPath(toPath(home));
}

} // namespace

std::filesystem::path userFolder(QStandardPaths::StandardLocation location) {
    if (chosenHome().empty()) return toPath(QStandardPaths::writableLocation(location));
    const bool isCache = location == QStandardPaths::CacheLocation || location == QStandardPaths::GenericCacheLocation;
    return chosenHome() / (isCache ? "cache" : "data");
}

void placeSettings() {
    if (chosenHome().empty()) return;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    // Qt's file dialog keeps its history in the native format.
    for (const QSettings::Format format : {QSettings::IniFormat, QSettings::NativeFormat})
        QSettings::setPath(format, QSettings::UserScope, pathText(chosenHome() / "settings"));
}

} // namespace inkfrost
