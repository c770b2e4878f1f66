#include "editor/export/GlbChunks.h"

#include <QtEndian>
#include "editor/export/Report.h"
#include "renderer/support/ByteReader.h"

namespace inkfrost {
namespace {

constexpr std::string_view kBinaryChunk{"BIN\0", 4};

std::string glbWord(std::size_t number) {
    if (number > std::numeric_limits<quint32>::max())
        throw Error(ExportText::tr("the model passes GLB's limit of 4 GB"));
    std::string bytes(4, '\0');
    qToLittleEndian(static_cast<quint32>(number), bytes.data());
    return bytes;
}

std::string glbChunk(std::string_view type, std::string bytes, char padding) {
    bytes.resize((bytes.size() + 3) / 4 * 4, padding);
    return glbWord(bytes.size()).append(type).append(bytes);
}

} // namespace

GlbChunks::GlbChunks(std::string_view file) {
    ByteReader reader(file, std::endian::little);
    if (reader.bytes(4) != "glTF" || reader.u32() != 2) throw Error(ExportText::tr("it is no binary glTF 2 file"));
    reader.u32();
    const std::uint32_t jsonSize = reader.u32();
    reader.bytes(4);
    json = parseJson(reader.bytes(jsonSize));
    if (ByteReader next = reader; next.left() >= 8) {
        const std::uint32_t size = next.u32();
        if (next.bytes(4) == kBinaryChunk) {
            binary = next.bytes(size);
            reader = next;
        }
    }
    rest = reader.bytes(reader.left());
}

std::string GlbChunks::file() const {
    const std::string chunks =
        glbChunk("JSON", json.dump(), ' ') + (binary.empty() ? "" : glbChunk(kBinaryChunk, binary, 0)) + rest;
    return "glTF" + glbWord(2) + glbWord(12 + chunks.size()) + chunks;
}

} // namespace inkfrost
