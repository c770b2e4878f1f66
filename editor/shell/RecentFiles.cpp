#include "editor/shell/RecentFiles.h"

#include <QSettings>

#include "editor/io/Conversions.h"

namespace inkfrost {
namespace {

constexpr auto kRecentKey = "files/recent";
constexpr int kRecentCount = 12;

} // namespace

std::vector<std::filesystem::path> recentFiles() {
    std::vector<std::filesystem::path> files;
    for (const QString& name : QSettings().value(kRecentKey).toStringList()) files.push_back(toPath(name));
    return files;
}

void noteRecentFile(const std::filesystem::path& file) {
    QSettings settings;
    QStringList names = settings.value(kRecentKey).toStringList();
    names.prepend(pathText(absolute(file).lexically_normal()));
    names.removeDuplicates();
    settings.setValue(kRecentKey, names.mid(0, kRecentCount));
}

void clearRecentFiles() {
    QSettings().remove(kRecentKey);
}

} // namespace inkfrost
