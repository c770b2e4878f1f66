#include <QTest>

#include "editor/io/ModelLoader.h"
#include "renderer/gl/HeadlessContext.h"
#include "tests/editor/export/FeatureCase.h"
#include "tests/editor/export/FeatureScores.h"

using namespace inkfrost;
using namespace inkfrost::testing;

namespace {

std::vector<Image> drawnFromBundles(const std::vector<ExportedCase>& cases) {
    const HeadlessContext context;
    Renderer renderer;
    std::vector<Image> pictures;
    for (const auto& [request, files] : cases) {
        const ScratchFolder folder;
        unpack(files, folder.path());
        const Stage stage = loadStage(folder.path("stage.json"));
        const LoadedModel model = loadModelAfresh(stage.model.source).value_or(LoadedModel());
        const CaseScene opened{loadMaterial(folder.path("material.json")), *model.mesh, stage};
        pictures.push_back(renderer.picture(sampleOf(opened.request()), request.size));
    }
    return pictures;
}

} // namespace

class BundleTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void drawsEveryFeature() { VERIFY_NO_FAULTS(featureFaults({"bundle", drawnFromBundles})); }

    void keepsAllThatAModelSaysOfItsSurface() {
        CaseScene scene{presetNamed("classic/lambert"), builtInMesh("cube"), caseStage()};
        Mesh& mesh = scene.mesh;
        mesh.colors.resize(mesh.positions.size(), {10, 20, 30});
        for (const glm::vec2 uv : mesh.uvs) mesh.extraUvs.emplace_back(uv.y, uv.x, 0, 0);
        MeshPart& part = mesh.parts.front();
        const auto image = std::make_shared<const Image>(wavyTexture());
        using enum TextureSampler::Wrap;
        part.surface = {AlphaMode::Blend, 0.5F, Sides::Back, false, 0.5F, {3, 1.5F, 0}, -2, true};
        part.baseTexture = part.normalTexture = {image};
        part.opacityTexture = {image, {}, {.sampler = {Clamp, Mirror, TextureSampler::Filter::Nearest}}};
        part.emissionTexture = {image, {}, {1, {1.2F, 1.6F, -0.4F, 0.3F, 0.1F, 0.7F}}};

        const ScratchFolder folder;
        unpack(makeExport(exportTarget("bundle"), scene.request()).value_or(ExportResult()).files, folder.path());
        const auto read = loadModelAfresh(folder.path("model.glb")).value_or(LoadedModel()).mesh;
        const MeshPart& kept = read->parts.front();
        QVERIFY(kept.surface == part.surface);
        QVERIFY(kept.opacityTexture.mapping == part.opacityTexture.mapping);
        QCOMPARE(kept.emissionTexture.mapping.uvSet, 1);
        for (int column = 0; column < 3; ++column)
            QCOMPARE_LT(glm::distance(kept.emissionTexture.mapping.transform[column],
                                      part.emissionTexture.mapping.transform[column]),
                        1e-5F);
        QCOMPARE(read->extraUvs.front().x, read->uvs.front().y);
    }
};

QTEST_GUILESS_MAIN(BundleTest)
#include "BundleTest.moc"
