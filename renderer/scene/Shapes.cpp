#include "renderer/scene/Shapes.h"

#include <glm/gtc/matrix_transform.hpp>
#include <map>
#include <numbers>

#include "renderer/scene/Normals.h"

namespace inkfrost {
namespace {

void addTriangleIfOpen(Mesh& mesh, std::uint32_t a, std::uint32_t b, std::uint32_t c) {
    const auto& at = mesh.positions;
    if (at[a] != at[b] && at[b] != at[c] && at[c] != at[a]) mesh.indices.insert(mesh.indices.end(), {a, b, c});
}

void addFan(Mesh& mesh, const std::vector<std::uint32_t>& polygon) {
    for (std::size_t i = 2; i < polygon.size(); ++i) addTriangleIfOpen(mesh, polygon[0], polygon[i - 1], polygon[i]);
}

} // namespace

glm::vec2 onCircle(float turns) {
    const float quarters = std::floor(turns * 4);
    const float angle = (turns * 4 - quarters) * std::numbers::pi_v<float> / 2;
    glm::vec2 point(std::cos(angle), std::sin(angle));
    for (int turn = static_cast<int>(quarters) & 3; turn > 0; --turn) point = {-point.y, point.x};
    return point;
}

glm::vec3 onSphere(glm::vec2 uv) {
    const glm::vec2 around = onCircle(uv.x), up = onCircle(uv.y / 2);
    return glm::vec3(-around.y * up.y, -up.x, -around.x * up.y) + 0.F;
}

Mesh smoothSheet(int columns, int rows, const std::function<glm::vec3(glm::vec2)>& at) {
    Mesh sheet;
    for (int row = 0; row <= rows; ++row) {
        for (int column = 0; column <= columns; ++column) {
            sheet.uvs.push_back(glm::vec2(column, row) / glm::vec2(columns, rows));
            sheet.positions.push_back(at(sheet.uvs.back()));
            if (row == 0 || column == 0) continue;
            const std::uint32_t top = sheet.positions.size() - 1, bottom = top - columns - 1;
            addFan(sheet, {bottom - 1, bottom, top, top - 1});
        }
    }
    const Points points(sheet.positions);
    sheet.normals = perVertex(pointNormals(sheet, points), points);
    return sheet;
}

Mesh flatFace(const std::vector<glm::vec3>& corners) {
    const glm::vec3 across = glm::normalize(corners[1] - corners[0]);
    const glm::vec3 normal = glm::normalize(glm::cross(across, corners[2] - corners[0]));
    Mesh face;
    std::vector<std::uint32_t> polygon;
    for (const glm::vec3 corner : corners) {
        polygon.push_back(polygon.size());
        face.positions.push_back(corner);
        face.normals.push_back(normal);
        face.uvs.emplace_back(glm::dot(corner - corners[0], across),
                              glm::dot(corner - corners[0], glm::cross(normal, across)));
    }
    addFan(face, polygon);
    return face;
}

Mesh flatSolid(const std::vector<glm::vec3>& base, const std::vector<glm::vec3>& lid) {
    Mesh solid = flatFace(base);
    const bool pointed = lid.front() == lid.back();
    if (!pointed) append(solid, flatFace({lid.rbegin(), lid.rend()}));
    for (std::size_t i = 0; i < base.size(); ++i) {
        const std::size_t next = (i + 1) % base.size();
        std::vector<glm::vec3> side{base[next], base[i], lid[i]};
        if (!pointed) side.push_back(lid[next]);
        append(solid, flatFace(side));
    }
    return solid;
}

Mesh flatBox(glm::vec3 min, glm::vec3 max) {
    const auto level = [&](float y) {
        return std::vector<glm::vec3>{{min.x, y, min.z}, {max.x, y, min.z}, {max.x, y, max.z}, {min.x, y, max.z}};
    };
    return flatSolid(level(min.y), level(max.y));
}

Mesh taperedPost(glm::vec3 foot, float height, float footRadius, float topRadius, int sides, float turn) {
    std::vector<glm::vec3> base, lid;
    for (int side = 0; side < sides; ++side) {
        const glm::vec2 around = onCircle(static_cast<float>(side) / sides + turn);
        base.push_back(foot + glm::vec3(around.x, 0, around.y) * footRadius);
        lid.push_back(foot + glm::vec3(around.x * topRadius, height, around.y * topRadius));
    }
    return flatSolid(base, lid);
}

void append(Mesh& mesh, const Mesh& piece) {
    std::vector<std::uint32_t> copies(piece.positions.size(), kNoVertex);
    for (const std::uint32_t vertex : piece.indices) {
        if (copies[vertex] == kNoVertex) {
            copies[vertex] = mesh.positions.size();
            mesh.positions.push_back(piece.positions[vertex]);
            mesh.normals.push_back(piece.normals[vertex]);
            mesh.uvs.push_back(piece.uvs[vertex]);
        }
        mesh.indices.push_back(copies[vertex]);
    }
}

Mesh transformed(Mesh piece, const glm::mat4& matrix) {
    const glm::mat3 normalMatrix = glm::transpose(glm::inverse(glm::mat3(matrix)));
    for (glm::vec3& position : piece.positions) position = matrix * glm::vec4(position, 1);
    for (glm::vec3& normal : piece.normals) normal = glm::normalize(normalMatrix * normal);
    if (glm::determinant(matrix) < 0)
        for (std::size_t first = 0; first < piece.indices.size(); first += 3)
            std::swap(piece.indices[first + 1], piece.indices[first + 2]);
    return piece;
}

Mesh moved(Mesh piece, glm::vec3 shift) {
    for (glm::vec3& position : piece.positions) position += shift;
    return piece;
}

Mesh mirroredPair(Mesh piece) {
    append(piece, transformed(piece, glm::scale(glm::mat4(1), {-1, 1, 1})));
    return piece;
}

Mesh cutOut(Mesh& piece, const std::function<float(glm::vec3)>& field) {
    std::vector<float> values;
    values.reserve(piece.positions.size());
    for (const glm::vec3 position : piece.positions) values.push_back(field(position));
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> crossings;
    const auto crossing = [&](std::uint32_t in, std::uint32_t out) {
        const auto [entry, added] = crossings.try_emplace({in, out});
        // Kept off the edge's ends, where it would leave slivers too thin to have a normal.
        const float share = glm::clamp(values[in] / (values[in] - values[out]), 0.02F, 0.98F);
        if (added) entry->second = blendVertices(piece, in, out, share);
        return entry->second;
    };
    const std::vector<std::uint32_t> indices = std::exchange(piece.indices, {});
    std::vector<std::vector<std::uint32_t>> taken;
    for (std::size_t first = 0; first < indices.size(); first += 3) {
        std::vector<std::uint32_t> inside, outside;
        for (std::size_t corner = first; corner < first + 3; ++corner) {
            const std::uint32_t from = indices[corner], to = indices[nextCorner(corner)];
            (values[from] < 0 ? inside : outside).push_back(from);
            if ((values[from] < 0) == (values[to] < 0)) continue;
            inside.push_back(values[from] < 0 ? crossing(from, to) : crossing(to, from));
            outside.push_back(inside.back());
        }
        addFan(piece, outside);
        if (!inside.empty()) taken.push_back(std::move(inside));
    }
    Mesh cut = piece;
    cut.indices.clear();
    for (const auto& polygon : taken) addFan(cut, polygon);
    return cut;
}

Mesh assembled(std::initializer_list<const ModelledPart*> parts) {
    Mesh mesh;
    for (const ModelledPart* part : parts) {
        mesh.parts.push_back({part->name, static_cast<std::uint32_t>(mesh.indices.size()),
                              static_cast<std::uint32_t>(part->shape.indices.size()), part->color});
        append(mesh, part->shape);
    }
    return mesh;
}

} // namespace inkfrost
