#include "editor/export/gltf/Atlas.h"

#include <algorithm>
#include <glm/glm.hpp>

#include "editor/export/Report.h"
#include "editor/export/gltf/Probes.h"
#include "editor/export/gltf/Seams.h"
#include "renderer/scene/MeshTopology.h"
#include "renderer/scene/Tangents.h"
#include "renderer/scene/VertexAttributes.h"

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
glm::ivec2 packCharts(std::vector<Chart>& charts, float texel) {
    double area = 0;
    glm::ivec2 size(0), at(0);
    for (Chart& chart : charts) {
        chart.size = glm::clamp(glm::ceil((chart.high - chart.low) / texel), 2.F, 2.F * kLargestBake);
        area += (chart.size.x + 2. * kGutter) * (chart.size.y + 2 * kGutter);
        size.x = std::max(size.x, chart.size.x + 2 * kGutter);
    }
    size.x = std::max(size.x, static_cast<int>(std::sqrt(area) * 1.05));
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

glm::ivec2 packWithinLimit(std::vector<Chart>& charts, float texel) {
    constexpr int kTries = 40;
    for (int i = 0; i < kTries; ++i, texel *= 1.15F)
        if (const glm::ivec2 size = packCharts(charts, texel); std::max(size.x, size.y) <= kLargestBake) return size;
    throw Error(ExportText::tr("the model has too many separate or creased pieces to bake a texture for"));
}

} // namespace

MeterSheet unwrapForBaking(const Mesh& rest, Mesh& shown, float texel) {
    const std::vector<std::uint32_t> across = oppositeCorners(rest);
    std::vector<Chart> charts = chartsOf(rest, across);
    const glm::ivec2 size = packWithinLimit(charts, texel);

    std::vector<std::uint32_t> kept, indices(rest.indices.size()), latest(rest.positions.size(), kNoVertex);
    std::vector<std::size_t> chartOf(rest.indices.size() / 3);
    std::vector<glm::vec2> uvs;
    for (std::size_t i = 0; i < charts.size(); ++i) {
        const Chart& chart = charts[i];
        const std::size_t first = kept.size();
        for (const std::uint32_t triangle : chart.triangles) {
            chartOf[triangle] = i;
            for (std::size_t corner = 3 * triangle; corner < 3 * triangle + 3; ++corner) {
                const std::uint32_t vertex = rest.indices[corner];
                if (latest[vertex] == kNoVertex || latest[vertex] < first) {
                    latest[vertex] = kept.size();
                    kept.push_back(vertex);
                    const glm::vec2 share =
                        (chart.flat(rest.positions[vertex]) - chart.low) / glm::max(chart.high - chart.low, 1e-30F);
                    uvs.push_back((glm::vec2(chart.origin) + share * glm::vec2(chart.size)) / glm::vec2(size));
                }
                indices[corner] = latest[vertex];
            }
        }
    }
    shown = pickedVertices(shown, kept);
    shown.indices = std::move(indices);
    shown.uvs = std::move(uvs);
    shown.tangents.clear();
    shown.extraUvs.clear();
    makeTangents(shown);

    // Making tangents can split vertices again.
    kept.resize(shown.positions.size());
    for (std::size_t corner = 0; corner < rest.indices.size(); ++corner)
        kept[shown.indices[corner]] = rest.indices[corner];
    MeterSheet sheet{pickedVertices(rest, kept), size, shown.uvs, {}, shown.normals, shown.tangents};
    sheet.surface.indices = shown.indices;
    for (std::size_t corner = 0; corner < across.size(); ++corner)
        if (across[corner] == kNoVertex || chartOf[across[corner] / 3] != chartOf[corner / 3])
            sheet.lines.insert(sheet.lines.end(), {shown.indices[corner], shown.indices[nextCorner(corner)]});
    return sheet;
}

} // namespace inkfrost
