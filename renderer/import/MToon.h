#pragma once

#include "renderer/import/ImportedTexture.h"

namespace inkfrost {

/// An MToon material of either VRM version, in our units. Its alpha mode and sides are its slot's.
struct MToon {
    struct Layer {
        Color color;
        ImportedTexture texture;
    };

    /// It shows `base` as it is, and nothing else counts.
    bool unlit = false;
    Layer base{{255, 255, 255}}, shade, emission, matcap{{255, 255, 255}};
    float emissionStrength = 1;
    ImportedTexture normalMap;
    float normalStrength = 1;
    /// The N·L at the middle of the change from shade to light, and how wide that change is.
    float threshold = 0, feather = 0.2F;
    ImportedTexture shiftMap;
    float shiftScale = 1;
    /// Its texture multiplies the matcap too.
    Layer rim;
    float rimPower = 5, rimLift = 0, rimLighting = 1;
    /// No outline if the width is 0. It is in metres, or else a share of the screen's height.
    float outlineWidth = 0;
    bool outlineOnScreen = false;
    Color outlineColor;
    float outlineLighting = 1;
    ImportedTexture outlineMap;
    /// VRM 0.x reads the widths from red, and 1.0 from green.
    bool outlineFromRed = false;
    /// In UVs and in degrees, each second.
    glm::vec2 scroll{0};
    float spin = 0;
};

} // namespace inkfrost
