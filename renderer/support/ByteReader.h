#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <string_view>

namespace inkfrost {

/// Reads a binary file's values in turn, and throws Error rather than pass the end.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes, std::endian order = std::endian::big) : rest_(bytes), order_(order) {}
    std::size_t left() const { return rest_.size(); }
    std::string_view bytes(std::size_t count);
    /// An unsigned number of up to 8 bytes.
    std::uint64_t number(std::size_t size);
    std::uint8_t u8() { return number(1); }
    std::uint16_t u16() { return number(2); }
    std::uint32_t u32() { return number(4); }
    /// These two refuse NaN and infinity.
    float f32();
    float f64();
    /// `length` UTF-16 units, as UTF-8 with no terminator.
    std::string utf16(std::size_t length);

private:
    std::string_view rest_;
    std::endian order_;
};

} // namespace inkfrost
