#include "renderer/import/program/ModelFiles.h"

#include <assimp/MemoryIOWrapper.h>

#include "renderer/support/Files.h"
#include "renderer/support/Text.h"

namespace inkfrost {

std::string readModelFile(const std::filesystem::path& file) {
    std::string bytes = readFile(file, kMaxModelFileSize);
    const std::string extension = extensionOf(file);
    if (extension == ".bin") return bytes;
    if (bytes.starts_with("\xef\xbb\xbf")) bytes.erase(0, 3);
    const bool highByteFirst = bytes.starts_with("\xfe\xff");
    // COLLADA's XML reader takes UTF-16 as it is.
    if (extension == ".dae" || !(highByteFirst || bytes.starts_with("\xff\xfe"))) return bytes;
    std::u16string wide;
    for (std::size_t i = 2; i + 1 < bytes.size(); i += 2)
        wide += static_cast<std::uint8_t>(bytes[i + (highByteFirst ? 0 : 1)]) << 8 |
                static_cast<std::uint8_t>(bytes[i + (highByteFirst ? 1 : 0)]);
    const std::u8string narrow = std::filesystem::path(wide).u8string();
    return {narrow.begin(), narrow.end()};
}

ModelFiles::ModelFiles(const std::filesystem::path& file, std::string plainName, std::string bytes,
                       ImportedModel& model, Watchdog& watchdog)
    : file_(file), model_(model), watchdog_(watchdog), search_(file) {
    watchdog_.allow(bytes.size());
    contents_.emplace(std::move(plainName), std::move(bytes));
}

const std::optional<std::string>& ModelFiles::contents(const std::string& name) const {
    const auto [entry, added] = contents_.try_emplace(name);
    if (!added) return entry->second;
    const auto found = search_.find(name);
    model_.sources.push_back(stampOf(found.value_or(resolvePath(name, folderOf(file_)))));
    if (found) {
        entry->second = readModelFile(*found);
        watchdog_.allow(entry->second->size());
    }
    return entry->second;
}

bool ModelFiles::Exists(const char* name) const {
    return contents(name).has_value();
}

Assimp::IOStream* ModelFiles::Open(const char* name, const char* /*mode*/) {
    const std::optional<std::string>& bytes = contents(name);
    if (!bytes) return nullptr;
    return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes->data()), bytes->size());
}

void ModelFiles::Close(Assimp::IOStream* stream) {
    delete stream;
}

} // namespace inkfrost
