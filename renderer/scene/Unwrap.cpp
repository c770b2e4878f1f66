#include "renderer/scene/Unwrap.h"

#include <algorithm>
#include <glm/glm.hpp>
#include <map>

#include "renderer/scene/Tangents.h"

namespace inkfrost {
namespace {

// Faces join a chart while they are within 40° of its first, which squeezes none by more than a quarter.
constexpr float kChartCosine = 0.766F;
constexpr int kGutter = 2;

/// Triangles that touch, seen along one direction.
struct Chart {
    glm::vec3 right{0}, up{0};
    glm::vec2 low{std::numeric_limits<float>::max()}, high{std::numeric_limits<float>::lowest()};
    std::vector<std::uint32_t> triangles;
    /// In texels.
    glm::ivec2 origin{0}, size{0};

    glm::vec2 flat(glm::vec3 point) const { return {glm::dot(point, right), glm::dot(point, up)}; }
};

/// Refuses a triangle that would lie over another, as the second turn of a spiral stair does. Points that are seen
/// in one cell must be at about one depth.
class DepthCells {
public:
    explicit DepthCells(float cell) : cell_(cell) {}

    bool claim(glm::vec2 at, float depth) {
        const glm::i64vec2 cell(glm::floor(at / cell_));
        return std::abs(depths_.try_emplace({cell.x, cell.y}, depth).first->second - depth) <= 2 * cell_;
    }

private:
    float cell_;
    std::map<std::pair<std::int64_t, std::int64_t>, float> depths_;
};

std::vector<Chart> chartsOf(const Mesh& mesh, const std::vector<std::uint32_t>& across) {
    const std::size_t count = mesh.indices.size() / 3;
    const auto corner = [&](std::uint32_t triangle, int which) {
        return mesh.positions[mesh.indices[3 * triangle + which]];
    };
    std::vector<glm::vec3> normals(count);
    for (std::size_t triangle = 0; triangle < count; ++triangle) normals[triangle] = faceNormal(mesh, 3 * triangle);

    std::vector<Chart> charts;
    std::vector<bool> taken(count);
    for (std::uint32_t seed = 0; seed < count; ++seed) {
        if (taken[seed]) continue;
        const glm::vec3 normal = unitOr(normals[seed], mesh.normals[mesh.indices[3 * seed]]),
                        right = anyTangent(normal);
        Chart& chart = charts.emplace_back(Chart{.right = right, .up = glm::cross(normal, right), .triangles = {seed}});
        DepthCells cells(std::max(mesh.radius / 50, 1e-20F));
        taken[seed] = true;
        for (std::size_t next = 0; next < chart.triangles.size(); ++next) {
            const std::uint32_t triangle = chart.triangles[next];
            for (int side = 0; side < 3; ++side) {
                chart.low = glm::min(chart.low, chart.flat(corner(triangle, side)));
                chart.high = glm::max(chart.high, chart.flat(corner(triangle, side)));
                const std::uint32_t opposite = across[3 * triangle + side], other = opposite / 3;
                if (opposite == kNoVertex || taken[other]) continue;
                if (normals[other] != glm::vec3(0) && glm::dot(normals[other], normal) < kChartCosine) continue;
                const glm::vec3 middle = (corner(other, 0) + corner(other, 1) + corner(other, 2)) / 3.F;
                if (!cells.claim(chart.flat(middle), glm::dot(middle, normal))) continue;
                taken[other] = true;
                chart.triangles.push_back(other);
            }
        }
    }
    return charts;
}

/// Lays the charts in rows, the tallest first, and returns the texture's size.
glm::ivec2 packCharts(std::vector<Chart>& charts, float texel, int limit) {
    double area = 0;
    glm::ivec2 size(0), at(0);
    for (Chart& chart : charts) {
        chart.size = glm::clamp(glm::ceil((chart.high - chart.low) / texel), 2.F, 2.F * limit);
        area += (chart.size.x + 2. * kGutter) * (chart.size.y + 2 * kGutter);
        size.x = std::max(size.x, chart.size.x + 2 * kGutter);
    }
    size.x = std::max(size.x, static_cast<int>(std::min(std::sqrt(area) * 1.05, limit - 3.)));
    std::ranges::stable_sort(charts, std::greater(), [](const Chart& chart) { return chart.size.y; });
    for (Chart& chart : charts) {
        if (at.x + chart.size.x + 2 * kGutter > size.x) at = {0, size.y};
        chart.origin = at + kGutter;
        at.x += chart.size.x + 2 * kGutter;
        size.y = std::max(size.y, at.y + chart.size.y + 2 * kGutter);
    }
    // Whole blocks, for engines that compress it.
    return (size + 3) / 4 * 4;
}

std::optional<glm::ivec2> packWithinLimit(std::vector<Chart>& charts, float texel, int limit) {
    constexpr int kTries = 40;
    for (int i = 0; i < kTries; ++i, texel *= i < 8 ? 1.06F : 1.2F)
        if (const glm::ivec2 size = packCharts(charts, texel, limit); std::max(size.x, size.y) <= limit) return size;
    return std::nullopt;
}

} // namespace

std::optional<Unwrapping> unwrapped(const Mesh& mesh, const std::vector<std::uint32_t>& across, float texel,
                                    int limit) {
    std::vector<Chart> charts = chartsOf(mesh, across);
    const std::optional<glm::ivec2> size = packWithinLimit(charts, texel, limit);
    if (!size) return std::nullopt;

    Unwrapping result{.indices = mesh.indices, .charts = std::vector<std::size_t>(across.size() / 3), .size = *size};
    std::vector<std::uint32_t> latest(mesh.positions.size(), kNoVertex);
    for (std::size_t i = 0; i < charts.size(); ++i) {
        const Chart& chart = charts[i];
        const std::size_t first = result.vertices.size();
        for (const std::uint32_t triangle : chart.triangles) {
            result.charts[triangle] = i;
            for (std::size_t corner = 3 * triangle; corner < 3 * triangle + 3; ++corner) {
                const std::uint32_t vertex = mesh.indices[corner];
                if (latest[vertex] == kNoVertex || latest[vertex] < first) {
                    latest[vertex] = result.vertices.size();
                    result.vertices.push_back(vertex);
                    const glm::vec2 share =
                        (chart.flat(mesh.positions[vertex]) - chart.low) / glm::max(chart.high - chart.low, 1e-30F);
                    result.uvs.push_back((glm::vec2(chart.origin) + share * glm::vec2(chart.size)) / glm::vec2(*size));
                }
                result.indices[corner] = latest[vertex];
            }
        }
    }
    return result;
}

} // namespace inkfrost
