#include "editor/io/Presets.h"

#include <QCoreApplication>
#include <QFileInfo>

#include "editor/io/Conversions.h"

namespace inkfrost {

std::filesystem::path presetFolder() {
    return toPath(QCoreApplication::applicationDirPath()).parent_path() / "share" / "inkfrost" / "materials";
}

std::optional<std::filesystem::path> presetFile(const QString& name) {
    const std::filesystem::path file = presetFolder() / toPath(name + ".json");
    return QFileInfo(pathText(file)).isFile() ? std::optional(file) : std::nullopt;
}

std::filesystem::path materialFile(const QString& argument) {
    return QFileInfo(argument).isFile() ? toPath(argument) : presetFile(argument).value_or(toPath(argument));
}

} // namespace inkfrost
