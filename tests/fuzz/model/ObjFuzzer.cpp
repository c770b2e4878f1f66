// The text serves as the OBJ and as its MTL. Whatever is accepted must be a mesh that can be prepared or refused.
#include <sstream>

#include "renderer/import/ImportedModel.h"
#include "renderer/import/program/Mtl.h"
#include "tests/fuzz/model/RequireDrawable.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace inkfrost;
    const std::string text(data, size);
    try {
        ImportedModel model;
        addObjMaterials(
            readObjFaces(std::make_unique<std::istringstream>(text), [](float) {}),
            [&](const std::string&) { return &text; }, "a.mtl", model);
        testing::requireDrawable(std::move(model.mesh));
    } catch (const Error&) {
    }
    return 0;
}
