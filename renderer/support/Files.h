#pragma once

#include <inkfrost/Basics.h>

#include <filesystem>

namespace inkfrost {

inline constexpr std::size_t kMegabyte = std::size_t{1} << 20;

std::string toUtf8(const std::filesystem::path& path);
std::filesystem::path fromUtf8(std::string_view text);
/// In lower case, with its dot.
std::string extensionOf(const std::filesystem::path& path);

/// Absolute, with no . or .. in it. Test for one with has_root_directory, which also holds for a network share.
std::filesystem::path fullPath(const std::filesystem::path& path);
/// The same with links followed, as far as they can be.
std::filesystem::path realPath(const std::filesystem::path& path);
/// The absolute path that a file in `folder` means by `written`, whichever slashes it uses.
std::filesystem::path resolvePath(std::string_view written, const std::filesystem::path& folder);
/// How a file in `folder` names `path`: relative where that is possible, with forward slashes.
std::string relativePath(const std::filesystem::path& path, const std::filesystem::path& folder);
/// The absolute folder that holds `file`.
std::filesystem::path folderOf(const std::filesystem::path& file);

/// Throws an Error that names the file and the cause.
[[noreturn]] void failOn(const std::filesystem::path& file, std::string_view cause);
/// Throws an Error that names the file if it cannot be read or is larger than `limit` bytes.
std::string readFile(const std::filesystem::path& file, std::size_t limit);

/// Returns `parse(bytes)`, putting the file's name before any Error that it throws.
template <typename Parse>
auto parseFile(const std::filesystem::path& file, std::size_t limit, Parse parse) {
    const std::string bytes = readFile(file, limit);
    try {
        return parse(std::string_view(bytes));
    } catch (const Error& error) {
        failOn(file, error.what());
    }
}

} // namespace inkfrost
