#include "renderer/mask/CarryOver.h"

#include <algorithm>
#include <utility>

#include "renderer/scene/MeshTopology.h"

namespace inkfrost {
namespace {

/// How far paint may be from its new place, in the model's radii.
constexpr float kCarryReach = 0.04F;

std::pair<glm::vec3, float> middleAndRadius(const Mesh& mesh) {
    glm::vec3 low = mesh.positions[0], high = low;
    for (const glm::vec3 position : mesh.positions) {
        low = glm::min(low, position);
        high = glm::max(high, position);
    }
    return {(low + high) / 2.F, std::max(glm::distance(low, high) / 2, 1e-12F)};
}

glm::vec3 faceMiddle(const Mesh& mesh, std::size_t corner) {
    const auto at = [&](std::size_t which) { return mesh.positions[mesh.indices[corner + which]]; };
    return (at(0) + at(1) + at(2)) / 3.F;
}

/// Of some of the mesh's triangles, the share that lies on the tree's surface.
float shareOn(const Mesh& mesh, const TriangleTree& tree, float reach) {
    const std::size_t triangles = mesh.indices.size() / 3, tried = std::min<std::size_t>(triangles, 400);
    float found = 0;
    for (std::size_t i = 0; i < tried; ++i) {
        const std::size_t corner = 3 * (i * triangles / tried);
        if (const auto point = tree.nearest(faceMiddle(mesh, corner), reach, faceNormal(mesh, corner)))
            found += 1 - point->distance / reach;
    }
    return found / tried;
}

/// The old surface where it best meets the new one; nothing if it is another model's.
std::optional<Mesh> alignedWith(const Mesh& old, const Mesh& now, const TriangleTree& tree) {
    const auto [oldMiddle, oldRadius] = middleAndRadius(old);
    const auto [middle, radius] = middleAndRadius(now);
    Mesh refitted = old;
    for (glm::vec3& position : refitted.positions) position = middle + (position - oldMiddle) * (radius / oldRadius);
    const auto score = [&, reach = kCarryReach * radius](const Mesh& tried) {
        return std::max(shareOn(tried, tree, reach), shareOn(now, TriangleTree(tried), reach));
    };
    const float asItWas = score(old), moved = asItWas > 0.99F ? 0 : score(refitted);
    if (std::max(asItWas, moved) < 0.5F) return std::nullopt;
    return asItWas >= moved ? old : refitted;
}

class PaintFinder {
public:
    PaintFinder(const Mask& mask, const Mesh& old, const Mesh& now)
        : mask_(mask), old_(old), now_(now), tree_(old), reach_(kCarryReach * middleAndRadius(now).second) {
        for (std::uint32_t corner = 0; corner < old.indices.size(); corner += 3) {
            glm::vec3& paint = paints_.emplace_back(255, 0, 0);
            float texels = 0;
            TexelTriangle(old, corner, mask.side).forEach([&](int x, int y, const SurfacePoint&, bool) {
                const float value = mask.at(x, y);
                paint = {std::min(paint.x, value), std::max(paint.y, value), paint.z + value};
                ++texels;
            });
            paint.z *= faceArea(old, corner) / std::max(texels, 1.F);
        }
    }

    std::optional<float> operator()(const SurfacePoint& point) {
        if (std::exchange(corner_, point.corner) != point.corner) beginTriangle(point);
        if (twin_) {
            twin_->shares = point.shares;
            return mask_.sample(twin_->of(old_.maskUvs));
        }
        if (even_) return *even_ / 255;
        const glm::vec3 place = point.of(now_.positions);
        const float bound = std::min(reach_, (lastDistance_ + glm::distance(place, lastPlace_)) * 1.01F);
        const auto found = tree_.nearest(place, bound, facing_);
        lastPlace_ = place;
        lastDistance_ = found ? found->distance : reach_;
        return found ? mask_.sample(found->of(old_.maskUvs)) : 0;
    }

    float strayShare(const TriangleTree& now) const {
        double all = 0, stray = 0;
        for (std::size_t triangle = 0; triangle < paints_.size(); ++triangle) {
            const float paint = paints_[triangle].z;
            all += paint;
            if (paint > 0 && !now.nearest(faceMiddle(old_, 3 * triangle), reach_)) stray += paint;
        }
        return all > 0 ? static_cast<float>(stray / all) : 0;
    }

private:
    /// Most triangles are unchanged, or lie where the paint is even, and need no search for each texel.
    void beginTriangle(const SurfacePoint& point) {
        const glm::vec3 middle = faceMiddle(now_, point.corner);
        const auto place = [&](int which) { return now_.positions[point.vertices[which]]; };
        facing_ = faceNormal(now_, point.corner);
        lastDistance_ = reach_;
        twin_.reset();
        even_.reset();
        const float slack = reach_ * 1e-3F;
        tree_.visitNear(middle, slack, [&](std::uint32_t corner) {
            for (std::uint32_t turn = 0; turn < 3; ++turn) {
                const auto vertex = [&](std::uint32_t which) { return old_.indices[corner + (which + turn) % 3]; };
                const auto meets = [&](int which) {
                    return glm::distance(old_.positions[vertex(which)], place(which)) <= slack;
                };
                // Of doubles, such as two shields in one hand, the one at the same place in the list is meant.
                if (meets(0) && meets(1) && meets(2) && (!twin_ || corner == point.corner))
                    twin_ = SurfacePoint{{vertex(0), vertex(1), vertex(2)}};
            }
        });
        if (twin_) return;
        const float size = std::max(
            {glm::distance(middle, place(0)), glm::distance(middle, place(1)), glm::distance(middle, place(2))});
        glm::vec2 range(255, 0);
        tree_.visitNear(middle, size + reach_, [&](std::uint32_t corner) {
            range = {std::min(range.x, paints_[corner / 3].x), std::max(range.y, paints_[corner / 3].y)};
        });
        if (range.x >= range.y) even_ = range.y;
    }

    const Mask& mask_;
    const Mesh &old_, &now_;
    TriangleTree tree_;
    float reach_;
    /// For each old triangle: its least and greatest texel, and its mean times its area.
    std::vector<glm::vec3> paints_;

    std::uint32_t corner_ = kNoVertex;
    std::optional<SurfacePoint> twin_;
    std::optional<float> even_;
    glm::vec3 facing_{0}, lastPlace_{0};
    float lastDistance_ = 0;
};

} // namespace

CarriedMask carriedOver(const Mask& mask, const std::shared_ptr<const MaskLayout>& onto) {
    const Mesh& now = onto->surface;
    const TriangleTree tree(now);
    const Mask blank(mask.side, 0, onto);
    const std::optional<Mesh> old = alignedWith(mask.layout->surface, now, tree);
    if (!old) return {blank, 1};
    PaintFinder finder(mask, *old, now);
    const std::vector<bool> all(now.indices.size() / 3, true);
    return {repainted(blank, now, all, std::ref(finder)).value_or(blank), finder.strayShare(tree)};
}

} // namespace inkfrost
