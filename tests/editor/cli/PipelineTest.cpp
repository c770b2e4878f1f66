#include <inkfrost/Material.h>

#include <QtTest>
#include <future>

#include "editor/export/Manifest.h"
#include "editor/io/Conversions.h"
#include "renderer/support/Files.h"
#include "tests/editor/cli/RunProgram.h"
#include "tests/support/Paths.h"

using namespace inkfrost;

/// Exports many materials, again and again, into one folder.
class PipelineTest : public QObject {
    Q_OBJECT

    std::unique_ptr<testing::ScratchFolder> folder_;

    testing::ProgramResult exported(const QStringList& arguments, const QStringList& launcher = {}) const {
        return testing::runInkfrost(folder_->path(), QStringList{"export", "--to", "godot4", "-o", "out"} + arguments,
                                    launcher);
    }
    QString read(const std::string& name) const {
        return exists(folder_->path(name)) ? toQString(readFile(folder_->path(name), kMegabyte)) : QString();
    }

    void saveCel(const std::string& file, float width, const std::function<void(Material&)>& change = {}) const {
        Material material = loadMaterial(testing::sourcePath("materials/toon/cel.json"));
        material.set("outline_pixels", width);
        if (change) change(material);
        folder_->write(file, toJson(material, folder_->path(file).parent_path()));
    }

    bool hasWidth(const std::string& name, int width) const {
        return read("out/" + name + ".tres").contains(QString("outline_pixels = %1.0").arg(width));
    }

private Q_SLOTS:
    void init() { folder_ = std::make_unique<testing::ScratchFolder>(); }

    void namesakesInAFolderTakeTheirFilesNames() {
        saveCel("looks/Hero.JSON", 3);
        saveCel("looks/雪/villain.json", 5);
        saveCel("looks/雪/hero.json", 6);
        saveCel("looks/prop.json", 7, [](Material& material) { material.name = "Crate"; });
        folder_->write("looks/town.json", R"({"format": "inkfrost-stage", "version": 2})");
        const auto result = exported({"looks"});
        QCOMPARE(result.status, 0);
        QVERIFY(hasWidth("hero", 3) && hasWidth("villain", 5) && hasWidth("雪-hero", 6) && hasWidth("crate", 7));
        QVERIFY(result.errors.contains("villain.json is exported as \"villain\""));
        QCOMPARE(read("out/cel.tres"), "");
    }

    void aLaterNamesakeGivesWay() {
        saveCel("a.json", 3);
        saveCel("b.json", 5);
        for (const char* file : {"a.json", "b.json", "a.json", "b.json"}) QCOMPARE(exported({file}).status, 0);
        QVERIFY(hasWidth("cel", 3) && hasWidth("b", 5));
        QCOMPARE(read("out/a.tres"), "");
        QCOMPARE(exported({"b.json", "--name", "Night Guard"}).errors, "");
        QVERIFY(hasWidth("night-guard", 5));
        QCOMPARE(exported({"a.json", "b.json", "--name", "x"}).status, 2);
    }

    void texturesOfOneNameKeepApart() {
        for (const auto& [name, shade] : {std::pair<std::string, Color>("a", {255, 0, 0}), {"b", {0, 0, 255}}}) {
            const auto texture = folder_->write(name + "/skin.png", encodePng(Image(2, 2, shade)));
            saveCel(name + ".json", 2, [&, title = name](Material& material) {
                material.name = title;
                material.set("albedo_map", toUtf8(texture));
            });
            QCOMPARE(exported({toQString(name + ".json")}).status, 0);
        }
        QCOMPARE(loadImage(folder_->path("out/textures/skin.png")).at(0, 0).r, 255);
        QCOMPARE(loadImage(folder_->path("out/textures/b/skin.png")).at(0, 0).b, 255);
    }

    void exportsWithFixedNamesGetAFolderEach() {
        QCOMPARE(
            testing::runInkfrost(folder_->path(), {"export", "toon/cel", "toon/manga", "--to", "bundle", "-o", "out"})
                .status,
            0);
        QCOMPARE(loadMaterial(folder_->path("out/manga/material.json")).name, "Manga");
        QCOMPARE(loadMaterial(folder_->path("out/cel/material.json")).name, "Cel");
    }

    void pruningDeletesOnlyWhatIsOursUnchangedAndUnused() {
        saveCel("a.json", 3);
        QCOMPARE(exported({"a.json", "toon/manga"}).status, 0);
        folder_->write("out/cel.outline.gdshader", "edited");
        folder_->write("out/notes.txt", "mine");
        saveCel("a.json", 3, [](Material& material) { material.name = "New"; });
        QCOMPARE(exported({"a.json"}).status, 0);
        QVERIFY(hasWidth("cel", 3));

        const auto outside = folder_->write("outside.txt", "kept");
        Manifest manifest(folder_->path("out"));
        manifest.digests["../outside.txt"] = digestOfFile(outside);
        manifest.sources.at("../a.json").files.insert("../outside.txt");
        manifest.save(folder_->path("out"));

        QVERIFY(exported({"a.json", "--prune"}).errors.contains("cel.outline.gdshader"));
        for (const char* gone : {"cel.tres", "cel.gdshader", "textures/cel-ramp.png"})
            QVERIFY2(!exists(folder_->path("out") / gone), gone);
        for (const char* kept : {"cel.outline.gdshader", "notes.txt", "new.tres", "manga.tres",
                                 "addons/inkfrost/stage.gd", "../outside.txt"})
            QVERIFY2(exists(folder_->path("out") / kept), kept);
    }

    void parallelExportsLoseNothing() {
        constexpr int kCount = 6;
        std::vector<std::future<testing::ProgramResult>> runs;
        runs.reserve(kCount);
        for (int i = 0; i < kCount; ++i) saveCel(std::to_string(i) + ".json", static_cast<float>(i));
        for (int i = 0; i < kCount; ++i)
            runs.push_back(std::async(std::launch::async, [this, i] { return exported({QString("%1.json").arg(i)}); }));
        for (auto& run : runs) QCOMPARE(run.get().status, 0);
        const Manifest manifest(folder_->path("out"));
        for (int i = 0; i < kCount; ++i) {
            const std::string name = manifest.sources.at("../" + std::to_string(i) + ".json").name;
            QVERIFY(hasWidth(name, i));
            QCOMPARE(manifest.digests.at(name + ".tres"), digestOfFile(folder_->path("out/" + name + ".tres")));
        }
    }

    void watchingFollowsABaseThroughAFaultySave() {
        saveCel("base.json", 3);
        folder_->write("hero.json",
                       R"({"format": "inkfrost-material", "version": 2, "name": "Hero", "base": "base.json"})");
        QProcess watcher;
        watcher.setWorkingDirectory(pathText(folder_->path()));
        watcher.start(QCoreApplication::applicationDirPath() + "/inkfrost",
                      {"export", "hero.json", "--to", "godot4", "-o", "out", "--watch"});
        QTRY_VERIFY_WITH_TIMEOUT(hasWidth("hero", 3), 60'000);
        folder_->write("base.json", "{");
        QString errors;
        QTRY_VERIFY_WITH_TIMEOUT((errors += watcher.readAllStandardError()).contains("base.json"), 60'000);
        saveCel("base.json", 8);
        QTRY_VERIFY_WITH_TIMEOUT(hasWidth("hero", 8), 60'000);
        watcher.kill();
        watcher.waitForFinished();
    }

    void aMaterialGoesWhereItRemembers() {
        saveCel("looks/a.json", 4, [&](Material& material) {
            material.exports = {{"godot4", folder_->path("out")}, {"threejs", folder_->path("site")}};
        });
        QVERIFY(read("looks/a.json").contains(R"("../out")") && read("looks/a.json").contains(R"("version": 2)"));
        QCOMPARE(testing::runInkfrost(folder_->path(), {"export", "looks"}).status, 0);
        QVERIFY(hasWidth("cel", 4) && !read("site/cel.js").isEmpty());
        folder_->write("b.json", R"({"format": "inkfrost-material", "version": 2, "base": "looks/a.json"})");
        QVERIFY(testing::runInkfrost(folder_->path(), {"export", "b.json"}).errors.contains("remembers no target"));
    }
};

QTEST_GUILESS_MAIN(PipelineTest)
#include "PipelineTest.moc"
