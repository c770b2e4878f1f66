#pragma once

#include <cstdint>
#include <string_view>

namespace inkfrost {

inline constexpr const char* kModelCutOff = "the file is cut off before its end";

/// The unsigned number in the first `size` bytes, or in as many of them as there are.
inline std::uint64_t littleEndian(std::string_view bytes, std::size_t size) {
    bytes = bytes.substr(0, size);
    std::uint64_t number = 0;
    for (auto byte = bytes.rbegin(); byte != bytes.rend(); ++byte)
        number = number << 8 | static_cast<std::uint8_t>(*byte);
    return number;
}

} // namespace inkfrost
