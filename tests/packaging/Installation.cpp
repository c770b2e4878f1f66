#include "tests/packaging/Installation.h"

#include <inkfrost/Basics.h>

#include <QCoreApplication>
#include <QDir>

#include "editor/io/Conversions.h"

namespace inkfrost::testing {

QString buildFolder() {
    return QFileInfo(QCoreApplication::applicationDirPath()).path();
}

QString outputOf(const QString& program, const QStringList& arguments, const QProcessEnvironment& environment) {
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(QDir::rootPath());
    process.start(program, arguments);
    const bool finished = process.waitForFinished(-1);
    QString output = QString::fromUtf8(process.readAllStandardOutput());
    if (finished && process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0) return output;
    const QString cause = finished ? output + QString::fromUtf8(process.readAllStandardError()) : process.errorString();
    const QString message = program + ' ' + arguments.join(' ') + " failed:\n" + cause;
    // Qt Test does not show what an exception says.
    qWarning().noquote() << message;
    throw Error(message.toStdString());
}

QString Installation::givenPrefix() {
    return qEnvironmentVariable("INKFROST_INSTALLED_PREFIX");
}

Installation::Installation(Route route) : prefix_(givenPrefix()) {
    if (!prefix_.isEmpty()) return;
    QString first = scratch("安装 first");
    if (route == Route::CmakeInstall) {
        outputOf("cmake", {"--install", buildFolder(), "--prefix", first});
    } else {
        outputOf("cpack", {"--config", buildFolder() + "/CPackConfig.cmake", "-B", scratch("packages"), "-D",
                           "CPACK_DEBIAN_COMPRESSION_TYPE=gzip"});
        for (const QString& package : debianPackages()) outputOf("dpkg-deb", {"--extract", package, first});
        first += "/usr";
    }
    prefix_ = scratch("雪 材质");
    std::filesystem::rename(toPath(first), toPath(prefix_));
}

QString Installation::scratch(const QString& relative) const {
    return pathText(folder_.path(relative.toStdString()));
}

QProcessEnvironment Installation::environment() const {
    QProcessEnvironment environment;
    environment.insert("PATH", "/usr/bin:/bin");
    environment.insert("LANG", "C.UTF-8");
    environment.insert("HOME", scratch("home"));
    QDir().mkpath(scratch("home"));
    return environment;
}

QString Installation::inkfrost(const QStringList& arguments) const {
    return outputOf(path("bin/inkfrost"), arguments, environment());
}

QStringList Installation::debianPackages() const {
    QStringList files;
    for (const QFileInfo& file : QDir(scratch("packages")).entryInfoList({"*.deb"})) files << file.filePath();
    return files;
}

} // namespace inkfrost::testing
