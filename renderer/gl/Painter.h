#pragma once

#include "renderer/gl/Frame.h"

namespace inkfrost {

/// Draws a frame's items into the bound framebuffer, one pass at a time.
class Painter {
public:
    Painter(GpuCaches& caches, const Frame& frame);

    /// Every item's surface and outline: solid ones first, then the see-through ones from the back.
    void drawAll() const;
    /// The item's shape alone, as a light or the snow sees it through `viewProjection`.
    void drawDepth(const Item& item, const glm::mat4& viewProjection) const;
    /// Writes `id`, and where the item reads the ramp of this name, if it does.
    void drawProbe(const Item& item, float id, std::optional<std::string_view> ramp) const;

private:
    enum class Faces { Front, Back, Both };
    static Faces facesOf(const Item& item);
    Variant variantOf(const Item& item, PassKind pass) const;
    void draw(const Item& item, const Variant& variant, Faces faces, const glm::mat4& viewProjection,
              float id = 0) const;
    void drawOutline(const Item& item) const;
    void drawBlended(const Item& item) const;

    GpuCaches& caches_;
    const Frame& frame_;
    glm::mat4 camera_;
};

} // namespace inkfrost
