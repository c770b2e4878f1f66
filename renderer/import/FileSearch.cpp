#include "renderer/import/FileSearch.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <memory>

#include "renderer/scene/ImageCodec.h"
#include "renderer/support/Files.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

constexpr std::size_t kMaxWrittenPath = 4096;

/// glTF and COLLADA name files by URI.
std::string percentDecoded(std::string_view text) {
    std::string plain;
    for (std::size_t i = 0; i < text.size(); ++i) {
        unsigned char byte = 0;
        const char* digits = text.data() + i + 1;
        const bool escape =
            text[i] == '%' && i + 2 < text.size() && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
        plain += escape ? static_cast<char>(byte) : text[i];
        i += escape ? 2 : 0;
    }
    return plain;
}

/// The same for names that differ only in case, or in how their accents are composed, as macOS's and Windows's do.
std::string foldedName(std::string_view name) {
    utf8proc_uint8_t* folded = nullptr;
    const auto size = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(name.data()), std::ssize(name), &folded,
                                   static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD));
    const std::unique_ptr<void, void (*)(void*)> owner(folded, std::free);
    if (size >= 0) return {folded, folded + size};
    if (size != UTF8PROC_ERROR_INVALIDUTF8) throw std::bad_alloc();
    // Older Windows programs write Latin-1.
    std::string utf8;
    for (const unsigned char letter : name) {
        std::array<utf8proc_uint8_t, 4> bytes{};
        utf8.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(letter, bytes.data()));
    }
    return foldedName(utf8);
}

bool isOrdinaryFile(const std::filesystem::path& path) {
    std::error_code unreadable;
    return is_regular_file(path, unreadable);
}

} // namespace

std::optional<std::filesystem::path> FileSearch::follow(std::filesystem::path folder, std::string_view relative) {
    std::error_code unreadable;
    for (const std::string_view name : split(relative, '/')) {
        if (name.empty() || exists(folder / fromUtf8(name), unreadable)) {
            folder /= fromUtf8(name);
            continue;
        }
        const auto [listing, added] = listings_.try_emplace(folder);
        if (added)
            for (std::filesystem::directory_iterator entry(folder, unreadable), end; entry != end;
                 entry.increment(unreadable))
                listing->second.emplace(foldedName(toUtf8(entry->path().filename())), entry->path());
        const auto found = listing->second.find(foldedName(name));
        if (found == listing->second.end()) return std::nullopt;
        folder = found->second;
    }
    return isOrdinaryFile(folder) ? std::optional(fullPath(folder)) : std::nullopt;
}

std::optional<std::filesystem::path> FileSearch::find(std::string_view written) {
    written = trimmed(written);
    if (written.size() > 1 && written.starts_with('"') && written.ends_with('"'))
        written = written.substr(1, written.size() - 2);
    if (written.starts_with("file://")) written.remove_prefix(7);
    if (written.size() > kMaxWrittenPath) return std::nullopt;
    const std::filesystem::path folder = folderOf(model_);
    const std::vector<std::string> places{"", "textures/", "../textures/", toUtf8(model_.stem()) + ".fbm/", "../"};
    for (std::string name : {std::string(written), percentDecoded(written)}) {
        if (auto exact = resolvePath(name, folder); isOrdinaryFile(exact)) return exact;
        std::replace(name.begin(), name.end(), '\\', '/');
        for (const std::string& place : places) {
            for (std::size_t start = 0; start < name.size(); start = std::min(name.find('/', start), name.size()) + 1)
                if (auto found = follow(folder, place + name.substr(start))) return found;
        }
    }
    return std::nullopt;
}

std::optional<std::filesystem::path> FileSearch::findImage(std::string_view written) {
    const std::vector<std::string> readable = imageExtensions();
    auto found = find(written);
    if (found && std::ranges::count(readable, extensionOf(*found)) > 0) return found;
    for (const std::string& extension : readable)
        if (auto other = find(std::string(written.substr(0, written.rfind('.'))) + extension)) return other;
    return found;
}

} // namespace inkfrost
