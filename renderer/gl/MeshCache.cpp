#include "renderer/gl/MeshCache.h"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <span>

#include "renderer/scene/MeshTools.h"
#include "renderer/shadergen/Values.h"

namespace inkfrost {
namespace {

// As in resources/shaders/corner.vert.
enum Attribute : GLuint {
    kPosition,
    kNormal,
    kSmoothNormal,
    kTangent,
    kColor,
    kUv,
    kFirstFace,
    kSecondFace,
    kExtraUvs = 11
};

template <typename Element>
std::vector<Element> atEnds(const std::vector<Element>& values, const std::vector<SharpEdge>& edges) {
    std::vector<Element> picked;
    if (values.empty()) return picked;
    picked.reserve(2 * edges.size());
    for (const SharpEdge& edge : edges) picked.insert(picked.end(), {values[edge.from], values[edge.to]});
    return picked;
}

} // namespace

GpuMesh::GpuMesh(const Mesh& mesh, Kind kind, int serial) : kind_(kind), serial_(serial) {
    glBindVertexArray(array_.name());
    if (kind == Kind::SharpEdges) {
        addSharpEdges(mesh);
        return;
    }
    addVertices(mesh);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers_.emplace_back().name());
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, mesh.indices.size() * sizeof(std::uint32_t), mesh.indices.data(),
                 GL_STATIC_DRAW);
    for (const MeshPart& part : mesh.parts) runs_.push_back({part.firstIndex, static_cast<GLsizei>(part.indexCount)});
}

template <typename Element>
void GpuMesh::addAttribute(GLuint location, const std::vector<Element>& values) {
    if (values.empty()) return;
    glBindBuffer(GL_ARRAY_BUFFER, buffers_.emplace_back().name());
    glBufferData(GL_ARRAY_BUFFER, values.size() * sizeof(Element), values.data(), GL_STATIC_DRAW);
    if constexpr (std::is_same_v<Element, Color>)
        glVertexAttribPointer(location, 4, GL_UNSIGNED_BYTE, GL_TRUE, 0, nullptr);
    else
        glVertexAttribPointer(location, Element::length(), GL_FLOAT, GL_FALSE, 0, nullptr);
    glEnableVertexAttribArray(location);
}

void GpuMesh::addVertices(const Mesh& mesh) {
    addAttribute(kPosition, mesh.positions);
    addAttribute(kNormal, mesh.normals);
    addAttribute(kSmoothNormal, mesh.smoothNormals);
    addAttribute(kTangent, mesh.tangents);
    addAttribute(kColor, mesh.colors);
    addAttribute(kUv, mesh.uvs);
    addAttribute(kExtraUvs, mesh.extraUvs);
}

void GpuMesh::addSharpEdges(const Mesh& mesh) {
    const std::vector<SharpEdge> edges = strokedEdges(mesh);
    addVertices({.positions = atEnds(mesh.positions, edges),
                 .normals = atEnds(mesh.normals, edges),
                 .uvs = atEnds(mesh.uvs, edges),
                 .tangents = atEnds(mesh.tangents, edges),
                 .colors = atEnds(mesh.colors, edges),
                 .smoothNormals = atEnds(mesh.smoothNormals, edges),
                 .extraUvs = atEnds(mesh.extraUvs, edges)});
    std::vector<glm::vec3> firstFaces, secondFaces;
    runs_.resize(mesh.parts.size());
    for (const SharpEdge& edge : edges) {
        Run& run = runs_[edge.part];
        if (run.count == 0) run.first = firstFaces.size();
        run.count += 2;
        firstFaces.insert(firstFaces.end(), 2, edge.firstNormal);
        secondFaces.insert(secondFaces.end(), 2, edge.secondNormal);
    }
    addAttribute(kFirstFace, firstFaces);
    addAttribute(kSecondFace, secondFaces);
}

void GpuMesh::draw(std::size_t part, bool asPatches) const {
    const auto [first, count] = runs_[part];
    glBindVertexArray(array_.name());
    // For the arrays that the mesh lacks. These belong to the context, not to the vertex array.
    glVertexAttrib4f(kTangent, 0, 0, 0, 1);
    glVertexAttrib4f(kColor, 1, 1, 1, 1);
    glVertexAttrib2f(kUv, 0, 0);
    if (asPatches) glPatchParameteri(GL_PATCH_VERTICES, kind_ == Kind::Triangles ? 3 : 2);
    if (kind_ == Kind::SharpEdges)
        glDrawArrays(asPatches ? GL_PATCHES : GL_LINES, static_cast<GLint>(first), count);
    else
        glDrawElements(asPatches ? GL_PATCHES : GL_TRIANGLES, count, GL_UNSIGNED_INT,
                       reinterpret_cast<const void*>(first * sizeof(std::uint32_t)));
}

MeshCache::Entry& MeshCache::entry(const std::shared_ptr<const Mesh>& mesh) {
    Entry& found = entries_[mesh.get()];
    if (found.mesh.expired()) found = {.mesh = mesh};
    return found;
}

const GpuMesh& MeshCache::get(const std::shared_ptr<const Mesh>& mesh, bool subdivide, GpuMesh::Kind kind) {
    if (mesh->smoothNormals.size() != mesh->positions.size()) throw Error("a mesh was drawn before it was prepared");
    Entry& found = entry(mesh);
    if (const auto form = found.forms.find({subdivide, kind}); form != found.forms.end()) return form->second;
    if (subdivide && !found.subdivided) found.subdivided = subdivided(*mesh, mesh->radius * kSubdividedEdge);
    const Mesh& shape = subdivide ? *found.subdivided : *mesh;
    return found.forms.try_emplace({subdivide, kind}, shape, kind, ++statistics_.meshUploads).first->second;
}

float MeshCache::lowest(const SceneObject& object) {
    Entry& found = entry(object.mesh);
    const glm::vec3 up(object.transform[0].y, object.transform[1].y, object.transform[2].y);
    if (up != found.measuredUp) {
        found.measuredUp = up;
        found.lowest = std::numeric_limits<float>::max();
        for (const glm::vec3& position : object.mesh->positions)
            found.lowest = std::min(found.lowest, glm::dot(up, position));
    }
    return found.lowest + object.transform[3].y;
}

const Bounds& MeshCache::partBounds(const std::shared_ptr<const Mesh>& mesh, std::size_t part) {
    const auto [found, isNew] = entry(mesh).partBounds.try_emplace(part, Bounds{mesh->bounds.max, mesh->bounds.min});
    Bounds& bounds = found->second;
    if (!isNew) return bounds;
    const MeshPart& run = mesh->parts[part];
    for (const std::uint32_t vertex : std::span(mesh->indices).subspan(run.firstIndex, run.indexCount))
        bounds = {glm::min(bounds.min, mesh->positions[vertex]), glm::max(bounds.max, mesh->positions[vertex])};
    return bounds;
}

void MeshCache::collect() {
    std::erase_if(entries_, [](const auto& each) { return each.second.mesh.expired(); });
}

} // namespace inkfrost
