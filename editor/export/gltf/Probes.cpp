#include "editor/export/gltf/Probes.h"

#include <glm/glm.hpp>

#include "renderer/scene/MeshTopology.h"
#include "renderer/scene/Tangents.h"
#include "renderer/scene/VertexAttributes.h"

namespace inkfrost {
namespace {

MeterSheet onPixels(Mesh points, int width) {
    const int count = static_cast<int>(points.positions.size());
    MeterSheet sheet{std::move(points), {width, (count + width - 1) / width}};
    sheet.surface.indices.clear();
    for (int i = 0; i < count; ++i)
        sheet.places.push_back((glm::vec2(i % width, sheet.size.y - 1 - i / width) + 0.5F) / glm::vec2(sheet.size));
    return sheet;
}

Mesh flatAt(std::vector<glm::vec2> uvs) {
    const std::size_t count = uvs.size();
    return {.positions = {count, glm::vec3(0)},
            .normals = {count, glm::vec3(0, 0, 1)},
            .uvs = std::move(uvs),
            .tangents = {count, glm::vec4(1, 0, 0, 1)},
            .smoothNormals = {count, glm::vec3(0, 0, 1)}};
}

} // namespace

MeterSheet vertexSheet(Mesh mesh) {
    const int width = static_cast<int>(std::sqrt(mesh.positions.size())) + 1;
    return onPixels(std::move(mesh), width);
}

MeterSheet probeSheet(const Mesh& mesh, int side) {
    std::vector<double> areaTo;
    for (std::size_t corner = 0; corner < mesh.indices.size(); corner += 3)
        areaTo.push_back((areaTo.empty() ? 0 : areaTo.back()) + faceArea(mesh, corner));
    const int count = side * side;
    std::vector<std::uint32_t> corners, made;
    for (int i = 0; i < count; ++i) {
        const auto triangle = std::ranges::lower_bound(areaTo, areaTo.back() * (i + 0.5) / count) - areaTo.begin();
        for (int corner = 0; corner < 3; ++corner) corners.push_back(mesh.indices[3 * triangle + corner]);
    }
    Mesh points = pickedVertices(mesh, corners);
    for (int i = 0; i < count; ++i) {
        const glm::vec2 within = evenlySpread(i);
        const std::uint32_t onEdge = blendVertices(points, 3 * i + 1, 3 * i + 2, within.x);
        made.push_back(blendVertices(points, 3 * i, onEdge, std::sqrt(within.y)));
    }
    MeterSheet sheet = onPixels(pickedVertices(points, made), side);
    sheet.frameNormals = sheet.surface.normals;
    sheet.frameTangents = sheet.surface.tangents;
    if (sheet.frameTangents.empty())
        for (const glm::vec3 normal : sheet.frameNormals) sheet.frameTangents.emplace_back(anyTangent(normal), 1);
    return sheet;
}

MeterSheet flattened(MeterSheet probes) {
    std::vector<glm::vec2> uvs = std::move(probes.surface.uvs);
    uvs.resize(probes.places.size(), glm::vec2(0));
    for (glm::vec2& uv : uvs) uv = glm::fract(uv);
    return {flatAt(std::move(uvs)), probes.size, std::move(probes.places)};
}

MeterSheet squareSheet(glm::ivec2 size) {
    const std::vector<glm::vec2> corners{{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    MeterSheet sheet{flatAt(corners), size, corners};
    sheet.surface.indices = {0, 1, 2, 0, 2, 3};
    return sheet;
}

void padReadings(GraphMeter::Readings& readings, glm::ivec2 size) {
    // Breadth first, so that each pixel takes after the nearest that was measured.
    std::vector<int> queue;
    queue.reserve(readings.size());
    glm::vec4* pixels = readings.data();
    const int count = size.x * size.y;
    for (int i = 0; i < count; ++i)
        if (pixels[i].w >= 0) queue.push_back(i);
    for (std::size_t next = 0; next < queue.size() && std::ssize(queue) < count; ++next) {
        const int from = queue[next], x = from % size.x;
        for (const int to : {x > 0 ? from - 1 : -1, x + 1 < size.x ? from + 1 : -1, from - size.x, from + size.x}) {
            if (to < 0 || to >= count || pixels[to].w >= 0) continue;
            pixels[to] = pixels[from];
            queue.push_back(to);
        }
    }
}

glm::vec4 meanReading(const GraphMeter::Readings& readings) {
    glm::vec4 sum(0);
    for (const glm::vec4& reading : readings) sum += reading;
    return sum / static_cast<float>(readings.size());
}

Color storedColor(glm::vec4 linear) {
    return toColor({linearToSrgb(linear.r), linearToSrgb(linear.g), linearToSrgb(linear.b), linear.a});
}

glm::vec2 evenlySpread(int index) {
    // Steps by the powers of the plastic number.
    return glm::fract(glm::dvec2(0.7548776662466927, 0.5698402909980532) * static_cast<double>(index) + 0.5);
}

} // namespace inkfrost
