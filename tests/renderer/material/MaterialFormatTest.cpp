#include <QTest>

#include "renderer/material/Edits.h"
#include "renderer/support/Files.h"
#include "renderer/support/Json.h"
#include "tests/support/Errors.h"
#include "tests/support/Materials.h"
#include "tests/support/Paths.h"

using namespace inkfrost;
using namespace inkfrost::testing;

namespace {

std::string materialText(const std::string& keys) {
    return R"({"format": "inkfrost-material", "version": 1, )" + keys + '}';
}

std::string nodeText(const std::string& keys) {
    return materialText(R"("nodes": [{"id": "a", )" + keys + "}]");
}

} // namespace

class MaterialFormatTest : public QObject {
    Q_OBJECT
    ScratchFolder folder_;

private Q_SLOTS:
    void openingThenSavingChangesNoByte() {
        const auto presets = allPresets();
        QVERIFY(presets.size() >= 24);
        for (const auto& [name, material] : presets) {
            const auto file = sourcePath("materials/" + name + ".json");
            QVERIFY2(toJson(material, folderOf(file)) == readFile(file, kMegabyte), name.c_str());
            QVERIFY2(validate(material).empty() && !material.description.empty(), name.c_str());
        }
    }

    void randomGraphsAreValidAndSurviveSaving() {
        for (unsigned seed = 0; seed < 100; ++seed) {
            const Material material = randomMaterial(seed);
            for (const Diagnostic& found : validate(material))
                QVERIFY2(found.severity != Diagnostic::Severity::Error,
                         (material.name + ", " + found.node + ": " + found.message).c_str());
            QVERIFY2(parseMaterial(toJson(material, "/a"), "/a") == material, material.name.c_str());
        }
    }

    void aFileIsVersionTwoOnlyIfItUsesANewKey() {
        const auto versionOf = [](const Material& material) {
            return parseJson(toJson(material, "/a"))["version"].get<int>();
        };
        Material material = showingNode("texture", {{"wrap", "clamp"}});
        const std::string geometry = addWired(material, "geometry").node;
        connectPorts(material, {geometry, "uv"}, {"texture", "uv"});
        QCOMPARE(versionOf(material), 1);

        Material newOption = material, newOutput = material;
        setInput(newOption, {"texture", "wrap"}, std::string("mirror"));
        QCOMPARE(versionOf(newOption), 2);
        exposeInput(newOption, {"texture", "wrap"}, "edges");
        QCOMPARE(versionOf(newOption), 2);
        connectPorts(newOutput, {geometry, "uv2"}, {"texture", "uv"});
        QCOMPARE(versionOf(newOutput), 2);
        setInput(material, {"output", "sides"}, std::string("back"));
        QCOMPARE(versionOf(material), 2);
        setInput(material, {"output", "sides"}, std::string("auto"));
        QCOMPARE(versionOf(material), 1);
    }

    void whatALaterVersionAddsSurvives() {
        const std::string text = materialText(R"("studio": {"shot": 12}, "nodes": [
            {"id": "a", "type": "fur", "note": "x", "inputs": {"length": [1, 2], "b": {"node": "b", "output": "color"}}},
            {"id": "b", "type": "color", "inputs": {"sheen": {"curve": [0.1]}}}],
            "parameters": [{"name": "p", "type": "number", "value": 0.1, "group": "Fur"}],
            "layout": {"frames": [], "nodes": {"a": {"position": [1, 2], "tint": "red"}}})");
        const std::string saved = toJson(parseMaterial(text, "/a"), "/a");
        for (const char* kept :
             {R"("shot": 12)", R"("fur")", R"("note": "x")", R"("length": [1, 2])", R"("curve": [0.1])",
              R"("group": "Fur")", R"("frames": [])", R"("tint": "red")", R"("value": 0.1,)"})
            QVERIFY2(saved.find(kept) != std::string::npos, kept);
        QVERIFY(toJson(parseMaterial(saved, "/a"), "/a") == saved);
    }

    void readsAFileAsPeopleSaveIt() {
        const Material clean = presetNamed("toon/cel");
        QString text = QString::fromStdString(toJson(clean, "/a"));
        text.replace("\n", " \r\n")
            .replace("  ", "\t")
            .replace("#2a1c33", " #2A1C33 ")
            .replace("\"linear\"", "\"Linear \"");
        QVERIFY(loadMaterial(folder_.write("雪 材质/My Look.JSON", "\xEF\xBB\xBF" + text.toStdString())) == clean);
    }

    void texturePathsAreRelativeWithForwardSlashes() {
        const Material material =
            parseMaterial(nodeText(R"("type": "texture", "inputs": {"map": "..\\maps\\雪.png"})"), "/art/looks");
        QVERIFY(texturesOf(material) == std::vector{absolute(fromUtf8("/art/maps/雪.png"))});
        QVERIFY(toJson(material, "/art").find(R"("maps/雪.png")") != std::string::npos);
    }

    void namesTheFileAndTheCause_data() {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* cause, const std::string& text) {
            QTest::newRow(cause) << QByteArray::fromStdString(text);
        };
        row("line 2", "{\"format\":\n");
        row("not an Inkfrost material", "[1]");
        row("newer Inkfrost", R"({"format": "inkfrost-material", "version": 3})");
        row("no such format version", R"({"format": "inkfrost-material", "version": 0})");
        row("nodes", materialText(R"("name": "")"));
        row("not unique", materialText(R"("nodes": [{"id": "a", "type": "x"}, {"id": "a", "type": "x"}])"));
        row("nodes[0].inputs.value", nodeText(R"("type": "color", "inputs": {"value": "teal"})"));
        row("inputs.value", nodeText(R"("type": "number", "inputs": {"value": 1e39})"));
        row("line 1", nodeText(R"("type": "number", "inputs": {"value": NaN})"));
        row("limit of 64", std::string(100000, '['));
        row("UTF-16", std::string("\xFF\xFE{\0}\0", 6));
        std::string many = R"("nodes": [0)";
        for (int i = 0; i < 4096; ++i) many += ",0";
        row("limit of 4096", materialText(many + ']'));
    }

    void namesTheFileAndTheCause() {
        QFETCH(QByteArray, text);
        const QString error = errorFrom([&] { loadMaterial(folder_.write("bad.json", text.toStdString())); });
        QVERIFY2(error.contains("bad.json: ") && error.contains(QTest::currentDataTag()), qPrintable(error));
    }

    void parametersAreSetFromText() {
        Material snow = presetNamed("classic/snow");
        const std::tuple<const char*, const char*, Value> good[] = {{"snow_size", " 0.25", 0.25F},
                                                                    {"tessellate", "TRUE", true},
                                                                    {"rim_color", "#0080ff", Color{0, 128, 255}},
                                                                    {"snow_direction", "1, 2,-3", glm::vec3(1, 2, -3)}};
        for (const auto& [name, text, value] : good) {
            snow.setFromText(name, text);
            QVERIFY2(snow.parameter(name)->value == value, name);
        }
        const Material before = snow;
        for (const char* bad : {"nan", "inf", "0,5", "", "#fff"})
            QVERIFY2(errorFrom([&] { snow.setFromText("snow_size", bad); }).contains("takes a number"), bad);
        QVERIFY(errorFrom([&] { snow.set("depth", 1.F); }).contains("snow_height"));
        QVERIFY(!errorFrom([&] { snow.set("snow_size", std::nanf("")); }).isEmpty());
        QVERIFY(snow == before);
    }
};

QTEST_GUILESS_MAIN(MaterialFormatTest)
#include "MaterialFormatTest.moc"
