#include <QProcess>
#include <QRegularExpression>
#include <QTest>
#include <set>

#include "editor/export/Writer.h"
#include "editor/export/godot/GodotTarget.h"
#include "editor/io/Conversions.h"
#include "renderer/material/Edits.h"
#include "renderer/support/Files.h"
#include "tests/editor/export/Comparison.h"
#include "tests/editor/export/GodotRun.h"
#include "tests/support/Paths.h"

using namespace inkfrost;
using namespace inkfrost::testing;

namespace {

/// A Godot 4 shader as GLSL ES, which like Godot's language converts no type unasked. Each function gets its own
/// built-ins as arguments. A hint or render mode that the documentation lacks is left in, for glslang to refuse.
QString godotShaderAsGlsl(QString shader) {
    const auto replace = [&](const QString& pattern, const QString& with) {
        shader.replace(QRegularExpression(pattern, QRegularExpression::MultilineOption), with);
    };
    replace(R"(^(shader_type spatial|group_uniforms \w+);$)", "");
    replace(
        "^render_mode ((skip_vertex_transform|diffuse_toon|specular_disabled|cull_(front|disabled)|"
        "depth_draw_always|shadows_disabled)(, |;$))+",
        "");
    replace(R"(^(uniform sampler2D \w+) : ((hint_default_(black|white)|filter_(nearest|linear_mipmap)|)"
            R"(repeat_(en|dis)able)(, )?)+;)",
            R"(\1;)");
    replace(R"(^uniform (vec4 \w+) : source_color =)", R"(const \1 =)");
    replace(R"(^uniform ((float|int) \w+) : hint_range\([-\d., ]+\) =)", R"(const \1 =)");
    replace(R"(^uniform (\w+ \w+) =)", R"(const \1 =)");

    std::map<QString, QStringList> arguments;
    const auto give = [&](const QString& function, const QString& use, const QString& declaration) {
        arguments[function].append((use == "in" ? "const " : "") + use + ' ' + declaration);
    };
    const std::string list = readFile(sourcePath("tests/editor/export/godot/built-ins.txt"), kMegabyte);
    for (const QString& line : toQString(list).split('\n')) {
        const QStringList words = line.split(' ');
        for (const QString& name : words.mid(3)) give(words[0], words[1], words[2] + ' ' + name);
    }
    for (const auto& varying : QRegularExpression(R"(\nvarying (\w+ \w+);)").globalMatch(QString(shader))) {
        give("vertex", "out", varying.captured(1));
        for (const char* function : {"fragment", "light"}) give(function, "in", varying.captured(1));
    }
    replace("^varying .*$", "");
    for (const auto& [function, given] : arguments)
        shader.replace("void " + function + "()", "void " + function + '(' + given.join(", ") + ')');
    return "#version 300 es\nprecision highp float;\nuniform float TIME;\n" + shader + "void main() {}\n";
}

/// What glslang has against the Godot 4 shaders among the files.
QString faultsOfGodotShaders(const ExportFiles& files) {
    const ScratchFolder folder;
    QStringList sources;
    for (const auto& [path, text] : files)
        if (path.ends_with(".gdshader"))
            sources.append(pathText(folder.write(path + ".frag", godotShaderAsGlsl(toQString(text)).toStdString())));
    QProcess glslang;
    glslang.start("glslangValidator", sources);
    if (!glslang.waitForFinished(-1)) return "glslangValidator could not be run";
    const QString output = QString::fromUtf8(glslang.readAll());
    // The name of the first file that it refuses is on the line before.
    return glslang.exitCode() == 0 ? QString()
                                   : "refused: " + output.mid(std::max<qsizetype>(output.indexOf("ERROR") - 60, 0));
}

/// The paths that resources, scenes and scripts name but that are not among the files.
QStringList missingFromGodotExport(const ExportFiles& files) {
    QStringList missing;
    const QRegularExpression reference(R"re((?:ext_resource type="\w+" path=|preload\(|main_scene=)"([^"]*)")re");
    for (const auto& [path, text] : files) {
        const QString content = toQString(text);
        for (const auto& match : reference.globalMatch(content)) {
            const std::string named = match.captured(1).toStdString();
            const std::filesystem::path file = named.starts_with("res://")
                                                   ? fromUtf8(named.substr(6))
                                                   : fromUtf8(path).parent_path() / fromUtf8(named);
            if (!files.contains(toUtf8(file.lexically_normal()))) missing.append(match.captured(1));
        }
    }
    return missing;
}

ExportResult forGodot4(const Material& material) {
    return godot4Target().make({std::make_shared<const Material>(material)});
}

void addUnder(const std::string& folder, const ExportFiles& added, ExportFiles& files) {
    for (const auto& [path, bytes] : added) files[folder + path] = bytes;
}

std::vector<std::string> nodesReportedAs(Fidelity fidelity, const Report& report) {
    std::set<std::string> nodes;
    for (const ReportLine& line : report)
        if (line.fidelity == fidelity && !line.node.empty()) nodes.insert(line.node);
    return {nodes.begin(), nodes.end()};
}

} // namespace

class GodotFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void godot4ShadersCompile() {
        ExportFiles files;
        for (const Preset& preset : allPresets()) {
            addUnder(preset.name + '/', forGodot4(preset.material).files, files);
            addUnder(preset.name + "-low/", forGodot4(withSlidersAt(preset.material, false)).files, files);
            addUnder(preset.name + "-high/", forGodot4(withSlidersAt(preset.material, true)).files, files);
        }
        QCOMPARE(faultsOfGodotShaders(files), "");
        QCOMPARE(missingFromGodotExport(files), QStringList());
    }

    void everyNodeCompilesWithAllItsInputsExposed() {
        QCOMPARE(faultsOfGodotShaders(shadersOfEveryNode(godot4Target())), "");
    }

    void theCheckRefusesWhatGodotWould() {
        const ExportFiles files = forGodot4(hostileMaterial("a")).files;
        for (const auto& [right, wrong] :
             {std::pair("SPECULAR = 0.0", "SPECULAR = 0"), std::pair("SPECULAR = 0.0", "DIFFUSE_LIGHT = vec3(0.0)"),
              std::pair("SPECULAR = 0.0", "host_v_normal = vec3(0.0)"), std::pair("diffuse_toon", "diffuse_oren_nayar"),
              std::pair("source_color", "hint_color")}) {
            const QString changed = toQString(files.at("a.gdshader")).replace(right, wrong);
            QVERIFY2(faultsOfGodotShaders({{"a.gdshader", changed.toStdString()}}).contains("ERROR"), wrong);
        }
    }

    void hostileNamesAreHarmless() {
        ExportFiles all;
        std::vector<std::string> names = hostileNames();
        names.insert(names.end(), {"inkfrost", "sample", "Stage ground"});
        for (const std::string& name : names) {
            const ExportRequest request = comparisonRequest(hostileMaterial(name), "cube", defaultStage());
            for (const ExportTarget& target : {godot3Target(), godot4Target()}) {
                const ExportFiles files = target.make(request).files;
                QCOMPARE(missingFromGodotExport(files), QStringList());
                addUnder(std::to_string(all.size()) + '/', files, all);
            }
        }
        QCOMPARE(faultsOfGodotShaders(all), "");
    }

    void parametersAndRampsKeepTheirSettings() {
        const ExportFiles files = forGodot4(loadMaterial(sourcePath("materials/toon/cel.json"))).files;
        const QString resource = toQString(files.at("cel.tres"));
        QCOMPARE(resource.count("shader_parameter/outline_pixels = "), 2);
        QVERIFY(resource.contains("next_pass = SubResource("));
        QVERIFY(toQString(files.at("cel.gdshader")).contains("sampler2D ramp : filter_nearest, repeat_disable;"));
        const QString settings = toQString(files.at("textures/cel-ramp.png.import"));
        for (const char* line : {"compress/mode=0", "mipmaps/generate=false", "detect_3d/compress_to=0"})
            QVERIFY2(settings.contains(line), line);
    }

    void reportsWhatBecomesOfSnow() {
        using Ids = std::vector<std::string>;
        const Material snow = loadMaterial(sourcePath("materials/snow/fresh-snow.json"));
        const Report alone = forGodot4(snow).report,
                     sampled = godot4Target().make(comparisonRequest(snow, "cube")).report;
        QCOMPARE(nodesReportedAs(Fidelity::Dropped, alone), (Ids{"output", "snow_cover"}));
        QCOMPARE(nodesReportedAs(Fidelity::Baked, sampled), (Ids{"output", "snow_cover"}));
        QCOMPARE(nodesReportedAs(Fidelity::Exact, sampled).size(), snow.nodes.size() - 2);
    }

    void reportsTheNodeThatMixesLights() {
        using Ids = std::vector<std::string>;
        Material material = loadMaterial(sourcePath("materials/toon/cel.json"));
        QCOMPARE(nodesReportedAs(Fidelity::Approximated, forGodot4(material).report), Ids());
        const std::string posterize = addNode(material, "posterize", {});
        connectPorts(material, {"rim_light", "color"}, {posterize, "color"});
        connectPorts(material, {posterize, "color"}, {"output", "color"});
        QCOMPARE(nodesReportedAs(Fidelity::Approximated, forGodot4(material).report), Ids{posterize});

        Stage oneLight = comparisonStage();
        oneLight.lights.resize(1);
        QVERIFY(isExact(godot4Target().make(comparisonRequest(material, "cube", oneLight)).report));
        connectPorts(material, {"ramp_lighting", "color"}, {posterize, "color"});
        QVERIFY(isExact(forGodot4(material).report));
    }

    void exportingAgainLeavesWhatGodotRewrote() {
        const ScratchFolder folder;
        Material material = loadMaterial(sourcePath("materials/toon/cel.json"));
        const auto exported = [&] { return godot3Target().make(comparisonRequest(material, "cube")).files; };
        writeExport(exported(), folder.path());
        const auto settings = folder.write("textures/cel-ramp.png.import", "rewritten");
        folder.write("project.godot", "rewritten");
        material.set("outline_pixels", 7.F);
        writeExport(exported(), folder.path());
        QCOMPARE(readFile(settings, kMegabyte), "rewritten");
        QCOMPARE(readFile(folder.path("cel.tres"), kMegabyte), exported().at("cel.tres"));
    }
};

QTEST_GUILESS_MAIN(GodotFilesTest)
#include "GodotFilesTest.moc"
