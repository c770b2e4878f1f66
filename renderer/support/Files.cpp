#include "renderer/support/Files.h"

#include <algorithm>
#include <cerrno>
#include <fstream>

#include "renderer/support/Text.h"

namespace inkfrost {

std::string toUtf8(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

std::filesystem::path fromUtf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string extensionOf(const std::filesystem::path& path) {
    return lowerCase(toUtf8(path.extension()));
}

std::filesystem::path resolvePath(std::string_view written, const std::filesystem::path& folder) {
    std::string text(written);
    std::replace(text.begin(), text.end(), '\\', '/');
    return std::filesystem::absolute(folder / "." / fromUtf8(text)).lexically_normal();
}

std::string relativePath(const std::filesystem::path& path, const std::filesystem::path& folder) {
    return toUtf8(resolvePath(toUtf8(path), {}).lexically_proximate(resolvePath("", folder)));
}

std::filesystem::path folderOf(const std::filesystem::path& file) {
    return std::filesystem::absolute("." / file).lexically_normal().parent_path();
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
