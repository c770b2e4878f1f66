#include "renderer/support/ByteReader.h"

#include <inkfrost/Basics.h>

#include <cmath>
#include <filesystem>

namespace inkfrost {
namespace {

float finiteNumber(double number) {
    if (!(std::abs(number) < 1e9)) throw Error("it is damaged: a number is out of range");
    return static_cast<float>(number);
}

} // namespace

std::string_view ByteReader::bytes(std::size_t count) {
    if (count > rest_.size()) throw Error("it is cut off or damaged: it ends in the middle of an entry");
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return taken;
}

std::uint64_t ByteReader::number(std::size_t size) {
    const std::string_view taken = bytes(size);
    std::uint64_t value = 0;
    for (std::size_t i = 0; i < size; ++i)
        value = value << 8 | static_cast<std::uint8_t>(taken[order_ == std::endian::big ? i : size - 1 - i]);
    return value;
}

float ByteReader::f32() {
    return finiteNumber(std::bit_cast<float>(u32()));
}

float ByteReader::f64() {
    return finiteNumber(std::bit_cast<double>(number(8)));
}

std::string ByteReader::utf16(std::size_t length) {
    ByteReader units(bytes(2 * length), order_);
    std::u16string text(length, 0);
    for (char16_t& unit : text) unit = units.u16();
    try {
        const std::u8string utf8 = std::filesystem::path(text.c_str()).u8string();
        return {utf8.begin(), utf8.end()};
    } catch (const std::system_error&) {
        throw Error("it is damaged: a name is not valid UTF-16");
    }
}

} // namespace inkfrost
