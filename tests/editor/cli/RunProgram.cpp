#include "tests/editor/cli/RunProgram.h"

#include <QCoreApplication>
#include <QProcess>

#include "editor/io/Conversions.h"

namespace inkfrost::testing {

ProgramResult runInkfrost(const std::filesystem::path& folder, const QStringList& arguments,
                          const QStringList& launcher) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) environment.remove(name);
    environment.insert("INKFROST_HOME", pathText(folder));
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(pathText(folder));
    const QStringList words = launcher + QStringList{QCoreApplication::applicationDirPath() + "/inkfrost"} + arguments;
    process.start(words.first(), words.mid(1), QIODevice::ReadWrite | QIODevice::Text);
    const bool ended = process.waitForFinished(600'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace inkfrost::testing
