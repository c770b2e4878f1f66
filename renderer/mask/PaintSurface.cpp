#include "renderer/mask/PaintSurface.h"

#include <algorithm>

#include "renderer/scene/Rig.h"

namespace inkfrost {

PaintSurface::PaintSurface(std::shared_ptr<const Mesh> laidOut)
    : mesh_(std::move(laidOut)),
      tree_(*mesh_),
      regions_{regionsOf(*mesh_, Region::Object), regionsOf(*mesh_, Region::Piece), regionsOf(*mesh_, Region::Island)},
      middle_((mesh_->bounds.min.x + mesh_->bounds.max.x) / 2) {
    // A character stands on X = 0, however far a sword sticks out on one side.
    if (mesh_->bounds.min.x < 0 && mesh_->bounds.max.x > 0) middle_ = 0;
}

std::optional<SurfacePoint> PaintSurface::mirrorOf(const SurfacePoint& point, const std::vector<bool>& open) const {
    return tree_.nearest(mirrored(point.of(mesh_->positions)), 0.03F * mesh_->radius,
                         point.of(mesh_->normals) * glm::vec3(-1, 1, 1), &open);
}

std::vector<bool> PaintSurface::trianglesOf(const std::vector<bool>& parts, const Pose& pose) const {
    std::vector<bool> chosen(mesh_->indices.size() / 3);
    for (std::size_t part = 0; part < parts.size(); ++part)
        std::fill_n(chosen.begin() + mesh_->parts[part].firstIndex / 3, mesh_->parts[part].indexCount / 3, parts[part]);
    if (pose.hidden.empty()) return chosen;
    const std::vector<bool> hidden = hiddenNodes(*mesh_->rig->model, pose);
    for (std::size_t triangle = 0; triangle < chosen.size(); ++triangle)
        if (hidden[regions(Region::Object)[triangle]]) chosen[triangle] = false;
    return chosen;
}

Mesh PaintSurface::pickable(const Pose& pose, float seconds) const {
    Mesh mesh = posed(*mesh_, {pose.animation, pose.morphs}, seconds);
    const std::vector<bool> shown = trianglesOf(std::vector<bool>(mesh.parts.size(), true), pose);
    for (std::size_t triangle = 0; triangle < shown.size(); ++triangle)
        if (!shown[triangle]) std::fill_n(&mesh.indices[3 * triangle], 3, 0);
    return mesh;
}

} // namespace inkfrost
