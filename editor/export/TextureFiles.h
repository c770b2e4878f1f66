#pragma once

#include "editor/export/CompiledMaterial.h"
#include "editor/export/SafeNames.h"

namespace inkfrost {

/// Adds pictures to an export as 8-bit RGBA PNG files, which every engine reads alike: each once, under a safe name.
/// Each function returns the file's path within the export, and throws an Error if a texture cannot be read.
class TextureFiles {
public:
    /// `folder` ends in a slash, or is empty. `files` must outlive this. Without `paintedMasks`, those count as not
    /// set.
    TextureFiles(ExportFiles& files, std::string folder, bool paintedMasks = true)
        : files_(files), folder_(std::move(folder)), paintedMasks_(paintedMasks) {}

    /// For a uniform that is a ramp or a texture. Empty if it is a texture that is not set.
    /// A ramp is its `bake`: the top line is v = 0, and it must be sampled unfiltered and clamped.
    std::string ofUniform(const CompiledMaterial& compiled, std::size_t uniform);
    /// Empty if the texture is.
    std::string ofModel(const MeshTexture& texture, std::string_view name);
    std::string ofFile(const std::filesystem::path& file);

private:
    std::string add(const std::string& identity, std::string_view name, const std::function<Image()>& pixels);

    ExportFiles& files_;
    std::string folder_;
    bool paintedMasks_;
    UniqueNames stems_;
    std::map<std::string, std::string> paths_;
};

} // namespace inkfrost
