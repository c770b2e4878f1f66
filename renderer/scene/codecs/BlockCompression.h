#pragma once

#include <inkfrost/Basics.h>

#include <array>

namespace inkfrost {

/// The GPU formats that pack 4 × 4 pixels into a block.
enum class BlockFormat { Bc1, Bc2, Bc3, Bc4, Bc4Signed, Bc5, Bc5Signed, Bc7 };
/// Row by row.
using BlockPixels = std::array<Color, 16>;

/// In bytes.
std::size_t blockSize(BlockFormat format);
/// BC4 gives grey. BC5 holds a normal's X and Y, and gets its Z in blue.
BlockPixels decodeBlock(BlockFormat format, std::string_view block);
BlockPixels decodeBc7Block(std::string_view block);

/// Hands out a block's bits, lowest first.
class BlockBits {
public:
    explicit BlockBits(std::string_view block) {
        for (std::size_t i = 0; i < block.size(); ++i)
            (i < 8 ? low_ : high_) |= std::uint64_t{static_cast<std::uint8_t>(block[i])} << 8 * (i % 8);
    }
    /// Up to 16 of them.
    int take(int count) {
        if (count == 0) return 0;
        const int value = static_cast<int>(low_ & ((1U << count) - 1));
        low_ = low_ >> count | high_ << (64 - count);
        high_ >>= count;
        return value;
    }

private:
    std::uint64_t low_ = 0, high_ = 0;
};

/// A number of 4 to 8 bits as a byte, with its top bits repeated below it.
inline int widenedToByte(int value, int bits) {
    return value << (8 - bits) | value >> (2 * bits - 8);
}

} // namespace inkfrost
