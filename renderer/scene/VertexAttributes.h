#pragma once

#include <inkfrost/Mesh.h>

#include <span>
#include <variant>

namespace inkfrost {

/// One of a mesh's arrays, as shaders know it. Its place in the table is its location in OpenGL.
struct VertexAttribute {
    template <typename Element>
    using Array = std::vector<Element> Mesh::*;

    /// An adapter says where its target keeps it by defining `host_mesh_NAME`.
    std::string_view name;
    std::variant<Array<glm::vec2>, Array<glm::vec3>, Array<glm::vec4>, Array<Color>> array;
    /// What it reads as where the array is empty.
    glm::ivec4 blank;
    /// For a programmer who is to supply it.
    std::string_view help;
    /// If set, nodes may read it as `ctx_NAME`, and this describes it to them.
    std::string_view meaning = {};

    std::string_view glslType() const { return size() == 2 ? "vec2" : size() == 3 ? "vec3" : "vec4"; }
    int size() const { return std::min(static_cast<int>(array.index()) + 2, 4); }
    glm::vec4 at(const Mesh& mesh, std::uint32_t vertex) const;
};

std::span<const VertexAttribute> vertexAttributes();

/// Calls `visit` with each of the mesh's vertex arrays that is not empty.
template <typename AnyMesh, typename Visit>
void forEachArray(AnyMesh& mesh, const Visit& visit) {
    for (const VertexAttribute& attribute : vertexAttributes())
        std::visit([&](auto member) { (mesh.*member).empty() ? void() : void(visit(mesh.*member)); }, attribute.array);
}
/// Each is empty, or as long as the positions.
bool arraysFit(const Mesh& mesh);

/// These vertices of the mesh, in this order, with all their attributes and no triangles. It keeps the whole mesh's
/// bounds, radius and rig.
Mesh pickedVertices(const Mesh& mesh, std::span<const std::uint32_t> vertices);

} // namespace inkfrost
