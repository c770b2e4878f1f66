#pragma once

#include <inkfrost/Ramp.h>

// The pieces that `evaluate` and `bake` are made of. Colours are sRGB from 0 to 1, with straight alpha.
namespace inkfrost {

inline constexpr int kMaxRampRows = 512, kMaxRampStops = 8192, kMaxPaintWidth = 16384;
/// In all of a ramp's rows together.
inline constexpr std::size_t kMaxPaintPixels = std::size_t{1} << 21;
/// Whether a material file can hold it.
bool isWithinLimits(const Ramp& ramp);

/// The fade from one stop to the next, made ready for many samples.
class RampSegment {
public:
    RampSegment(const RampStop& from, const RampStop& to, BlendSpace blend);
    glm::vec4 at(float u) const;

private:
    glm::vec4 from_, to_;
    float start_, length_, midpoint_;
    Interpolation interpolation_;
    BlendSpace blend_;
};

/// The stops alone, and the paint alone. With no stops the colour is transparent black.
glm::vec4 evaluateStops(const RampRow& row, float u);
glm::vec4 evaluatePaint(const RampPaint& paint, float u);
/// `top` laid over `bottom`. Where both are transparent, the colour is still that of `top`.
glm::vec4 layOver(glm::vec4 top, glm::vec4 bottom);
/// A mix in which a transparent colour does not tint the other.
glm::vec4 mixByAlpha(glm::vec4 from, glm::vec4 to, float share);

inline float texelCentre(int index, int count) {
    return (static_cast<float>(index) + 0.5F) / static_cast<float>(count);
}
/// `evaluate` at texel centres.
std::vector<glm::vec4> sampleRow(const RampRow& row, int width);

glm::vec4 fromPaintPixel(glm::u16vec4 pixel);
glm::u16vec4 toPaintPixel(glm::vec4 color);
inline glm::u16vec4 toPaintPixel(Color color) {
    return glm::u16vec4(glm::ivec4(color.r, color.g, color.b, color.a) * 257);
}

/// Where `v` lies among the rows, so that a whole number is the middle of that row. It may pass them by a half.
float rowCoordinate(const Ramp& ramp, float v);
/// The row that has most say at `v`, and the `v` at which a row shows by itself.
int rowAt(const Ramp& ramp, float v);
float rowCentre(const Ramp& ramp, int row);

} // namespace inkfrost
