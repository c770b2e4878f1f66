#include "renderer/import/program/Completeness.h"

#include <algorithm>
#include <charconv>
#include <map>

#include "renderer/import/Bytes.h"
#include "renderer/import/program/Words.h"
#include "renderer/support/Json.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

std::uint64_t wholeNumber(std::string_view word) {
    std::uint64_t number = 0;
    if (std::from_chars(word.data(), word.data() + word.size(), number).ec != std::errc())
        throw Error(word.empty() ? kModelCutOff : "it has " + inQuotes(word.substr(0, 20)) + " in place of a count");
    return number;
}

struct PlyProperty {
    /// In bytes. A list's length comes before its values; other properties have none.
    std::size_t lengthSize = 0, valueSize = 0;
};

struct PlyElement {
    std::uint64_t count = 0;
    std::vector<PlyProperty> properties;
};

std::size_t plyTypeSize(std::string_view type) {
    static const std::map<std::string_view, std::size_t> kSizes{
        {"char", 1},  {"uchar", 1},  {"int8", 1},    {"uint8", 1},  {"short", 2}, {"ushort", 2},
        {"int16", 2}, {"uint16", 2}, {"int", 4},     {"uint", 4},   {"int32", 4}, {"uint32", 4},
        {"float", 4}, {"double", 8}, {"float32", 4}, {"float64", 8}};
    const auto found = kSizes.find(type);
    if (found == kSizes.end()) throw Error("its header has the unknown type " + inQuotes(type.substr(0, 20)));
    return found->second;
}

void skipPlyText(std::string_view& body, const PlyProperty& property) {
    for (std::uint64_t left = property.lengthSize > 0 ? wholeNumber(takeWord(body)) : 1; left > 0; --left)
        if (takeWord(body).empty()) throw Error(kModelCutOff);
}

void skipPlyBinary(std::string_view& body, const PlyProperty& property, bool highByteFirst) {
    std::string length(body.substr(0, property.lengthSize));
    if (highByteFirst) std::reverse(length.begin(), length.end());
    const std::uint64_t count = property.lengthSize > 0 ? littleEndian(length, 4) : 1;
    const std::uint64_t size = property.lengthSize + count * property.valueSize;
    if (size > body.size()) throw Error(kModelCutOff);
    body.remove_prefix(size);
}

struct PlyHeader {
    std::string_view format;
    std::vector<PlyElement> elements;
    std::uint64_t faces = 0;
};

/// Takes the header off the bytes.
PlyHeader takePlyHeader(std::string_view& bytes) {
    if (lowerCase(bytes.substr(0, 3)) != "ply") throw Error("it is not a PLY file");
    PlyHeader header;
    for (std::string_view keyword; keyword != "end_header";) {
        const std::size_t end = bytes.find('\n');
        if (end == std::string_view::npos) throw Error(kModelCutOff);
        std::string_view line = bytes.substr(0, end);
        bytes.remove_prefix(end + 1);
        keyword = takeWord(line);
        const std::string_view word = takeWord(line);
        if (keyword == "format") {
            header.format = word;
        } else if (keyword == "element") {
            header.elements.push_back({wholeNumber(takeWord(line))});
            if (word == "face" || word == "tristrips") header.faces += header.elements.back().count;
        } else if (keyword == "property" && !header.elements.empty()) {
            const std::size_t lengthSize = word == "list" ? plyTypeSize(takeWord(line)) : 0;
            header.elements.back().properties.push_back(
                {lengthSize, plyTypeSize(word == "list" ? takeWord(line) : word)});
        }
    }
    return header;
}

void checkPly(std::string_view bytes) {
    const auto [format, elements, faces] = takePlyHeader(bytes);
    if (faces == 0) throw Error("it has no triangles");
    const bool text = format == "ascii", highByteFirst = format == "binary_big_endian";
    for (const PlyElement& element : elements) {
        if (element.properties.empty() && element.count > 0) throw Error("its header has an element with no data");
        for (std::uint64_t item = 0; item < element.count; ++item)
            for (const PlyProperty& property : element.properties)
                text ? skipPlyText(bytes, property) : skipPlyBinary(bytes, property, highByteFirst);
    }
}

constexpr std::size_t kStlCountAt = 80, kStlHeaderSize = 84, kStlFacetSize = 50;

bool isTextStl(std::string_view bytes) {
    // Some binary files start with "solid" too, but any count that we accept holds a byte that text does not.
    return trimmed(bytes.substr(0, kStlCountAt)).starts_with("solid") &&
           (bytes.size() < kStlHeaderSize || bytes[kStlHeaderSize - 1] >= '\t');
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

std::uint64_t gltfTriangles(std::string_view bytes) {
    constexpr std::size_t kJsonSizeAt = 12, kJsonAt = 20;
    constexpr int kTriangleList = 4;
    if (bytes.starts_with("glTF")) bytes = bytes.substr(kJsonAt, littleEndian(bytes.substr(kJsonSizeAt), 4));
    const Json json = parseJson(bytes);
    std::uint64_t corners = 0;
    for (const Json& mesh : json.at("meshes")) {
        for (const Json& primitive : mesh.at("primitives")) {
            const std::size_t accessor = primitive.value("indices", primitive.at("attributes").value("POSITION", 0U));
            if (primitive.value("mode", kTriangleList) == kTriangleList)
                corners += json.at("accessors").at(accessor).value("count", std::uint64_t{0});
        }
    }
    return corners / 3;
}

} // namespace

std::uint64_t declaredTriangles(std::string_view start, std::string_view extension) {
    try {
        if (extension == ".ply") return takePlyHeader(start).faces;
        // A count with so high a byte is text, of a file that is no STL at all.
        if (extension == ".stl")
            return start.at(kStlHeaderSize - 1) < '\t' ? littleEndian(start.substr(kStlCountAt), 4) : 0;
        return extension == ".fbx" || extension == ".dae" ? 0 : gltfTriangles(start);
    } catch (const std::exception&) {
        // What is wrong with it is told when the whole file is read.
        return 0;
    }
}

void checkComplete(std::string_view bytes, std::string_view extension) {
    if (trimmed(bytes).empty()) throw Error("it is empty");
    if (extension == ".ply") checkPly(bytes);
    if (extension == ".stl") checkStl(bytes);
    if (bytes.starts_with("glTF") && (bytes.size() < 12 || littleEndian(bytes.substr(8), 4) > bytes.size()))
        throw Error(kModelCutOff);
}

} // namespace inkfrost
