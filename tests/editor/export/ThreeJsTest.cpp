#include <QtTest>
#include <glm/gtc/matrix_transform.hpp>

#include "editor/io/Conversions.h"
#include "tests/editor/export/FeatureScores.h"
#include "tests/editor/export/GameCases.h"
#include "tests/editor/export/Scripts.h"
#include "tests/support/Paths.h"

using namespace inkfrost;
using testing::presetNamed;

/// Draws exports with npm's three in headless Chromium, and compares them with the renderer's pictures.
class ThreeJsTest : public QObject {
    Q_OBJECT

    struct Case {
        /// The scene that the browser's picture should show.
        ExportRequest expected;
        bool exact = true;
    };
    testing::ScratchFolder folder_;
    int folderCount_ = 0;
    std::map<std::string, Case> cases_;
    Json jobs_, results_;

    static constexpr std::string_view kHostileTitle = "</title><img src=x onerror=boom()> */ `${boom}` \"雪\" \\";

    /// Writes the files where the browser finds them, and says how it is to draw them.
    Json jobFor(const testing::ExportedCase& exported, Json job = {}) {
        job["folder"] = "雪 " + std::to_string(folderCount_++);
        job["size"] = {exported.request.size.x, exported.request.size.y};
        job["time"] = testing::sampleOf(exported.request).time;
        testing::unpack(exported.files, folder_.path(job["folder"].get<std::string>()));
        return job;
    }

    std::vector<Image> picturesOf(const std::vector<testing::ExportedCase>& cases) {
        Json jobs;
        for (const testing::ExportedCase& each : cases) jobs.push_back(jobFor(each));
        std::vector<Image> pictures;
        for (const Json& result : testing::runInBrowser("three-samples.js", folder_.path(), jobs))
            pictures.push_back(testing::canvasPicture(result.at("picture")));
        return pictures;
    }

    Case& add(const std::string& name, const ExportRequest& request, const Json& job = {}) {
        const ExportResult result = makeExport(exportTarget("threejs"), request).value_or(ExportResult());
        jobs_[name] = jobFor({request, result.files}, job);
        return cases_[name] = {request, isExact(result.report)};
    }

    static Scene& sceneOf(ExportRequest& request) {
        if (!request.sample) throw Error("the request has no sample");
        return *request.sample;
    }

    void addPresets() {
        for (const auto& [name, material] : testing::allPresets()) add(name, testing::comparisonRequest(material));
    }

    void addUses() {
        Material cel = presetNamed("toon/cel");
        const ExportRequest plain = testing::comparisonRequest(cel);
        ExportRequest mixed = plain;
        sceneOf(mixed).objects[0].materials.push_back(std::make_shared<const Material>(presetNamed("toon/manga")));
        add("a material for each slot", mixed);

        for (const std::string kind : {"skinned", "instanced", "morphed"}) {
            constexpr float kLift = 0.1F;
            const Json change{{"rebuild", {{"as", kind}, {"lift", kLift}}}};
            glm::mat4& transform = sceneOf(add(kind, plain, {{"changes", change}}).expected).objects[0].transform;
            transform = glm::translate(transform, {0, kLift, 0});
        }

        cel.set("outline_color", Color{200, 30, 90});
        cel.set("outline_pixels", 6.F);
        const Json change{{"set", {{"outline_color", "#c81e5a"}, {"outline_pixels", 6}}}};
        add("parameters set by the game", plain, {{"changes", change}}).expected = testing::comparisonRequest(cel);

        for (const std::string name : {"toon/cel", "classic/pbr-metallic", "snow/fresh-snow"})
            for (const bool high : {false, true})
                add(name + (high ? " with sliders high" : " with sliders low"),
                    testing::comparisonRequest(testing::withSlidersAt(presetNamed(name), high), "sphere"));
    }

    double matchOf(const std::string& name) const {
        const Image reference = testing::referencePicture(cases_.at(name).expected);
        const Image drawn = testing::canvasPicture(results_.at(name).at("picture"));
        testing::keepPictures("threejs", name, reference, drawn);
        return testing::matchingShare(reference, drawn);
    }

private Q_SLOTS:
    void initTestCase() {
        addPresets();
        addUses();
        const ExportRequest hostile = testing::comparisonRequest(testing::hostileMaterial(std::string(kHostileTitle)));
        add("hostile names", hostile);
        add("the sample page", hostile, {{"visit", true}});
        try {
            results_ = testing::runInBrowser("three-samples.js", folder_.path(), jobs_);
        } catch (const Error& error) {
            QFAIL(error.what());
        }
    }

    void drawsEveryFeature() {
        using enum testing::Shortfall::Kind;
        VERIFY_NO_FAULTS(testing::featureFaults(
            {"threejs",
             [this](const auto& cases) { return picturesOf(cases); },
             {{"Cast shadows", Near, "Lights and shadows"}, {"Tessellation", Absent, "Tessellation"}}}));
    }

    void drawsWhatAGameDoes() {
        const std::vector<testing::GameCase> cases = testing::gameCases();
        Json jobs;
        for (const testing::GameCase& each : cases) {
            ExportFiles files = makeExport(exportTarget("threejs"), each.request).value_or(ExportResult()).files;
            files["own.glb"] = each.ownModel;
            // Its bounds were once measured at the scale that it had before, and it vanished.
            jobs.push_back(jobFor({each.request, files},
                                  each.ownModel.empty() ? Json() : Json{{"changes", {{"own", {{"scale", 0.01}}}}}}));
        }
        const Json results = testing::runInBrowser("three-samples.js", folder_.path(), jobs);
        for (std::size_t i = 0; i < cases.size(); ++i) {
            const Image reference = testing::referencePicture(cases[i].request),
                        drawn = testing::canvasPicture(results.at(std::to_string(i)).at("picture"));
            const double match = testing::shareMatchingOnBackdrop(reference, drawn);
            testing::keepPictures("threejs", cases[i].name, reference, drawn);
            qInfo("%s: %.1f%%", cases[i].name.c_str(), 100 * match);
            QVERIFY2(match >= testing::kRequiredMatch, cases[i].name.c_str());
        }
    }

    void whatIsReportedExactMatches_data() {
        QTest::addColumn<QString>("name");
        for (const auto& [name, each] : cases_)
            if (each.exact) QTest::newRow(name.c_str()) << toQString(name);
    }
    void whatIsReportedExactMatches() {
        QFETCH(QString, name);
        const double match = matchOf(name.toStdString());
        qInfo("%.1f%%", match * 100);
        QVERIFY(match >= testing::kRequiredMatch);
    }

    void onlyTessellationOrOneLightBandsKeepsAPresetFromBeingExact() {
        for (const auto& [name, material] : testing::allPresets()) {
            const Parameter* tessellate = material.parameter("tessellate");
            const bool differs = (tessellate && std::get<bool>(tessellate->value)) ||
                                 material.node("output")->inputs.contains("strongest_light");
            QVERIFY2(cases_.at(name).exact != differs, name.c_str());
        }
    }

    void hostileNamesReachTheGameAndThePageAsText() {
        const Json& page = results_.at("the sample page");
        QCOMPARE(page.at("title").get<std::string>(), kHostileTitle);
        QCOMPARE(page.at("images").get<int>(), 0);
        const auto parameters = results_.at("hostile names").at("parameters").get<std::vector<std::string>>();
        for (const std::string& name : testing::hostileNames()) {
            QVERIFY2(std::ranges::count(parameters, name) == 1, name.c_str());
            QVERIFY2(page.at("text").get<std::string>().find(name) != std::string::npos, name.c_str());
        }
    }
};

QTEST_GUILESS_MAIN(ThreeJsTest)
#include "ThreeJsTest.moc"
