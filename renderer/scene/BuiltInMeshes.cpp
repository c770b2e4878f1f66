#include "renderer/scene/BuiltInMeshes.h"

#include <algorithm>
#include <array>

#include "renderer/scene/Shapes.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

Mesh sphereMesh() {
    Mesh sphere;
    append(sphere, smoothSheet(128, 64, onSphere));
    sphere.normals = sphere.smoothNormals = sphere.positions;
    return sphere;
}

Mesh cubeMesh() {
    Mesh cube = flatBox(glm::vec3(-1), glm::vec3(1));
    for (glm::vec2& uv : cube.uvs) uv /= 2;
    return cube;
}

Mesh groundMesh() {
    return smoothSheet(64, 64, [](glm::vec2 uv) { return glm::vec3(uv.x * 2 - 1, 0, 1 - uv.y * 2); });
}

Mesh torusKnotMesh() {
    const auto path = [](float turns) {
        const glm::vec2 winding = onCircle(turns * 3);
        return glm::vec3(onCircle(turns * 2 + 0.25F) * (0.56F + 0.26F * winding.x), 0.28F * winding.y);
    };
    return smoothSheet(256, 28, [&](glm::vec2 uv) {
        const float along = glm::fract(uv.x);
        const glm::vec3 forward = glm::normalize(path(along + 0.001F) - path(along - 0.001F));
        const glm::vec3 side = glm::normalize(glm::cross(glm::vec3(0, 0, 1), forward));
        const glm::vec2 around = onCircle(uv.y) * 0.17F;
        return path(along) - side * around.x + glm::cross(forward, side) * around.y;
    });
}

/// From Y = -1 to 1, with a base of radius 1.
Mesh cappedTube(float topRadius) {
    constexpr int kSides = 64;
    const auto ring = [](float u, float radius, float y) { return onSphere({u, 0.5F}) * radius + glm::vec3(0, y, 0); };
    Mesh side =
        smoothSheet(kSides, 8, [&](glm::vec2 uv) { return ring(uv.x, glm::mix(1.F, topRadius, uv.y), uv.y * 2 - 1); });
    for (std::size_t vertex = 0; vertex < side.uvs.size(); ++vertex)
        side.normals[vertex] = glm::normalize(ring(side.uvs[vertex].x, 2, 1 - topRadius));
    Mesh tube;
    append(tube, side);
    for (const float y : {-1.F, 1.F}) {
        if (y > 0 && topRadius == 0) continue;
        Mesh cap = smoothSheet(kSides, 4, [&](glm::vec2 uv) { return ring(uv.x, y < 0 ? uv.y : 1 - uv.y, y); });
        for (std::size_t vertex = 0; vertex < cap.uvs.size(); ++vertex)
            cap.uvs[vertex] = glm::vec2(cap.positions[vertex].x, -y * cap.positions[vertex].z) / 2.F + 0.5F;
        append(tube, cap);
    }
    return tube;
}

struct BuiltInMesh {
    std::string_view name;
    Mesh (*make)();
};

constexpr std::array<BuiltInMesh, 8> kBuiltInMeshes{{
    {"figure", figureMesh},
    {"sphere", sphereMesh},
    {"cube", cubeMesh},
    {"cylinder", [] { return cappedTube(1); }},
    {"cone", [] { return cappedTube(0); }},
    {"torus-knot", torusKnotMesh},
    {"ground", groundMesh},
    {"cabin", cabinMesh},
}};

const BuiltInMesh* findBuiltInMesh(std::string_view name) {
    for (const BuiltInMesh& mesh : kBuiltInMeshes)
        if (mesh.name == lowerCase(name)) return &mesh;
    return nullptr;
}

} // namespace

bool isBuiltInMesh(std::string_view name) {
    return findBuiltInMesh(name) != nullptr;
}

std::vector<std::string> builtInMeshNames() {
    std::vector<std::string> names;
    names.reserve(kBuiltInMeshes.size());
    for (const BuiltInMesh& mesh : kBuiltInMeshes) names.emplace_back(mesh.name);
    return names;
}

Mesh builtInMesh(std::string_view name) {
    const BuiltInMesh* entry = findBuiltInMesh(name);
    if (entry == nullptr)
        throw Error("there is no built-in mesh called " + inQuotes(name) + "; there are " +
                    joined(builtInMeshNames(), ", "));
    Mesh mesh = entry->make();
    prepare(mesh);
    return mesh;
}

} // namespace inkfrost
