#pragma once

#include "editor/export/gltf/BakedPart.h"
#include "renderer/support/Json.h"

namespace inkfrost {

/// Turns baked parts into glTF materials with VRMC_materials_mtoon 1.0.
class MToonWriter {
public:
    /// Stores a picture, and gives its `textureInfo`.
    using AddTexture = std::function<Json(const Image& image, bool mipmaps)>;

    /// `scale` is from the mesh's units to the stage's metres. An outline in pixels is a share of `screenHeight`.
    MToonWriter(AddTexture addTexture, float scale, int screenHeight)
        : addTexture_(std::move(addTexture)), scale_(scale), screenHeight_(screenHeight) {}

    Json material(const std::string& name, const BakedPart& part, const DrawSettings& settings);

private:
    Json textureOf(const Image& image, bool isAtlas);
    /// Sets a factor, and a texture unless the picture is of one pixel.
    void setColor(Json& owner, const char* factor, const char* texture, const Image& image, bool isAtlas,
                  float gain = 1);
    void setOutline(Json& mtoon, const BakedPart& part, const DrawSettings& settings);

    AddTexture addTexture_;
    float scale_;
    int screenHeight_;
    /// By a digest of the picture, so that parts that share one go on sharing it.
    std::map<QByteArray, Json> textures_;
};

} // namespace inkfrost
