#include "renderer/import/program/Completeness.h"

#include <algorithm>
#include <charconv>
#include <map>

#include "renderer/import/Bytes.h"
#include "renderer/scene/MeshTopology.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

/// Empty at the end of the text.
std::string_view takeWord(std::string_view& text) {
    const auto isSpace = [](char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); };
    const auto first = std::find_if_not(text.begin(), text.end(), isSpace);
    const auto last = std::find_if(first, text.end(), isSpace);
    text = {last, text.end()};
    return {first, last};
}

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

void checkPly(std::string_view bytes) {
    if (lowerCase(bytes.substr(0, 3)) != "ply") throw Error("it is not a PLY file");
    std::string_view format;
    std::vector<PlyElement> elements;
    std::uint64_t faces = 0;
    for (std::string_view keyword; keyword != "end_header";) {
        const std::size_t end = bytes.find('\n');
        if (end == std::string_view::npos) throw Error(kModelCutOff);
        std::string_view line = bytes.substr(0, end);
        bytes.remove_prefix(end + 1);
        keyword = takeWord(line);
        const std::string_view word = takeWord(line);
        if (keyword == "format") {
            format = word;
        } else if (keyword == "element") {
            elements.push_back({wholeNumber(takeWord(line))});
            if (word == "face" || word == "tristrips") faces += elements.back().count;
        } else if (keyword == "property" && !elements.empty()) {
            const std::size_t lengthSize = word == "list" ? plyTypeSize(takeWord(line)) : 0;
            elements.back().properties.push_back({lengthSize, plyTypeSize(word == "list" ? takeWord(line) : word)});
        }
    }
    if (faces == 0) throw Error("it has no triangles");
    checkTriangleCount(faces);
    const bool text = format == "ascii", highByteFirst = format == "binary_big_endian";
    for (const PlyElement& element : elements) {
        if (element.properties.empty() && element.count > 0) throw Error("its header has an element with no data");
        for (std::uint64_t item = 0; item < element.count; ++item)
            for (const PlyProperty& property : element.properties)
                text ? skipPlyText(bytes, property) : skipPlyBinary(bytes, property, highByteFirst);
    }
}

void checkStl(std::string_view bytes) {
    constexpr std::size_t kCountAt = 80, kHeaderSize = 84, kFacetSize = 50;
    // Some binary files start with "solid" too, but any count that we accept holds a byte that text does not.
    const bool text = trimmed(bytes.substr(0, kCountAt)).starts_with("solid") &&
                      (bytes.size() < kHeaderSize || bytes[kHeaderSize - 1] >= '\t');
    if (text) {
        const std::size_t end = bytes.rfind("endsolid");
        if (end == std::string_view::npos || bytes.find("facet normal", end) != std::string_view::npos)
            throw Error(kModelCutOff);
        return;
    }
    if (bytes.size() < kHeaderSize) throw Error("it is not an STL file, or is cut off");
    const std::uint64_t count = littleEndian(bytes.substr(kCountAt), 4);
    checkTriangleCount(count);
    if (bytes.size() < kHeaderSize + count * kFacetSize) throw Error(kModelCutOff);
}

/// OBJ has no end mark, so only a last line that is unfinished shows a cut.
void checkObj(std::string_view bytes, std::vector<std::string>& notices) {
    std::string_view line = bytes.substr(bytes.find_last_of("\r\n") + 1);
    const std::string_view keyword = takeWord(line);
    if (keyword == "v" || keyword == "vt" || keyword == "vn") throw Error(kModelCutOff);
    if (keyword != "f") return;
    std::vector<std::string_view> corners;
    for (std::string_view word; !(word = takeWord(line)).empty() && word[0] != '#';) corners.push_back(word);
    if (corners.size() < 3 || std::ranges::count(corners.front(), '/') != std::ranges::count(corners.back(), '/') ||
        (corners.back().ends_with('/') && !corners.front().ends_with('/')))
        throw Error(kModelCutOff);
    notices.emplace_back("its last line has no line break, so the file may be cut off");
}

} // namespace

void checkComplete(std::string_view bytes, std::string_view extension, std::vector<std::string>& notices) {
    if (trimmed(bytes).empty()) throw Error("it is empty");
    if (extension == ".ply") checkPly(bytes);
    if (extension == ".stl") checkStl(bytes);
    if (extension == ".obj") checkObj(bytes, notices);
    if (bytes.starts_with("glTF\x02") && (bytes.size() < 12 || littleEndian(bytes.substr(8), 4) > bytes.size()))
        throw Error(kModelCutOff);
}

} // namespace inkfrost
