#include "renderer/import/program/Ply.h"

#include <inkfrost/Basics.h>

#include <algorithm>
#include <charconv>
#include <cstring>
#include <map>

#include "renderer/import/Bytes.h"
#include "renderer/import/Slots.h"
#include "renderer/import/program/Words.h"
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
    /// 0 to 2 for a coordinate that is a float or a double, and otherwise -1.
    int axis = -1;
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
            const std::string_view type = word == "list" ? takeWord(line) : word, name = takeWord(line);
            const bool coordinate = (name == "x" || name == "y" || name == "z") && lengthSize == 0 &&
                                    (type.starts_with("float") || type == "double");
            header.elements.back().properties.push_back(
                {lengthSize, plyTypeSize(type), coordinate ? name[0] - 'x' : -1});
        }
    }
    return header;
}

/// Calls `visit` with each property of each item of the body, and its bytes.
template <typename Visit>
void walkPlyBody(const PlyHeader& header, std::string_view body, const Visit& visit) {
    const bool text = header.format == "ascii", highByteFirst = header.format == "binary_big_endian";
    for (const PlyElement& element : header.elements) {
        if (element.properties.empty() && element.count > 0) throw Error("its header has an element with no data");
        for (std::uint64_t item = 0; item < element.count; ++item) {
            for (const PlyProperty& property : element.properties) {
                const std::string_view before = body;
                text ? skipPlyText(body, property) : skipPlyBinary(body, property, highByteFirst);
                visit(property, before.substr(0, before.size() - body.size()));
            }
        }
    }
}

template <typename Stored>
std::string movedBinaryNumber(std::string bytes, double origin, bool highByteFirst) {
    Stored value = 0;
    if (highByteFirst) std::ranges::reverse(bytes);
    std::memcpy(&value, bytes.data(), sizeof value);
    value = static_cast<Stored>(value - origin);
    std::memcpy(bytes.data(), &value, sizeof value);
    if (highByteFirst) std::ranges::reverse(bytes);
    return bytes;
}

} // namespace

std::uint64_t declaredPlyFaces(std::string_view start) {
    return takePlyHeader(start).faces;
}

void checkPly(std::string_view bytes) {
    const PlyHeader header = takePlyHeader(bytes);
    if (header.faces == 0) throw Error(kOnlyPointsAndLines);
    walkPlyBody(header, bytes, [](const PlyProperty&, std::string_view) {});
}

std::string movedPly(std::string_view bytes, glm::dvec3 origin) {
    std::string_view body = bytes;
    const PlyHeader header = takePlyHeader(body);
    const bool text = header.format == "ascii", highByteFirst = header.format == "binary_big_endian";
    std::string moved(bytes.substr(0, bytes.size() - body.size()));
    walkPlyBody(header, body, [&](const PlyProperty& property, std::string_view value) {
        if (property.axis < 0)
            moved += value;
        else if (text)
            moved += takeMovedNumber(value, origin[property.axis]);
        else if (property.valueSize == sizeof(double))
            moved += movedBinaryNumber<double>(std::string(value), origin[property.axis], highByteFirst);
        else
            moved += movedBinaryNumber<float>(std::string(value), origin[property.axis], highByteFirst);
    });
    return text ? moved + '\n' : moved;
}

} // namespace inkfrost
