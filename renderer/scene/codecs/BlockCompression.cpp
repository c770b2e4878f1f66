#include "renderer/scene/codecs/BlockCompression.h"

#include <algorithm>
#include <glm/glm.hpp>

namespace inkfrost {
namespace {

/// Only in BC1 does the order of the two ends choose a palette with a clear entry.
BlockPixels decodeColorBlock(std::string_view block, bool mayCutOut) {
    BlockBits bits(block);
    const int first = bits.take(16), second = bits.take(16);
    const auto blend = [&](int ofFirst, int ofSecond) {
        const auto channel = [&](int shift, int size) {
            const auto end = [&](int packed) { return widenedToByte(packed >> shift & ((1 << size) - 1), size); };
            const int total = ofFirst + ofSecond;
            return static_cast<std::uint8_t>((ofFirst * end(first) + ofSecond * end(second) + total / 2) / total);
        };
        return Color{channel(11, 5), channel(5, 6), channel(0, 5)};
    };
    const bool cutsOut = mayCutOut && first <= second;
    const std::array<Color, 4> palette{blend(1, 0), blend(0, 1), cutsOut ? blend(1, 1) : blend(2, 1),
                                       cutsOut ? Color{0, 0, 0, 0} : blend(1, 2)};
    BlockPixels pixels;
    for (Color& pixel : pixels) pixel = palette[bits.take(2)];
    return pixels;
}

/// Signed values, from −1 to 1, are spread over the byte.
void decodeChannelBlock(std::string_view block, bool isSigned, std::uint8_t Color::*channel, BlockPixels& pixels) {
    BlockBits bits(block);
    const auto end = [&] { return isSigned ? static_cast<std::int8_t>(bits.take(8)) : bits.take(8); };
    const int first = end(), second = end();
    const auto level = [&](int value) { return isSigned ? (std::max(value, -127) + 127) * 255.F / 254 : value; };
    const int steps = first > second ? 7 : 5;
    std::array<float, 8> palette{level(first), level(second), 0, 0, 0, 0, 0, 255};
    for (int step = 1; step < steps; ++step)
        palette[step + 1] = glm::mix(palette[0], palette[1], static_cast<float>(step) / steps);
    for (float& entry : palette) entry = std::round(entry);
    for (Color& pixel : pixels) pixel.*channel = static_cast<std::uint8_t>(palette[bits.take(3)]);
}

} // namespace

std::size_t blockSize(BlockFormat format) {
    return format == BlockFormat::Bc1 || format == BlockFormat::Bc4 || format == BlockFormat::Bc4Signed ? 8 : 16;
}

BlockPixels decodeBlock(BlockFormat format, std::string_view block) {
    const std::string_view first = block.substr(0, 8), second = block.substr(8);
    const bool isSigned = format == BlockFormat::Bc4Signed || format == BlockFormat::Bc5Signed;
    BlockPixels pixels;
    switch (format) {
        case BlockFormat::Bc1:
            return decodeColorBlock(first, true);
        case BlockFormat::Bc2: {
            pixels = decodeColorBlock(second, false);
            BlockBits alphas(first);
            for (Color& pixel : pixels) pixel.a = widenedToByte(alphas.take(4), 4);
            break;
        }
        case BlockFormat::Bc3:
            pixels = decodeColorBlock(second, false);
            decodeChannelBlock(first, false, &Color::a, pixels);
            break;
        case BlockFormat::Bc4:
        case BlockFormat::Bc4Signed:
            decodeChannelBlock(first, isSigned, &Color::r, pixels);
            for (Color& pixel : pixels) pixel.g = pixel.b = pixel.r;
            break;
        case BlockFormat::Bc5:
        case BlockFormat::Bc5Signed:
            decodeChannelBlock(first, isSigned, &Color::r, pixels);
            decodeChannelBlock(second, isSigned, &Color::g, pixels);
            for (Color& pixel : pixels) {
                const glm::vec2 tilt = glm::vec2(pixel.r, pixel.g) / 127.5F - 1.F;
                pixel.b = static_cast<std::uint8_t>(128 + 127.5F * std::sqrt(std::max(1 - glm::dot(tilt, tilt), 0.F)));
            }
            break;
        case BlockFormat::Bc7:
            return decodeBc7Block(block);
    }
    return pixels;
}

} // namespace inkfrost
