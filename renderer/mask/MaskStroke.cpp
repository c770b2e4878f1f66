#include "renderer/mask/MaskStroke.h"

#include <algorithm>

#include "renderer/scene/MeshTopology.h"

namespace inkfrost {
namespace {

/// The mean of the paint round each point of a cube, which is what a blur moves toward.
class BlurGrid {
public:
    BlurGrid(glm::vec3 centre, float reach) : corner_(centre - reach), scale_((kSide - 1.001F) / (2 * reach)) {}

    void add(glm::vec3 position, float value) {
        visit(position, [&](std::size_t cell, float weight) { sums_[cell] += glm::vec2(value, 1) * weight; });
    }
    float meanAt(glm::vec3 position) const {
        glm::vec2 sum(0);
        visit(position, [&](std::size_t cell, float weight) { sum += sums_[cell] * weight; });
        return sum.x / std::max(sum.y, 1e-12F);
    }

private:
    static constexpr int kSide = 12;

    template <typename Visit>
    void visit(glm::vec3 position, const Visit& each) const {
        const glm::vec3 place = glm::clamp((position - corner_) * scale_, 0.F, kSide - 1.001F);
        const glm::ivec3 low(place);
        const glm::vec3 share = place - glm::vec3(low);
        for (int corner = 0; corner < 8; ++corner) {
            const glm::ivec3 step(corner & 1, corner >> 1 & 1, corner >> 2), cell = low + step;
            const glm::vec3 weight = glm::mix(1.F - share, share, glm::vec3(step));
            each((cell.z * kSide + cell.y) * kSide + cell.x, weight.x * weight.y * weight.z);
        }
    }

    glm::vec3 corner_;
    float scale_;
    std::vector<glm::vec2> sums_{kSide * kSide * kSide, glm::vec2(0)};
};

} // namespace

MaskStroke::MaskStroke(std::shared_ptr<const PaintSurface> surface, std::vector<bool> open, const Mask& start,
                       MaskBrush brush)
    : surface_(std::move(surface)),
      open_(std::move(open)),
      brush_(brush),
      start_(start),
      canvas_(start),
      covered_({start.side, 0}) {}

void MaskStroke::dab(const SurfacePoint& point, float radius, float pressure) {
    const Mesh& mesh = surface_->mesh();
    const std::vector<std::uint32_t>& pieces = surface_->regions(Region::Piece);
    if (brush_.onePiece && !pieces_[0]) {
        const SurfacePoint other = surface_->mirrorOf(point, open_).value_or(point);
        pieces_ = {pieces[point.corner / 3], pieces[other.corner / 3]};
    }
    Dab dab{point.of(mesh.positions), unitOr(point.of(mesh.normals)), radius, brush_.opacity * pressure, pieces_[0]};
    for (int side = 0; side < (brush_.mirror ? 2 : 1); ++side) {
        brush_.value ? paint(dab, *brush_.value) : blur(dab);
        dab = {surface_->mirrored(dab.centre), dab.normal * glm::vec3(-1, 1, 1), radius, dab.strength, pieces_[1]};
    }
}

template <typename Visit>
void MaskStroke::forEachTexel(const Dab& dab, float reach, const Visit& visit) const {
    const Mesh& mesh = surface_->mesh();
    const float core = std::min(brush_.hardness, 0.98F);
    surface_->tree().visitNear(dab.centre, reach * dab.radius, [&](std::uint32_t corner) {
        if (!open_[corner / 3] || (dab.piece && *dab.piece != surface_->regions(Region::Piece)[corner / 3])) return;
        glm::vec3 facings;
        for (int i = 0; i < 3; ++i) facings[i] = glm::dot(mesh.normals[mesh.indices[corner + i]], dab.normal);
        TexelTriangle triangle(mesh, corner, start_.side);
        triangle.limitTo(dab.centre, reach * dab.radius);
        triangle.forEach([&](int x, int y, const SurfacePoint& point, bool) {
            const glm::vec3 position = point.of(mesh.positions);
            const float distance = glm::distance(position, dab.centre) / dab.radius;
            if (!(distance < reach)) return;
            // It turns corners, but does not reach the far side of an arm or a cloak.
            const float facing = glm::smoothstep(-0.7F, -0.3F, glm::dot(facings, glm::clamp(point.shares, 0.F, 1.F)));
            if (facing > 0) visit(x, y, position, (1 - glm::smoothstep(core, 1.F, distance)) * facing * dab.strength);
        });
    });
}

void MaskStroke::paint(const Dab& dab, float value) {
    forEachTexel(dab, 1, [&](int x, int y, glm::vec3, float cover) {
        if (maskTexel(cover) <= covered_.mask().at(x, y)) return;
        covered_.set(x, y, maskTexel(cover));
        canvas_.set(x, y, maskTexel(glm::mix(start_.at(x, y) / 255.F, value, cover)));
    });
}

void MaskStroke::blur(const Dab& dab) {
    constexpr float kGathered = 1.4F;
    const Mask before = canvas_.snapshot();
    BlurGrid grid(dab.centre, kGathered * dab.radius);
    forEachTexel(dab, kGathered, [&](int x, int y, glm::vec3 position, float) { grid.add(position, before.at(x, y)); });
    forEachTexel(dab, 1, [&](int x, int y, glm::vec3 position, float cover) {
        canvas_.set(x, y, maskTexel(glm::mix<float>(before.at(x, y), grid.meanAt(position), cover) / 255));
    });
}

} // namespace inkfrost
