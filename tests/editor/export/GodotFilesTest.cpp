#include <QProcess>
#include <QRegularExpression>
#include <QTest>
#include <set>

#include "editor/export/Writer.h"
#include "editor/export/godot/GodotTarget.h"
#include "editor/io/Conversions.h"
#include "renderer/material/Edits.h"
#include "renderer/material/Variants.h"
#include "renderer/support/Files.h"
#include "tests/editor/export/Comparison.h"
#include "tests/editor/export/GameCases.h"
#include "tests/editor/export/GodotRun.h"
#include "tests/support/Paths.h"

using namespace inkfrost;
using namespace inkfrost::testing;

namespace {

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
    void namesOnlyFilesThatItWrites() {
        ExportFiles files;
        for (const Preset& preset : allPresets()) addUnder(preset.name + '/', forGodot4(preset.material).files, files);
        QCOMPARE(missingFromGodotExport(files), QStringList());
    }

    void aVariantSharesItsBasesShaders() {
        const Material base = presetNamed("toon/cel");
        Material variant = variantOf("toon/cel", std::make_shared<const Material>(base));
        variant.name = "Thick";
        variant.set("outline_pixels", 7.F);
        const ExportFiles ofBase = forGodot4(base).files, ofVariant = forGodot4(variant).files;
        QCOMPARE(ofVariant.at("cel.gdshader"), ofBase.at("cel.gdshader"));
        QCOMPARE(ofVariant.at("cel.outline.gdshader"), ofBase.at("cel.outline.gdshader"));
        QVERIFY(!ofVariant.contains("thick.gdshader"));
        QVERIFY(toQString(ofVariant.at("thick.tres")).contains("outline_pixels = 7.0"));
    }

    void aStageKeepsItsModelsAsInstances() {
        const ExportRequest level = gameCases().back().request;
        const Stage stage = sampleOf(level).stage;
        const ExportFiles files = godot4Target().make(level).files;
        std::set<std::string> sources;
        for (const StageModel& model : stage.models) sources.insert(model.source);
        QCOMPARE(std::ranges::count_if(files, [](const auto& file) { return file.first.ends_with(".glb"); }),
                 std::ssize(sources));
        QCOMPARE(toQString(files.at("sample/sample.tscn")).count("instance=ExtResource"), std::ssize(stage.models));
        QCOMPARE(missingFromGodotExport(files), QStringList());
    }

    void hostileNamesAreHarmless() {
        std::vector<std::string> names = hostileNames();
        names.insert(names.end(), {"inkfrost", "sample", "Stage ground"});
        for (const std::string& name : names) {
            const ExportRequest request = comparisonRequest(hostileMaterial(name), "cube", defaultStage());
            for (const ExportTarget& target : {godot3Target(), godot4Target()}) {
                const ExportFiles files = target.make(request).files;
                QCOMPARE(missingFromGodotExport(files), QStringList());
            }
        }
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
        const Report alone = godot3Target().make({std::make_shared<const Material>(snow)}).report,
                     sampled = godot3Target().make(comparisonRequest(snow, "cube")).report;
        QCOMPARE(nodesReportedAs(Fidelity::Dropped, alone), (Ids{"output", "snow_cover"}));
        QCOMPARE(nodesReportedAs(Fidelity::Baked, sampled), (Ids{"output", "snow_cover"}));
        QCOMPARE(nodesReportedAs(Fidelity::Exact, forGodot4(snow).report).size(), snow.nodes.size());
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
