#include <QTest>
#include <numeric>

#include "editor/export/Glb.h"
#include "editor/io/Conversions.h"
#include "renderer/material/Edits.h"
#include "renderer/scene/ImageCodec.h"
#include "renderer/support/Files.h"
#include "tests/editor/export/FeatureScores.h"
#include "tests/editor/export/GameCases.h"
#include "tests/editor/export/UnityArtist.h"
#include "tests/editor/export/UnityMaterials.h"
#include "tests/editor/export/UnityPlayer.h"
#include "tests/support/Paths.h"

using namespace inkfrost;
using namespace inkfrost::testing;

namespace {

constexpr glm::ivec2 kUnitySize{144, 128};

/// With directional lights alone, since Unity's lamps fade in their own way.
Stage sunlitStage(int suns) {
    Stage stage = comparisonStage();
    stage.lights.back().type = Light::Type::Directional;
    stage.lights.back().towardLight = {1, 0.1F, 0.6F};
    stage.lights.resize(suns);
    stage.model.rotation = {10, 25, -5};
    return stage;
}

double unityMatch(const QString& target, const ExportRequest& request, const UnityPlayback& playback = {}) {
    const Image played = playUnitySample(unityExport(target, request).files, request.size, playback).picture;
    return matchingShare(referencePicture(request), played);
}

Material inkedLambert() {
    Material material = presetNamed("classic/lambert");
    const std::string outline = addNode(material, kOutlineNode, {});
    connectPorts(material, {outline, "outline"}, {outputNode(material)->id, "outline"});
    setInput(material, {outline, "width"}, 6.F);
    setInput(material, {outline, "creases"}, true);
    return material;
}

/// With a lamp so far away that Unity's falloff and ours hardly differ across the model.
Stage sunlitStageWithLamp() {
    Stage stage = sunlitStage(2);
    stage.lights.push_back({.type = Light::Type::Point, .position = {-90, -120, 100}, .range = 600, .intensity = 0.8F});
    return stage;
}

} // namespace

class UnityPicturesTest : public QObject {
    Q_OBJECT

    const QStringList targets_{"unity-urp", "unity-builtin"};

private Q_SLOTS:
    void drawsEveryFeature_data() {
        QTest::addColumn<QString>("target");
        for (const QString& target : targets_) QTest::newRow(qPrintable(target)) << target;
    }

    void drawsEveryFeature() {
        QFETCH(QString, target);
        const auto play = [](const ExportedCase& each) {
            return playUnitySample(each.files, each.request.size, {.time = sampleOf(each.request).time}).picture;
        };
        using enum Shortfall::Kind;
        // The stand-in has neither shadow maps nor spot lights.
        VERIFY_NO_FAULTS(featureFaults({.target = target.toStdString(),
                                        .draw = oneAtATime(play),
                                        .shortfalls = {{"Cast shadows", Absent, "Cast shadows"},
                                                       {"Lighting per vertex", Absent, "Lighting per vertex"},
                                                       {"Point light", Near, "Point lights"},
                                                       {"Shelter", Near, "Shelter"},
                                                       {"Spot light", Absent, "Spot lights"},
                                                       {"Tessellation", Absent, "Tessellation"}},
                                        .lights = sunlitStage(target == "unity-urp" ? 2 : 1).lights}));
    }

    void presetsMatchTheViewport() {
        for (const auto& [name, material] : assortedPresets()) {
            const ExportRequest request = comparisonRequest(material, "torus-knot", sunlitStage(2), kUnitySize);
            QVERIFY2(unityMatch("unity-urp", request) >= kRequiredMatch, name.c_str());
        }
    }

    void eachPartKeepsItsOwnLook() {
        ExportRequest request = comparisonRequest(presetNamed("toon/cel"), "figure", sunlitStage(1), kUnitySize);
        if (!request.sample) QFAIL("there is no sample");
        auto& assigned = request.sample->objects[0].materials;
        assigned.insert(assigned.begin(), std::make_shared<const Material>(presetNamed("classic/lambert")));
        QCOMPARE_GE(unityMatch("unity-urp", request), kRequiredMatch);
    }

    void forwardPlusSeesSunsAndLamps() {
        const Stage stage = sunlitStageWithLamp();
        const ExportRequest request = comparisonRequest(presetNamed("toon/vinyl-toy"), "sphere", stage, kUnitySize);
        QCOMPARE_GE(unityMatch("unity-urp", request, {{"_ADDITIONAL_LIGHTS"}}), kRequiredMatch);
        QCOMPARE_GE(unityMatch("unity-urp", request, {{"UNITY_VERSION=202230", "_FORWARD_PLUS"}}), kRequiredMatch);
        QCOMPARE_GE(unityMatch("unity-urp", request, {{"UNITY_VERSION=60010000", "_CLUSTER_LIGHT_LOOP"}}),
                    kRequiredMatch);
        QVERIFY(unityMatch("unity-urp", request, {UnityDefines()}) < 0.5);
    }

    void theBuiltInPipelineAddsLights() {
        const Stage stage = sunlitStageWithLamp();
        Material material = presetNamed("classic/blinn-phong");
        material.colorSpace = ColorSpace::Linear;
        QCOMPARE_GE(unityMatch("unity-builtin", comparisonRequest(material, "sphere", stage, kUnitySize)),
                    kRequiredMatch);
    }

    void aGammaProjectShowsTheSame() {
        Stage stage = sunlitStage(1);
        stage.lights[0].intensity = 1;
        Material material = presetNamed("classic/ramp");
        for (const ColorSpace space : {ColorSpace::Linear, ColorSpace::Gamma}) {
            material.colorSpace = space;
            QCOMPARE_GE(unityMatch("unity-builtin", comparisonRequest(material, "sphere", stage, kUnitySize),
                                   {{"UNITY_COLORSPACE_GAMMA"}}),
                        kRequiredMatch);
        }
    }

    void theShadowPassIsCutOutToo() {
        const ScratchFolder folder;
        const std::string picture = toUtf8(folder.write("picture.png", lopsidedPng()));
        Material material{.name = "Textured"};
        const std::string output = addNode(material, kOutputNode, {}), base = addNode(material, "base_color", {}),
                          bumps = addNode(material, "normal_map", {}), light = addNode(material, "lambert", {});
        for (const std::string& node : {base, bumps}) setInput(material, {node, "map"}, picture);
        connectPorts(material, {base, "color"}, {light, "color"});
        connectPorts(material, {bumps, "normal"}, {light, "normal"});
        connectPorts(material, {light, "color"}, {output, "color"});
        connectPorts(material, {base, "alpha"}, {output, "alpha"});
        setInput(material, {output, "alpha_mode"}, std::string("cutout"));
        setInput(material, {output, "two_sided"}, true);
        const ExportRequest request = comparisonRequest(material, "cube", sunlitStage(1), kUnitySize);
        QVERIFY(reportText(unityExport("unity-urp", request).report).find("Texture filtering") != std::string::npos);
        const ExportFiles files = unityExport("unity-urp", request).files;
        QCOMPARE(playUnitySample(files, kUnitySize, {.lightMode = "ShadowCaster"}).depths,
                 playUnitySample(files, kUnitySize).depths);
    }

    void shadowAndDepthPassesFollowTheSnow() {
        Material material = presetNamed("snow/blizzard");
        resetInput(material, {outputNode(material)->id, "outline"});
        const auto depthsOf = [&](const QString& target, const QString& lightMode) {
            const ExportRequest request = comparisonRequest(material, "sphere", sunlitStage(1), kUnitySize);
            return playUnitySample(unityExport(target, request).files, kUnitySize, {.lightMode = lightMode}).depths;
        };
        const std::vector<float> seen = depthsOf("unity-urp", {});
        const auto differing = [&](const std::vector<float>& depths) {
            return std::inner_product(seen.begin(), seen.end(), depths.begin(), 0, std::plus(),
                                      [](float a, float b) { return std::abs(a - b) > 1e-6F ? 1 : 0; });
        };
        for (const char* lightMode : {"ShadowCaster", "DepthOnly", "DepthNormalsOnly"})
            QCOMPARE(differing(depthsOf("unity-urp", lightMode)), 0);
        QVERIFY(differing(depthsOf("unity-builtin", "ShadowCaster")) < 10);
        resetInput(material, {outputNode(material)->id, "offset"});
        QVERIFY(differing(depthsOf("unity-urp", "ShadowCaster")) > 500);
    }

    void aCastShadowGoesThroughTheBands() {
        Material material = presetNamed("toon/cel");
        ExportRequest request = comparisonRequest(material, "sphere", sunlitStage(1), kUnitySize);
        const auto middleOf = [&](const QString& target, float shadow) {
            const Image picture =
                playUnitySample(unityExport(target, request).files, kUnitySize, {.shadow = shadow}).picture;
            return toVector(picture.at(kUnitySize.x / 2, kUnitySize.y / 2)).g;
        };
        const float shaded = middleOf("unity-urp", 0);
        QVERIFY(shaded < middleOf("unity-urp", 1) - 0.05F);
        QVERIFY(std::abs(middleOf("unity-builtin", 0) - shaded) < 0.01F);
    }

    void aCutOutCardKeepsItsHolesAndItsBack() {
        ExportRequest request = gameCaseNamed("own surfaces").request;
        Scene& scene = request.sample.value();
        Mesh card = partOf(*scene.objects[0].mesh, 0);
        card.parts = {scene.objects[0].mesh->parts[0]};
        card.parts[0].baseTexture.mapping = {};
        scene.objects[0].mesh = std::make_shared<const Mesh>(card);
        scene.stage = sunlitStage(1);
        QCOMPARE_GE(unityMatch("unity-urp", request), kRequiredMatch);
    }

    void aNormalMapReadsAlikeHoweverItIsPacked() {
        const ScratchFolder folder;
        const auto file = [&](const std::string& name, Color texel) {
            Image image(8, 8);
            std::ranges::fill(image.pixels, texel);
            return toUtf8(folder.write(name, encodePng(image)));
        };
        Material material{.name = "Bumps"};
        addWired(material, "output",
                 {{"color", addWired(material, "lambert", {{"normal", addWired(material, "normal_map")}})}});
        const auto requestWith = [&](const std::string& picture) {
            setInput(material, {"normal_map", "map"}, picture);
            return comparisonRequest(material, "sphere", sunlitStage(1), kUnitySize);
        };
        // (0.6, 0, 0.8) as plain RGB, as DXT5nm, and as BC5.
        const Image plain = referencePicture(requestWith(file("rgb.png", {204, 128, 230})));
        for (const std::string& packed : {file("dxt.png", {255, 128, 128, 204}), file("bc5.png", {204, 128, 0})})
            QCOMPARE_GE(
                matchingShare(plain,
                              playUnitySample(unityExport("unity-urp", requestWith(packed)).files, kUnitySize).picture),
                kRequiredMatch);
    }

    void theWeatherReachesTheShader() {
        ExportRequest request = comparisonRequest(presetNamed("snow/fresh-snow"), "sphere", sunlitStage(1), kUnitySize);
        const ExportFiles files = unityExport("unity-urp", request).files;
        const auto under = [&](float amount) {
            return playUnitySample(
                       files, kUnitySize,
                       {.globals = {{"inkfrost_air", {1, 0, 0, 0}}, {"inkfrost_weather", {amount, 0, 0, 0}}}})
                .picture;
        };
        request.sample.value().stage.weather.amount = 0.4F;
        const Image thin = referencePicture(request);
        QCOMPARE_GE(matchingShare(thin, under(0.4F)), 0.97);
        QVERIFY(matchingShare(thin, under(1)) < 0.9);
    }

    void draggingOnFitsAnFbxModel_data() {
        QTest::addColumn<Material>("material");
        QTest::addColumn<QString>("mesh");
        QTest::newRow("a closed outline") << inkedLambert() << "cube";
        QTest::newRow("patterns and axes") << presetNamed("toon/anime-hair") << "sphere";
        QTest::newRow("subdivided snow") << presetNamed("snow/fresh-snow") << "cube";
        QTest::newRow("masks") << *gameCaseNamed("own masks").request.material << "figure";
    }

    void draggingOnFitsAnFbxModel() {
        QFETCH(Material, material);
        QFETCH(QString, mesh);
        Stage stage = sunlitStage(1);
        stage.model = {.fit = false};
        const ExportRequest request = comparisonRequest(material, mesh.toStdString(), stage, kUnitySize);
        const ArtistsWork work = dragOntoFbx(request);
        QCOMPARE(captures(work.printed, "fitted: (.*)"), QStringList({"False", "True"}));
        QCOMPARE(yamlField(work.printed, "surface"), "0.25 leaf 0 0.3 True");
        QCOMPARE(captures(work.printed, R"(created: Assets/Looks/Prepared/(.*) \w{8}\.)"),
                 QStringList({"look on leaves", "a_b"}));
        QCOMPARE(captures(work.printed, R"(log: Inkfrost\D*(\d+))"), QStringList({"1", "0"}));
        QCOMPARE(yamlField(work.printed, "shapes"), "1");
        const Image reference = referencePicture(request);
        QCOMPARE_GE(matchingShare(reference, playUnitySample(work.prepared, kUnitySize).picture), kRequiredMatch);
        QVERIFY(matchingShare(reference, playUnitySample(work.unprepared, kUnitySize).picture) < 0.97);
        if (!work.printed.contains("inkfrost_weather")) return;
        QCOMPARE(captures(work.printed, "log: ((?:roof|prints|flakes) .*)"),
                 QStringList({"roof house", "prints 2", "flakes 12000"}));
        // Up is a 336th of the map's depth for each metre, from its middle.
        QVERIFY(
            yamlField(work.printed, "inkfrost_shelter_axes").contains(QRegularExpression(R"(0 0\.002976\d* 0 0\.5$)")));
    }
};

QTEST_GUILESS_MAIN(UnityPicturesTest)
#include "UnityPicturesTest.moc"
