#include "renderer/import/program/Completeness.h"

#include "renderer/import/Bytes.h"
#include "renderer/import/gltf/Gltf.h"
#include "renderer/import/program/Ply.h"
#include "renderer/import/program/Stl.h"
#include "renderer/support/Text.h"

namespace inkfrost {

std::uint64_t declaredTriangles(std::string_view start, std::string_view extension) {
    try {
        if (extension == ".ply") return declaredPlyFaces(start);
        if (extension == ".stl") return declaredStlFaces(start);
        return start.starts_with("glTF") ? declaredGlbTriangles(start) : 0;
    } catch (const std::exception&) {
        // What is wrong with it is told when the whole file is read.
        return 0;
    }
}

void checkComplete(std::string_view bytes, std::string_view extension) {
    if (trimmed(bytes).empty()) throw Error("it is empty");
    if (extension == ".ply") checkPly(bytes);
    if (extension == ".stl") checkStl(bytes);
    // These state their length near their start.
    const std::size_t lengthAt = bytes.starts_with("glTF") ? 8 : extension == ".3ds" && bytes.starts_with("MM") ? 2 : 0;
    if (lengthAt > 0 && (bytes.size() < lengthAt + 4 || littleEndian(bytes.substr(lengthAt), 4) > bytes.size()))
        throw Error(kModelCutOff);
}

} // namespace inkfrost
