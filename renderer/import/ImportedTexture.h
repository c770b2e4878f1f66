#pragma once

#include <inkfrost/Mesh.h>

#include <string_view>

namespace inkfrost {

struct ImportedTexture {
    /// An index into the model's `images`, or -1 if there is no texture.
    std::int32_t image = -1;
    TextureMapping mapping;
    explicit operator bool() const { return image >= 0; }
};

/// Whether an image file's name has a word that marks a normal map, as in `bark_n.png` or `BarkNormal_2k.tga`.
bool namesNormalMap(std::string_view file);

} // namespace inkfrost
