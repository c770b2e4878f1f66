#include "editor/io/Presets.h"

#include <QCoreApplication>

#include "editor/io/Conversions.h"

namespace inkfrost {

std::filesystem::path presetFolder() {
    return toPath(QCoreApplication::applicationDirPath()).parent_path() / "share" / "inkfrost" / "materials";
}

} // namespace inkfrost
