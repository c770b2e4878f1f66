#include "renderer/import/ModelFiles.h"

#include "renderer/import/ImportedModel.h"
#include "renderer/support/Files.h"
#include "renderer/support/Text.h"

namespace inkfrost {

namespace {

/// The text after a byte order mark.
std::string utf16ToUtf8(std::string_view bytes) {
    const std::size_t high = bytes.starts_with("\xfe\xff") ? 0 : 1;
    std::u16string wide;
    for (std::size_t i = 2; i + 1 < bytes.size(); i += 2)
        wide += static_cast<char16_t>(static_cast<std::uint8_t>(bytes[i + high]) << 8 |
                                      static_cast<std::uint8_t>(bytes[i + 1 - high]));
    const std::u8string narrow = std::filesystem::path(wide).u8string();
    return {narrow.begin(), narrow.end()};
}

/// assimp cannot read a COLLADA colour that starts with a space.
void dropSpacesAfterTags(std::string& xml) {
    const auto isSpaceAfterTag = [](char kept, char next) { return kept == '>' && trimmed({&next, 1}).empty(); };
    std::size_t size = 0;
    for (const char letter : xml)
        if (size == 0 || !isSpaceAfterTag(xml[size - 1], letter)) xml[size++] = letter;
    xml.resize(size);
}

} // namespace

std::string readModelFile(const std::filesystem::path& file, bool isModel) {
    std::string bytes = readFile(file, kMaxModelFileSize);
    const std::string extension = extensionOf(file);
    // A glTF buffer may start with any bytes.
    if (extension != ".mtl" && !isModel) return bytes;
    if (bytes.starts_with("\xef\xbb\xbf")) bytes.erase(0, 3);
    if (bytes.starts_with("\xfe\xff") || bytes.starts_with("\xff\xfe")) bytes = utf16ToUtf8(bytes);
    if (extension == ".dae") dropSpacesAfterTags(bytes);
    return bytes;
}

} // namespace inkfrost
