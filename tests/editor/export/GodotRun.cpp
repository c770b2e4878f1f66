#include "tests/editor/export/GodotRun.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

#include "editor/io/Conversions.h"
#include "renderer/material/Edits.h"
#include "renderer/support/Files.h"
#include "tests/editor/export/Comparison.h"
#include "tests/support/Paths.h"

namespace inkfrost::testing {
namespace {

std::string godotFolderOf(std::size_t job) {
    return job == 0 ? "" : "雪 材质 " + std::to_string(job) + '/';
}

QString outputOfGodot(const ScratchFolder& scratch) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"}) environment.insert(name, pathText(scratch.path()));
    environment.insert("LC_ALL", "C.UTF-8");
    QProcess godot;
    godot.setProcessEnvironment(environment);
    godot.setProcessChannelMode(QProcess::MergedChannels);
    // On a display of its own, so that its window takes the keyboard from no other test.
    godot.start("xvfb-run", {"-a", "-s", "-screen 0 640x480x24", "timeout", "1100", "godot3", "--audio-driver", "Dummy",
                             "--fixed-fps", "60", "--path", pathText(scratch.path("project")), "--script",
                             pathText(sourcePath("tests/editor/export/godot/capture.gd"))});
    const bool ran = godot.waitForFinished(-1) && godot.exitStatus() == QProcess::NormalExit && godot.exitCode() == 0;
    QString output = QString::fromUtf8(godot.readAll());
    if (!ran) throw Error("godot3 failed under xvfb-run:\n" + output.right(4000).toStdString());
    return output;
}

} // namespace

std::vector<GodotDrawing> drawInGodot(const std::vector<GodotJob>& jobs) {
    const ScratchFolder scratch;
    const std::filesystem::path project = scratch.path("project");
    QJsonArray list;
    for (std::size_t i = 0; i < jobs.size(); ++i) {
        ExportFiles placed;
        QJsonArray shaders;
        // Godot's editor would import the textures of a folder anew, into the project's own cache.
        for (auto [path, bytes] : jobs[i].files) {
            if (path.ends_with(".shader")) shaders.append(toQString(path));
            const std::string cache = ".import/", own = cache + std::to_string(i);
            if (path.ends_with(".import")) bytes.replace(bytes.find(cache), cache.size(), own);
            placed[path.starts_with(cache) ? own + path.substr(cache.size()) : godotFolderOf(i) + path] = bytes;
        }
        unpack(i == 0 ? jobs[i].files : placed, project);
        list.append(QJsonObject{{"index", static_cast<int>(i)},
                                {"folder", toQString("res://" + godotFolderOf(i))},
                                {"shaders", shaders},
                                {"settings", jobs[i].settings},
                                {"mesh", jobs[i].mesh},
                                {"time", jobs[i].time}});
    }
    scratch.write("project/jobs.json", QJsonDocument(list).toJson().toStdString());

    const QStringList sections = outputOfGodot(scratch).split("\nJOB ");
    std::vector<GodotDrawing> drawings(jobs.size());
    for (std::size_t i = 0; i < jobs.size(); ++i) {
        const std::filesystem::path folder = project / fromUtf8(godotFolderOf(i));
        drawings[i].complaints = sections.value(i + 1).section('\n', 1).trimmed();
        if (!std::filesystem::exists(folder / "properties.json")) continue;
        drawings[i].picture = loadImage(folder / "drawn.png");
        drawings[i].properties =
            QJsonDocument::fromJson(QByteArray::fromStdString(readFile(folder / "properties.json", kMegabyte)))
                .object();
    }
    return drawings;
}

ExportFiles shadersOfEveryNode(const ExportTarget& target) {
    ExportFiles files;
    for (const auto& [type, definition] : builtInNodes()->all()) {
        if (definition.outputs.empty()) continue;
        Material material = starterMaterial();
        const std::string node = addNode(material, type, {}), output = outputNode(material)->id;
        const Link result{node, definition.outputs.front().name};
        for (const PortDefinition& port : definition.inputs)
            if (port.defaultContext.empty()) exposeInput(material, {node, port.name}, port.name);
        for (const char* port : {"color", "offset", "outline"})
            if (wireFault(material, result, {output, port}) == WireFault::None)
                connectPorts(material, result, {output, port});
        for (const auto& [path, text] : target.make({std::make_shared<const Material>(material)}).files)
            if (path.ends_with("shader")) files[std::string("nodes/").append(type).append("/").append(path)] = text;
    }
    return files;
}

} // namespace inkfrost::testing
