#pragma once

#include "renderer/gl/Frame.h"
#include "renderer/gl/Quads.h"

namespace inkfrost {

/// The maps of the snow brush's strokes and of footprints.
class SnowMarks {
public:
    /// Brings them up to date, and tells the frame how to read them. May leave another framebuffer bound.
    void run(Frame& frame, const Tracks& tracks);

private:
    /// As resources/shaders/viewport/marks.glsl reads it.
    struct Mark {
        glm::vec4 place{0}, value{0};
        bool operator==(const Mark&) const = default;
    };

    struct Map {
        GlObject<GlKind::Texture> texture;
        /// What it shows. With none it is one texel.
        std::optional<std::vector<Mark>> marks;
        int side = 0;
        GroundMap view;
    };

    void show(Map& map, std::vector<Mark> marks, bool arePrints, float floor);

    Map paint_, trails_;
    GlObject<GlKind::Framebuffer> framebuffer_;
    TextureBuffer buffer_;
    Quads stamps_{"marks.glsl"};
};

} // namespace inkfrost
