#include <QTest>
#include <algorithm>

#include "editor/io/Conversions.h"
#include "renderer/material/Edits.h"
#include "renderer/support/Files.h"
#include "tests/editor/export/Comparison.h"
#include "tests/editor/export/UnityMaterials.h"
#include "tests/editor/export/UnityReader.h"
#include "tests/support/Errors.h"
#include "tests/support/Paths.h"

using namespace inkfrost;
using namespace inkfrost::testing;

namespace {

ExportResult unityExportOf(const QString& target, const Material& material) {
    return unityExport(target, {std::make_shared<const Material>(material)});
}

std::string mainShaderOf(const ExportFiles& files) {
    return std::ranges::find_if(files,
                                [](const auto& file) {
                                    return file.first.ends_with(".shader") && file.first.find('/') == std::string::npos;
                                })
        ->second;
}

/// What glslang says of the passes that it refuses.
QString faultsOfPasses(const std::string& shader, const UnityDefines& defines) {
    const std::vector<ShaderLabPass> passes = shaderLabPasses(shader);
    QString faults = passes.size() < 2 ? "too few passes" : "";
    for (const ShaderLabPass& pass : passes) faults += errorFrom([&] { checkPass(pass, defines); });
    return faults;
}

QStringList lightModesOf(const QString& target, const Material& material) {
    QStringList modes;
    for (const ShaderLabPass& pass : shaderLabPasses(mainShaderOf(unityExportOf(target, material).files)))
        modes << pass.lightMode;
    return modes;
}

Fidelity worstOfNode(const Report& report, const std::string& node) {
    std::optional<Fidelity> worst;
    for (const ReportLine& line : report)
        if (line.node == node) worst = std::max(worst.value_or(line.fidelity), line.fidelity);
    if (!worst) throw Error("the report leaves out " + node);
    return *worst;
}

} // namespace

class UnityFilesTest : public QObject {
    Q_OBJECT

    const QStringList targets_{"unity-urp", "unity-builtin"};
    ScratchFolder folder_;
    const std::filesystem::path picture_ = folder_.write("雪 picture.png", lopsidedPng());

private Q_SLOTS:
    void everyPassOfEveryPresetCompiles() {
        for (const Preset& preset : allPresets())
            for (const QString& target : targets_)
                QCOMPARE(
                    faultsOfPasses(mainShaderOf(unityExportOf(target, preset.material).files), {"_ADDITIONAL_LIGHTS"}),
                    "");
    }

    void everyNodeCompilesInBothStages() {
        const Material material = materialOfEveryNode(picture_);
        for (const QString& target : targets_) {
            const ExportResult result = unityExportOf(target, material);
            const std::string shader = mainShaderOf(result.files);
            for (const auto& [type, definition] : material.catalogue->all())
                QVERIFY2(!definition.function() || shader.find(" node_" + type) != std::string::npos, type.c_str());
            for (const Node& node : material.nodes)
                QCOMPARE(errorFrom([&] { worstOfNode(result.report, node.id); }), "");
            QCOMPARE(faultsOfPasses(shader, {"_ADDITIONAL_LIGHTS"}), "");
        }
    }

    void randomGraphsCompile() {
        for (unsigned seed = 0; seed < 12; ++seed) {
            const ExportFiles files = unityExportOf(targets_[seed % 2], randomMaterial(seed)).files;
            QCOMPARE(faultsOfPasses(mainShaderOf(files), {"_FORWARD_PLUS"}), "");
        }
    }

    void theOtherVariantsCompile() {
        const Material material = presetNamed("toon/cel");
        const std::string urp = mainShaderOf(unityExportOf("unity-urp", material).files);
        QCOMPARE(faultsOfPasses(urp, {"UNITY_VERSION=202230", "_FORWARD_PLUS", "_MAIN_LIGHT_SHADOWS_SCREEN",
                                      "_LIGHT_LAYERS", "_CASTING_PUNCTUAL_LIGHT_SHADOW", "_GBUFFER_NORMALS_OCT",
                                      "INSTANCING_ON", "UNITY_COLORSPACE_GAMMA"}),
                 "");
        QCOMPARE(faultsOfPasses(urp, {"UNITY_VERSION=60000000", "PROBE_VOLUMES_L2", "_MODEL_CUTOUT"}), "");
        QCOMPARE(faultsOfPasses(mainShaderOf(unityExportOf("unity-builtin", material).files),
                                {"FOG_LINEAR", "SHADOWS_CUBE", "INSTANCING_ON", "UNITY_COLORSPACE_GAMMA"}),
                 "");
    }

    void snowComesWithItsWeather() {
        for (const QString& target : targets_)
            QCOMPARE(
                faultsOfPasses(
                    unityExportOf(target, presetNamed("snow/fresh-snow")).files.at("fresh-snow-weather/Weather.shader"),
                    {}),
                "");
    }

    void manyPicturesFitDirect3DsSamplers() {
        Material material = starterMaterial();
        std::string last = addNode(material, "base_color", {});
        for (int i = 0; i < 20; ++i) {
            const std::string next = addNode(material, "base_color", {});
            setInput(material, {next, "map"}, toUtf8(picture_));
            connectPorts(material, {std::exchange(last, next), "color"}, {next, "tint"});
        }
        connectPorts(material, {last, "color"}, {outputNode(material)->id, "color"});
        const QString shader = toQString(mainShaderOf(unityExportOf("unity-urp", material).files));
        QCOMPARE_GE(shader.count("Texture2D _"), 20);
        QCOMPARE_LE(shader.count("SamplerState sampler"), 9);
        QVERIFY(shader.contains("[MainColor] _model_color") && shader.contains("[MainTexture] _model_texture"));
        QCOMPARE(faultsOfPasses(shader.toStdString(), {}), "");
    }

    void aFaultyShaderIsRefused() {
        const QString shader = toQString(mainShaderOf(unityExportOf("unity-urp", starterMaterial()).files));
        QVERIFY(faultsOfPasses(QString(shader).replace("SampleSH", "ShadeSH9").toStdString(), {}).contains("ShadeSH9"));
    }

    void eachPipelineGetsItsPasses() {
        Material material = presetNamed("toon/cel");
        QCOMPARE(lightModesOf("unity-urp", material),
                 QStringList({"UniversalForwardOnly", "SRPDefaultUnlit", "DepthOnly", "DepthNormalsOnly",
                              "MotionVectors", "ShadowCaster"}));
        QCOMPARE(lightModesOf("unity-builtin", material),
                 QStringList({"ForwardBase", "ForwardAdd", "ForwardBase", "ShadowCaster"}));
        setInput(material, {outputNode(material)->id, "alpha_mode"}, std::string("blend"));
        setInput(material, {outputNode(material)->id, "two_sided"}, true);
        QCOMPARE(lightModesOf("unity-urp", material),
                 QStringList({"SRPDefaultUnlit", "UniversalForward", "UniversalForwardOnly", "ShadowCaster"}));
    }

    void everyParameterIsAPropertyInTheOneBuffer() {
        const Material material = materialOfEveryNode(picture_);
        const ExportFiles files = unityExportOf("unity-urp", material).files;
        const QString shader = toQString(files.at("every-node.shader"));
        const QStringList names = captures(shader, " (_\\w+) \\(\"[^\"]*\", ");
        for (const Parameter& parameter : material.parameters)
            QVERIFY2(shader.contains(" (\"" + toQString(parameter.name)), parameter.name.c_str());
        const QStringList buffers = captures(shader, R"((?s)CBUFFER_START\(UnityPerMaterial\)(.*?)CBUFFER_END)");
        QCOMPARE(buffers.size(), 1);
        const auto asSet = [](const QStringList& list) { return QSet(list.begin(), list.end()); };
        QCOMPARE(asSet(names).size(), names.size());
        QCOMPARE(asSet(captures(buffers[0], R"(float4? (\w+?)(?:_TexelSize|_ST)?;)")), asSet(names));
        QCOMPARE(asSet(captures(toQString(files.at("every-node.mat")), R"(- (_\w+):)")), asSet(names));
        for (const QString& dropDown : captures(shader, R"(\[Enum\((.*?)\)\])")) QVERIFY(dropDown.count(',') < 14);
    }

    void picturesAreImportedAsTheyAreRead() {
        const ExportFiles files = unityExportOf("unity-urp", materialOfEveryNode(picture_)).files;
        const QString material = toQString(files.at("every-node.mat"));
        const auto settingsOf = [&](const QString& property) {
            const QString reference = yamlField(material.mid(material.indexOf("- " + property + ':')), "m_Texture");
            const QString meta = toQString(files.at(referencedPath(files, reference) + ".meta"));
            QStringList settings;
            for (const char* key :
                 {"sRGBTexture", "enableMipMap", "filterMode", "wrapU", "textureCompression", "nPOTScale"})
                settings << yamlField(meta, key);
            return yamlField(meta, "maxTextureSize").toInt() < kRampTextureWidth ? "too small" : settings.join(' ');
        };
        QCOMPARE(settingsOf("_ramp_ramp"), "0 0 0 1 0 0");
        // These two read one file.
        QCOMPARE(settingsOf("_base_color_map"), "1 1 2 0 0 0");
        QCOMPARE(settingsOf("_normal_map_map"), "0 1 2 0 0 0");
    }

    void guidsAreStableAndDistinct() {
        Material cel = presetNamed("toon/cel");
        const ExportFiles files = unityExport("unity-urp", comparisonRequest(cel, "cube", defaultStage())).files;
        QCOMPARE(files, unityExport("unity-urp", comparisonRequest(cel, "cube", defaultStage())).files);
        // Users' scenes hold this, so it can never change.
        QVERIFY(files.at("cel.mat.meta").starts_with("fileFormatVersion: 2\nguid: ac590d327d72cbfbdaabac90d744a0c8\n"));

        // Two materials' exports share no path, and so no GUID, but for those of the same name.
        ExportFiles project =
            unityExport("unity-urp", comparisonRequest(presetNamed("toon/manga"), "cube", defaultStage())).files;
        for (const auto& file : files) QVERIFY2(project.insert(file).second, file.first.c_str());
        QSet<QString> guids;
        for (const auto& [path, bytes] : project) {
            if (path.ends_with(".png") || path.ends_with(".asset")) continue;
            for (const QString& reference : captures(toQString(bytes), R"((\{fileID: \d+, guid.*\}))"))
                QVERIFY(project.contains(referencedPath(project, reference)));
        }
        for (const auto& [path, bytes] : project) {
            QVERIFY2(path.ends_with(".meta") || project.contains(path + ".meta"), path.c_str());
            if (!path.ends_with(".meta")) continue;
            const QString guid = captures(toQString(bytes), R"(\nguid: ([0-9a-f]{32})\n)").value(0);
            QVERIFY(!guid.isEmpty() && !guids.contains(guid));
            guids << guid;
        }
    }

    void hostileNamesStayText() {
        std::vector<std::string> names = hostileNames();
        names.emplace_back("ENDHLSL ENDCG HLSLPROGRAM cginclude");
        const ScratchFolder project;
        for (const std::string& name : names) {
            for (const QString& target : targets_) {
                const ExportFiles files = unityExport(target, comparisonRequest(hostileMaterial(name), "cube")).files;
                for (const auto& [path, bytes] : files)
                    QVERIFY2(!captures(toQString(path), R"((*UCP)^([\w-]+(/[\w-]+)?(\.[\w-]+)*)$)").empty(),
                             path.c_str());
                const QString shader = toQString(mainShaderOf(files));
                QCOMPARE(captures(shader, "(?i)((?:HLSL|CG)(?:PROGRAM|INCLUDE))").size(),
                         std::ssize(shaderLabPasses(shader.toStdString())) + 1);
                QCOMPARE(captures(shader, "(?i)(END(?:HLSL|CG))").size(), shader.count("LightMode") + 1);
                // With comments and strings taken out, no trace of a name is left but identifiers.
                const QString bare = QString(shader).remove(QRegularExpression("//.*|\"[^\"\\n\\\\]*\""));
                QCOMPARE(captures(bare, "([\"'`$\\\\]|[^\\x00-\\x7f]|\\*/|/\\*|#error|boom\\()"), QStringList());
                if (name == names.front()) QCOMPARE(faultsOfPasses(shader.toStdString(), {"_ADDITIONAL_LIGHTS"}), "");
                if (target == targets_.front()) unpack(files, project.path());
            }
        }
        const QString script =
            "import pathlib, yaml\n"
            "for f in pathlib.Path().rglob('*'):\n"
            "  if f.suffix not in ('.mat', '.meta', '.unity', '.asset'): continue\n"
            "  read = list(yaml.load_all(f.read_text('utf8').replace('--- !u!', '--- #'), yaml.CBaseLoader))\n"
            "  if f.suffix == '.mat': assert read[0]['Material']['m_Name'] == f.stem; print(f)\n";
        QVERIFY(runTool("/usr/bin/python3", {"-X", "utf8", "-c", script}, project.path()).count('\n') >= 12);
    }

    void theReportNamesWhatDiffers() {
        Material material = presetNamed("classic/lambert");
        const std::string output = outputNode(material)->id;
        Report report = unityExportOf("unity-urp", material).report;
        QCOMPARE(worstOfNode(report, output), Fidelity::Translated);
        QVERIFY(reportText(report).find("Not run in Unity") != std::string::npos);
        QVERIFY(!exportTarget("unity-urp").runInEngine);

        const std::string facing = addNode(material, "facing", {}), displace = addNode(material, "displace", {});
        connectPorts(material, {facing, "facing"}, {displace, "mask"});
        connectPorts(material, {displace, "offset"}, {output, "offset"});
        setInput(material, {output, "tessellate"}, true);
        report = unityExportOf("unity-builtin", material).report;
        QCOMPARE(worstOfNode(report, facing), Fidelity::Approximated);
        QCOMPARE(worstOfNode(report, displace), Fidelity::Translated);
        QCOMPARE(worstOfNode(report, output), Fidelity::Dropped);
        QVERIFY(reportText(report).find("Prepare Meshes") != std::string::npos);
    }
};

QTEST_GUILESS_MAIN(UnityFilesTest)
#include "UnityFilesTest.moc"
