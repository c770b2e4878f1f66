#include <QtTest>

#include "editor/export/godot/GodotTarget.h"
#include "editor/io/Conversions.h"
#include "renderer/support/Files.h"
#include "tests/editor/export/FeatureScores.h"
#include "tests/editor/export/GameCases.h"
#include "tests/editor/export/Godot4Run.h"
#include "tests/support/Errors.h"
#include "tests/support/Paths.h"

using namespace inkfrost;
using namespace inkfrost::testing;

namespace {

constexpr auto kCompatibility = "gl_compatibility", kMobile = "mobile";

GodotJob jobFor(const ExportRequest& request, ExportFiles files) {
    const Scene sample = sampleOf(request);
    return {.files = std::move(files), .time = sample.time, .size = request.size, .samples = sample.stage.samples};
}

/// Mobile keeps light in 10 bits from 0 to 2, so near black one of its steps is 6/255. That much is forgiven.
Image withinMobilesStep(Image drawn, const Image& reference) {
    constexpr float kStep = 2.F / 1023, kRounding = 0.0005F;
    const auto light = [](std::uint8_t value) { return srgbToLinear(static_cast<float>(value) / 255); };
    for (std::size_t i = 0; i < std::min(drawn.pixels.size(), reference.pixels.size()); ++i)
        for (const auto channel : {&Color::r, &Color::g, &Color::b})
            if (std::abs(light(drawn.pixels[i].*channel) - light(reference.pixels[i].*channel)) <= kStep + kRounding)
                drawn.pixels[i].*channel = reference.pixels[i].*channel;
    return drawn;
}

/// `changes` are by the cases' names: see godot/capture4.gd.
QString faultsInGodot4(std::vector<GameCase> cases, const QString& renderer,
                       const std::map<std::string, QString>& changes = {}) {
    std::vector<GodotJob> jobs;
    for (GameCase& each : cases) {
        each.request.sample.value().stage.linearBlending = renderer != kCompatibility;
        GodotJob& job = jobs.emplace_back(
            jobFor(each.request, makeExport(godot4Target(), each.request).value_or(ExportResult()).files));
        if (changes.contains(each.name)) job.mesh = changes.at(each.name);
        if (each.ownModel.empty()) continue;
        job.files["own.glb"] = each.ownModel;
        job.mesh = "dragged";
    }
    std::vector<GodotDrawing> drawings;
    if (QString failure = errorFrom([&] { drawings = drawInGodot4(jobs, renderer); }); !failure.isEmpty())
        return failure;
    QStringList faults;
    for (std::size_t i = 0; i < cases.size(); ++i) {
        const Image reference = referencePicture(cases[i].request);
        if (renderer == kMobile) drawings[i].picture = withinMobilesStep(drawings[i].picture, reference);
        const double match = shareMatchingOnBackdrop(reference, drawings[i].picture);
        const QString verdict = QString("%1: %2%").arg(toQString(cases[i].name)).arg(100 * match, 0, 'f', 1);
        keepPictures("godot4-" + renderer.toStdString(), cases[i].name, reference, drawings[i].picture);
        qInfo("%s", qPrintable(verdict));
        if (match < kRequiredMatch || !drawings[i].complaints.isEmpty())
            faults << verdict + ' ' + drawings[i].complaints.left(600);
    }
    return faults.join('\n');
}

} // namespace

/// Without INKFROST_GODOT4_ALL, which `./dev godot` sets, it draws only the game's cases, and only in Compatibility.
class Godot4Test : public QObject {
    Q_OBJECT

    static bool runsAll() { return qEnvironmentVariableIsSet("INKFROST_GODOT4_ALL"); }

    static void addRenderers() {
        QTest::addColumn<QString>("renderer");
        for (const char* renderer : {kCompatibility, kMobile, "forward_plus"})
            if (runsAll() || renderer == std::string(kCompatibility)) QTest::newRow(renderer) << renderer;
    }

private Q_SLOTS:
    void initTestCase() {
        if (godot4Program().isEmpty())
            QSKIP("Godot 4 is not installed, so nothing was run in it. ./dev godot installs it.");
    }

    void drawsWhatAGameDoes_data() { addRenderers(); }

    void drawsWhatAGameDoes() {
        QFETCH(QString, renderer);
        std::vector<GameCase> cases = gameCases();
        cases.push_back(walkingCase("duplicated", presetNamed("toon/cel")));
        cases.push_back(walkingCase("hologram", presetNamed("toon/hologram")));
        cases.push_back(walkingCase("hostile names", hostileMaterial(hostileNames().front() + "雪")));
        cases.push_back({"instances", comparisonRequest(presetNamed("toon/cel"), "cabin",
                                                        sampleOf(cases.front().request).stage, {384, 384})});
        VERIFY_NO_FAULTS(faultsInGodot4(cases, renderer, {{"duplicated", "duplicated"}, {"instances", "multimesh"}}));
    }

    void preparesAtImportAndKeepsLevelsOfDetail() {
        const ScratchFolder folder;
        ExportFiles files =
            makeExport(godot4Target(), walkingCase({}, presetNamed("toon/cel")).request).value_or(ExportResult()).files;
        files["own.glb"] = files.at("sample/model.glb");
        unpack(files, folder.path());
        outputOfGodot4(folder.path(), {"--import"});
        const QString output =
            outputOfGodot4(folder.path(), {"--script", pathText(sourcePath("tests/editor/export/godot/imported4.gd"))});
        const auto counts =
            QRegularExpression(R"(levels of detail: (\d+) own, (\d+) prepared; (\d+) surfaces of strokes)")
                .match(output);
        QVERIFY2(counts.hasMatch() && !output.contains("SCRIPT ERROR"), qPrintable(output));
        QVERIFY(counts.captured(1).toInt() > 0);
        QCOMPARE(counts.captured(2), counts.captured(1));
        QVERIFY(counts.captured(3).toInt() > 0);
    }

    void drawsEveryPreset_data() { addRenderers(); }

    void drawsEveryPreset() {
        if (!runsAll()) QSKIP("./dev godot runs this.");
        QFETCH(QString, renderer);
        std::vector<GameCase> cases;
        for (const auto& [name, material] : allPresets()) {
            GameCase each = walkingCase(name, material);
            // As the report says, Godot cannot keep a face out of its own shadow alone.
            if (std::ranges::count(material.nodes, "face_shadow", &Node::type) > 0)
                each.request.sample.value().stage.lights.front().shadows = false;
            const Parameter* tessellate = material.parameter("tessellate");
            if (!tessellate || !std::get<bool>(tessellate->value)) cases.push_back(std::move(each));
        }
        VERIFY_NO_FAULTS(faultsInGodot4(cases, renderer));
    }

    void drawsEveryFeature_data() { addRenderers(); }

    void drawsEveryFeature() {
        if (!runsAll()) QSKIP("./dev godot runs this.");
        QFETCH(QString, renderer);
        const auto draw = [&](const std::vector<ExportedCase>& cases) {
            std::vector<GodotJob> jobs;
            jobs.reserve(cases.size());
            for (const auto& [request, files] : cases) jobs.push_back(jobFor(request, files));
            std::vector<Image> pictures;
            for (const GodotDrawing& drawing : drawInGodot4(jobs, renderer)) {
                if (!drawing.complaints.isEmpty()) throw Error(drawing.complaints.left(900).toStdString());
                pictures.push_back(
                    renderer == kMobile
                        ? withinMobilesStep(drawing.picture, referencePicture(cases[pictures.size()].request))
                        : drawing.picture);
            }
            return pictures;
        };
        using enum Shortfall::Kind;
        VERIFY_NO_FAULTS(featureFaults(
            {.target = "godot4",
             .draw = draw,
             .shortfalls = {{"Cast shadows", Near, "Cast shadows"}, {"Tessellation", Absent, "Tessellation"}},
             .background = kBackdrop,
             .blendsInLinearLight = renderer != kCompatibility}));
    }
};

QTEST_GUILESS_MAIN(Godot4Test)
#include "Godot4Test.moc"
