#include "renderer/mask/Fills.h"

#include <algorithm>
#include <utility>

#include "renderer/scene/MeshTopology.h"
#include "renderer/scene/Tangents.h"

namespace inkfrost {
namespace {

glm::vec3 unlitColorAt(const Mesh& mesh, const std::vector<PartColors>& parts, const SurfacePoint& point) {
    const auto part = std::ranges::find_if(mesh.parts, [&](const MeshPart& each) {
        return point.corner >= each.firstIndex && point.corner < each.firstIndex + each.indexCount;
    });
    if (part == mesh.parts.end()) return glm::vec3(0);
    const auto& [tint, image, mapping] = parts[part - mesh.parts.begin()];
    // Past a triangle's edge lies another swatch of a palette.
    SurfacePoint inside = point;
    inside.shares = glm::max(point.shares, 1e-3F);
    inside.shares /= inside.shares.x + inside.shares.y + inside.shares.z;
    glm::vec3 color = toVector(tint);
    if (image && !mesh.uvs.empty()) {
        const glm::vec2 uv = mapping.transform * glm::vec3(inside.of(mesh.uvs), 1);
        const glm::vec2 at = mapping.sampler.wrapU == TextureSampler::Wrap::Clamp ? uv : glm::fract(uv);
        const glm::vec2 size(image->width, image->height);
        const glm::ivec2 texel = glm::clamp(glm::vec2(at.x, 1 - at.y) * size, glm::vec2(0), size - 1.F);
        color *= glm::vec3(toVector(image->at(texel.x, texel.y)));
    }
    if (part->surface.vertexColorsTint && !mesh.colors.empty()) {
        glm::vec3 painted(0);
        for (int i = 0; i < 3; ++i) painted += glm::vec3(toVector(mesh.colors[point.vertices[i]])) * inside.shares[i];
        color *= painted;
    }
    return color;
}

/// Measures a costly value on a lattice over each triangle, and blends between those points.
class LatticeSource {
public:
    using Measure = std::function<float(glm::vec3 position, glm::vec3 normal, std::uint32_t corner)>;
    LatticeSource(const Mesh& mesh, float spacing, Measure measure)
        : mesh_(mesh), spacing_(spacing), measure_(std::move(measure)) {}

    std::optional<float> operator()(const SurfacePoint& point) {
        if (std::exchange(corner_, point.corner) != point.corner) measureTriangle(point);
        glm::vec3 shares = glm::max(point.shares, 0.F);
        shares *= steps_ * 0.9999F / (shares.x + shares.y + shares.z);
        const int i = static_cast<int>(shares.y), j = static_cast<int>(shares.z);
        const float u = shares.y - i, v = shares.z - j;
        const auto at = [&](int across, int up) { return values_[(j + up) * (steps_ + 1) + i + across]; };
        return u + v <= 1 ? at(0, 0) * (1 - u - v) + at(1, 0) * u + at(0, 1) * v
                          : at(1, 1) * (u + v - 1) + at(1, 0) * (1 - v) + at(0, 1) * (1 - u);
    }

private:
    void measureTriangle(SurfacePoint point) {
        const auto edge = [&](int from) {
            return glm::distance(mesh_.positions[point.vertices[from]],
                                 mesh_.positions[point.vertices[(from + 1) % 3]]);
        };
        steps_ = static_cast<int>(std::clamp(std::ceil(std::max({edge(0), edge(1), edge(2)}) / spacing_), 1.F, 96.F));
        values_.assign((steps_ + 1) * (steps_ + 1), 0);
        for (int j = 0; j <= steps_; ++j) {
            for (int i = 0; i + j <= steps_; ++i) {
                // A hair within the triangle, since a point on a fold belongs to neither side.
                point.shares =
                    glm::mix(glm::vec3(steps_ - i - j, i, j) / static_cast<float>(steps_), glm::vec3(1 / 3.F), 0.01F);
                values_[j * (steps_ + 1) + i] =
                    measure_(point.of(mesh_.positions), unitOr(point.of(mesh_.normals), {0, 1, 0}), point.corner);
            }
        }
    }

    const Mesh& mesh_;
    float spacing_;
    Measure measure_;
    std::uint32_t corner_ = kNoVertex;
    int steps_ = 1;
    std::vector<float> values_;
};

glm::vec3 aroundNormal(glm::vec3 normal, float radians) {
    const glm::vec3 tangent = anyTangent(normal);
    return tangent * std::cos(radians) + glm::cross(normal, tangent) * std::sin(radians);
}

} // namespace

std::vector<bool> regionAround(const PaintSurface& surface, std::vector<bool> open, Region region,
                               const std::vector<SurfacePoint>& points) {
    const std::vector<std::uint32_t>& regions = surface.regions(region);
    for (std::size_t triangle = 0; triangle < open.size(); ++triangle) {
        const auto isThere = [&](const SurfacePoint& point) { return regions[point.corner / 3] == regions[triangle]; };
        if (std::ranges::none_of(points, isThere)) open[triangle] = false;
    }
    return open;
}

TexelSource whereColorIsLike(const Mesh& mesh, const std::vector<PartColors>& parts, const SurfacePoint& picked,
                             float tolerance, float value) {
    return [&, tolerance, value, wanted = unlitColorAt(mesh, parts, picked)](const SurfacePoint& point) {
        return glm::distance(unlitColorAt(mesh, parts, point), wanted) <= tolerance ? std::optional(value)
                                                                                    : std::nullopt;
    };
}

TexelSource occlusionOf(const Mesh& mesh, const TriangleTree& blockers) {
    const auto measure = [&](glm::vec3 position, glm::vec3 normal, std::uint32_t) {
        constexpr int kRays = 48;
        int open = 0;
        for (int ray = 0; ray < kRays; ++ray) {
            // Evenly over a disc, and so weighted by the cosine. The lowest would graze a smooth mesh's own facets.
            const float spread = 0.92F * (ray + 0.5F) / kRays;
            const glm::vec3 direction =
                aroundNormal(normal, ray * 2.3999632F) * std::sqrt(spread) + normal * std::sqrt(1 - spread);
            open += blockers.blocks(position + normal * (0.002F * mesh.radius), direction, 0.25F * mesh.radius) ? 0 : 1;
        }
        return static_cast<float>(open) / kRays;
    };
    return LatticeSource(mesh, mesh.radius / 45, measure);
}

TexelSource curvatureOf(const PaintSurface& surface) {
    const Mesh& mesh = surface.mesh();
    const float span = mesh.radius / 40;
    const auto measure = [&, span, own = std::vector<bool>(), piece = kNoVertex](glm::vec3 position, glm::vec3 normal,
                                                                                 std::uint32_t corner) mutable {
        // A belt that lies on a coat does not bend it.
        if (const std::uint32_t here = surface.regions(Region::Piece)[corner / 3]; std::exchange(piece, here) != here)
            own = regionAround(surface, std::vector<bool>(mesh.indices.size() / 3, true), Region::Piece,
                               {{.corner = corner}});
        // How far a flat ring round the point stands off the surface.
        constexpr int kPoints = 8;
        float height = 0;
        for (int i = 0; i < kPoints; ++i) {
            const glm::vec3 onRing = position + aroundNormal(normal, i * 6.2831853F / kPoints) * span;
            if (const auto found = surface.tree().nearest(onRing, 1.01F * span, glm::vec3(0), &own))
                height += glm::dot(onRing - found->of(mesh.positions),
                                   unitOr(found->of(mesh.smoothNormals) + found->of(mesh.normals)));
        }
        return 0.5F + 2.5F * height / (kPoints * span);
    };
    return LatticeSource(mesh, span / 2.5F, measure);
}

} // namespace inkfrost
