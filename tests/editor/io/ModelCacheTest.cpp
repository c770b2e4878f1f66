#include "editor/io/ModelCache.h"

#include <QTest>

#include "renderer/support/Files.h"
#include "tests/editor/io/ModelFixtures.h"

namespace inkfrost::testing {
namespace {

std::string cubePack(const std::vector<std::filesystem::path>& sources) {
    ImportedModel model{.model = {.slots = {{}}}, .mesh = builtInMesh("cube"), .slots = {{}}};
    for (const auto& source : sources) model.sources.push_back(stampOf(source));
    std::string pack;
    packModel(model, [&](std::string_view piece) { pack += piece; });
    return pack;
}

std::vector<std::filesystem::path> packsIn(const std::filesystem::path& folder) {
    return {std::filesystem::directory_iterator(folder), {}};
}

} // namespace

class ModelCacheTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void opensALargeModelFromTheCache() {
        const ModelFolder folder;
        std::string obj;
        for (int i = 0; i < 20000; ++i) {
            const std::string x = "v " + std::to_string(i);
            obj.append(x).append(" 0 0\n").append(x).append(" 1 0\n").append(x).append(" 0 1\nf -3 -2 -1\n");
        }
        const auto file = folder.write("fence.obj", obj);
        const auto first = openModelFile(file).mesh;
        // With its size and time unchanged, only the cache can know what the file held.
        const auto time = last_write_time(file);
        last_write_time(folder.write("fence.obj", std::string(obj.size(), '#')), time);
        const auto second = openModelFile(file).mesh;
        QVERIFY(second->positions == first->positions && second->normals == first->normals);
        QVERIFY(second->indices == first->indices && second->radius == first->radius);
    }

    void forgetsWhenASourceChangesOrArrives() {
        const ScratchFolder folder;
        const ModelCache cache(folder.path("packs"), kMegabyte);
        const auto model = folder.write("a.obj", "old");
        for (const char* changed : {"a.obj", "a.mtl"}) {
            cache.keep(model, cubePack({model, folder.path("a.mtl")}));
            QVERIFY(cache.find(model));
            folder.write(changed, "newer");
            QVERIFY(!cache.find(model));
        }
    }

    void ignoresADamagedPack() {
        const ScratchFolder folder;
        const ModelCache cache(folder.path("packs"), kMegabyte);
        const std::string pack = cubePack({});
        for (std::size_t size = 0; size < pack.size(); size += 37) {
            cache.keep("a.obj", pack.substr(0, size));
            QVERIFY(!cache.find("a.obj"));
        }
    }

    void dropsWhatWasUsedLongestAgo() {
        const ScratchFolder folder;
        const std::string pack = cubePack({});
        const ModelCache cache(folder.path("packs"), 2 * pack.size());
        cache.keep("used.obj", pack);
        cache.keep("idle.obj", pack);
        for (const auto& file : packsIn(folder.path("packs")))
            last_write_time(file, last_write_time(file) - std::chrono::hours(1));
        QVERIFY(cache.find("used.obj"));
        cache.keep("new.obj", pack);
        QCOMPARE(packsIn(folder.path("packs")).size(), 2);
        QVERIFY(cache.find("used.obj") && cache.find("new.obj") && !cache.find("idle.obj"));
    }
};

} // namespace inkfrost::testing

QTEST_GUILESS_MAIN(inkfrost::testing::ModelCacheTest)
#include "ModelCacheTest.moc"
