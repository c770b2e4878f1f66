#include <inkfrost/Image.h>

#include <QProcess>
#include <QTest>

#include "editor/io/Conversions.h"
#include "renderer/support/Files.h"
#include "tests/editor/cli/RunProgram.h"
#include "tests/support/Materials.h"
#include "tests/support/Paths.h"
#include "tests/support/Pictures.h"

using namespace inkfrost;
using namespace inkfrost::testing;

// `./dev docs` rewrites what these compare with. The gallery's pictures are also the presets' baselines.
class GeneratedPagesTest : public QObject {
    Q_OBJECT
    ScratchFolder folder_;

    static QString textOf(const std::filesystem::path& file) { return toQString(readFile(file, 4 * kMegabyte)); }

    static bool fitTheSchema(const std::vector<std::filesystem::path>& files) {
        QStringList arguments{"-m", "jsonschema", pathText(sourcePath("resources/schema/material.schema.json"))};
        for (const auto& file : files) arguments << "-i" << pathText(file);
        return QProcess::execute("/usr/bin/python3", arguments) == 0;
    }

private Q_SLOTS:
    void theNodeReferenceAndSchemaAreCurrent() {
        QVERIFY(runInkfrost(folder_.path(), {"nodes"}).output == textOf(sourcePath("docs/nodes.md")));
        QVERIFY(runInkfrost(folder_.path(), {"nodes", "--schema"}).output ==
                textOf(sourcePath("resources/schema/material.schema.json")));
    }

    void theSchemaTakesWhatIsSavedAndRefusesMistakes() {
        std::vector<std::filesystem::path> files{sourcePath("tests/fixtures/version-1/painted.json")};
        for (const Preset& preset : allPresets()) files.push_back(sourcePath("materials/" + preset.name + ".json"));
        for (unsigned seed = 0; seed < 5; ++seed)
            files.push_back(folder_.write(std::to_string(seed) + ".json", toJson(randomMaterial(seed), {})));
        QVERIFY(fitTheSchema(files));
        for (const auto& [from, to] :
             {std::pair(R"("darken")", R"("dark")"), {"#777777", "grey"}, {R"("value": 1,)", R"("value": [1],)"}}) {
            const QString text = textOf(sourcePath("materials/classic/ramp.json")).replace(from, to);
            QVERIFY2(!fitTheSchema({folder_.write("bad.json", text.toStdString())}), to);
        }
    }

    void everyPresetMatchesItsPicture() {
        QCOMPARE(runInkfrost(folder_.path(), {"gallery", "-o", "out"}).status, 0);
        QVERIFY(textOf(folder_.path("out/gallery.md")) == textOf(sourcePath("docs/gallery.md")));
        for (const Preset& preset : allPresets()) {
            const std::string file =
                "images/gallery/" + toQString(preset.name).replace('/', '-').toStdString() + ".png";
            const Image now = loadImage(folder_.path("out/" + file)), then = loadImage(sourcePath("docs/" + file));
            QVERIFY2(differingPixels(now, then, 3) < std::ssize(now.pixels) / 200, preset.name.c_str());
        }
    }

    void theExampleInTheManualIsAWorkingNode() {
        const auto block = [](const char* page, const QString& language) {
            return textOf(sourcePath(page)).section("```" + language + '\n', 1).section("```", 0, 0);
        };
        folder_.write("nodes/wrap_lighting.json", block("docs/writing-nodes.md", "json").toStdString());
        folder_.write("nodes/wrap_lighting.glsl", block("docs/writing-nodes.md", "glsl").toStdString());
        QString material = block("docs/format.md", "json").replace("textures/fox.png", "");
        folder_.write("plain.json", material.toStdString());
        folder_.write("wrapped.json", material.replace("ramp_lighting", "wrap_lighting").toStdString());
        const ProgramResult result =
            runInkfrost(folder_.path(), {"check", "--nodes", "nodes", "plain.json", "wrapped.json"});
        QVERIFY2(result.status == 0, qPrintable(result.errors));
    }
};

QTEST_GUILESS_MAIN(GeneratedPagesTest)
#include "GeneratedPagesTest.moc"
