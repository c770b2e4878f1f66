#include <QTest>

#include "renderer/material/Catalogue.h"
#include "renderer/material/ValueJson.h"
#include "renderer/support/Files.h"

#include "tests/renderer/gl/Easel.h"
#include "tests/support/Paths.h"

using namespace inkfrost;
using namespace inkfrost::testing;

// What users stored and scripted with version 1. The fixtures are never edited.
class VersionOneTest : public QObject {
    Q_OBJECT
    std::filesystem::path folder_ = sourcePath("tests/fixtures/version-1");
    Json names_ = parseJson(readFile(folder_ / "names.json", kMegabyte));

private Q_SLOTS:
    void materialsOpenWholeAndLookAsTheyDid() {
        const HeadlessContext context;
        Renderer renderer;
        const Stage stage = loadStage(folder_ / "stage.json");
        QVERIFY(stage.unknown.empty() && stage.unknownCamera.empty() && stage.model.unknown.empty());
        const auto mesh = std::make_shared<const Mesh>(builtInMesh(stage.model.source));
        for (const std::string name : {"painted", "cel", "fresh-snow", "classic-snow", "comic-halftone"}) {
            const auto material = std::make_shared<const Material>(loadMaterial(folder_ / (name + ".json")));
            QVERIFY2(validate(*material).empty() && material->unknown.empty(), name.c_str());
            const Image then = loadImage(folder_ / (name + ".png"));
            const Image now = renderer.picture({stage, {{mesh, {material}, modelMatrix(stage.model, *mesh)}}},
                                               {then.width, then.height});
            QVERIFY2(differingPixels(then, now, 3) < std::ssize(then.pixels) / 100, name.c_str());
        }
        QVERIFY(renderer.takeNotices().empty());
    }

    void everyPortIsStillThereWithItsDefault() {
        for (const auto& [type, ports] : names_["nodes"].items()) {
            const NodeDefinition* node = builtInNodes()->find(type);
            QVERIFY2(node, type.c_str());
            for (const auto& [name, kind] : ports["outputs"].items())
                QVERIFY2(node->output(name) && typeName(node->output(name)->type) == kind.get<std::string>(),
                         type.c_str());
            for (const auto& [name, was] : ports["inputs"].items()) {
                const PortDefinition* port = node->input(name);
                QVERIFY2(port && typeName(port->type) == was["type"].get<std::string>(), type.c_str());
                if (was.contains("default"))
                    QVERIFY2(valueFromJson(JsonField(was["default"]), port->type, {}) == port->defaultValue,
                             type.c_str());
                for (const Json& option : was.value("options", Json::array()))
                    QVERIFY2(optionIndex(*port, option.get<std::string>()) >= 0, type.c_str());
            }
        }
    }

    void everyPresetKeepsItsParameters() {
        for (const auto& [preset, parameters] : names_["presets"].items()) {
            const Material material = presetNamed(preset);
            for (const auto& [name, type] : parameters.items())
                QVERIFY2(
                    material.parameter(name) && typeName(material.parameter(name)->type) == type.get<std::string>(),
                    preset.c_str());
        }
    }
};

QTEST_GUILESS_MAIN(VersionOneTest)
#include "VersionOneTest.moc"
