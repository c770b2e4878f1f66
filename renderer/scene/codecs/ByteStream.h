#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <string_view>

namespace inkfrost {

/// Bytes in memory, for a library that reads them as a file. It notices a read past the end, the sign of a cut-off
/// file.
struct ByteStream {
    std::string_view bytes;
    std::uint64_t position = 0;
    bool ranOut = false;

    std::size_t left() const { return bytes.size() - std::min<std::uint64_t>(position, bytes.size()); }
    std::size_t read(void* to, std::size_t size) {
        const std::size_t count = bytes.copy(static_cast<char*>(to), size, bytes.size() - left());
        position += count;
        ranOut |= count < size;
        return count;
    }
    /// As `fseek`; a step backwards wraps round.
    std::uint64_t seek(std::uint64_t offset, int origin) {
        return position = offset + (origin == SEEK_SET ? 0 : origin == SEEK_CUR ? position : bytes.size());
    }
};

} // namespace inkfrost
