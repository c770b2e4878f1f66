// Whatever the glTF reader accepts must flatten to a mesh that can be prepared or refused.
#include "renderer/import/gltf/Gltf.h"
#include "renderer/scene/Flatten.h"
#include "tests/fuzz/model/RequireDrawable.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace inkfrost;
    static const std::string kBuffer = [] {
        const std::vector<float> numbers{0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0, 0, 0.5F, 1, 2};
        return std::string(reinterpret_cast<const char*>(numbers.data()), 64) + std::string("\0\1\2\0", 4);
    }();
    try {
        ImportedModel model;
        if (!readGltf(
                {data, size}, [](const std::string&) { return &kBuffer; }, model))
            return 0;
        checkModel(model.model);
        // Larger models take the same paths, slowly.
        if (drawnTriangles(model.model) < 1000) testing::requireDrawable(flattened(model.model, model.deforms));
    } catch (const Error&) {
    }
    return 0;
}
