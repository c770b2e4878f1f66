#include "renderer/scene/VertexAttributes.h"

namespace inkfrost {

std::span<const VertexAttribute> vertexAttributes() {
    // Exported shaders number their inputs in this order, so a new row goes last.
    static const VertexAttribute kTable[] = {
        {"position", &Mesh::positions, {0, 0, 0, 1}, "In the mesh's own space."},
        {"normal", &Mesh::normals, {0, 0, 0, 1}, "In the mesh's own space."},
        {"smooth_normal",
         &Mesh::smoothNormals,
         {0, 0, 0, 1},
         "Equal for all vertices at one position. The normal will do on a mesh with no hard edges."},
        {"tangent", &Mesh::tangents, {0, 0, 0, 1}, "Along +u; w * cross(normal, tangent) runs along +v."},
        {"color", &Mesh::colors, {1, 1, 1, 1}, "sRGB, with straight alpha."},
        {"uv",
         &Mesh::uvs,
         {0, 0, 0, 1},
         "The origin is a texture's bottom left.",
         "With the origin at a texture's bottom left"},
        {"extra_uvs", &Mesh::extraUvs, {0, 0, 0, 0}, "UV sets 1 and 2, in xy and zw."},
        {"mask_uv",
         &Mesh::maskUvs,
         {0, 0, 0, 1},
         "Where painted masks lie. The export's model has it as _MASK_UV.",
         "Where the point lies on a painted mask"},
        {"rig_link", &Mesh::rigLinks, {0, 0, 0, 1}, "Only Inkfrost's own renderer reads it."},
        {"snow_hold", &Mesh::snowHolds, {0, 0, 2, 1}, "Only targets that build caps read it."},
    };
    return kTable;
}

glm::vec4 VertexAttribute::at(const Mesh& mesh, std::uint32_t vertex) const {
    glm::vec4 value(blank);
    const auto read = [&]<typename Element>(Array<Element> member) {
        if ((mesh.*member).empty()) return;
        if constexpr (std::is_same_v<Element, Color>)
            value = toVector((mesh.*member)[vertex]);
        else
            for (int i = 0; i < Element::length(); ++i) value[i] = (mesh.*member)[vertex][i];
    };
    std::visit(read, array);
    return value;
}

bool arraysFit(const Mesh& mesh) {
    bool fit = true;
    forEachArray(mesh, [&](const auto& array) { fit &= array.size() == mesh.positions.size(); });
    return fit;
}

Mesh pickedVertices(const Mesh& mesh, std::span<const std::uint32_t> vertices) {
    Mesh picked{.bounds = mesh.bounds, .radius = mesh.radius, .rig = mesh.rig};
    const auto pick = [&](auto member) {
        if ((mesh.*member).empty()) return;
        (picked.*member).reserve(vertices.size());
        for (const std::uint32_t vertex : vertices) (picked.*member).push_back((mesh.*member)[vertex]);
    };
    for (const VertexAttribute& attribute : vertexAttributes()) std::visit(pick, attribute.array);
    return picked;
}

} // namespace inkfrost
