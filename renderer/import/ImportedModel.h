#pragma once

#include <functional>

#include "renderer/import/MToon.h"
#include "renderer/scene/Model.h"
#include "renderer/scene/Rig.h"

// What the import program hands to the editor, and what the editor keeps in its cache.
namespace inkfrost {

inline constexpr std::size_t kMaxModelFileSize = std::size_t{2048} << 20;

/// The import program writes a pack to its standard output, and lines that start with these to its standard error.
inline constexpr std::string_view kImportProgressLine = "progress ", kImportErrorLine = "error ";

struct ImportedImage {
    /// The path that the model gives, or what it calls an embedded image.
    std::string name;
    /// An embedded image's file.
    std::optional<std::string> bytes;
};

/// What is left to do for a slot once its images can be looked for and decoded.
struct ImportedSlot {
    ImportedTexture base, normal, emission, opacity;
    /// In glTF the base colour tints the texture. In most other formats the texture replaces it.
    bool tinted = false;
    /// The file uses a texture's alpha, but has no word for cut-out or blended, so the image must tell.
    bool alphaFromImage = false;
    /// Its vertex colours do not tint it. Only a reader needs this.
    bool colorsAreData = false;
    /// An MToon or unlit material, which can become a graph.
    std::optional<MToon> look;
};
/// Those that it has, its look's too.
std::vector<ImportedTexture*> texturesOf(ImportedSlot& slot);

/// A file as it was when it was read. Both numbers are -1 if it was not there.
struct FileStamp {
    std::string path;
    std::int64_t size = -1, modified = -1;
    bool operator==(const FileStamp&) const = default;
};
FileStamp stampOf(const std::filesystem::path& file);

struct ImportedModel {
    /// Its slots have no textures yet. It has no nodes if the file holds no more than `mesh` does.
    Model model;
    /// The model at rest, prepared.
    Mesh mesh;
    /// What its `rigLinks` point into.
    std::vector<Deform> deforms;
    /// One for each of the model's.
    std::vector<ImportedSlot> slots;
    std::vector<ImportedImage> images;
    /// A VRM, or a glTF with MToon: a file that is made for the sake of its own looks.
    bool prefersOwnLooks = false;
    /// Everything that was read, or looked for, to make it.
    std::vector<FileStamp> sources;
    std::vector<std::string> notices;
};

/// Writes a pack piece by piece. It is for this build on this computer: it is no exchange format.
void packModel(const ImportedModel& model, const std::function<void(std::string_view)>& write);
/// Throws Error if `pack` is not a whole one.
ImportedModel unpackModel(std::string_view pack);

} // namespace inkfrost
