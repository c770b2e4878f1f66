// BC7, also called BPTC. The tables are the format's own.
#include <glm/glm.hpp>

#include "renderer/scene/codecs/BlockCompression.h"

namespace inkfrost {
namespace {

/// All but `subsets` count bits.
struct Bc7Mode {
    int subsets, partition, rotation, indexSwap, color, alpha, lowPerEnd, lowPerSubset, index, secondIndex;
};

constexpr std::array<Bc7Mode, 8> kBc7Modes{{{3, 4, 0, 0, 4, 0, 1, 0, 3, 0},
                                            {2, 6, 0, 0, 6, 0, 0, 1, 3, 0},
                                            {3, 6, 0, 0, 5, 0, 0, 0, 2, 0},
                                            {2, 6, 0, 0, 7, 0, 1, 0, 2, 0},
                                            {1, 0, 2, 1, 5, 6, 0, 0, 2, 3},
                                            {1, 0, 2, 0, 7, 8, 0, 0, 2, 2},
                                            {1, 0, 0, 0, 7, 7, 1, 0, 4, 0},
                                            {2, 6, 0, 0, 5, 5, 1, 0, 2, 0}}};

/// For each partition, the subset of each pixel, in one bit or two. The first pixel is lowest.
constexpr std::array<std::uint16_t, 64> kTwoSubsets{
    0xcccc, 0x8888, 0xeeee, 0xecc8, 0xc880, 0xfeec, 0xfec8, 0xec80, 0xc800, 0xffec, 0xfe80, 0xe800, 0xffe8,
    0xff00, 0xfff0, 0xf000, 0xf710, 0x008e, 0x7100, 0x08ce, 0x008c, 0x7310, 0x3100, 0x8cce, 0x088c, 0x3110,
    0x6666, 0x366c, 0x17e8, 0x0ff0, 0x718e, 0x399c, 0xaaaa, 0xf0f0, 0x5a5a, 0x33cc, 0x3c3c, 0x55aa, 0x9696,
    0xa55a, 0x73ce, 0x13c8, 0x324c, 0x3bdc, 0x6996, 0xc33c, 0x9966, 0x0660, 0x0272, 0x04e4, 0x4e40, 0x2720,
    0xc936, 0x936c, 0x39c6, 0x639c, 0x9336, 0x9cc6, 0x817e, 0xe718, 0xccf0, 0x0fcc, 0x7744, 0xee22};
constexpr std::array<std::uint32_t, 64> kThreeSubsets{
    0xaa685050, 0x6a5a5040, 0x5a5a4200, 0x5450a0a8, 0xa5a50000, 0xa0a05050, 0x5555a0a0, 0x5a5a5050,
    0xaa550000, 0xaa555500, 0xaaaa5500, 0x90909090, 0x94949494, 0xa4a4a4a4, 0xa9a59450, 0x2a0a4250,
    0xa5945040, 0x0a425054, 0xa5a5a500, 0x55a0a0a0, 0xa8a85454, 0x6a6a4040, 0xa4a45000, 0x1a1a0500,
    0x0050a4a4, 0xaaa59090, 0x14696914, 0x69691400, 0xa08585a0, 0xaa821414, 0x50a4a450, 0x6a5a0200,
    0xa9a58000, 0x5090a0a8, 0xa8a09050, 0x24242424, 0x00aa5500, 0x24924924, 0x24499224, 0x50a50a50,
    0x500aa550, 0xaaaa4444, 0x66660000, 0xa5a0a5a0, 0x50a050a0, 0x69286928, 0x44aaaa44, 0x66666600,
    0xaa444444, 0x54a854a8, 0x95809580, 0x96969600, 0xa85454a8, 0x80959580, 0xaa141414, 0x96960000,
    0xaaaa1414, 0xa05050a0, 0xa0a5a5a0, 0x96000000, 0x40804080, 0xa9a8a9a8, 0xaaaaaa44, 0x2a4a5254};

/// For each partition, as a hexadecimal digit, the pixel of a subset whose index is a bit shorter. In the first subset
/// it is pixel 0.
constexpr std::string_view kAnchorOfTwo =
    "ffffffffffffffff"
    "f282288f28228822"
    "ff6828ff28222ff6"
    "6268ff22fffff22f";
constexpr std::string_view kSecondAnchorOfThree =
    "33ff83ff88666533"
    "338f336a588685ff"
    "8f356a8ff3f5ffff"
    "3f55585a5a8dfc33";
constexpr std::string_view kThirdAnchorOfThree =
    "f883ff38fffffff8"
    "f8f3f8f83f6affa8"
    "f3faa89a6f8f3668"
    "f3ffffffffff3ff8";

using Bc7Ends = std::array<glm::ivec4, 6>;

Bc7Ends readBc7Ends(BlockBits& bits, const Bc7Mode& mode) {
    const glm::ivec4 sizes(mode.color, mode.color, mode.color, mode.alpha);
    Bc7Ends ends{};
    for (int channel = 0; channel < 4; ++channel)
        for (int end = 0; end < 2 * mode.subsets; ++end) ends[end][channel] = bits.take(sizes[channel]);
    const int lowSize = mode.lowPerEnd + mode.lowPerSubset;
    for (int end = 0, low = 0; end < 2 * mode.subsets; ++end) {
        if (mode.lowPerEnd != 0 || end % 2 == 0) low = bits.take(lowSize);
        for (int channel = 0; channel < 4; ++channel) {
            int& value = ends[end][channel];
            value = sizes[channel] == 0 ? 255 : widenedToByte(value << lowSize | low, sizes[channel] + lowSize);
        }
    }
    return ends;
}

/// Each pixel's place between its two ends, from 0 to 64. `anchors` has a bit for each pixel.
std::array<int, 16> readBc7Weights(BlockBits& bits, int size, unsigned anchors) {
    const int last = (1 << size) - 1;
    std::array<int, 16> weights{};
    for (int pixel = 0; pixel < 16; ++pixel)
        weights[pixel] = (64 * bits.take(size - static_cast<int>(anchors >> pixel & 1)) + last / 2) / last;
    return weights;
}

} // namespace

BlockPixels decodeBc7Block(std::string_view block) {
    BlockPixels pixels;
    BlockBits bits(block);
    std::size_t number = 0;
    while (number < kBc7Modes.size() && bits.take(1) == 0) ++number;
    if (number == kBc7Modes.size()) {
        pixels.fill({0, 0, 0, 0});
        return pixels;
    }
    const Bc7Mode& mode = kBc7Modes[number];
    const int partition = bits.take(mode.partition), rotation = bits.take(mode.rotation);
    const bool swapsIndices = bits.take(mode.indexSwap) != 0;
    const Bc7Ends ends = readBc7Ends(bits, mode);

    const auto anchorIn = [&](std::string_view digits) {
        return 1U << (digits[partition] <= '9' ? digits[partition] - '0' : digits[partition] - 'a' + 10);
    };
    unsigned anchors = 1;
    if (mode.subsets == 2) anchors |= anchorIn(kAnchorOfTwo);
    if (mode.subsets == 3) anchors |= anchorIn(kSecondAnchorOfThree) | anchorIn(kThirdAnchorOfThree);
    std::array<int, 16> ofColor = readBc7Weights(bits, mode.index, anchors);
    std::array<int, 16> ofAlpha = mode.secondIndex == 0 ? ofColor : readBc7Weights(bits, mode.secondIndex, anchors);
    if (swapsIndices) std::swap(ofColor, ofAlpha);

    for (int pixel = 0; pixel < 16; ++pixel) {
        const unsigned subset = mode.subsets == 3   ? kThreeSubsets[partition] >> 2 * pixel & 3
                                : mode.subsets == 2 ? kTwoSubsets[partition] >> pixel & 1
                                                    : 0;
        const glm::ivec4 weight(glm::ivec3(ofColor[pixel]), ofAlpha[pixel]);
        glm::u8vec4 value((ends[2 * subset] * (64 - weight) + ends[2 * subset + 1] * weight + 32) >> 6);
        if (rotation != 0) std::swap(value.a, value[rotation - 1]);
        pixels[pixel] = {value.r, value.g, value.b, value.a};
    }
    return pixels;
}

} // namespace inkfrost
