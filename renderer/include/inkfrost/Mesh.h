#pragma once

#include <inkfrost/Image.h>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <memory>

namespace inkfrost {

/// A model's own texture: pixels if it was embedded, otherwise an absolute path. Both are empty if it has none.
struct MeshTexture {
    std::shared_ptr<const Image> image;
    std::filesystem::path file;
    bool empty() const { return !image && file.empty(); }
};

/// A material slot: a run of triangles, with what the model's own material gave them.
struct MeshPart {
    std::string name;
    std::uint32_t firstIndex = 0, indexCount = 0;
    Color baseColor{255, 255, 255};
    MeshTexture baseTexture;
    /// In the OpenGL convention.
    MeshTexture normalTexture;
};

struct Bounds {
    glm::vec3 min{0}, max{0};
};

/// Indexed triangles in metres, Y up, anticlockwise when seen from the front.
/// Give at least positions and indices, then call `prepare`.
struct Mesh {
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
    /// The origin is the bottom left of a texture. Empty if the model has none.
    std::vector<glm::vec2> uvs;
    /// Along +u; `w` is the sign that makes `w * cross(normal, tangent)` run along +v. Empty without UVs.
    std::vector<glm::vec4> tangents;
    /// Empty if the model has none, which reads as white.
    std::vector<Color> colors;
    /// Equal, bit for bit, for all vertices at one position. Outlines and snow grow along them, and so never tear.
    std::vector<glm::vec3> smoothNormals;
    std::vector<std::uint32_t> indices;
    std::vector<MeshPart> parts;
    Bounds bounds;
    /// Of the smallest sphere about the middle of `bounds` that holds every vertex.
    float radius = 0;
};

/// Makes the normals, tangents, smooth normals and single part that `mesh` lacks, and measures it.
/// It adds vertices where a hard edge or mirrored UVs need them. Throws Error if its arrays do not fit together.
void prepare(Mesh& mesh);

/// `figure`, `sphere`, `cube`, `torus-knot`, `ground`, `cabin` and others.
std::vector<std::string> builtInMeshNames();
/// A prepared mesh. Throws Error for an unknown name.
Mesh builtInMesh(std::string_view name);

} // namespace inkfrost
