#pragma once

#include "renderer/gl/Frame.h"
#include "renderer/gl/Quads.h"

namespace inkfrost {

/// What lies between and behind the objects. Each draws into the bound framebuffer.
class Air {
public:
    void drawSky(const Stage& stage, const ViewMatrices& matrices);
    /// After the objects, and with the frame's depth passes run.
    void drawSnowfall(const Frame& frame);

private:
    Quads sky_{"sky.glsl"}, flakes_{"flakes.glsl"};
};

} // namespace inkfrost
