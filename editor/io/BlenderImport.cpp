#include "editor/io/BlenderImport.h"

#include <QCoreApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QProcess>
#include <QStandardPaths>
#include "editor/io/Conversions.h"
#include "editor/io/Presets.h"
#include "renderer/support/Files.h"

namespace inkfrost {
namespace {

constexpr int kBlenderPollMs = 50, kMostBlenderMs = 600'000;

class BlenderText {
    Q_DECLARE_TR_FUNCTIONS(BlenderText)
};

std::vector<std::string> linesAfter(const QString& start, const QString& output) {
    std::vector<std::string> found;
    for (const QString& line : output.split('\n'))
        if (line.startsWith(start)) found.push_back(line.mid(start.size()).trimmed().toStdString());
    return found;
}

} // namespace

std::vector<std::string> blenderExtensions() {
    return {".blend", ".usd", ".usda", ".usdc", ".usdz"};
}

std::filesystem::path blenderProgram() {
    QString found = QStandardPaths::findExecutable(qEnvironmentVariable("INKFROST_BLENDER", "blender"));
    if (!found.isEmpty() || qEnvironmentVariableIsSet("INKFROST_BLENDER")) return toPath(found);
    QStringList folders{"/Applications/Blender.app/Contents/MacOS"};
    for (const QFileInfo& version : QDir(qEnvironmentVariable("ProgramFiles") + "/Blender Foundation")
                                        .entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name | QDir::Reversed))
        folders << version.filePath();
    return toPath(QStandardPaths::findExecutable("blender", folders));
}

std::optional<std::vector<std::string>> convertWithBlender(const std::filesystem::path& file,
                                                           const std::filesystem::path& glb, const Progress& progress) {
    const auto fail = [&](const QString& cause) { failOn(file, cause.toStdString()); };
    if (!QFileInfo(pathText(file)).isFile()) fail(BlenderText::tr("there is no such file"));
    const std::filesystem::path program = blenderProgram();
    if (program.empty())
        fail(
            BlenderText::tr("it opens through Blender, which was not found. Install Blender, or set INKFROST_BLENDER "
                            "to it, or export the model as glTF"));
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("INKFROST_SOURCE", pathText(file));
    environment.insert("INKFROST_TARGET", pathText(glb));
    QProcess blender;
    blender.setProcessEnvironment(environment);
    blender.setProcessChannelMode(QProcess::MergedChannels);
    blender.start(pathText(program),
                  {"--background", "--factory-startup", "--disable-autoexec", "--python-exit-code", "1", "--python",
                   pathText(presetFolder().parent_path() / "blender" / "inkfrost_link.py")});
    QElapsedTimer clock;
    for (clock.start(); blender.state() != QProcess::NotRunning; blender.waitForFinished(kBlenderPollMs)) {
        // Blender does not say how far it is.
        const bool wanted = !progress || progress(1 - 4000.F / static_cast<float>(4000 + clock.elapsed()));
        if (wanted && clock.elapsed() < kMostBlenderMs) continue;
        blender.kill();
        blender.waitForFinished();
        if (!wanted) return std::nullopt;
        fail(BlenderText::tr("Blender took more than ten minutes over it"));
    }
    const QString output = QString::fromUtf8(blender.readAll());
    if (exists(glb)) return linesAfter("inkfrost notice ", output);
    const std::vector<std::string> causes = linesAfter("inkfrost error ", output);
    failOn(file, BlenderText::tr("Blender could not read it: %1")
                     .arg(causes.empty() ? output.trimmed().section('\n', -3) : toQString(causes.front()))
                     .toStdString());
}

} // namespace inkfrost
