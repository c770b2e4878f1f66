#include "tests/editor/export/Godot4Run.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <bit>
#include "editor/io/Conversions.h"
#include "renderer/support/Files.h"
#include "tests/editor/export/Comparison.h"
#include "tests/support/Paths.h"

namespace inkfrost::testing {
namespace {

QString godot4Says(const std::filesystem::path& folder, const QStringList& command) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"}) environment.insert(name, pathText(folder / ".home"));
    environment.insert("LC_ALL", "C.UTF-8");
    QProcess godot;
    godot.setProcessEnvironment(environment);
    godot.setProcessChannelMode(QProcess::MergedChannels);
    godot.start("timeout", QStringList{"3000"} + command + QStringList{"--path", pathText(folder)});
    const bool ran = godot.waitForFinished(-1) && godot.exitStatus() == QProcess::NormalExit && godot.exitCode() == 0;
    QString output = QString::fromUtf8(godot.readAll());
    if (!ran)
        throw Error("Godot 4 failed:\n" + output.left(1500).toStdString() + "…" + output.right(1500).toStdString());
    return output;
}

} // namespace

QString godot4Program() {
    const QString own = QStandardPaths::findExecutable("godot4", {pathText(sourcePath("build-godot4"))});
    return own.isEmpty() ? QStandardPaths::findExecutable("godot4") : own;
}

QString outputOfGodot4(const std::filesystem::path& folder, const QStringList& arguments) {
    return godot4Says(folder, QStringList{godot4Program(), "--headless"} + arguments);
}

std::vector<GodotDrawing> drawInGodot4(const std::vector<GodotJob>& jobs, const QString& renderer) {
    const ScratchFolder scratch;
    const auto folderOf = [](std::size_t job) { return "雪 材质 " + std::to_string(job) + '/'; };
    std::string settings = jobs.at(0).files.at("project.godot");
    settings =
        settings.substr(settings.find("[rendering]"), settings.find("[editor_plugins]") - settings.find("[rendering]"));
    // With as few workers as cores, Mobile can deadlock while it compiles: Godot's issue 123060.
    settings = "[threading]\nworker_pool/max_threads=32\n" + settings;
    scratch.write("project.godot", "config_version=5\n[debug]\ngdscript/warnings/untyped_declaration=2\n" + settings);
    QJsonArray list;
    for (std::size_t i = 0; i < jobs.size(); ++i) {
        ExportFiles files = jobs[i].files;
        files.erase("project.godot");
        unpack(files, scratch.path(folderOf(i)));
        list.append(
            QJsonObject{{"index", static_cast<int>(i)},
                        {"folder", toQString("res://" + folderOf(i))},
                        {"width", jobs[i].size.x},
                        {"height", jobs[i].size.y},
                        {"doublings", static_cast<int>(std::bit_width(static_cast<unsigned>(jobs[i].samples))) - 1},
                        {"settings", jobs[i].settings},
                        {"change", jobs[i].mesh},
                        {"time", jobs[i].time}});
    }
    scratch.write("jobs.json", QJsonDocument(list).toJson().toStdString());
    outputOfGodot4(scratch.path(), {"--import"});
    // On a display of its own, so that its window takes the keyboard from no other test.
    const QStringList sections =
        godot4Says(scratch.path(),
                   {"xvfb-run", "-a", godot4Program(), "--rendering-method", renderer, "--audio-driver", "Dummy",
                    "--fixed-fps", "60", "--resolution", "64x64", "--quit-after", QString::number(40 * jobs.size()),
                    "--script", pathText(sourcePath("tests/editor/export/godot/capture4.gd"))})
            .split("\nJOB ");
    std::vector<GodotDrawing> drawings(jobs.size());
    for (std::size_t i = 0; i < jobs.size(); ++i) {
        drawings[i].complaints = sections.value(i + 1).section('\n', 1).trimmed();
        if (const auto picture = scratch.path(folderOf(i) + "drawn.png"); exists(picture))
            drawings[i].picture = loadImage(picture);
    }
    return drawings;
}

} // namespace inkfrost::testing
