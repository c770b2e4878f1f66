#include "editor/io/SaveFile.h"

#include <QCoreApplication>
#include <QSaveFile>

#include "editor/io/Conversions.h"
#include "renderer/support/Files.h"

namespace inkfrost {

void saveFile(const std::filesystem::path& file, std::string_view bytes) {
    QSaveFile output(pathText(file));
    const auto size = static_cast<qint64>(bytes.size());
    if (!output.open(QIODevice::WriteOnly) || output.write(bytes.data(), size) != size || !output.flush() ||
        !output.commit())
        failOn(
            file,
            QCoreApplication::translate("SaveFile", "could not be saved: %1").arg(output.errorString()).toStdString());
}

} // namespace inkfrost
