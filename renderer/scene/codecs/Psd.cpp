// Photoshop's PSD and PSB, by the flattened picture at their end.
#include <algorithm>

#include "renderer/scene/codecs/Decoders.h"
#include "renderer/support/ByteReader.h"

namespace inkfrost {
namespace {

enum PsdMode { kPsdBitmap, kPsdGrey, kPsdIndexed, kPsdRgb, kPsdCmyk, kPsdMultichannel = 7, kPsdDuotone, kPsdLab };

void checkPsdMode(int mode, int depth) {
    static constexpr std::pair<int, const char*> kOthers[]{{kPsdBitmap, "a Bitmap"},
                                                           {kPsdCmyk, "a CMYK"},
                                                           {kPsdMultichannel, "a Multichannel"},
                                                           {kPsdDuotone, "a Duotone"},
                                                           {kPsdLab, "a Lab"}};
    for (const auto& [other, name] : kOthers)
        if (mode == other) refuseImageKind(name + std::string(" PSD"), "convert it with Image > Mode > RGB Color");
    if (mode > kPsdRgb || (depth != 8 && (mode == kPsdIndexed || (depth != 16 && depth != 32))))
        refuseDamagedImage("its colour mode is unknown");
}

struct PsdResources {
    bool hasFlattenedPicture = true;
    int clearIndex = -1;
};

PsdResources readPsdResources(ByteReader section) {
    constexpr int kTransparencyIndex = 1047, kVersionInfo = 1057;
    PsdResources resources;
    while (section.left() >= 12) {
        section.bytes(4);
        const int id = section.u16();
        // The name with its length, and the data, are each padded to an even size.
        section.bytes(section.u8() | 1);
        ByteReader data(section.bytes(section.u32()));
        section.bytes(std::min(data.left() % 2, section.left()));
        if (id == kTransparencyIndex) resources.clearIndex = data.u16();
        if (id == kVersionInfo) resources.hasFlattenedPicture = data.bytes(5).back() != 0;
    }
    return resources;
}

struct PsdLayers {
    bool any = false;
    /// Whether the first channel after the colours is the picture's alpha. Otherwise it is a saved mask.
    bool transparent = false;
};

PsdLayers readPsdLayers(ByteReader section, std::size_t lengthSize) {
    PsdLayers layers;
    const auto readCount = [&](std::string_view list) {
        const int count = list.size() < 2 ? 0 : static_cast<std::int16_t>(ByteReader(list).u16());
        layers.any |= count != 0;
        layers.transparent |= count < 0;
    };
    if (section.left() < lengthSize) return layers;
    readCount(section.bytes(section.number(lengthSize)));
    if (layers.any) return layers;
    // 16-bit and 32-bit files keep their layers in a tagged block. Writers pad these in different ways.
    const std::string_view blocks = section.bytes(section.left());
    for (const char* tag : {"8BIMLr16", "8B64Lr16", "8BIMLr32", "8B64Lr32"})
        if (const std::size_t at = blocks.find(tag); at != blocks.npos && !layers.any)
            readCount(blocks.substr(std::min(at + 8 + lengthSize, blocks.size())));
    return layers;
}

void unpackBits(ByteReader packed, std::string& row) {
    for (auto to = row.begin(); to != row.end();) {
        const int code = packed.u8();
        const int count = code < 128 ? code + 1 : code > 128 ? 257 - code : 0;
        if (count > row.end() - to) refuseDamagedImage("a run passes the end of its row");
        if (code < 128) std::ranges::copy(packed.bytes(count), to);
        if (code > 128) std::fill_n(to, count, packed.u8());
        to += count;
    }
}

float psdSample(const char* bytes, int depth) {
    const auto byte = [bytes](int index) -> std::uint32_t { return static_cast<std::uint8_t>(bytes[index]); };
    if (depth == 8) return byte(0) / 255.F;
    if (depth == 16) return (byte(0) << 8 | byte(1)) / 65535.F;
    return std::bit_cast<float>(byte(0) << 24 | byte(1) << 16 | byte(2) << 8 | byte(3));
}

/// The stored bytes of each row of each channel in turn. `countSize` is 0 if they are not packed.
std::vector<std::string_view> findPsdRows(ByteReader& file, std::size_t count, std::size_t rowSize, int countSize) {
    ByteReader counts(file.bytes(count * countSize));
    std::vector<std::string_view> rows;
    while (rows.size() < count) {
        const std::size_t size = countSize == 0 ? rowSize : counts.number(countSize);
        if (size > file.left()) refuseCutOffImage();
        if (size < rowSize / 64) refuseDamagedImage("a row is too short");
        rows.push_back(file.bytes(size));
    }
    return rows;
}

/// Photoshop blends a see-through picture onto white, and other programs do not. Only theirs can be darker than that.
bool isBlendedOnWhite(const Canvas& canvas, const Canvas::RowReader& readRow) {
    std::vector<glm::vec4> row(canvas.width(), glm::vec4(1));
    const auto isTooDark = [](glm::vec4 pixel) { return std::min({pixel.r, pixel.g, pixel.b}) < 0.98F - pixel.a; };
    for (int y = 0; y < canvas.height(); ++y) {
        readRow(y, row);
        if (std::ranges::any_of(row, isTooDark)) return false;
    }
    return true;
}

} // namespace

void decodePsd(std::string_view bytes, Canvas& canvas) {
    constexpr int kMostChannels = 56, kRaw = 0, kPackBits = 1;
    ByteReader file(bytes.substr(4));
    const bool isPsb = file.u16() == 2;
    file.bytes(6);
    const int channels = file.u16();
    const std::uint32_t height = file.u32(), width = file.u32();
    const int depth = file.u16(), mode = file.u16();
    if (!canvas.setSize(width, height)) return;
    checkPsdMode(mode, depth);
    const int colors = mode == kPsdRgb ? 3 : 1;
    if (channels < colors || channels > kMostChannels) refuseDamagedImage("its count of channels is wrong");
    const std::string_view palette = file.bytes(file.u32());
    if (mode == kPsdIndexed && palette.size() < 768) refuseDamagedImage("it has no palette");
    const PsdResources resources = readPsdResources(ByteReader(file.bytes(file.u32())));
    const std::size_t lengthSize = isPsb ? 8 : 4;
    const PsdLayers layers = readPsdLayers(ByteReader(file.bytes(file.number(lengthSize))), lengthSize);
    if (layers.any && !resources.hasFlattenedPicture)
        refuseImageKind("a PSD with no flattened picture", "save it with Maximize Compatibility");
    const int compression = file.u16();
    if (compression > kPackBits) refuseImageKind("a PSD whose flattened picture is ZIP-compressed");

    std::string unpacked(std::size_t{width} * depth / 8, '\0');
    const int countSize = compression == kRaw ? 0 : isPsb ? 4 : 2;
    const auto rows = findPsdRows(file, std::size_t{height} * channels, unpacked.size(), countSize);
    const int used = layers.transparent && channels > colors ? colors + 1 : colors;
    const auto readRow = [&](int y, std::span<glm::vec4> row) {
        for (int channel = 0; channel < used; ++channel) {
            const std::string_view stored = rows[channel * height + y];
            if (compression == kPackBits) unpackBits(ByteReader(stored), unpacked);
            const char* from = compression == kPackBits ? unpacked.data() : stored.data();
            for (glm::vec4& pixel : row) {
                if (mode == kPsdIndexed && channel == 0) {
                    const int index = static_cast<std::uint8_t>(*from);
                    for (int color = 0; color < 3; ++color) pixel[color] = psdSample(&palette[256 * color + index], 8);
                    pixel.a = index == resources.clearIndex ? 0 : 1;
                } else {
                    pixel[channel < colors ? channel : 3] = psdSample(from, depth);
                }
                from += depth / 8;
            }
        }
    };
    SampleMeaning meaning{.grey = mode == kPsdGrey, .linear = depth == 32};
    if (used > colors && isBlendedOnWhite(canvas, readRow)) meaning.alpha = SampleMeaning::Alpha::OnWhite;
    canvas.paint(meaning, readRow);
}

} // namespace inkfrost
