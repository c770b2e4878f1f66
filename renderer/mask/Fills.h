#pragma once

#include "renderer/mask/PaintSurface.h"

// What gives many texels their values at once. Each result is for `repainted`, and keeps references to its arguments.
namespace inkfrost {

/// Of the triangles that are `open`, those in the same region as any of these points.
std::vector<bool> regionAround(const PaintSurface& surface, std::vector<bool> open, Region region,
                               const std::vector<SurfacePoint>& points);

/// A part's colour as the artist sees it before it is lit.
struct PartColors {
    Color tint{255, 255, 255};
    std::shared_ptr<const Image> image;
    TextureMapping mapping;
};
/// `value` wherever the colour is within `tolerance` of that at `picked`, in sRGB from 0 to 1.
TexelSource whereColorIsLike(const Mesh& mesh, const std::vector<PartColors>& parts, const SurfacePoint& picked,
                             float tolerance, float value);

/// The share of the sky that a point sees past what is near it: 1 in the open, and less in folds.
TexelSource occlusionOf(const Mesh& mesh, const TriangleTree& blockers);
/// A half where it is flat, more on ridges, and less in grooves.
TexelSource curvatureOf(const PaintSurface& surface);

} // namespace inkfrost
