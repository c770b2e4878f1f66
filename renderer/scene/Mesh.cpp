#include <inkfrost/Mesh.h>

#include <algorithm>
#include <glm/glm.hpp>

#include "renderer/scene/Normals.h"
#include "renderer/scene/Tangents.h"
#include "renderer/scene/VertexAttributes.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

/// Far beyond any model, and small enough that areas still fit in a float.
constexpr float kMaxCoordinate = 1e12F;

void checkMesh(const Mesh& mesh) {
    if (mesh.indices.empty()) throw Error("it has no triangles");
    if (mesh.indices.size() % 3 != 0) throw Error("its indices do not come in threes");
    checkTriangleCount(mesh.indices.size() / 3);
    const std::size_t count = mesh.positions.size();
    if (*std::max_element(mesh.indices.begin(), mesh.indices.end()) >= count)
        throw Error("a triangle uses a vertex that is not there");
    if (!arraysFit(mesh)) throw Error("its vertex arrays differ in length");
    for (const MeshPart& part : mesh.parts)
        if (part.firstIndex % 3 != 0 || part.indexCount % 3 != 0 ||
            std::size_t{part.firstIndex} + part.indexCount > mesh.indices.size())
            throw Error("its part " + inQuotes(part.name) + " is not a run of its triangles");
    for (const glm::vec3 position : mesh.positions)
        if (!glm::all(glm::lessThan(glm::abs(position), glm::vec3(kMaxCoordinate))))
            throw Error("a vertex's position is not a number (NaN), or is impossibly far away");
}

void measure(Mesh& mesh) {
    Bounds& bounds = mesh.bounds;
    bounds = {mesh.positions[0], mesh.positions[0]};
    for (const glm::vec3 position : mesh.positions)
        bounds = {glm::min(bounds.min, position), glm::max(bounds.max, position)};
    const glm::vec3 middle = (bounds.min + bounds.max) / 2.F;
    mesh.radius = 0;
    for (const glm::vec3 position : mesh.positions)
        mesh.radius = std::max(mesh.radius, glm::distance(position, middle));
}

} // namespace

void prepare(Mesh& mesh) {
    checkMesh(mesh);
    measure(mesh);
    if (mesh.parts.empty()) mesh.parts.push_back({"default", 0, static_cast<std::uint32_t>(mesh.indices.size())});
    bool lacksNormals = mesh.normals.empty();
    for (glm::vec3& normal : mesh.normals) {
        if (std::abs(glm::dot(normal, normal) - 1) < 1e-5F) continue;
        normal = unitOr(normal);
        lacksNormals |= normal == glm::vec3(0);
    }
    if (lacksNormals || mesh.smoothNormals.empty()) {
        Points points(mesh.positions);
        if (mesh.smoothNormals.empty()) mesh.smoothNormals = perVertex(pointNormals(mesh, points), points);
        if (lacksNormals) makeNormals(mesh, points);
    }
    for (glm::vec2& uv : mesh.uvs)
        if (!std::isfinite(uv.x + uv.y)) uv = glm::vec2(0);
    if (!mesh.uvs.empty()) makeTangents(mesh);
}

} // namespace inkfrost
