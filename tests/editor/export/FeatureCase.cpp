#include "tests/editor/export/FeatureCase.h"

#include "renderer/scene/Shapes.h"

namespace inkfrost::testing {

ExportRequest CaseScene::request() const {
    const auto shared = std::make_shared<const Material>(material);
    const SceneObject object{std::make_shared<const Mesh>(mesh), {shared}, modelMatrix(stage.model, mesh)};
    return {shared, Scene{.stage = stage, .objects = {object}, .time = 1.3F}, {kCaseSide, kCaseSide}};
}

Stage caseStage() {
    Stage stage = comparisonStage();
    stage.lights.resize(1);
    stage.camera.fov = glm::degrees(2 * std::atan(1 / glm::length(stage.camera.position)));
    stage.model = {.fit = false, .rotation = {10, 25, -5}, .scale = 1.5F};
    return stage;
}

glm::mat4 pictureToWorld() {
    return glm::mat4(glm::transpose(glm::mat3(viewMatrices(caseStage().camera, 1, {}, 1).view)));
}

Mesh facingCamera(const Mesh& shape) {
    Mesh mesh = transformed(shape, glm::inverse(modelMatrix(caseStage().model, {})) * pictureToWorld());
    prepare(mesh);
    return mesh;
}

Image wavyTexture() {
    Image image(16, 16);
    const auto wave = [](int at) { return 0.55F + 0.25F * onCircle(at / 16.F).y; };
    for (int y = 0; y < image.height; ++y)
        for (int x = 0; x < image.width; ++x) image.at(x, y) = toColor({wave(x), wave(y + 2), 0.8F, wave(x + y)});
    return image;
}

} // namespace inkfrost::testing
