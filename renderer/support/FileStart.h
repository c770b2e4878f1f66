#pragma once

#include <filesystem>
#include <fstream>

namespace inkfrost {

/// The first bytes of a file, by which one that is past a limit can be refused unread. Empty if it cannot be read.
inline std::string readFileStart(const std::filesystem::path& file, std::size_t most) {
    std::error_code unreadable;
    const std::uintmax_t size = std::filesystem::file_size(file, unreadable);
    if (unreadable) return {};
    std::string bytes(std::min<std::uintmax_t>(size, most), '\0');
    bytes.resize(std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes)).gcount());
    return bytes;
}

} // namespace inkfrost
