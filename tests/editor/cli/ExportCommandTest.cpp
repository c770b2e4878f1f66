#include <inkfrost/Material.h>

#include <QtTest>

#include "editor/io/Conversions.h"
#include "renderer/support/Files.h"
#include "tests/editor/cli/RunProgram.h"
#include "tests/support/Paths.h"

using namespace inkfrost;

class ExportCommandTest : public QObject {
    Q_OBJECT

    testing::ScratchFolder folder_;

    testing::ProgramResult run(const QStringList& arguments) const {
        return testing::runInkfrost(folder_.path(), arguments);
    }
    std::string read(std::string_view name) const { return readFile(folder_.path(name), kMegabyte); }

    void paintTexture(std::string_view name, Color corner) const {
        Image image(2, 2, {230, 230, 230});
        image.at(0, 0) = corner;
        folder_.write(name, encodePng(image));
    }

private Q_SLOTS:
    void aBundleDrawsTheSameOnceMovedAndAlone() {
        // Three textures of one name: the material's, a slot's material's, and the model's own.
        paintTexture("work/a/skin.png", {255, 0, 0});
        paintTexture("work/b/Skin.PNG", {0, 255, 0});
        paintTexture("work/skin.png", {0, 0, 255});
        for (const std::string part : {"a", "b"}) {
            Material material = loadMaterial(testing::sourcePath("materials/toon/cel.json"));
            material.set("albedo_map", toUtf8(folder_.path(part == "a" ? "work/a/skin.png" : "work/b/Skin.PNG")));
            folder_.write("work/" + part + ".json", toJson(material, folder_.path("work")));
        }
        folder_.write("work/model.mtl", "newmtl left\nnewmtl right\nnewmtl top\nKd 1 1 1\nmap_Kd skin.png\n");
        folder_.write("work/model.obj",
                      "mtllib model.mtl\nv -1 0 0\nv 0 0 0\nv 1 0 0\nv -.5 1 0\nv .5 1 0\nvt 0 0\nvt 1 0\nvt .3 1\n"
                      "usemtl left\nf 1/1 2/2 4/3\nusemtl right\nf 2/1 3/2 5/3\nusemtl top\nf 2/1 5/2 4/3\n");
        const QStringList scene{"work/a.json",
                                "--mesh",
                                "work/model.obj",
                                "--slot",
                                "right=work/b.json",
                                "--slot",
                                "top=classic/lambert",
                                "--set",
                                "outline_pixels=4",
                                "--stage",
                                "dusk",
                                "--size",
                                "128x128"};
        QCOMPARE(run(QStringList{"render", "-o", "before.png"} + scene).errors, "");
        QCOMPARE(run(QStringList{"export", "--to", "bundle", "-o", "out"} + scene).errors, "");

        remove_all(folder_.path("work"));
        create_directory(folder_.path("far"));
        rename(folder_.path("out"), folder_.path("far/雪 材质"));
        QCOMPARE(run({"check", "far/雪 材质/material.json"}).status, 0);
        QCOMPARE(run({"render", "far/雪 材质/material.json", "--stage", "far/雪 材质/stage.json", "--size", "128x128",
                      "-o", "after.png"})
                     .errors,
                 "");
        QVERIFY(loadImage(folder_.path("after.png")) == loadImage(folder_.path("before.png")));
        // The folder is still known as an export's.
        QCOMPARE(run({"export", "toon/manga", "--to", "bundle", "-o", "far/雪 材质"}).status, 0);
    }

    void filesInTheWayNeedForce() {
        const QStringList command{"export", "toon/cel", "--to", "threejs", "--mesh", "cube", "-o", "site"};
        folder_.write("site/index.html", "mine");
        const testing::ProgramResult refused = run(command);
        QCOMPARE(refused.status, 1);
        QVERIFY(refused.errors.contains("index.html (not written by Inkfrost)"));
        QCOMPARE(QDir(pathText(folder_.path("site"))).entryList(QDir::Files | QDir::Hidden), {"index.html"});

        QCOMPARE(run(command + QStringList{"--force"}).status, 0);
        const std::string module = read("site/cel.js");
        QCOMPARE(run(command + QStringList{"--set", "outline_pixels=7"}).status, 0);
        QVERIFY(read("site/cel.js") != module);
        folder_.write("site/cel.js", "tuned");
        QVERIFY(run(command).errors.contains("cel.js (changed since it was exported)"));
        QCOMPARE(read("site/cel.js"), "tuned");
    }

    void aDryRunReportsAndWritesNothing() {
        const testing::ProgramResult result =
            run({"export", "classic/snow", "--set", "tessellate=true", "--to", "ThreeJS", "-o", "dry", "--dry-run"});
        QCOMPARE(result.status, 0);
        QVERIFY2(result.output.contains(QRegularExpression(R"(^dropped +Tessellation \(node)")),
                 qPrintable(result.output));
        QVERIFY(!exists(folder_.path("dry")));
    }

    void faultsGiveTheirStatusAndWriteNothing() {
        const testing::ProgramResult unknown = run({"export", "toon/cel", "--to", "flash", "-o", "no"});
        QCOMPARE(unknown.status, 2);
        QVERIFY(unknown.errors.contains("threejs"));
        QCOMPARE(run({"export", "toon/cel", "-o", "no"}).status, 2);
        QCOMPARE(run({"export", "absent.json", "--to", "bundle", "-o", "no"}).status, 1);
        QVERIFY(!exists(folder_.path("no")));
        folder_.write("file", "mine");
        QCOMPARE(run({"export", "toon/cel", "--to", "bundle", "-o", "file"}).status, 1);
        QCOMPARE(read("file"), "mine");
    }
};

QTEST_GUILESS_MAIN(ExportCommandTest)
#include "ExportCommandTest.moc"
