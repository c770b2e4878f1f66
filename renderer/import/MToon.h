#pragma once

#include <inkfrost/Material.h>

#include <functional>

#include "renderer/import/Vrm.h"

namespace inkfrost {

/// An MToon material of either VRM version, in our units. Textures are indices into the VRM's.
struct MToon {
    using Texture = std::optional<std::size_t>;
    struct Layer {
        Color color;
        Texture texture;
    };

    std::string name;
    Layer base{{255, 255, 255}}, shade, emission, matcap{{255, 255, 255}};
    float emissionStrength = 1;
    Texture normalMap;
    float normalStrength = 1;
    /// The N·L at the middle of the change from shade to light, and how wide that change is.
    float threshold = 0, feather = 0.2F;
    Texture shiftMap;
    float shiftScale = 1;
    /// Its texture multiplies the matcap too.
    Layer rim;
    float rimPower = 5, rimLift = 0, rimLighting = 1;
    /// No outline if the width is 0. It is in metres, or else a share of the screen's height.
    float outlineWidth = 0;
    bool outlineOnScreen = false;
    Color outlineColor;
    float outlineLighting = 1;
    Texture outlineMap;
    std::string outlineChannel = "green";
    /// As the Output node names it.
    std::string alphaMode = "opaque";
    float alphaCutoff = 0.5F;
    bool twoSided = false;
    /// In UVs and in degrees, each second.
    glm::vec2 scroll{0};
    float spin = 0;
};

/// Materials of other kinds are left out. Throws Error.
std::vector<MToon> mtoonsOf(const Vrm& vrm);

/// The same look as nodes. `textureFile` gives a texture's absolute UTF-8 path, or nothing if it has no image.
Material graphOf(const MToon& mtoon, const std::function<std::string(std::size_t)>& textureFile);

} // namespace inkfrost
