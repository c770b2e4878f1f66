#pragma once

#include <glm/glm.hpp>

#include "renderer/mask/Mask.h"
#include "renderer/scene/TriangleTree.h"

namespace inkfrost {

/// One of a laid-out mesh's triangles on a mask. Its texels run on past its edges, as far as a chart's gutter, so that
/// filtering finds no seam.
class TexelTriangle {
public:
    TexelTriangle(const Mesh& mesh, std::uint32_t corner, int side);

    /// Leaves out most of the texels that lie beyond this sphere.
    void limitTo(glm::vec3 centre, float radius);

    /// Calls `visit(x, y, point, inside)`. Past an edge, the point's shares run below 0.
    template <typename Visit>
    void forEach(const Visit& visit) const {
        SurfacePoint point = point_;
        for (int y = low_.y; y <= high_.y; ++y) {
            const glm::ivec2 span = spanOf(y);
            for (int x = span.x; x <= span.y; ++x) {
                point.shares = sharesAt(x, y);
                visit(x, y, point, std::min(point.shares.x, std::min(point.shares.y, point.shares.z)) >= 0);
            }
        }
    }

private:
    glm::vec3 sharesAt(int x, int y) const {
        return glm::vec3(1, 0, 0) + perX_ * (x + 0.5F - first_.x) + perY_ * (y + 0.5F - first_.y);
    }
    glm::ivec2 spanOf(int y) const;

    const Mesh& mesh_;
    SurfacePoint point_;
    float margin_;
    /// Where its first vertex lies, and how the shares change from one texel to the next.
    glm::vec2 first_{0};
    glm::vec3 perX_{0}, perY_{0};
    glm::ivec2 low_{0}, high_{-1};
};

/// Hears how far the work is, from 0 to 1. Returns false to cancel it.
using MaskProgress = std::function<bool(float)>;
/// Gives a point's new value, or nothing to leave it. It is asked about one triangle after another.
using TexelSource = std::function<std::optional<float>(const SurfacePoint&)>;

/// The mask with new values on the triangles that are `chosen`. Nothing if it was cancelled.
std::optional<Mask> repainted(const Mask& mask, const Mesh& mesh, const std::vector<bool>& chosen,
                              const TexelSource& valueAt, const MaskProgress& progress = {});

} // namespace inkfrost
