#include "editor/export/engine/OpenSky.h"

#include <glm/glm.hpp>

namespace inkfrost {
namespace {

// As in renderer/gl/DepthPasses.cpp.
constexpr int kSkySide = 384;
constexpr float kSkyReach = 1.05F;

/// The shaders' own code, with this map as its adapter.
struct ShelterShader {
    using vec2 = glm::vec2;
    using vec3 = glm::vec3;
    const OpenSky& sky;

    vec3 host_shelter_place(vec3 position) const { return sky.onMap(position); }
    float host_shelter_tap(vec3 at, vec2 shift) const { return sky.filtered(at + vec3(shift, 0)); }
#include "resources/shaders/host/shelter.glsl"
};

float twiceTheArea(glm::vec2 a, glm::vec2 b, glm::vec2 c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

} // namespace

OpenSky::OpenSky(const Mesh& mesh, glm::vec3 snowfall)
    : middle_((mesh.bounds.min + mesh.bounds.max) / 2.F),
      texel_(std::max(2 * kSkyReach * mesh.radius / kSkySide, 1e-20F)),
      heights_(kSkySide * kSkySide, -kSkySide) {
    const glm::vec3 up = std::abs(snowfall.y) < 0.9F ? glm::vec3(0, 1, 0) : glm::vec3(0, 0, 1);
    const glm::vec3 right = glm::normalize(glm::cross(up, snowfall));
    axes_ = {right, glm::cross(snowfall, right), snowfall};
    const auto corner = [&](std::size_t index) { return onMap(mesh.positions[mesh.indices[index]]); };
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3)
        raise(corner(first), corner(first + 1), corner(first + 2));
}

glm::vec3 OpenSky::onMap(glm::vec3 position) const {
    constexpr float kCentre = (kSkySide - 1) / 2.F;
    return (position - middle_) * axes_ / texel_ + glm::vec3(kCentre, kCentre, 0);
}

void OpenSky::raise(glm::vec3 a, glm::vec3 b, glm::vec3 c) {
    const float area = twiceTheArea(a, b, c);
    if (area == 0) return;
    const glm::ivec2 low = glm::max(glm::ceil(glm::min(a, glm::min(b, c))), 0.F);
    const glm::ivec2 high = glm::min(glm::floor(glm::max(a, glm::max(b, c))), kSkySide - 1.F);
    for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) {
            const glm::vec2 at(x, y);
            const glm::vec3 shares =
                glm::vec3(twiceTheArea(at, b, c), twiceTheArea(a, at, c), twiceTheArea(a, b, at)) / area;
            if (glm::any(glm::lessThan(shares, glm::vec3(-1e-5F)))) continue;
            float& height = heights_[y * kSkySide + x];
            height = std::max(height, glm::dot(shares, {a.z, b.z, c.z}));
        }
    }
}

float OpenSky::filtered(glm::vec3 point) const {
    const glm::vec2 corner = glm::floor(glm::vec2(point)), within = glm::vec2(point) - corner;
    const auto isOpen = [&](int right, int up) {
        const glm::ivec2 at = glm::clamp(glm::ivec2(corner) + glm::ivec2(right, up), 0, kSkySide - 1);
        return point.z >= heights_[at.y * kSkySide + at.x] ? 1.F : 0.F;
    };
    return glm::mix(glm::mix(isOpen(0, 0), isOpen(1, 0), within.x), glm::mix(isOpen(0, 1), isOpen(1, 1), within.x),
                    within.y);
}

float OpenSky::at(glm::vec3 position, glm::vec3 smoothNormal, bool subdivided) const {
    return ShelterShader{*this}.host_open_sky(position, smoothNormal, snowfall(), texel_, subdivided);
}

} // namespace inkfrost
