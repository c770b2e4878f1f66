#pragma once

#include <inkfrost/Mesh.h>

#include <functional>

// What the import program hands to the editor, and what the editor keeps in its cache.
namespace inkfrost {

inline constexpr std::size_t kMaxModelFileSize = std::size_t{2048} << 20;

/// The import program writes a pack to its standard output, and lines that start with these to its standard error.
inline constexpr std::string_view kImportProgressLine = "progress ", kImportErrorLine = "error ";

struct ImportedTexture {
    /// As the model writes it; empty if there is no texture.
    std::string name;
    /// An index into the model's `images`, or -1 if it is a file of its own.
    std::int32_t image = -1;
};

struct ImportedSlot {
    ImportedTexture base, normal;
    /// In glTF the base colour tints the texture. In the other formats the texture replaces it.
    bool tinted = false;
};

/// A file as it was when it was read. Both numbers are -1 if it was not there.
struct FileStamp {
    std::string path;
    std::int64_t size = -1, modified = -1;
    bool operator==(const FileStamp&) const = default;
};
FileStamp stampOf(const std::filesystem::path& file);

struct ImportedModel {
    /// Prepared. Its parts have no textures yet.
    Mesh mesh;
    /// One for each part.
    std::vector<ImportedSlot> slots;
    /// The bytes of embedded image files.
    std::vector<std::string> images;
    /// Everything that was read, or looked for, to make it.
    std::vector<FileStamp> sources;
    std::vector<std::string> notices;
};

/// Writes a pack piece by piece. It is for this build on this computer: it is no exchange format.
void packModel(const ImportedModel& model, const std::function<void(std::string_view)>& write);
/// Throws Error if `pack` is not a whole one.
ImportedModel unpackModel(std::string_view pack);

} // namespace inkfrost
