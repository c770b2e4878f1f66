#pragma once

#include <inkfrost/Mesh.h>

#include <span>

// What the mesh algorithms share. A corner is a place in a mesh's `indices`.
namespace inkfrost {

inline constexpr std::size_t kMaxTriangles = 20'000'000;
inline constexpr std::uint32_t kNoVertex = ~std::uint32_t{0};

/// Throws an Error that gives the limit if `count` is past it.
void checkTriangleCount(std::size_t count);

/// Numbers the distinct positions, so that vertices split by a seam or a hard edge are known to touch.
struct Points {
    explicit Points(const std::vector<glm::vec3>& positions);
    /// Tells apart those at one position whose normals or UVs differ. A vertex that no triangle uses is kNoVertex.
    static Points ofAlikeVertices(const Mesh& mesh);

    std::vector<std::uint32_t> ofVertex;
    std::size_t count = 0;
};

/// The corners that meet at each point.
class Fans {
public:
    Fans(const std::vector<std::uint32_t>& indices, const Points& points);
    std::span<const std::uint32_t> at(std::size_t point) const {
        return {corners_.data() + starts_[point], corners_.data() + starts_[point + 1]};
    }

private:
    std::vector<std::uint32_t> starts_, corners_;
};

/// For each corner, the corner of the triangle that runs the other way along its edge; kNoVertex if there is none.
std::vector<std::uint32_t> oppositeCorners(const Mesh& mesh, const Points& points);

inline std::size_t nextCorner(std::size_t corner) {
    return corner % 3 == 2 ? corner - 2 : corner + 1;
}
inline std::size_t previousCorner(std::size_t corner) {
    return corner % 3 == 0 ? corner + 2 : corner - 1;
}

/// `vector` at unit length, or `fallback` if it has no direction.
glm::vec3 unitOr(glm::vec3 vector, glm::vec3 fallback = glm::vec3(0));
/// Of the triangle that holds `corner`; zero if it has no area.
glm::vec3 faceNormal(const Mesh& mesh, std::size_t corner);
float faceArea(const Mesh& mesh, std::size_t corner);
double surfaceArea(const Mesh& mesh);
/// In radians.
float cornerAngle(const Mesh& mesh, std::size_t corner);

/// These add a vertex with every attribute that the mesh has, and return its index.
std::uint32_t copyVertex(Mesh& mesh, std::uint32_t vertex);
/// Swapping `from` and `to` of a halfway vertex changes no bit of its position.
std::uint32_t blendVertices(Mesh& mesh, std::uint32_t from, std::uint32_t to, float share);

} // namespace inkfrost
