#include <QProcess>
#include <QTest>
#include <glm/glm.hpp>

#include <inkfrost/Renderer.h>
#include "editor/io/Conversions.h"
#include "renderer/scene/StagePresets.h"
#include "renderer/support/Files.h"
#include "renderer/support/Json.h"
#include "tests/support/Errors.h"
#include "tests/support/Paths.h"

namespace inkfrost::testing {
namespace {

std::filesystem::path frozenStage() {
    return sourcePath("tests/renderer/scene/version-1.stage.json");
}

glm::vec3 onScreen(const ViewMatrices& matrices, glm::vec3 point) {
    const glm::vec4 clip = matrices.projection * matrices.view * glm::vec4(point, 1);
    return glm::vec3(clip) / clip.w;
}

} // namespace

class StageFileTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aLevelIsReadAndSavedWhole() {
        const Stage stage = parseStage(R"({"version": 2, "fog": 80, "line_distance": 0,
            "models": [{"mesh": "house.glb", "position": [4, 0, -2], "scale": 6, "outline": false, "x": 1},
                       {"mesh": "figure", "animation": "Walk", "path": [[0, 0, 0], [0, 0, 4]], "speed": 2}],
            "weather": {"amount": 2, "wind": [1, -3], "caps": true, "x": 1},
            "heat": [{"position": [1, 0, 1], "radius": 3}], "views": [{"name": "Gate", "position": [9, 1, 0]}],
            "snow_strokes": [{"tool": "clear", "radius": 2, "dabs": [[1, 2], [3, 4]]}]})",
                                       "/art");
        QVERIFY(!stage.model.visible && !stage.models[0].fit && !stage.models[0].outlined &&
                stage.models[0].source == toUtf8(fullPath("/art/house.glb")));
        QVERIFY(stage.weather.wind == glm::vec2(1, -3) && stage.snowStrokes[0].tool == SnowStroke::Tool::Clear &&
                stage.views[0].camera.position.x == 9);
        QVERIFY(parseStage(toJson(stage, "/art/levels"), "/art/levels") == stage);
        const auto mesh = std::make_shared<const Mesh>(builtInMesh("cube"));
        QVERIFY(placedObject(stage.models[0], mesh, {}).transform * glm::vec4(1, 0, 0, 1) == glm::vec4(10, 0, -2, 1));
        // At 2 m/s it is half way back after three seconds, and faces -Z.
        const glm::vec3 nose = transformAt(placedObject(stage.models[1], mesh, {}), 3) * glm::vec4(0, 0, 1, 1);
        QVERIFY(glm::distance(nose, {0, 0, 1}) < 1e-4F);

        std::string many = R"({"models": [{})";
        for (std::size_t i = 0; i < kMaxModels; ++i) many += ",{}";
        QVERIFY(testing::errorFrom([&] { parseStage(many + "]}", {}); }).contains("20000"));
        QVERIFY(testing::errorFrom([] { parseStage(R"({"models": [{"scale": 2}]})", {}); }).contains("models[0]"));
    }

    void laysKeysOverTheStudio() {
        QVERIFY(parseStage("{}", {}) == defaultStage());
        Stage expected = defaultStage();
        expected.camera.fov = 20;
        expected.model.fit = false;
        expected.lights = {{.towardLight = {1, 1, 1}, .shadows = false}};
        QVERIFY(
            parseStage(R"({"camera": {"fov": 20}, "model": {"fit": false}, "lights": [{"toward_light": [1, 1, 1]}]})",
                       {}) == expected);
    }

    void readsVersionOneAndWritesItBack() {
        const std::filesystem::path folder = frozenStage().parent_path();
        const Stage stage = loadStage(frozenStage());
        QVERIFY(stage.camera == (Camera{{0, 1, 5}, {0, 0.5F, 0}, 35, 3}));
        QCOMPARE(stage.lights.size(), 3);
        QVERIFY(stage.lights[2] == (Light{.type = Light::Type::Spot,
                                          .position = {0, 3, 1},
                                          .range = 6,
                                          .target = {0, 0.2F, 0},
                                          .angle = 30,
                                          .softness = 0.5F,
                                          .intensity = 2,
                                          .shadows = true}));
        QVERIFY(stage.background == (Color{0x10, 0x20, 0x30, 0x80}));
        QCOMPARE(stage.model.source, toUtf8(folder / "models/hero.fbx"));
        QCOMPARE(stage.model.materials.at("Hair"), folder.parent_path() / "hair.json");
        QCOMPARE(toJson(stage, folder), readFile(frozenStage(), kMegabyte));
    }

    void readsFilesAsPeopleSaveThem() {
        const Stage stage = parseStage(
            "\xef\xbb\xbf{\r\n\"ambient\": \" #FFaa00 \", \"lights\": [{\"type\": \"Point \"}],\r\n"
            R"("model": {"mesh": " Cabin", "materials": {"a": "b\\c.json"}}})",
            "/art");
        QVERIFY(stage.ambient == (Color{255, 170, 0}) && stage.lights[0].type == Light::Type::Point);
        QCOMPARE(stage.model.source, "cabin");
        QCOMPARE(stage.model.materials.at("a"), fullPath("/art/b/c.json"));
    }

    void oddlyNamedFilesStayTheSameFiles() {
        for (const char* name : {"/art/Cube", "/art/ hero.obj"}) {
            const std::string file = toUtf8(fullPath(name));
            const Stage stage{.model = {.source = file, .materials = {{"a", file}}}};
            QVERIFY2(parseStage(toJson(stage, "/art"), "/art").model == stage.model, name);
        }
    }

    void onlyAStageWithANewKeyIsVersionTwo() {
        const auto savedVersion = [](const char* text) {
            return parseJson(toJson(parseStage(text, "/"), "/"))["version"].get<int>();
        };
        QCOMPARE(savedVersion(R"({"version": 2, "ground": false, "note": 1})"), 1);
        QCOMPARE(savedVersion(R"({"version": 2, "models": [{"mesh": "cube"}]})"), 2);
        QCOMPARE(savedVersion(R"({"fog": 40})"), 2);
        // Version 1 was free to use these keys for itself.
        QCOMPARE(savedVersion(R"({"version": 1, "fog": "thick", "models": 3, "model": {"path": "a"}})"), 1);
        QCOMPARE(savedVersion(R"({"version": 2, "model": {"hidden": ["Shield"]}})"), 2);
    }

    void saysWhatIsWrong() {
        std::string lights = "{}";
        for (int count = 1; count < 17; ++count) lights += ",{}";
        const std::map<std::string, QString> cases{
            {R"({"version": 3})", "version 3 stage, from a newer Inkfrost"},
            {R"({"format": "inkfrost-material"})", "it is not a stage"},
            {R"({"lights": [{}, {"color": "red"}]})", "lights[1].color: expected a colour"},
            {R"({"lights": [{"toward_light": [0, 0, 0]}]})", "lights[0].toward_light"},
            {R"({"lights": [)" + lights + "]}", "limit of 16"},
            {R"({"camera": {"fov": 180}})", "camera.fov: expected a number from 0.1 to 179"},
            {R"({"camera": {"position": [0, 0, 0]}})", "the same point"},
            {R"({"model": {"scale": 0}})", "model.scale"},
            {R"({"samples": 2.5})", "whole number"},
            {"[]", "expected an object"},
        };
        const ScratchFolder folder;
        for (const auto& bad : cases) {
            const QString error = errorFrom([&] { loadStage(folder.write("bad.json", bad.first)); });
            QVERIFY2(error.contains("bad.json: ") && error.contains(bad.second), qPrintable(error));
        }
    }

    void matchesItsSchema() {
#ifdef _WIN32
        QSKIP("It needs Debian's jsonschema.");
#endif
        const ScratchFolder folder;
        const auto isValid = [](const std::filesystem::path& file) {
            return QProcess::execute("/usr/bin/python3",
                                     {"-m", "jsonschema", "-i", pathText(file),
                                      pathText(sourcePath("resources/schema/stage.schema.json"))}) == 0;
        };
        QVERIFY(isValid(frozenStage()));
        QVERIFY(!isValid(folder.write("bad.json", R"({"lights": [{"type": "area"}]})")));
    }

    void presetsKeepTheCameraAndModel() {
        const Stage own = loadStage(frozenStage());
        for (const std::string& name : stagePresetNames()) {
            const Stage stage = stagePreset(name, own);
            QVERIFY(stage.camera == own.camera && stage.model == own.model && stage.lights != own.lights);
            QVERIFY(parseStage(toJson(stage, "/art"), "/art") == stage);
        }
        QVERIFY(errorFrom([] { stagePreset("dawn"); }).contains("dusk"));
    }

    void fitsThenTurnsThenScales() {
        const Mesh mesh{.bounds = {{8, 0, 0}, {12, 0, 0}}, .radius = 2};
        const auto placed = [&](const StageModel& model) {
            return glm::vec3(modelMatrix(model, mesh) * glm::vec4(12, 0, 0, 1));
        };
        QVERIFY(placed({.fit = false}) == glm::vec3(12, 0, 0));
        // X first leaves +X alone, and Y then takes it to -Z; the other order would end on +Y.
        QVERIFY(glm::distance(placed({.rotation = {90, 90, 0}, .scale = 3}), {0, 0, -3}) < 1e-5F);
    }

    void projectsThroughTheCamera() {
        const glm::vec3 lens = onScreen(viewMatrices({{0, 0, 4}, {0, 0, 0}, 90}, 2, {}, 1), {4, 2, 0});
        QVERIFY(glm::distance(glm::vec2(lens), {0.5F, 0.5F}) < 1e-5F);
        const ViewMatrices above = viewMatrices({.position = {0, 5, 0}, .orthoHeight = 4}, 1, {}, 1);
        QVERIFY(glm::distance(glm::vec2(onScreen(above, {1, 0, -2})), {0.5F, 1}) < 1e-5F);
        QVERIFY(onScreen(above, {0, 1, 0}).z > -1 && onScreen(above, {0, -1, 0}).z < 1);
    }
};

} // namespace inkfrost::testing

QTEST_GUILESS_MAIN(inkfrost::testing::StageFileTest)
#include "StageFileTest.moc"
