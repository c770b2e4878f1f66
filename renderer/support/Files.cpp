#include "renderer/support/Files.h"

#include <algorithm>
#include <cerrno>
#include <fstream>

#include "renderer/support/Text.h"

namespace inkfrost {

namespace {

/// Such as //server/art. GCC's library for Windows knows no such root, and takes the two slashes for one.
bool isNetworkShare(const std::filesystem::path& path) {
    const auto isSlash = [&](std::size_t at) { return path.native()[at] == '/' || path.native()[at] == '\\'; };
    return std::filesystem::path::preferred_separator == '\\' && !path.has_root_name() && path.native().size() > 2 &&
           isSlash(0) && isSlash(1);
}

} // namespace

std::string toUtf8(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return (isNetworkShare(path) ? "/" : "") + std::string(text.begin(), text.end());
}

std::filesystem::path fromUtf8(std::string_view text) {
    try {
        return std::u8string(text.begin(), text.end());
    } catch (const std::system_error&) {
        // Windows has no name for bytes that are not UTF-8. Its older programs write Latin-1.
        const auto* bytes = reinterpret_cast<const unsigned char*>(text.data());
        return std::u16string(bytes, bytes + text.size());
    }
}

std::string extensionOf(const std::filesystem::path& path) {
    return lowerCase(toUtf8(path.extension()));
}

std::filesystem::path fullPath(const std::filesystem::path& path) {
    if (isNetworkShare(path)) return std::filesystem::path("\\") += path.lexically_normal();
    return std::filesystem::absolute("." / path).lexically_normal();
}

std::filesystem::path realPath(const std::filesystem::path& path) {
    std::error_code unreadable;
    const std::filesystem::path real = weakly_canonical(path, unreadable);
    return fullPath(unreadable || isNetworkShare(path) ? path : real);
}

std::filesystem::path resolvePath(std::string_view written, const std::filesystem::path& folder) {
    std::string text(written);
    std::replace(text.begin(), text.end(), '\\', '/');
    return fullPath(isNetworkShare(fromUtf8(text)) ? fromUtf8(text) : folder / "." / fromUtf8(text));
}

std::string relativePath(const std::filesystem::path& path, const std::filesystem::path& folder) {
    return toUtf8(resolvePath(toUtf8(path), {}).lexically_proximate(resolvePath("", folder)));
}

std::filesystem::path folderOf(const std::filesystem::path& file) {
    return fullPath(file).parent_path();
}

void failOn(const std::filesystem::path& file, std::string_view cause) {
    throw Error(toUtf8(file) + ": " + std::string(cause));
}

std::string readFile(const std::filesystem::path& file, std::size_t limit) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    if (error) failOn(file, error.message());
    if (size > limit) failOn(file, "it is larger than the limit of " + std::to_string(limit / kMegabyte) + " MB");
    std::ifstream stream(file, std::ios::binary);
    std::string bytes(size, '\0');
    if (!stream || !stream.read(bytes.data(), static_cast<std::streamsize>(size)))
        failOn(file, std::generic_category().message(errno));
    return bytes;
}

} // namespace inkfrost
