#pragma once

#include <inkfrost/Image.h>

#include <glm/ext/vector_uint4_sized.hpp>
#include <memory>

namespace inkfrost {

enum class Interpolation { Constant, Linear, Smooth };
enum class BlendSpace { Srgb, Linear, Oklab, HsvShort, HsvLong };

struct RampStop {
    float position = 0;
    Color color;
    /// These two shape the segment from this stop to the next.
    Interpolation interpolation = Interpolation::Linear;
    float midpoint = 0.5F;
    UnknownKeys unknown;
    bool operator==(const RampStop&) const = default;
};

/// Pixels laid over a row's stops: 16-bit sRGB with straight alpha, pixel i of W centred on (i + ½) / W.
struct RampPaint {
    std::vector<glm::u16vec4> pixels;
    /// Shows each pixel as a flat band instead of filtering between them.
    bool nearest = false;
    bool operator==(const RampPaint&) const = default;
};

struct RampRow {
    /// Sorted by position. Two at one position make a hard edge.
    std::vector<RampStop> stops;
    BlendSpace blend = BlendSpace::Srgb;
    /// Null if unpainted. Never changed in place, so that copies of a ramp are cheap.
    std::shared_ptr<const RampPaint> paint;
    UnknownKeys unknown;
    /// What the artist calls it. May be empty.
    std::string name;
    /// Compares paint by its pixels.
    bool operator==(const RampRow& other) const;
};

/// A gradient that lighting reads: `u` runs from shadow to light, and `v` from the first row to the last.
struct Ramp {
    std::vector<RampRow> rows;
    /// Fades between rows instead of giving each an equal band of `v`.
    bool blendRows = false;
    UnknownKeys unknown;
    bool operator==(const Ramp&) const = default;
};

/// The sRGB colour, from 0 to 1, with straight alpha. Coordinates are clamped.
glm::vec4 evaluate(const RampRow& row, float u);
glm::vec4 evaluate(const Ramp& ramp, float u, float v = 0);

/// Shaders sample a bake this wide with no filtering, which keeps hard edges sharp at any zoom.
inline constexpr int kRampTextureWidth = 4096;
/// `evaluate` at texel centres. The top line is v = 0; there is one line a row, or more if rows are blended.
Image bake(const Ramp& ramp, int width = kRampTextureWidth);

/// Reads an image strip, or the first gradient or palette in a file of another tool. Throws Error.
Ramp loadRamp(const std::filesystem::path& file);

} // namespace inkfrost
