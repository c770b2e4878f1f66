#pragma once

#include "renderer/gl/Frame.h"

namespace inkfrost {

/// The shader that draws an item in one pass of a frame.
Variant variantOf(const Frame& frame, const Item& item, PassKind pass);

/// Draws a frame's items into the framebuffer that is bound when it is made, one pass at a time.
class Painter {
public:
    Painter(GpuCaches& caches, const Frame& frame, Renderer::Statistics& statistics);

    /// Every item's surface and outline: solid ones first, then the see-through ones from the back.
    void drawAll() const;
    /// The item's shape alone, as a light or the snow sees it through `viewProjection`.
    void drawDepth(const Item& item, const glm::mat4& viewProjection) const;
    /// Writes `id`, and where the item reads the ramp of this name, if it does.
    void drawProbe(Item item, float id, std::optional<std::string_view> ramp) const;

private:
    struct DrawOptions {
        Sides sides = Sides::Both;
        /// The camera's if unset.
        std::optional<glm::mat4> viewProjection;
        float id = 0;
        /// A blended surface is left out where it is fainter.
        float leastAlpha = kFaintestAlpha;
    };
    void draw(const Item& item, const Variant& variant, const DrawOptions& options) const;
    void drawCopies(const Item& item, const Variant& variant, const DrawOptions& options, const GpuMesh& mesh,
                    const std::vector<const Placement*>& copies) const;
    void drawOutline(const Item& item) const;
    void drawBlended(const Item& item) const;
    /// Of a blended item, wherever it is at least this solid.
    void writeDepth(const Item& item, float leastAlpha) const;
    void sortFromTheBack(std::vector<const Item*>& items) const;

    GpuCaches& caches_;
    const Frame& frame_;
    Renderer::Statistics& statistics_;
    glm::mat4 camera_;
    float samples_;
};

} // namespace inkfrost
