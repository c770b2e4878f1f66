#include <QTest>

#include "tests/renderer/gl/Easel.h"
#include "tests/support/Paths.h"

using namespace inkfrost;
using namespace inkfrost::testing;

// What users stored with version 2. The fixtures are never edited.
class VersionTwoTest : public QObject {
    Q_OBJECT
    std::filesystem::path folder_ = sourcePath("tests/fixtures/version-2");

private Q_SLOTS:
    void aLevelWithVariantsMasksAndGroupsLooksAsItDid() {
        const auto whole = [](const std::filesystem::path& file) {
            auto material = std::make_shared<const Material>(loadMaterial(file));
            if (!validate(*material).empty() || !material->unknown.empty())
                throw Error(file.string() + " is not whole");
            return material;
        };
        Scene scene{.stage = loadStage(folder_ / "stage.json"), .time = 1};
        QVERIFY(scene.stage.unknown.empty());
        const auto snow = whole(folder_ / "deep-winter.json");
        scene.objects.push_back(
            {.mesh = std::make_shared<const Mesh>(builtInMesh("cube")), .materials = {snow}, .visible = false});
        for (const StageModel& model : scene.stage.models)
            scene.objects.push_back(
                placedObject(model, std::make_shared<const Mesh>(builtInMesh(model.source)),
                             {model.materials.empty() ? snow : whole(model.materials.begin()->second)}));
        const HeadlessContext context;
        const Image then = loadImage(folder_ / "stage.png");
        QCOMPARE_LT(differingPixels(then, Renderer().picture(scene, {then.width, then.height}), 3),
                    std::ssize(then.pixels) / 200);
        QCOMPARE(whole(folder_ / "hero.json")->exports.at(0).target, "godot4");
    }
};

QTEST_GUILESS_MAIN(VersionTwoTest)
#include "VersionTwoTest.moc"
