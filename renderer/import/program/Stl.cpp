#include "renderer/import/program/Stl.h"

#include <inkfrost/Basics.h>

#include <cstring>

#include "renderer/import/Bytes.h"
#include "renderer/import/program/Words.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

constexpr std::size_t kStlCountAt = 80, kStlHeaderSize = 84, kStlFacetSize = 50;

bool isTextStl(std::string_view bytes) {
    // Some binary files start with "solid" too, but any count that we accept holds a byte that text does not.
    return trimmed(bytes.substr(0, kStlCountAt)).starts_with("solid") &&
           (bytes.size() < kStlHeaderSize || bytes[kStlHeaderSize - 1] >= '\t');
}

} // namespace

std::uint64_t declaredStlFaces(std::string_view start) {
    // A count with so high a byte is text, of a file that is no STL at all.
    return start.size() >= kStlHeaderSize && start[kStlHeaderSize - 1] < '\t'
               ? littleEndian(start.substr(kStlCountAt), 4)
               : 0;
}

void checkStl(std::string_view bytes) {
    if (isTextStl(bytes)) {
        const std::size_t end = bytes.rfind("endsolid");
        if (end == std::string_view::npos || bytes.find("facet normal", end) != std::string_view::npos)
            throw Error(kModelCutOff);
        return;
    }
    if (bytes.size() < kStlHeaderSize ||
        bytes.size() < kStlHeaderSize + littleEndian(bytes.substr(kStlCountAt), 4) * kStlFacetSize)
        throw Error("it is not an STL file, or is cut off");
}

std::string movedStl(std::string_view bytes, glm::dvec3 origin) {
    if (!isTextStl(bytes)) {
        std::string moved(bytes);
        for (std::size_t facet = kStlHeaderSize; facet + kStlFacetSize <= moved.size(); facet += kStlFacetSize) {
            // The first of its four vectors is the normal.
            for (const std::size_t corner : {1, 2, 3}) {
                glm::vec3 position(0);
                std::memcpy(&position, &moved[facet + corner * sizeof position], sizeof position);
                position = glm::dvec3(position) - origin;
                std::memcpy(&moved[facet + corner * sizeof position], &position, sizeof position);
            }
        }
        return moved;
    }
    std::string moved;
    while (!bytes.empty()) {
        const char* start = bytes.data();
        const bool vertex = takeWord(bytes) == "vertex";
        moved.append(start, bytes.data());
        for (int axis = 0; vertex && axis < 3; ++axis) moved += takeMovedNumber(bytes, origin[axis]);
    }
    return moved;
}

} // namespace inkfrost
