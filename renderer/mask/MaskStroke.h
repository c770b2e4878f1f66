#pragma once

#include "renderer/mask/PaintSurface.h"

namespace inkfrost {

struct MaskBrush {
    /// What it paints, from 0 to 1; an eraser's is 0. With none it blurs.
    std::optional<float> value = 1.F;
    float hardness = 0.6F, opacity = 1;
    bool mirror = false;
    /// It keeps to the connected piece that it first touches.
    bool onePiece = false;
};

/// One stroke of a round brush. It works on the surface and not on the picture, so it knows no seams.
class MaskStroke {
public:
    /// It changes only the triangles that are `open`. The mask must be laid out as the surface is.
    MaskStroke(std::shared_ptr<const PaintSurface> surface, std::vector<bool> open, const Mask& start, MaskBrush brush);

    /// `radius` is in the mesh's units. Dabs do not build up past the brush's opacity times their pressure.
    void dab(const SurfacePoint& point, float radius, float pressure);
    Mask result() { return canvas_.snapshot(); }

private:
    struct Dab {
        glm::vec3 centre, normal;
        float radius, strength;
        std::optional<std::uint32_t> piece;
    };
    /// Calls `visit(x, y, position, cover)` for each texel within `reach` times its radius.
    template <typename Visit>
    void forEachTexel(const Dab& dab, float reach, const Visit& visit) const;
    void paint(const Dab& dab, float value);
    void blur(const Dab& dab);

    std::shared_ptr<const PaintSurface> surface_;
    std::vector<bool> open_;
    MaskBrush brush_;
    Mask start_;
    MaskCanvas canvas_, covered_;
    /// Of the first touch, and of its mirror image.
    std::array<std::optional<std::uint32_t>, 2> pieces_;
};

} // namespace inkfrost
