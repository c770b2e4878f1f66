#include <QProcess>
#include <QTest>

#include "editor/export/CompiledMaterial.h"
#include "editor/io/Conversions.h"
#include "renderer/support/Files.h"
#include "renderer/support/Json.h"
#include "tests/editor/export/FeatureScores.h"
#include "tests/editor/export/PlainHost.h"
#include "tests/support/Paths.h"

using namespace inkfrost;
using namespace inkfrost::testing;

namespace {

ExportResult plainExport(std::string_view target, const Material& material) {
    return makeExport(exportTarget(target), {std::make_shared<const Material>(material)}).value_or(ExportResult());
}

void addPlainPresetRows(const std::vector<Preset>& presets) {
    QTest::addColumn<Material>("material");
    for (const auto& [name, material] : presets) QTest::newRow(name.c_str()) << material;
}

/// What the tool printed, if it failed.
QString complaintOf(const QString& tool, const QStringList& arguments, const ScratchFolder& folder) {
    QProcess process;
    process.setWorkingDirectory(pathText(folder.path()));
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(tool, arguments);
    if (!process.waitForFinished(-1)) return tool + ": " + process.errorString();
    const bool passed = process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0;
    return passed ? QString() : tool + ": " + process.readAll();
}

/// Checks each shader that the list names, with a tool that reads its language.
QString faultsIn(const ExportFiles& files) {
    const ScratchFolder folder;
    unpack(files, folder.path());
    const Json list = Json::parse(inputListOf(files));
    const std::string language = list.at("language");
    QString faults;
    QStringList all;
    for (const Json& pass : list.at("passes")) {
        for (const char* stage : {"vertex", "fragment"}) {
            const std::string file = pass.at(stage).at("file"), entry = pass.at(stage).at("entry_point");
            const QString path = all.emplace_back("./" + toQString(file));
            if (files.at(file).find(entry) == std::string::npos) faults += path + " lacks its entry point\n";
            if (language == "spirv") faults += complaintOf("spirv-val", {"--target-env", "vulkan1.0", path}, folder);
            // Given several, it would link them, and expect both stages to use the same registers.
            if (language == "hlsl")
                faults += complaintOf("glslangValidator", {"-D", "-V", "-Od", "-e", "main", path}, folder);
        }
    }
    return language == "glsl" || language == "essl" ? faults + complaintOf("glslangValidator", all, folder) : faults;
}

/// The host's mesh is the one that the viewport subdivides, since the export leaves that to it.
Image hostedPicture(const ExportedCase& exported) {
    ExportRequest hosted = exported.request;
    Scene& scene = hosted.sample.emplace(sampleOf(exported.request));
    auto& mesh = scene.objects[0].mesh;
    mesh = std::make_shared<const Mesh>(meshAsDrawn(*mesh, compileRequest(hosted).materials[0].settings));
    static const ExportFiles kUnmoved = plainExport("glsl", presetNamed("classic/lambert")).files;
    return drawnFromInputList(exported.files, kUnmoved, hosted);
}

double drawnMatch(std::string_view target, const ExportRequest& request) {
    const Image drawn = hostedPicture({request, plainExport(target, *request.material).files});
    return matchingShare(referencePicture(request), drawn);
}

} // namespace

class PlainShadersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyPresetIsValid_data() {
        addPlainPresetRows(allPresets());
        QTest::newRow("hostile") << hostileMaterial("*/ ../\"雪\" \\");
    }
    void everyPresetIsValid() {
        QFETCH(Material, material);
        for (const auto& [target, ending] :
             {std::pair("glsl", ".frag"), {"essl", ".vert"}, {"hlsl", ".hlsl"}, {"msl", ".metal"}, {"spirv", ".spv"}}) {
            const ExportFiles files = plainExport(target, material).files;
            const QString faults = faultsIn(files);
            QVERIFY2(faults.isEmpty(), qPrintable(faults));
            const Json surface = Json::parse(inputListOf(files)).at("passes").at("surface");
            QVERIFY(surface.dump().find(ending + std::string("\"")) != std::string::npos);
        }
    }

    void glslDrawsEveryFeature() {
        using enum Shortfall::Kind;
        VERIFY_NO_FAULTS(featureFaults({"glsl",
                                        oneAtATime(hostedPicture),
                                        {{"Cast shadows", Near, "Cast shadows"},
                                         {"Inner lines", Absent, "Inner lines"},
                                         {"Painted mask", Absent, "Painted mask"},
                                         {"Strokes", Absent, "Outline"},
                                         {"Subdivision", Absent, "Subdivide"},
                                         {"Tessellation", Absent, "Tessellation"}}}));
    }

    void glslDrawsWhatTheViewportDoes_data() { addPlainPresetRows(assortedPresets()); }
    void glslDrawsWhatTheViewportDoes() {
        QFETCH(Material, material);
        const double share =
            drawnMatch("glsl", comparisonRequest(material, "torus-knot", comparisonStage(), {128, 128}));
        QVERIFY2(share >= kRequiredMatch, qPrintable(QString::number(share)));
    }

    void esslDrawsTexturesAndSpotLights() {
        const ScratchFolder folder;
        Image picture(2, 2, {230, 40, 40});
        picture.at(1, 0) = {40, 60, 230};
        Material material = presetNamed("toon/cel");
        material.set("albedo_map", toUtf8(folder.write("雪 a.png", encodePng(picture))));
        Stage stage = comparisonStage();
        stage.lights.push_back(
            {.type = Light::Type::Spot, .position = {1, 1, 3}, .angle = 20, .softness = 0.5F, .intensity = 2});
        QVERIFY(drawnMatch("essl", comparisonRequest(material, "sphere", stage, {128, 128})) >= kRequiredMatch);
    }

    void offsetsAreThoseOfTheSpirv() {
        const ExportFiles files = plainExport("spirv", presetNamed("snow/fresh-snow")).files;
        const ScratchFolder folder;
        unpack(files, folder.path());
        QCOMPARE(complaintOf("spirv-dis", {"fresh-snow.surface.frag.spv", "-o", "text"}, folder), QString());
        const std::string text = readFile(folder.path("text"), 1 << 24);
        const Json list = Json::parse(inputListOf(files));
        QCOMPARE(list.at("blocks").size(), 3U);
        for (const Json& block : list.at("blocks")) {
            for (std::size_t i = 0; i < block.at("members").size(); ++i) {
                const std::string line = "OpMemberDecorate %" + block.at("name").get<std::string>() + "_block " +
                                         std::to_string(i) + " Offset " + block["members"][i].at("offset").dump() +
                                         '\n';
                QVERIFY2(text.find(line) != std::string::npos, line.c_str());
            }
        }
    }

    void slotsAreThoseInTheText() {
        const Material material = presetNamed("snow/fresh-snow");
        for (const std::string target : {"hlsl", "msl"}) {
            const ExportFiles files = plainExport(target, material).files;
            const Json stage = Json::parse(inputListOf(files)).at("passes").at("surface").at("fragment");
            const std::string texture = stage.at("slots").at("tex_snow_ramp").at("texture").dump();
            const std::string buffer = stage.at("slots").at("material").at("buffer").dump();
            const QString text = toQString(files.at(stage.at("file")));
            const bool metal = target == "msl";
            QVERIFY(text.contains(QString(metal ? "tex_snow_ramp [[texture(%1)]]" : "tex_snow_ramp : register(t%1)")
                                      .arg(texture.c_str())));
            QVERIFY(text.contains(
                QString(metal ? "material [[buffer(%1)]]" : "material_block : register(b%1)").arg(buffer.c_str())));
        }
    }

    void parametersWithHostileNamesWork() {
        // Every parameter adds to the outline's colour, so each must be found by the name that the list gives.
        QVERIFY(drawnMatch("glsl", comparisonRequest(hostileMaterial("u_time"), "sphere")) >= kRequiredMatch);
    }

    void theReportNamesWhatIsLeftOut() {
        QVERIFY(isExact(plainExport("glsl", presetNamed("classic/ramp")).report));
        Material material = presetNamed("snow/fresh-snow");
        setInput(material, {"outline", "creases"}, true);
        setInput(material, {"output", "tessellate"}, true);
        const Report report = plainExport("hlsl", material).report;
        QStringList dropped;
        for (const ReportLine& line : report)
            if (line.fidelity == Fidelity::Dropped && !line.node.empty())
                dropped += toQString(line.node + ": " + line.feature);
        QCOMPARE(dropped, (QStringList{"output: Tessellation", "output: Subdivide", "outline: Inner lines"}));
        for (const Node& node : material.nodes) QVERIFY(std::ranges::count(report, node.id, &ReportLine::node) > 0);
    }
};

QTEST_MAIN(PlainShadersTest)
#include "PlainShadersTest.moc"
