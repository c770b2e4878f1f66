#include <QTest>

#include "editor/export/ComparedFeatures.h"
#include "tests/editor/export/Comparison.h"
#include "tests/support/Paths.h"

using namespace inkfrost;
using namespace inkfrost::testing;

namespace {

Report reportFor(std::string_view target, const ExportRequest& request) {
    return makeExport(exportTarget(target), request).value_or(ExportResult()).report;
}

Report reportFor(std::string_view target, const Material& material) {
    return reportFor(target, {std::make_shared<const Material>(material)});
}

Fidelity verdictOn(const Report& report, const std::string& node) {
    const auto worst = std::ranges::find(report, node, &ReportLine::node);
    if (worst == report.end()) throw Error("the report does not mention " + node);
    return worst->fidelity;
}

} // namespace

class ExportReportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void onlyATargetWhoseFeaturesAreScoredIsEverExact() {
        // Each has a test that calls `featureFaults`, which holds its `unmatched` to its pictures.
        const std::set<std::string> scored{"bundle", "glsl", "godot3", "godot4", "threejs"};
        const ExportRequest request = comparisonRequest(presetNamed("classic/ramp"), "cube");
        for (const ExportTarget& target : exportTargets()) {
            const Report report = reportFor(target.name, onSuitedModel(target, request, {}));
            const bool claims = std::ranges::count(report, Fidelity::Exact, &ReportLine::fidelity) > 0;
            QVERIFY2(claims == scored.contains(target.name), target.name.c_str());
            QVERIFY2(target.unmatched.has_value() == scored.contains(target.name), target.name.c_str());
        }
    }

    void aStudiosOwnNodeIsTranslated() {
        const ScratchFolder folder;
        folder.write("teal.json", R"({"label": "Teal", "category": "Color", "help": "Teal.", "inputs": [],
            "outputs": [{"name": "color", "label": "Color", "type": "color", "help": "Teal."}]})");
        folder.write("teal.glsl", "void node_teal(out vec3 out_color) {\n    out_color = vec3(0.0, 0.5, 0.5);\n}\n");
        Material material{.name = "Own", .catalogue = loadNodes(folder.path())};
        addWired(material, "output", {{"color", addWired(material, "teal")}});
        const Report report = reportFor("threejs", material);
        QCOMPARE(verdictOn(report, "teal"), Fidelity::Translated);
        QCOMPARE(verdictOn(report, "output"), Fidelity::Exact);
        QVERIFY(reportText(report).find("\ntranslated    Teal (node \"teal\" of \"Own\"): ") != std::string::npos);
        QVERIFY(reportSummary(report).starts_with("1 exact, 1 translated"));
    }

    void whatAModelSaysOfItsSurfaceIsKeptOrNamed() {
        Mesh leaf = builtInMesh("cube");
        MeshPart& part = leaf.parts.front();
        part.name = "Leaf";
        part.surface = {AlphaMode::Cutout, 0.5F, Sides::Both, true, 0.5F, glm::vec3(1)};
        part.normalTexture = {std::make_shared<const Image>(1, 1), {}, {0, glm::mat3x2(2), {.mipmaps = false}}};
        leaf.colors.resize(leaf.positions.size());
        ExportRequest request = comparisonRequest(presetNamed("classic/lambert"), "cube");
        const auto slotsNamed = [&](const ExportTarget& target) {
            return std::ranges::count_if(
                reportFor(target.name, onSuitedModel(target, request, {})), [](const ReportLine& line) {
                    return line.fidelity == Fidelity::Dropped && line.sentence.ends_with("without it: \"Leaf\".");
                });
        };
        QCOMPARE(slotsNamed(exportTarget("threejs")), 0);
        Scene scene = sampleOf(request);
        scene.objects[0].mesh = std::make_shared<const Mesh>(leaf);
        request.sample = scene;
        for (const ExportTarget& target : exportTargets())
            QCOMPARE(slotsNamed(target), target.keepsSurfaces || target.takesEngineSurfaces ? 0
                                         : target.takesCutOutAndSides                       ? 5
                                                                                            : 7);
    }

    void aNodeIsNoMoreExactThanWhatItAsksOfTheHost() {
        Material material{.name = "Glass"};
        addWired(material, "output", {{"alpha_mode", std::string("blend")}});
        const CompiledRequest compiled = compileRequest({std::make_shared<const Material>(material)});
        for (const auto& [target, verdict] :
             {std::pair("threejs", Fidelity::Exact), {"godot3", Fidelity::Translated}}) {
            Report report{compiled.materials.front().line(Fidelity::Exact, "output", "Output", "")};
            limitToCompared(exportTarget(target), compiled, report);
            QCOMPARE(report.front().fidelity, verdict);
        }
    }

    void onlyBlendingSnowAndOneLightBandsKeepAPresetFromBeingExactInGodot() {
        for (const auto& [name, material] : allPresets()) {
            const auto& inputs = outputNode(material)->inputs;
            QVERIFY2(isExact(reportFor("godot3", material)) || inputs.contains("subdivide") ||
                         material.parameter("shelter") || inputs.contains("alpha_mode") ||
                         inputs.contains("strongest_light"),
                     name.c_str());
        }
    }
};

QTEST_GUILESS_MAIN(ExportReportTest)
#include "ExportReportTest.moc"
