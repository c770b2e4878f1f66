#pragma once

#include <inkfrost/Pose.h>

#include "renderer/mask/Layout.h"
#include "renderer/mask/Texels.h"

namespace inkfrost {

/// A laid-out mesh at rest, with what the tools need to find their way on it. Paint is placed here, whatever the pose,
/// so a hand that rests on a hip leaves no mark on it.
class PaintSurface {
public:
    explicit PaintSurface(std::shared_ptr<const Mesh> laidOut);

    const Mesh& mesh() const { return *mesh_; }
    const TriangleTree& tree() const { return tree_; }
    const std::vector<std::uint32_t>& regions(Region region) const { return regions_[static_cast<int>(region)]; }
    /// Across the plane between the model's left and right.
    glm::vec3 mirrored(glm::vec3 position) const { return {2 * middle_ - position.x, position.y, position.z}; }
    /// Among the triangles that are `open`; nothing if the model is not alike there.
    std::optional<SurfacePoint> mirrorOf(const SurfacePoint& point, const std::vector<bool>& open) const;

    /// For each triangle: whether it shows in this pose, and is of one of these parts.
    std::vector<bool> trianglesOf(const std::vector<bool>& parts, const Pose& pose) const;
    /// The posed mesh, for `firstHit`. Its triangles keep their numbers, and hidden ones have no area.
    Mesh pickable(const Pose& pose, float seconds) const;

private:
    std::shared_ptr<const Mesh> mesh_;
    TriangleTree tree_;
    std::array<std::vector<std::uint32_t>, 3> regions_;
    float middle_;
};

} // namespace inkfrost
