#pragma once

#include <string>
#include <vector>

#include "renderer/gl/GlObject.h"

namespace inkfrost {

/// Layers of square depth maps, each of which remembers what it last showed.
class DepthMaps {
public:
    /// Forgets all layers if the number or the size changes.
    void resize(int layers, int side);
    /// Returns false if the layer already shows `content`. Otherwise binds and clears it, to be drawn.
    bool begin(int layer, const std::string& content);
    /// Fills the layer that was begun with one of `other`.
    void copyFrom(const DepthMaps& other, int layer) const;
    /// Call once it is drawn, so that a failed pass is not taken for a finished one.
    void finish(int layer, std::string content) { contents_[layer] = std::move(content); }

    GLuint texture() const { return texture_.name(); }

private:
    GlObject<GlKind::Texture> texture_;
    GlObject<GlKind::Framebuffer> framebuffer_;
    std::vector<std::string> contents_;
    int side_ = 0;
};

} // namespace inkfrost
