#pragma once

#include <glm/vec2.hpp>

#include "renderer/gl/GlObject.h"

namespace inkfrost {

/// A framebuffer with colour and depth, whose storage follows the size that is asked for.
class RenderTarget {
public:
    explicit RenderTarget(GLenum colorFormat) : colorFormat_(colorFormat) {}

    /// Binds it for reading and drawing, and sets the viewport. Throws Error if it cannot be that large.
    void bind(glm::ivec2 size, int samples = 1);
    /// Stretches its colour over `size` pixels of the framebuffer that is bound for drawing.
    void copyOut(glm::ivec2 size) const;

private:
    GLenum colorFormat_;
    GlObject<GlKind::Framebuffer> framebuffer_;
    GlObject<GlKind::Renderbuffer> color_, depth_;
    glm::ivec2 size_{0};
    int samples_ = 0;
};

} // namespace inkfrost
