#include "renderer/mask/Layout.h"

#include <numeric>

#include "renderer/scene/Unwrap.h"
#include "renderer/scene/VertexAttributes.h"

namespace inkfrost {
namespace {

/// Tells apart the vertices at one position that belong to different objects, and perhaps those whose UVs differ.
Points pointsWithin(const Mesh& mesh, Region region) {
    const auto refined = [](const Points& points, const auto& keyOf) {
        std::vector<glm::vec3> keys;
        for (const std::uint32_t point : points.ofVertex) keys.emplace_back(point, keyOf(keys.size()));
        return Points(keys);
    };
    Points points(mesh.positions);
    if (mesh.rig) points = refined(points, [&](std::size_t vertex) { return glm::vec2(mesh.rigLinks[vertex].x); });
    if (region == Region::Island && !mesh.uvs.empty())
        points = refined(points, [&](std::size_t vertex) { return mesh.uvs[vertex]; });
    return points;
}

std::vector<std::uint32_t> partOfEachTriangle(const Mesh& mesh) {
    std::vector<std::uint32_t> parts(mesh.indices.size() / 3);
    for (std::uint32_t part = 0; part < mesh.parts.size(); ++part)
        std::fill_n(parts.begin() + mesh.parts[part].firstIndex / 3, mesh.parts[part].indexCount / 3, part);
    return parts;
}

} // namespace

Mesh laidOutForMasks(const Mesh& mesh) {
    if (mesh.indices.size() / 3 > kMaxMaskTriangles)
        throw Error("a model with masks may have at most " + std::to_string(kMaxMaskTriangles) + " triangles");
    const std::vector<std::uint32_t> parts = partOfEachTriangle(mesh);
    // Charts fill a little over half of their boxes.
    const auto texel = static_cast<float>(std::max(std::sqrt(surfaceArea(mesh) / 0.6) / kUsualMaskSide, 1e-20));
    // Where every face is an island of its own, their gutters alone may not fit.
    for (const Region region : {Region::Island, Region::Piece}) {
        std::vector<std::uint32_t> across = oppositeCorners(mesh, pointsWithin(mesh, region));
        for (std::size_t corner = 0; corner < across.size(); ++corner)
            if (across[corner] != kNoVertex && parts[across[corner] / 3] != parts[corner / 3])
                across[corner] = kNoVertex;
        std::optional<Unwrapping> atlas = unwrapped(mesh, across, texel, kUsualMaskSide);
        if (!atlas) continue;
        Mesh laidOut = pickedVertices(mesh, atlas->vertices);
        laidOut.maskUvs = std::move(atlas->uvs);
        laidOut.indices = std::move(atlas->indices);
        laidOut.parts = mesh.parts;
        return laidOut;
    }
    throw Error("the model has too many separate or creased pieces for a mask; about 100000 fit");
}

std::vector<std::uint32_t> regionsOf(const Mesh& mesh, Region region) {
    std::vector<std::uint32_t> regions = partOfEachTriangle(mesh);
    if (region == Region::Object) {
        for (std::size_t triangle = 0; mesh.rig && triangle < regions.size(); ++triangle)
            regions[triangle] = static_cast<std::uint32_t>(mesh.rigLinks[mesh.indices[3 * triangle]].x);
        return regions;
    }
    const Points points = pointsWithin(mesh, region);
    std::vector<std::uint32_t> leaders(points.count);
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leaderAt = [&](std::size_t corner) {
        std::uint32_t point = points.ofVertex[mesh.indices[corner]];
        while (leaders[point] != point) point = leaders[point] = leaders[leaders[point]];
        return point;
    };
    for (std::size_t corner = 0; corner < mesh.indices.size(); ++corner) {
        const std::uint32_t next = leaderAt(nextCorner(corner));
        leaders[leaderAt(corner)] = next;
    }
    for (std::size_t triangle = 0; triangle < regions.size(); ++triangle) regions[triangle] = leaderAt(3 * triangle);
    return regions;
}

} // namespace inkfrost
