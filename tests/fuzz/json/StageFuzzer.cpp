// The stage parser must throw Error, or give a stage that saves and reads back unchanged, with a usable camera.
#include <inkfrost/Stage.h>

#include <cmath>

#include "tests/fuzz/Require.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace inkfrost;
    using testing::require;
    // Elsewhere, a path that names a folder above would gain a final slash, which does no harm.
    const std::filesystem::path folder = "/";
    Stage stage;
    try {
        stage = parseStage({data, size}, folder);
    } catch (const Error&) {
        return 0;
    }
    const Stage reread = parseStage(toJson(stage, folder), folder);
    require(toJson(reread, folder) == toJson(stage, folder), "open then save changes no byte");
    require(reread.camera == stage.camera && reread.model.source == stage.model.source &&
                reread.model.materials == stage.model.materials &&
                reread.model.sharedMaterial == stage.model.sharedMaterial,
            "a saved stage shows the same");

    const ViewMatrices matrices = viewMatrices(stage.camera, 1.5F, {0, 0, 0}, 1);
    for (const glm::mat4& matrix : {matrices.view, matrices.projection})
        for (int i = 0; i < 16; ++i) require(std::isfinite(matrix[i / 4][i % 4]), "the camera's matrices are finite");
    return 0;
}
