// DirectDraw Surface files, by their finest mipmap.
#include <algorithm>
#include <variant>

#include "renderer/scene/codecs/BlockCompression.h"
#include "renderer/scene/codecs/Decoders.h"
#include "renderer/support/ByteReader.h"

namespace inkfrost {
namespace {

/// Uncompressed pixels of `size` bytes. With neither green nor blue they are grey.
struct DdsMasks {
    std::size_t size = 0;
    std::array<std::uint64_t, 4> rgba{};
};

using DdsFormat = std::variant<BlockFormat, DdsMasks>;

constexpr DdsMasks kDdsRgba16{8, {0xffff, 0xffff0000, 0xffff00000000, 0xffff000000000000}};

[[noreturn]] void refuseDdsFormat(const std::string& format) {
    refuseImageKind("a DDS texture in " + format, "save it as BC7, or as a PNG or EXR");
}

DdsFormat formatOfDxgi(std::uint32_t number) {
    using enum BlockFormat;
    struct Range {
        std::uint32_t first, last;
        DdsFormat format;
    };
    // A range is the typeless, plain and sRGB names of the same bytes.
    static constexpr Range kKnown[]{{70, 72, Bc1},
                                    {73, 75, Bc2},
                                    {76, 78, Bc3},
                                    {79, 80, Bc4},
                                    {81, 81, Bc4Signed},
                                    {82, 83, Bc5},
                                    {84, 84, Bc5Signed},
                                    {97, 99, Bc7},
                                    {11, 11, kDdsRgba16},
                                    {23, 24, DdsMasks{4, {0x3ff, 0xffc00, 0x3ff00000, 0xc0000000}}},
                                    {27, 29, DdsMasks{4, {0xff, 0xff00, 0xff0000, 0xff000000}}},
                                    {35, 35, DdsMasks{4, {0xffff, 0xffff0000}}},
                                    {48, 49, DdsMasks{2, {0xff, 0xff00}}},
                                    {56, 56, DdsMasks{2, {0xffff}}},
                                    {60, 61, DdsMasks{1, {0xff}}},
                                    {65, 65, DdsMasks{1, {0, 0, 0, 0xff}}},
                                    {85, 85, DdsMasks{2, {0xf800, 0x7e0, 0x1f}}},
                                    {86, 86, DdsMasks{2, {0x7c00, 0x3e0, 0x1f, 0x8000}}},
                                    {87, 87, DdsMasks{4, {0xff0000, 0xff00, 0xff, 0xff000000}}},
                                    {88, 88, DdsMasks{4, {0xff0000, 0xff00, 0xff}}},
                                    {90, 91, DdsMasks{4, {0xff0000, 0xff00, 0xff, 0xff000000}}},
                                    {92, 93, DdsMasks{4, {0xff0000, 0xff00, 0xff}}},
                                    {115, 115, DdsMasks{2, {0xf00, 0xf0, 0xf, 0xf000}}}};
    for (const Range& range : kKnown)
        if (number >= range.first && number <= range.last) return range.format;
    if (number >= 94 && number <= 96) refuseDdsFormat("BC6H");
    for (const std::uint32_t floating : {2, 6, 10, 16, 26, 34, 41, 54})
        if (number == floating) refuseDdsFormat("floating point");
    refuseDdsFormat("DXGI format " + std::to_string(number));
}

DdsFormat formatOfCode(std::string_view code) {
    using enum BlockFormat;
    static constexpr std::pair<std::string_view, BlockFormat> kKnown[]{
        {"DXT1", Bc1}, {"DXT2", Bc2},       {"DXT3", Bc2}, {"DXT4", Bc3}, {"DXT5", Bc3},      {"ATI1", Bc4},
        {"BC4U", Bc4}, {"BC4S", Bc4Signed}, {"ATI2", Bc5}, {"BC5U", Bc5}, {"BC5S", Bc5Signed}};
    for (const auto& [name, format] : kKnown)
        if (code == name) return format;
    // Direct3D 9 puts some formats' numbers here.
    const std::uint32_t number = ByteReader(code, std::endian::little).u32();
    if (number == 36) return kDdsRgba16;
    if (number >= 111 && number <= 116) refuseDdsFormat("floating point");
    const bool isWord = std::ranges::all_of(code, [](char letter) { return letter >= ' ' && letter <= '~'; });
    refuseDdsFormat("the format " + (isWord ? std::string(code) : std::to_string(number)));
}

struct DdsLayout {
    DdsFormat format;
    bool premultiplied = false;
};

/// Reads the header from its pixel format to its end.
DdsLayout readDdsLayout(ByteReader& file) {
    constexpr std::uint32_t kAnyAlpha = 0x3, kHasCode = 0x4, kRgb = 0x40, kLuminance = 0x20000;
    constexpr std::uint32_t kCubeOrVolume = 0x200200, kDxgiVolume = 4, kDxgiCube = 0x4, kDxgiPremultiplied = 2;
    const auto checkIsFlat = [](bool flat) {
        if (!flat) refuseImageKind("a DDS cube map, volume or array", "save one face or slice of it");
    };
    file.u32();
    const std::uint32_t flags = file.u32();
    const std::string_view code = file.bytes(4);
    DdsMasks masks{file.u32() / 8, {file.u32(), file.u32(), file.u32(), file.u32()}};
    file.u32();
    checkIsFlat((file.u32() & kCubeOrVolume) == 0);
    file.bytes(12);
    if ((flags & kHasCode) == 0) {
        if ((flags & (kRgb | kLuminance | kAnyAlpha)) == 0) refuseDdsFormat("a signed or YUV format");
        if (masks.size < 1 || masks.size > 4) refuseDamagedImage("its pixels have no usual size");
        if ((flags & kAnyAlpha) == 0) masks.rgba[3] = 0;
        if ((flags & kLuminance) != 0) masks.rgba[1] = masks.rgba[2] = 0;
        return {masks};
    }
    if (code != "DX10") return {formatOfCode(code), code == "DXT2" || code == "DXT4"};
    const std::uint32_t format = file.u32(), dimension = file.u32(), kind = file.u32(), layers = file.u32();
    checkIsFlat(dimension != kDxgiVolume && (kind & kDxgiCube) == 0 && layers <= 1);
    return {formatOfDxgi(format), (file.u32() & 7) == kDxgiPremultiplied};
}

std::size_t ddsLevelSize(const DdsFormat& format, std::size_t width, std::size_t height) {
    if (const auto* masks = std::get_if<DdsMasks>(&format)) return width * height * masks->size;
    return (width + 3) / 4 * ((height + 3) / 4) * blockSize(std::get<BlockFormat>(format));
}

void paintDdsMasks(const DdsMasks& masks, std::string_view level, SampleMeaning meaning, Canvas& canvas) {
    meaning.grey = (masks.rgba[1] | masks.rgba[2]) == 0;
    canvas.paint(meaning, [&](int y, std::span<glm::vec4> row) {
        ByteReader pixels(level.substr(y * row.size() * masks.size), std::endian::little);
        for (glm::vec4& pixel : row) {
            const std::uint64_t packed = pixels.number(masks.size);
            for (int channel = 0; channel < 4; ++channel)
                if (const std::uint64_t mask = masks.rgba[channel]; mask != 0)
                    pixel[channel] = static_cast<float>(packed & mask) / static_cast<float>(mask);
        }
    });
}

void paintDdsBlocks(BlockFormat format, std::string_view level, const SampleMeaning& meaning, Canvas& canvas) {
    std::vector<BlockPixels> blocks((canvas.width() + 3) / 4);
    const std::size_t size = blockSize(format);
    int band = -1;
    canvas.paint(meaning, [&](int y, std::span<glm::vec4> row) {
        if (std::exchange(band, y / 4) != y / 4)
            for (std::size_t i = 0; i < blocks.size(); ++i)
                blocks[i] = decodeBlock(format, level.substr((band * blocks.size() + i) * size, size));
        for (std::size_t x = 0; x < row.size(); ++x) row[x] = toVector(blocks[x / 4][y % 4 * 4 + x % 4]);
    });
}

} // namespace

void decodeDds(std::string_view bytes, Canvas& canvas) {
    constexpr std::uint32_t kHasMipmaps = 0x20000;
    ByteReader file(bytes, std::endian::little);
    file.bytes(8);
    const std::uint32_t flags = file.u32(), height = file.u32(), width = file.u32();
    if (!canvas.setSize(width, height)) return;
    file.bytes(8);
    const std::uint32_t mipmaps = file.u32();
    file.bytes(44);
    const DdsLayout layout = readDdsLayout(file);

    const std::uint32_t fullChain = std::bit_width(width | height);
    const std::uint32_t levels = (flags & kHasMipmaps) == 0 ? 1 : std::clamp(mipmaps, 1U, fullChain);
    std::size_t total = 0;
    for (std::uint32_t level = 0; level < levels; ++level)
        total += ddsLevelSize(layout.format, std::max(width >> level, 1U), std::max(height >> level, 1U));
    if (total > file.left()) refuseCutOffImage();

    const std::string_view pixels = file.bytes(total);
    SampleMeaning meaning;
    if (layout.premultiplied) meaning.alpha = SampleMeaning::Alpha::Premultiplied;
    if (const auto* masks = std::get_if<DdsMasks>(&layout.format))
        return paintDdsMasks(*masks, pixels, meaning, canvas);
    paintDdsBlocks(std::get<BlockFormat>(layout.format), pixels, meaning, canvas);
}

} // namespace inkfrost
