#include <QTest>

#include "editor/export/godot/GodotTarget.h"
#include "editor/io/Conversions.h"
#include "editor/io/SaveFile.h"
#include "renderer/material/Edits.h"
#include "renderer/support/Files.h"
#include "tests/editor/export/Comparison.h"
#include "tests/editor/export/GodotRun.h"
#include "tests/support/Paths.h"

using namespace inkfrost;
using namespace inkfrost::testing;

namespace {

// Far from every preset's colours, so that neither a dark outline nor a missing part can pass for it.
constexpr Color kGodotBackdrop{0x20, 0x90, 0x60};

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
    /// Shares of the model's pixels: those within 3/255, within 64/255, and not left empty.
    double match = 0, roughMatch = 0, drawn = 0;
};

Material godotPreset(const std::string& name) {
    return loadMaterial(sourcePath("materials/" + name + ".json"));
}

// Set INKFROST_TEST_PICTURES to a folder to see them.
void keepGodotPictures(std::string name, const Image& reference, const Image& drawn) {
    const QString folder = qEnvironmentVariable("INKFROST_TEST_PICTURES");
    if (folder.isEmpty() || drawn.pixels.empty()) return;
    std::ranges::replace(name, '/', '-');
    saveFile(toPath(folder) / (name + ".inkfrost.png"), encodePng(reference));
    saveFile(toPath(folder) / (name + ".godot3.png"), encodePng(drawn));
}

double shareDrawnInGodot(const Image& reference, const Image& picture) {
    if (picture.pixels.size() != reference.pixels.size()) return 0;
    double covered = 0, drawn = 0;
    for (std::size_t i = 0; i < reference.pixels.size(); ++i) {
        if (reference.pixels[i].a == 0) continue;
        ++covered;
        drawn += picture.pixels[i] == picture.pixels.front() ? 0 : 1;
    }
    return drawn / covered;
}

std::vector<GodotOutcome> compareWithGodot(const std::vector<GodotCase>& cases) {
    std::vector<GodotOutcome> outcomes;
    std::vector<GodotJob> jobs;
    for (const GodotCase& each : cases) {
        ExportRequest request = each.request;
        if (request.sample) request.sample->stage.background = kGodotBackdrop;
        ExportResult result = makeExport(godot3Target(), request).value_or(ExportResult());
        outcomes.push_back({each.name, std::move(result.report)});
        jobs.push_back({std::move(result.files), each.settings, each.mesh});
    }
    const std::vector<GodotDrawing> drawings = drawInGodot(jobs);
    for (std::size_t i = 0; i < cases.size(); ++i) {
        const Image reference = referencePicture(cases[i].expected.value_or(cases[i].request));
        GodotOutcome& outcome = outcomes[i];
        outcome.drawing = drawings[i];
        outcome.match = matchingShare(reference, drawings[i].picture, kGodotBackdrop);
        outcome.roughMatch = matchingShare(reference, drawings[i].picture, kGodotBackdrop, 64);
        outcome.drawn = shareDrawnInGodot(reference, drawings[i].picture);
        keepGodotPictures(outcome.name, reference, drawings[i].picture);
        const Fidelity worst = isExact(outcome.report) ? Fidelity::Exact : outcome.report.front().fidelity;
        qInfo("| %s | %s | %.2f%% |", outcome.name.c_str(), fidelityName(worst).c_str(), 100 * outcome.match);
    }
    return outcomes;
}

/// Empty if Godot took them all without complaint, those reported as exact or baked match, and the rest show.
QString godotFaults(const std::vector<GodotOutcome>& outcomes) {
    QStringList faults;
    for (const GodotOutcome& outcome : outcomes) {
        const QString name = toQString(outcome.name);
        if (!outcome.drawing.complaints.isEmpty()) faults.append(name + ": " + outcome.drawing.complaints.left(600));
        const bool mayDiffer = std::ranges::any_of(outcome.report, [](const ReportLine& line) {
            return !line.node.empty() && line.fidelity != Fidelity::Exact && line.fidelity != Fidelity::Baked;
        });
        if ((mayDiffer ? outcome.drawn : outcome.match) < kRequiredMatch) faults.append(name + ": its picture differs");
    }
    return faults.join('\n');
}

bool allExactInGodot(const std::vector<GodotOutcome>& outcomes) {
    return std::ranges::all_of(outcomes, [](const GodotOutcome& outcome) { return isExact(outcome.report); });
}

Image godotTestPattern(bool isNormalMap) {
    Image image(32, 16);
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const auto wave = [](float at) { return static_cast<std::uint8_t>(128 + 80 * std::sin(at)); };
            image.at(x, y) = isNormalMap ? Color{wave(x * 0.785F), wave(y * 0.785F), 220}
                                         : Color{wave(x * 0.39F), static_cast<std::uint8_t>(y * 16), 60, wave(x + y)};
        }
    }
    return image;
}

} // namespace

class Godot3Test : public QObject {
    Q_OBJECT

public:
    // Godot compiles every preset's shaders within one function.
    static void initMain() { qputenv("QTEST_FUNCTION_TIMEOUT", "1150000"); }

private Q_SLOTS:
    void drawsEveryPreset() {
        std::vector<GodotCase> cases;
        for (const Preset& preset : allPresets()) cases.push_back({preset.name, comparisonRequest(preset.material)});
        const std::vector<GodotOutcome> outcomes = compareWithGodot(cases);
        QVERIFY2(godotFaults(outcomes).isEmpty(), qPrintable(godotFaults(outcomes)));
        for (std::size_t i = 0; i < cases.size(); ++i) {
            // Only blending, and snow that is subdivided or sheltered, are beyond Godot.
            const Material& material = *cases[i].request.material;
            const auto& inputs = outputNode(material)->inputs;
            QVERIFY2(isExact(outcomes[i].report) || inputs.contains("subdivide") || material.parameter("shelter") ||
                         inputs.contains("alpha_mode"),
                     cases[i].name.c_str());
        }
    }

    void followsPropertiesMeshesAndLights() {
        const Material cel = godotPreset("toon/cel");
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

        Stage turned = comparisonStage(), suns = turned, dark = turned;
        turned.camera.orthoHeight = 2.2F;
        turned.model.rotation = {20, 50, 10};
        suns.lights = {suns.lights.front(), {.towardLight = {1, 0, 0.3F}, .color = {90, 120, 255}, .intensity = 0.5F}};
        dark.lights.clear();
        Material pale = godotPreset("classic/lambert");
        pale.colorSpace = ColorSpace::Linear;

        const std::vector<GodotOutcome> outcomes = compareWithGodot(
            {{"properties", comparisonRequest(cel, "cabin"), settings, {}, comparisonRequest(changed, "cabin")},
             {"imported mesh", comparisonRequest(inked, "cabin"), {}, "plain"},
             {"rigged mesh", comparisonRequest(inked, "cabin"), {}, "rigged"},
             {"Godot's cube", comparisonRequest(inked, "cube"), {}, "cube"},
             {"orthographic", comparisonRequest(cel, "cabin", turned)},
             {"no lights", comparisonRequest(cel, "cube", dark)},
             {"Godot's ambient", comparisonRequest(pale, "sphere"), {{"flat_ambient", "false"}}},
             {"two suns", comparisonRequest(pale, "sphere", suns)}});
        QVERIFY2(godotFaults(outcomes).isEmpty(), qPrintable(godotFaults(outcomes)));
        QVERIFY(allExactInGodot(outcomes));
        const QJsonObject& properties = outcomes.front().drawing.properties;
        for (const Parameter& parameter : cel.parameters) QVERIFY(properties.contains(toQString(parameter.name)));
        QVERIFY(properties["outline_pixels"].toString().startsWith("0,"));
    }

    void drawsTexturesAndHoles() {
        const ScratchFolder folder;
        Material mapped = godotPreset("classic/blinn-phong");
        mapped.set("albedo_map", toUtf8(folder.write("纹理 */\"a\".PNG", encodePng(godotTestPattern(false)))));
        mapped.set("normal_map", toUtf8(folder.write("bumps.png", encodePng(godotTestPattern(true)))));
        Material holed = mapped;
        const std::string output = outputNode(holed)->id;
        setInput(holed, {output, "alpha_mode"}, std::string("cutout"));
        setInput(holed, {output, "two_sided"}, true);
        connectPorts(holed, {"base_color", "alpha"}, {output, "alpha"});

        ExportRequest ownTexture = comparisonRequest(godotPreset("classic/blinn-phong"), "sphere");
        Mesh sphere = builtInMesh("sphere");
        sphere.parts.front().baseColor = {255, 200, 160};
        sphere.parts.front().baseTexture.image = std::make_shared<const Image>(godotTestPattern(false));
        if (ownTexture.sample) ownTexture.sample->objects.front().mesh = std::make_shared<const Mesh>(sphere);

        const std::vector<GodotOutcome> outcomes = compareWithGodot({{"textures", comparisonRequest(mapped, "sphere")},
                                                                     {"cut out", comparisonRequest(holed, "sphere")},
                                                                     {"the model's texture", ownTexture}});
        QVERIFY2(godotFaults(outcomes).isEmpty(), qPrintable(godotFaults(outcomes)));
        QVERIFY(allExactInGodot(outcomes));
    }

    void drawsTheStudio() {
        Stage studio = defaultStage();
        studio.background = kGodotBackdrop;
        studio.lights.push_back({.type = Light::Type::Spot, .position = {2, 1, 1}, .color = {255, 160, 80}});
        const std::vector<GodotOutcome> outcomes =
            compareWithGodot({{"studio", comparisonRequest(godotPreset("toon/cel"), "figure", studio)}});
        QCOMPARE(outcomes.front().drawing.complaints, "");
        QVERIFY(outcomes.front().roughMatch > 0.95);
    }

    void parsesEveryNode() {
        ExportFiles files = godot3Target().make(comparisonRequest(godotPreset("classic/lambert"), "cube")).files;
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
        QVERIFY2(godotFaults(outcomes).isEmpty(), qPrintable(godotFaults(outcomes)));
        QVERIFY(allExactInGodot(outcomes));
        QVERIFY(outcomes.back().drawing.properties.size() > std::ssize(hostileNames()));
    }
};

QTEST_GUILESS_MAIN(Godot3Test)
#include "Godot3Test.moc"
