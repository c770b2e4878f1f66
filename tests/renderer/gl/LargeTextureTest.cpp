#include <inkfrost/Renderer.h>

#include <QTest>

#include "renderer/gl/HeadlessContext.h"
#include "tests/support/Paths.h"

namespace inkfrost::testing {

class LargeTextureTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void isScaledDownWithOneNotice() {
        const HeadlessContext context;
        // Wider than any GPU takes.
        const auto wide = std::make_shared<const Image>(65537, 1, Color{200, 100, 50});
        Renderer renderer([&](const std::filesystem::path&) { return std::shared_ptr(wide); });
        Material material = loadMaterial(sourcePath("materials/classic/lambert.json"));
        material.setFromText("albedo_map", "wide.png");
        const Scene scene{
            {.lights = {{.towardLight = {0, 0, 1}}}, .samples = 1},
            {{std::make_shared<const Mesh>(builtInMesh("cube")), {std::make_shared<const Material>(material)}}}};
        for (int frame = 0; frame < 2; ++frame) QCOMPARE(toHex(renderer.picture(scene, {4, 4}).at(2, 2)), "#c86432");
        const std::vector<std::string> notices = renderer.takeNotices();
        QCOMPARE(notices.size(), 1);
        QVERIFY(notices[0].find("wide.png: scaled down to") != std::string::npos);
    }
};

} // namespace inkfrost::testing

QTEST_GUILESS_MAIN(inkfrost::testing::LargeTextureTest)
#include "LargeTextureTest.moc"
