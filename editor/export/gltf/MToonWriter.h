#pragma once

#include "editor/export/Glb.h"
#include "editor/export/gltf/BakedPart.h"

namespace inkfrost {

/// Adds baked parts to a GLB file, as primitives with VRMC_materials_mtoon 1.0 materials.
class MToonWriter {
public:
    /// `scale` is from the mesh's units to the stage's metres. An outline in pixels is a share of `screenHeight`.
    MToonWriter(GlbWriter& glb, float scale, int screenHeight)
        : glb_(glb), scale_(scale), screenHeight_(screenHeight) {}

    void add(const std::string& name, const BakedPart& part, const DrawSettings& settings);

private:
    Json textureOf(const Image& image, bool isAtlas);
    /// Sets a factor, and a texture unless the picture is of one pixel.
    void setColor(Json& owner, const char* factor, const char* texture, const Image& image, bool isAtlas,
                  float gain = 1);
    void setOutline(Json& mtoon, const BakedPart& part, OutlineUnits units);

    GlbWriter& glb_;
    float scale_;
    int screenHeight_;
    /// By a digest of the picture, so that parts that share one go on sharing it.
    std::map<QByteArray, Json> textures_;
};

} // namespace inkfrost
