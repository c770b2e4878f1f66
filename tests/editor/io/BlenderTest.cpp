#include <QtTest>
#include <glm/common.hpp>

#include "editor/io/BlenderImport.h"
#include "editor/io/Conversions.h"
#include "renderer/support/Files.h"
#include "tests/support/Errors.h"
#include "tests/support/Paths.h"

using namespace inkfrost;
using namespace inkfrost::testing;

/// With INKFROST_BLENDER, it tries another Blender than the installed one.
class BlenderTest : public QObject {
    Q_OBJECT
    ScratchFolder folder_;
    QString printed_;

    LoadedModel opened(const std::string& name) const {
        return loadModel(toUtf8(folder_.path(name))).value_or(LoadedModel());
    }

    QString sizeOf(const std::string& name) const {
        glm::vec3 low(1e9), high(-1e9);
        const LoadedModel model = opened(name);
        for (const glm::vec3 position : model.mesh->positions) {
            low = glm::min(low, position);
            high = glm::max(high, position);
        }
        return QString("%1 %2 %3").arg(high.x - low.x).arg(high.y - low.y).arg(high.z - low.z);
    }

private Q_SLOTS:
    void initTestCase() {
        permissions(folder_.write("editor", "#!/bin/sh\necho \"$@\" >>launches\nexec sleep 3 >/dev/null 2>&1\n"),
                    std::filesystem::perms::owner_all);
        QProcess blender;
        blender.setWorkingDirectory(pathText(folder_.path()));
        blender.setProcessChannelMode(QProcess::MergedChannels);
        qputenv("ADD_ON_FOLDER", pathText(sourcePath("resources/blender")).toUtf8());
        blender.start(pathText(blenderProgram()),
                      {"--background", "--factory-startup", "--python-exit-code", "1", "--python",
                       pathText(sourcePath("tests/editor/io/blender/artist.py"))});
        const bool ended = blender.waitForFinished(-1);
        printed_ = blender.readAll();
        QVERIFY2(ended && blender.exitCode() == 0, qPrintable(blender.errorString() + printed_.right(1500)));
    }

    void aBlendFileOpensUprightWithItsModifiersAndNoScript() {
        QCOMPARE(sizeOf("雪 scene.blend"), "4 6 4");
        QCOMPARE(opened("雪 scene.blend").mesh->parts.at(0).name, "屋根");
        QVERIFY(!exists(folder_.path("script ran")));
    }

    void theAddOnSendsTheSelectionAndAgainOnSave() {
        QCOMPARE(readFile(folder_.path("launches"), kMegabyte),
                 "--mesh " + toUtf8(folder_.path("雪 scene.inkfrost.glb")) + '\n');
        QCOMPARE(sizeOf("first.glb"), "4 6 4");
        QCOMPARE(sizeOf("second.glb"), "4 10 4");
        QCOMPARE(sizeOf("third.glb"), "4 10 4");
        QVERIFY(printed_.contains("still selected: 0"));
    }

    void usdOpensOrTheLackOfItIsNamed() {
        folder_.write(
            "card.USDA",
            "#usda 1.0\n(\n upAxis = \"Z\"\n metersPerUnit = 1\n)\ndef Mesh \"card\" {\n int[] faceVertexCounts = [3]\n"
            " int[] faceVertexIndices = [0, 1, 2]\n point3f[] points = [(0, 0, 0), (2, 0, 0), (0, 1, 3)]\n}\n");
        QString size;
        const QString error = errorFrom([&] { size = sizeOf("card.USDA"); });
        qInfo("%s", qPrintable(size + error));
        QVERIFY(size == "2 3 1" || (error.contains("card.USDA") && error.contains("built without USD")));
    }

    void aFailureNamesTheFileAndTheCause() {
        folder_.write("cut.blend", "BLENDER-v304");
        QVERIFY(errorFrom([&] { opened("cut.blend"); }).contains("cut.blend: Blender could not read it"));
        QVERIFY(!loadModel(toUtf8(folder_.path("later.blend")), [](float) { return false; }));
        qputenv("INKFROST_BLENDER", "no-such-blender");
        QVERIFY(errorFrom([&] {
                    opened("later.blend");
                }).contains("later.blend: it opens through Blender, which was not found"));
    }
};

QTEST_GUILESS_MAIN(BlenderTest)
#include "BlenderTest.moc"
