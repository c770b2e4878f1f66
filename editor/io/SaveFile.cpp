#include "editor/io/SaveFile.h"

#include <QCoreApplication>
#include <QSaveFile>

#include "editor/io/Conversions.h"
#include "renderer/support/Files.h"

namespace inkfrost {

void saveFile(const std::filesystem::path& file, std::string_view bytes) {
    QSaveFile output(pathText(file));
    // A disk that fills takes part of a write, and gives the cause only at the next, which Qt's buffer would not make.
    bool going = output.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
    while (going && !bytes.empty()) {
        const qint64 written = output.write(bytes.data(), std::ssize(bytes));
        going = written > 0;
        if (going) bytes.remove_prefix(written);
    }
    if (!going || !output.commit())
        failOn(
            file,
            QCoreApplication::translate("SaveFile", "could not be saved: %1").arg(output.errorString()).toStdString());
}

} // namespace inkfrost
