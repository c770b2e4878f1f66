#include <QtTest>
#include <glm/gtc/matrix_transform.hpp>

#include "editor/io/Conversions.h"
#include "editor/io/SaveFile.h"
#include "renderer/material/Edits.h"
#include "renderer/support/Files.h"
#include "tests/editor/export/Comparison.h"
#include "tests/editor/export/Scripts.h"
#include "tests/support/Paths.h"

using namespace inkfrost;

/// Draws exports with npm's three in one headless Chromium, and compares them with the renderer's pictures.
/// With INKFROST_KEEP_PICTURES set to a folder, it saves each pair there.
class ThreeJsTest : public QObject {
    Q_OBJECT

    struct Case {
        /// The scene that the browser's picture should show.
        ExportRequest expected;
        bool exact = true;
    };
    testing::ScratchFolder folder_;
    std::map<std::string, Case> cases_;
    Json jobs_, results_;

    static constexpr std::string_view kHostileTitle = "</title><img src=x onerror=boom()> */ `${boom}` \"雪\" \\";

    static Material presetNamed(const std::string& name) {
        return loadMaterial(testing::sourcePath("materials/" + name + ".json"));
    }

    Case& add(const std::string& name, const ExportRequest& request, Json job = {}) {
        const ExportResult result = makeExport(exportTarget("threejs"), request).value_or(ExportResult());
        job["folder"] = "雪 " + std::to_string(cases_.size());
        job["size"] = {request.size.x, request.size.y};
        job["time"] = request.sample ? request.sample->time : 0;
        testing::unpack(result.files, folder_.path(job["folder"].get<std::string>()));
        jobs_[name] = job;
        return cases_[name] = {request, isExact(result.report)};
    }

    static Scene& sceneOf(ExportRequest& request) {
        if (!request.sample) throw Error("the request has no sample");
        return *request.sample;
    }

    void addPresets() {
        for (const auto& [name, material] : testing::allPresets()) add(name, testing::comparisonRequest(material));
    }

    void addStages() {
        Stage stage = testing::comparisonStage();
        stage.camera.orthoHeight = 2.4F;
        stage.model.rotation = {20, 35, 0};
        stage.lights.push_back({.type = Light::Type::Spot, .position = {-1, 1, 2}, .range = 6, .angle = 35});
        add("a spot light, orthographic",
            testing::comparisonRequest(presetNamed("classic/blinn-phong"), "torus-knot", stage));
        add("outlines on hard edges", testing::comparisonRequest(presetNamed("toon/cel"), "cube"));
        add("shelter", testing::comparisonRequest(presetNamed("snow/fresh-snow"), "cabin"));
        ExportRequest later = testing::comparisonRequest(presetNamed("toon/hologram"));
        sceneOf(later).time = 1.7F;
        add("time", later);
    }

    void addTextures() {
        Image colors(32, 32), bumps(32, 32);
        for (int y = 0; y < 32; ++y) {
            for (int x = 0; x < 32; ++x) {
                const glm::vec2 at = glm::vec2(x, y) / 31.F;
                colors.at(x, y) = toColor({at.x, at.y, 0.4F, 1});
                bumps.at(x, y) = toColor({0.3F + 0.4F * at.y, 0.7F - 0.4F * at.x, 0.95F, 1});
            }
        }
        const auto colorFile = folder_.write("色 #1.png", encodePng(colors));
        const auto bumpFile = folder_.write("bumps.png", encodePng(bumps));
        Material material = presetNamed("classic/lambert");
        ExportRequest request = testing::comparisonRequest(material, "sphere");
        SceneObject& object = sceneOf(request).objects[0];
        Mesh mesh = *object.mesh;
        mesh.parts[0].baseTexture.file = colorFile;
        mesh.parts[0].normalTexture.file = bumpFile;
        object.mesh = std::make_shared<const Mesh>(mesh);
        add("the model's textures", request);
        material.set("albedo_map", toUtf8(colorFile));
        material.set("normal_map", toUtf8(bumpFile));
        add("the material's textures", testing::comparisonRequest(material, "sphere"));
    }

    void addUses() {
        Material cel = presetNamed("toon/cel");
        const ExportRequest plain = testing::comparisonRequest(cel);
        ExportRequest dressed = plain;
        sceneOf(dressed).objects[0].materials.push_back(std::make_shared<const Material>(presetNamed("toon/manga")));
        add("a material for each slot", dressed);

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
        if (const QString kept = qEnvironmentVariable("INKFROST_KEEP_PICTURES"); !kept.isEmpty()) {
            const QString stem = kept + '/' + toQString(name).replace('/', '-');
            saveFile(toPath(stem + ".inkfrost.png"), encodePng(reference));
            saveFile(toPath(stem + ".three.png"), encodePng(drawn));
        }
        return testing::matchingShare(reference, drawn);
    }

private Q_SLOTS:
    void initTestCase() {
        addPresets();
        addStages();
        addTextures();
        addUses();
        Stage stage = testing::comparisonStage();
        stage.lights[0].shadows = true;
        add("shadows", testing::comparisonRequest(presetNamed("snow/fresh-snow"), "cabin", stage)).exact = false;
        const ExportRequest hostile = testing::comparisonRequest(testing::hostileMaterial(std::string(kHostileTitle)));
        add("hostile names", hostile);
        add("the sample page", hostile, {{"visit", true}});
        try {
            results_ = testing::runInBrowser("three-samples.js", folder_.path(), jobs_);
        } catch (const Error& error) {
            QFAIL(error.what());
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

    void onlyTessellationKeepsAPresetFromBeingExact() {
        for (const auto& [name, material] : testing::allPresets()) {
            const Parameter* tessellate = material.parameter("tessellate");
            QVERIFY2(cases_.at(name).exact == (!tessellate || !std::get<bool>(tessellate->value)), name.c_str());
        }
    }

    void shadowsDifferOnlyAtTheirEdges() {
        const double match = matchOf("shadows");
        qInfo("%.1f%%", match * 100);
        QVERIFY(match >= 0.95);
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
