#pragma once

#include <inkfrost/Ramp.h>

#include <map>

namespace inkfrost {

struct Brush {
    /// `Fill` recolours the stops of a flat band, and otherwise paints the stretch of similar colour.
    enum class Kind { Paint, Erase, Smudge, Fill };
    Kind kind = Kind::Paint;
    Color color;
    /// As a share of the ramp's width, and of its rows.
    float size = 0.12F;
    /// The share of the radius that is at full strength.
    float hardness = 0.6F;
    float opacity = 1;
};

struct BrushPoint {
    float u = 0, v = 0;
    /// Scales the opacity.
    float pressure = 1;
};

/// One stroke on a ramp. It does not build up where it crosses itself, and it depends only on the path,
/// not on how many points describe it.
class Stroke {
public:
    Stroke(Ramp ramp, const Brush& brush);

    /// Draws a line from the last point, or just a dab if there is none.
    void lineTo(BrushPoint point);
    /// The next point will not be joined to the last.
    void lift() { last_.reset(); }
    /// The ramp with the stroke so far. Rows that were not touched still share their paint.
    const Ramp& result();

private:
    /// What the stroke has done to one row.
    struct Layer {
        RampPaint before;
        std::vector<float> coverage;
        /// The row as it looked, which smudging then changes.
        std::vector<glm::vec4> colors;
        bool stale = false;
    };

    Layer& layerOf(int row);
    void dab(BrushPoint point, float travelled);
    void dabRow(int row, int rowOffset, BrushPoint point, float travelled);
    void fill(int row, float u);
    void flatten(int row, const Layer& layer);

    Ramp before_, result_;
    Brush brush_;
    std::map<int, Layer> layers_;
    /// The colour that a smudge carries, by how many rows it is from the brush's middle.
    std::map<int, glm::vec4> carried_;
    std::optional<BrushPoint> last_;
    double untilDab_ = 0;
};

/// The row's paint with enough pixels for a brush, looking just as it did. Transparent if there is none.
RampPaint paintForBrush(const RampRow& row);

} // namespace inkfrost
