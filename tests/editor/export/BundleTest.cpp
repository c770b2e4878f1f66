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
};

QTEST_GUILESS_MAIN(BundleTest)
#include "BundleTest.moc"
