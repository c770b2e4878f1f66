// What is read of an FBX, a PLY or an STL before assimp has it must end, with a result or an Error.
#include "renderer/import/program/Fbx.h"
#include "renderer/import/program/Ply.h"
#include "renderer/import/program/Stl.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace inkfrost;
    const std::string_view bytes(data, size);
    try {
        if (bytes.starts_with("ply")) {
            declaredPlyFaces(bytes);
            checkPly(bytes);
            movedPly(bytes, {1, 2, 3});
        } else if (bytes.starts_with("solid")) {
            declaredStlFaces(bytes);
            checkStl(bytes);
            movedStl(bytes, {1, 2, 3});
        } else {
            readFbxFacts(bytes);
        }
    } catch (const Error&) {
    }
    return 0;
}
