#include "renderer/mask/Texels.h"

namespace inkfrost {

TexelTriangle::TexelTriangle(const Mesh& mesh, std::uint32_t corner, int side)
    : mesh_(mesh),
      point_{{mesh.indices[corner], mesh.indices[corner + 1], mesh.indices[corner + 2]}, {}, corner},
      margin_(std::max(1.99F * side / kUsualMaskSide, 1.F)) {
    const auto place = [&](int which) {
        const glm::vec2 uv = mesh.maskUvs[point_.vertices[which]];
        return glm::vec2(uv.x, 1 - uv.y) * static_cast<float>(side);
    };
    first_ = place(0);
    const glm::vec2 second = place(1) - first_, third = place(2) - first_;
    const float area = second.x * third.y - second.y * third.x;
    if (std::abs(area) < 1e-6F) return;
    perX_ = glm::vec3(second.y - third.y, third.y, -second.y) / area;
    perY_ = glm::vec3(third.x - second.x, -third.x, second.x) / area;
    low_ = glm::max(glm::ceil(first_ + glm::min(glm::min(second, third), 0.F) - margin_ - 0.5F), 0.F);
    high_ = glm::min(glm::floor(first_ + glm::max(glm::max(second, third), 0.F) + margin_ - 0.5F), side - 1.F);
}

void TexelTriangle::limitTo(glm::vec3 centre, float radius) {
    const glm::mat3 points(mesh_.positions[point_.vertices.x], mesh_.positions[point_.vertices.y],
                           mesh_.positions[point_.vertices.z]);
    const glm::mat2x3 steps(glm::mat3(glm::vec3(0), points[1] - points[0], points[2] - points[0]) *
                            glm::mat2x3(perX_, perY_));
    const glm::mat2 inverse = glm::inverse(glm::transpose(steps) * steps);
    const glm::vec2 middle = first_ + inverse * ((centre - points[0]) * steps);
    const glm::vec2 reach = radius * glm::sqrt(glm::vec2(inverse[0][0], inverse[1][1])) + 1.F;
    if (!std::isfinite(middle.x + middle.y + reach.x + reach.y)) return;
    const glm::vec2 low(low_), high(high_);
    low_ = glm::min(glm::max(middle - reach, low), high + 1.F);
    high_ = glm::max(glm::min(middle + reach, high), low - 1.F);
}

glm::ivec2 TexelTriangle::spanOf(int y) const {
    const glm::vec3 room = sharesAt(low_.x, y) + margin_ * (glm::abs(perX_) + glm::abs(perY_));
    float from = 0, to = high_.x - low_.x;
    for (int edge = 0; edge < 3; ++edge) {
        if (perX_[edge] > 0) from = std::max(from, -room[edge] / perX_[edge]);
        if (perX_[edge] < 0) to = std::min(to, -room[edge] / perX_[edge]);
    }
    return from > to ? glm::ivec2(0, -1) : low_.x + glm::ivec2(std::ceil(from), std::floor(to));
}

std::optional<Mask> repainted(const Mask& mask, const Mesh& mesh, const std::vector<bool>& chosen,
                              const TexelSource& valueAt, const MaskProgress& progress) {
    MaskCanvas canvas(mask);
    // A texel that lies inside one triangle is not to be guessed at from past the edge of another.
    std::vector<bool> settled(static_cast<std::size_t>(mask.side) * mask.side);
    for (std::uint32_t triangle = 0; triangle < chosen.size(); ++triangle) {
        if (!chosen[triangle]) continue;
        if (progress && !progress(static_cast<float>(triangle) / chosen.size())) return std::nullopt;
        TexelTriangle(mesh, 3 * triangle, mask.side).forEach([&](int x, int y, const SurfacePoint& point, bool inside) {
            auto isSettled = settled[static_cast<std::size_t>(y) * mask.side + x];
            if (isSettled) return;
            isSettled = inside;
            const std::optional<float> value = valueAt(point);
            canvas.set(x, y, value ? maskTexel(*value) : mask.at(x, y));
        });
    }
    return canvas.snapshot();
}

} // namespace inkfrost
