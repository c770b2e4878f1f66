#pragma once

#include "renderer/mask/Mask.h"

namespace inkfrost {

/// The shape of a face's shadow at a few angles of the light, seen from the front, as the light swings from the front
/// round by the picture's right to the back. What is in shadow at one angle stays so at all the later ones.
class FaceKeys {
public:
    static constexpr int kCount = 7, kSide = 512;
    static constexpr float kDegreesApart = 30;

    /// Those of a smooth, rounded head.
    FaceKeys();
    /// Those that a face map was swept from.
    explicit FaceKeys(const Mask& map);

    bool isLit(int key, int x, int y) const { return litCounts_[y * kSide + x] > key; }
    /// A line with round ends, in pixels from the top left.
    void paint(int key, glm::vec2 from, glm::vec2 to, float radius, bool lit);
    /// The face map, in which the shadow's edge moves at an even pace from each shape to the next.
    Mask swept() const;

    bool operator==(const FaceKeys&) const = default;

private:
    /// For each pixel, how many of the keys light it.
    std::vector<std::uint8_t> litCounts_;
};

/// The angle of the light, in degrees, at which a face map's value falls into shadow. As in drawn_face.glsl.
inline float faceMapDegrees(float value) {
    return value * 200 - 10;
}

} // namespace inkfrost
