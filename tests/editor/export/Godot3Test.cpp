#include <QTest>

#include "editor/export/godot/GodotTarget.h"
#include "editor/io/Conversions.h"
#include "tests/editor/export/FeatureScores.h"
#include "tests/editor/export/GameCases.h"
#include "tests/editor/export/GodotRun.h"

using namespace inkfrost;
using namespace inkfrost::testing;

namespace {

struct GodotCase {
    std::string name;
    ExportRequest request;
    QJsonObject settings;
    QString mesh;
    /// What the picture should show, if that is not the request.
    std::optional<ExportRequest> expected;
};

struct GodotOutcome {
    std::string name;
    Report report;
    GodotDrawing drawing;
    /// Shares of the model's pixels: those within 3/255, and those within 64/255.
    double match = 0, roughMatch = 0;
};

std::vector<Image> picturesFromGodot(const std::vector<ExportedCase>& cases) {
    std::vector<GodotJob> jobs;
    jobs.reserve(cases.size());
    for (const auto& [request, files] : cases) jobs.push_back({.files = files, .time = sampleOf(request).time});
    std::vector<Image> pictures;
    for (const GodotDrawing& drawing : drawInGodot(jobs)) {
        if (!drawing.complaints.isEmpty()) throw Error(drawing.complaints.left(900).toStdString());
        pictures.push_back(drawing.picture);
    }
    return pictures;
}

std::vector<GodotOutcome> compareWithGodot(const std::vector<GodotCase>& cases) {
    std::vector<GodotOutcome> outcomes;
    std::vector<GodotJob> jobs;
    for (const GodotCase& each : cases) {
        ExportRequest request = each.request;
        if (request.sample) request.sample->stage.background = kBackdrop;
        ExportResult result = makeExport(godot3Target(), request).value_or(ExportResult());
        outcomes.push_back({each.name, std::move(result.report)});
        jobs.push_back({std::move(result.files), each.settings, each.mesh});
    }
    const std::vector<GodotDrawing> drawings = drawInGodot(jobs);
    for (std::size_t i = 0; i < cases.size(); ++i) {
        const Image reference = referencePicture(cases[i].expected.value_or(cases[i].request));
        GodotOutcome& outcome = outcomes[i];
        outcome.drawing = drawings[i];
        outcome.match = matchingShare(reference, drawings[i].picture, kBackdrop);
        outcome.roughMatch = matchingShare(reference, drawings[i].picture, kBackdrop, 64);
        keepPictures("godot3", outcome.name, reference, drawings[i].picture);
        qInfo("%s: %.1f%%", outcome.name.c_str(), 100 * outcome.match);
    }
    return outcomes;
}

/// Empty if Godot took them all without complaint, and they match.
QString godotFaults(const std::vector<GodotOutcome>& outcomes) {
    QStringList faults;
    for (const GodotOutcome& outcome : outcomes) {
        const QString name = toQString(outcome.name);
        if (!outcome.drawing.complaints.isEmpty()) faults.append(name + ": " + outcome.drawing.complaints.left(600));
        if (outcome.match < kRequiredMatch) faults.append(name + ": its picture differs");
    }
    return faults.join('\n');
}

bool allExactInGodot(const std::vector<GodotOutcome>& outcomes) {
    return std::ranges::all_of(outcomes, [](const GodotOutcome& outcome) { return isExact(outcome.report); });
}

} // namespace

class Godot3Test : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void drawsEveryFeature() {
        using enum Shortfall::Kind;
        VERIFY_NO_FAULTS(featureFaults({.target = "godot3",
                                        .draw = picturesFromGodot,
                                        .shortfalls = {{"Blending", Near, "Blending"},
                                                       {"Cast shadows", Near, "Cast shadows"},
                                                       {"Lighting per vertex", Absent, "Lighting per vertex"},
                                                       {"Shelter", Near, "Shelter"},
                                                       {"Spot light", Near, "Spot lights"},
                                                       {"Subdivision", Near, "Subdivision"},
                                                       {"Tessellation", Absent, "Tessellation"},
                                                       {"Painted mask", Absent, "Painted mask"}},
                                        .background = kBackdrop}));
    }

    void drawsPresets() {
        std::vector<GodotCase> cases;
        for (const auto& [name, material] : assortedPresets()) cases.push_back({name, comparisonRequest(material)});
        VERIFY_NO_FAULTS(godotFaults(compareWithGodot(cases)));
    }

    void followsPropertiesMeshesAndLights() {
        const Material cel = presetNamed("toon/cel");
        Material changed = cel, inked = cel;
        changed.set("outline_pixels", 5.F);
        changed.set("outline_color", Color{255, 0, 102});
        changed.set("rim_strength", 0.F);
        changed.set("inner_lines", !std::get<bool>(cel.parameter("inner_lines")->value));
        inked.set("inner_lines", true);
        const QJsonObject settings{
            {"shader_param/outline_pixels", "5.0"},
            {"shader_param/outline_color", "Color(1, 0, 0.4, 1)"},
            {"shader_param/rim_strength", "0.0"},
            {"shader_param/inner_lines", std::get<bool>(changed.parameter("inner_lines")->value) ? "true" : "false"}};

        Stage turned = comparisonStage(), dark = turned;
        turned.camera.orthoHeight = 2.2F;
        turned.model.rotation = {20, 50, 10};
        dark.lights.clear();
        Material pale = presetNamed("classic/lambert");
        pale.colorSpace = ColorSpace::Linear;

        const std::vector<GodotOutcome> outcomes = compareWithGodot(
            {{"properties", comparisonRequest(cel, "cabin"), settings, {}, comparisonRequest(changed, "cabin")},
             {"imported mesh", comparisonRequest(inked, "cabin"), {}, "plain"},
             {"rigged mesh", comparisonRequest(inked, "cabin"), {}, "rigged"},
             {"Godot's cube", comparisonRequest(inked, "cube"), {}, "cube"},
             {"orthographic", comparisonRequest(cel, "cabin", turned)},
             {"no lights", comparisonRequest(cel, "cube", dark)},
             {"Godot's ambient", comparisonRequest(pale, "sphere"), {{"flat_ambient", "false"}}}});
        VERIFY_NO_FAULTS(godotFaults(outcomes));
        QVERIFY(allExactInGodot(outcomes));
        const QJsonObject& properties = outcomes.front().drawing.properties;
        for (const Parameter& parameter : cel.parameters) QVERIFY(properties.contains(toQString(parameter.name)));
        QVERIFY(properties["outline_pixels"].toString().startsWith("0,"));
    }

    void drawsTheStudio() {
        Stage studio = defaultStage();
        studio.background = kBackdrop;
        studio.lights.push_back({.type = Light::Type::Spot, .position = {2, 1, 1}, .color = {255, 160, 80}});
        const std::vector<GodotOutcome> outcomes =
            compareWithGodot({{"studio", comparisonRequest(presetNamed("toon/cel"), "figure", studio)}});
        QCOMPARE(outcomes.front().drawing.complaints, "");
        QVERIFY(outcomes.front().roughMatch > 0.95);
    }

    void parsesEveryNode() {
        ExportFiles files = godot3Target().make(comparisonRequest(presetNamed("classic/lambert"), "cube")).files;
        files.merge(shadersOfEveryNode(godot3Target()));
        const GodotDrawing drawing = drawInGodot({{files}}).front();
        QVERIFY2(drawing.complaints.isEmpty(), qPrintable(drawing.complaints));
        QVERIFY(!drawing.picture.pixels.empty());
    }

    void takesHostileNames() {
        std::string name;
        for (const std::string& part : hostileNames()) name += part;
        const std::vector<GodotOutcome> outcomes =
            compareWithGodot({{"Chinese", comparisonRequest(hostileMaterial("雪 材质"), "cube")},
                              {"all at once", comparisonRequest(hostileMaterial(name), "cube")}});
        VERIFY_NO_FAULTS(godotFaults(outcomes));
        QVERIFY(allExactInGodot(outcomes));
        QVERIFY(outcomes.back().drawing.properties.size() > std::ssize(hostileNames()));
    }
};

QTEST_GUILESS_MAIN(Godot3Test)
#include "Godot3Test.moc"
