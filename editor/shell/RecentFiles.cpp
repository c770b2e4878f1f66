#include "editor/shell/RecentFiles.h"

#include <QSettings>

#include "editor/io/Conversions.h"
#include "renderer/support/Files.h"

namespace inkfrost {
namespace {

const char* settingsKeyOf(Recent list) {
    return list == Recent::Files ? "files/recent" : "files/recentModels";
}
constexpr int kRecentCount = 12;

} // namespace

std::vector<std::filesystem::path> recentFiles(Recent list) {
    std::vector<std::filesystem::path> files;
    for (const QString& name : QSettings().value(settingsKeyOf(list)).toStringList()) files.push_back(toPath(name));
    return files;
}

void noteRecentFile(const std::filesystem::path& file, Recent list) {
    QSettings settings;
    QStringList names = settings.value(settingsKeyOf(list)).toStringList();
    names.prepend(pathText(fullPath(file)));
    names.removeDuplicates();
    settings.setValue(settingsKeyOf(list), names.mid(0, kRecentCount));
}

void clearRecentFiles(Recent list) {
    QSettings().remove(settingsKeyOf(list));
}

} // namespace inkfrost
