#include <inkfrost/Image.h>

#include <QProcess>
#include <QSettings>
#include <QTest>

#include "editor/io/Conversions.h"
#include "editor/io/UserFolders.h"
#include "renderer/support/Files.h"
#include "renderer/support/Json.h"
#include "tests/editor/cli/RunProgram.h"
#include "tests/support/Paths.h"

using namespace inkfrost;
using namespace inkfrost::testing;

namespace {

/// An unlit material whose colour is the parameter `paint`.
std::string paintMaterial(const std::string& color) {
    return R"({"format": "inkfrost-material", "version": 1, "parameters": [{"name": "paint", "type": "color", "value": ")" +
           color + R"("}], "nodes": [{"id": "out", "type": "output", "inputs": {"color": {"parameter": "paint"}}}]})";
}

/// A material of one node, whose output `port` is the colour.
std::string oneNodeMaterial(const std::string& type, const std::string& port) {
    const Json link{{"node", "source"}, {"output", port}};
    return Json{{"format", "inkfrost-material"},
                {"version", 1},
                {"nodes", Json::array({{{"id", "source"}, {"type", type}},
                                       {{"id", "out"}, {"type", "output"}, {"inputs", {{"color", link}}}}})}}
        .dump();
}

/// Seen from +Z, two metres high, under half a white light from above.
constexpr std::string_view kFlatStage = R"({"camera": {"position": [0, 0, 4], "ortho_height": 2}, "ground": false,
    "lights": [{"toward_light": [0, 1, 0], "intensity": 0.5}], "ambient": "#000000", "background": "#00000000",
    "model": {"fit": false}, "samples": 1})";

/// Two slots that fill the left and right of that stage's middle, with the normal (0, 0.6, 0.8).
constexpr std::string_view kTwoSlots =
    "v -1 -0.5 0\nv 0 -0.5 0\nv 1 -0.5 0\nv -1 0.5 0\nv 0 0.5 0\nv 1 0.5 0\nvn 0 0.6 0.8\n"
    "usemtl left\nf 1//1 2//1 5//1 4//1\nusemtl right\nf 2//1 3//1 6//1 5//1\n";

} // namespace

class CommandsTest : public QObject {
    Q_OBJECT
    ScratchFolder folder_;

    ProgramResult run(const QString& line) const { return runInkfrost(folder_.path(), QProcess::splitCommand(line)); }

    /// Throws if the command fails.
    Image rendered(const QString& arguments) const {
        const ProgramResult result = run("render -o out.png --size 8x8 " + arguments);
        if (result.status != 0) throw Error(result.errors.toStdString());
        return loadImage(folder_.path("out.png"));
    }
    Image onSlots(const QString& arguments) const {
        return rendered("--stage flat.json --mesh slots.obj " + arguments);
    }

    void failsWith(int status, const QString& line, const QString& words) const {
        const ProgramResult result = run(line);
        QVERIFY2(result.status == status && result.errors.contains(words) && result.output.isEmpty(),
                 qPrintable(QString("%1 gave %2: %3").arg(line).arg(result.status).arg(result.errors)));
    }

private Q_SLOTS:
    void initTestCase() {
        folder_.write("red.json", paintMaterial("#ff0000"));
        folder_.write("雪 材质/blue.json", paintMaterial("#0000ff"));
        folder_.write("flat.json", kFlatStage);
        folder_.write("slots.obj", kTwoSlots);
        folder_.write("brown.png", encodePng(Image(1, 1, {0xcc, 0x80, 0x40})));
    }

    void rendersAPresetWithItsWorkedValue() {
        const Image image = onSlots("classic/lambert --set albedo_map=brown.png");
        QCOMPARE(image.width, 8);
        QVERIFY(image.at(2, 4) == (Color{61, 38, 19}));
        QCOMPARE(image.at(2, 0).a, 0);
    }

    void assignsSlots() {
        const Image image = onSlots("red.json --set paint=#00ff00 --slot \"right=雪 材质/blue.json\"");
        QVERIFY(image.at(1, 4) == (Color{0, 255, 0}) && image.at(6, 4) == (Color{0, 0, 255}));
    }

    void takesModelAndSlotsFromTheStage() {
        Json stage = parseJson(kFlatStage);
        stage["model"]["mesh"] = "../slots.obj";
        stage["model"]["materials"]["left"] = "blue.json";
        folder_.write("雪 材质/stage.json", stage.dump());
        const Image image = rendered("red.json --stage \"雪 材质/stage.json\"");
        QVERIFY(image.at(1, 4) == (Color{0, 0, 255}) && image.at(6, 4) == (Color{255, 0, 0}));
        QVERIFY(rendered("red.json --stage noon --mesh cube").at(4, 4) == (Color{255, 0, 0}));
    }

    void warnsOfAMistypedStageKey() {
        folder_.write("typo.json", R"({"model": {"mesh": "cube", "rotate": [0, 30, 0]}})");
        const ProgramResult result = runInkfrost(
            folder_.path(), {"render", "red.json", "--stage", "typo.json", "--size", "8x8", "-o", "typo.png"});
        QVERIFY2(result.status == 0 && result.errors.contains("\"rotate\" is unknown"), qPrintable(result.errors));
    }

    void givesTheTimeToTheTimeNode() {
        folder_.write("clock.json", oneNodeMaterial("time", "time"));
        QCOMPARE(onSlots("clock.json --time 0.5").at(2, 4).r, 188);
    }

    void usesAStudiosOwnNodes() {
        folder_.write("nodes/lime.json", R"({"label": "Lime", "category": "Input", "help": "Green.", "inputs": [],
            "outputs": [{"name": "color", "label": "Colour", "type": "color", "help": "Green."}]})");
        folder_.write("nodes/lime.glsl", "void node_lime(out vec3 out_color) { out_color = vec3(0.0, 1.0, 0.0); }\n");
        folder_.write("lime.json", oneNodeMaterial("lime", "color"));
        QVERIFY(onSlots("lime.json --nodes nodes").at(2, 4) == (Color{0, 255, 0}));
        failsWith(1, "check lime.json", "lime.json: node \"source\"");
        folder_.write("nodes/lime.glsl", "void node_lime(out vec3 out_color) { out_color = undeclared; }\n");
        failsWith(1, "check lime.json --nodes nodes", "undeclared");
    }

    void writesATurntableWithProgress() {
        const ProgramResult result =
            run("render red.json -o spin.png --size 8x8 --stage flat.json --mesh slots.obj --turntable 2");
        QVERIFY2(result.status == 0 && result.errors.contains("100%"), qPrintable(result.errors));
        QCOMPARE(loadImage(folder_.path("spin_0001.png")).at(2, 4).a, 255);
        // Half a turn shows the faces' backs, which are not drawn.
        QCOMPARE(loadImage(folder_.path("spin_0002.png")).at(2, 4).a, 0);
    }

    void writesAContactSheet() {
        QCOMPARE(run("sheet red.json -o sheet.png --size 16x16 --mesh cube --angles 3 --stages noon,night").status, 0);
        const Image sheet = loadImage(folder_.path("sheet.png"));
        QVERIFY(sheet.width >= 3 * 16 && sheet.height >= 2 * 16);
        QVERIFY(std::ranges::count(sheet.pixels, Color{255, 0, 0}) > 6 * 40);
    }

    void describesAModel() {
        const Json info = parseJson(run("info slots.obj").output.toStdString());
        QCOMPARE(info.at("triangles").get<int>(), 4);
        QCOMPARE(info.at("slots").dump(), R"(["left","right"])");
        QCOMPARE(info.at("bounds").dump(), R"({"min":[-1,-0.5,0],"max":[1,0.5,0]})");
    }

    void checksEachMaterial() {
        QCOMPARE(run("check red.json toon/cel").output, "red.json: ok\ntoon/cel: ok\n");
        folder_.write("broken.json", "{\"format\":");
        const ProgramResult result = run("check broken.json red.json");
        QVERIFY(result.status == 1 && result.errors.contains("broken.json: ") && result.output == "red.json: ok\n");
    }

    void failsOnAMissingTexture() {
        Json material = parseJson(oneNodeMaterial("texture", "color"));
        material["nodes"][0]["inputs"]["map"] = "lost.png";
        folder_.write("textured.json", material.dump());
        failsWith(1, "check textured.json", "lost.png: No such file");
        failsWith(1, "render textured.json -o never.png", "lost.png: No such file");
        QVERIFY(!exists(folder_.path("never.png")));
    }

    void drawsTheWidestTexture() {
        folder_.write("wide.png", encodePng(Image(16384, 1, {0xcc, 0x80, 0x40})));
        QVERIFY(onSlots("classic/lambert --set albedo_map=wide.png").at(2, 4) == (Color{61, 38, 19}));
    }

    void benchReallyCompilesAndDraws() {
        const Json report = parseJson(
            run("bench classic/ramp --mesh cube --size 16x16 --frames 3 --against toon/cel").output.toStdString());
        for (const char* key : {"load_ms", "frame_ms", "ramp_edit_ms", "rewire_ms", "beside_ms", "against_ms"})
            QVERIFY2(report.at(key).is_number(), key);
        QVERIFY(report.at("rewire_compiles").get<int>() >= 7);
        for (const char* key : {"edit_compiles", "edit_mesh_uploads", "undo_compiles"})
            QVERIFY2(report.at(key) == 0, key);
    }

    void keepsTheUsersThingsInTheHomeThatItIsGiven() {
        const ScratchFolder home;
        useAsHome(home.path());
        QCOMPARE(userFolder(QStandardPaths::AppDataLocation), home.path("data"));
        QCOMPARE(userFolder(QStandardPaths::GenericCacheLocation), home.path("cache"));
        QSettings settings(QSettings::defaultFormat(), QSettings::UserScope, "inkfrost");
        QVERIFY2(settings.fileName().startsWith(pathText(home.path("settings"))), qPrintable(settings.fileName()));
    }

    void explainsItself() {
        const QStringList lines = run("--help").output.section("Commands:\n", 1).section("\n\n", 0, 0).split('\n');
        QVERIFY(lines.size() >= 7);
        const QString manual = QString::fromStdString(readFile(sourcePath("docs/command-line.md"), kMegabyte));
        for (const QString& line : lines) {
            const QString command = line.trimmed().section(' ', 0, 0);
            const ProgramResult help = run(command + " --help");
            QVERIFY2(help.status == 0 && help.output.startsWith("Usage: inkfrost " + command), qPrintable(command));
            QVERIFY2(manual.contains("## " + command), qPrintable(command + " is not in docs/command-line.md"));
            failsWith(2, command + " --nonsense", "See: inkfrost " + command + " --help");
        }
        QVERIFY(run("--version").output.startsWith("Inkfrost "));
    }

    void endsWithTwoOnWrongUsage() {
        failsWith(2, "rendr red.json", "no command or file called \"rendr\"");
        failsWith(2, "render -o a.png", "MATERIAL is missing");
        failsWith(2, "render red.json", "-o is missing");
        failsWith(2, "render red.json -o a.jpg", ".png");
        failsWith(2, "render red.json -o a.png --sise 4x4", "sise");
        failsWith(2, "render red.json -o a.png --size 8193x4", "limit of 8192");
        failsWith(2, "render red.json -o a.png --size big", "WIDTHxHEIGHT");
        failsWith(2, "render red.json -o a.png --set paint", "NAME=VALUE");
        failsWith(2, "render red.json -o a.png --turntable 0", "from 1 to");
        failsWith(2, "info cube sphere", "too many");
    }

    void endsWithOneOnBadInput() {
        failsWith(1, "render absent.json -o a.png", "absent.json: No such file");
        failsWith(1, "render red.json -o a.png --set tint=1", "paint");
        failsWith(1, "render red.json -o a.png --set paint=reddish", "reddish");
        failsWith(1, "render red.json -o a.png --mesh slots.obj --slot top=red.json", R"("left", "right")");
        failsWith(1, "render red.json -o a.png --stage red.json", "red.json: it is not a stage");
        failsWith(1, "render red.json -o absent/a.png --size 4x4", "absent/a.png: could not be saved");
        failsWith(1, "info teapot", "torus-knot");
    }
};

QTEST_GUILESS_MAIN(CommandsTest)
#include "CommandsTest.moc"
