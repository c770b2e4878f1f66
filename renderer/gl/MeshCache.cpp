#include "renderer/gl/MeshCache.h"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <span>

#include "renderer/scene/Rig.h"
#include "renderer/scene/Subdivision.h"
#include "renderer/scene/VertexAttributes.h"
#include "renderer/shadergen/Values.h"

namespace inkfrost {
namespace {

std::size_t nodeOfVertex(const Mesh& mesh, std::uint32_t vertex) {
    return mesh.rig ? static_cast<std::size_t>(mesh.rigLinks[vertex].x) : 0;
}

std::vector<SharpEdge> strokedEdgesByNode(const Mesh& mesh, bool isSubdivided) {
    std::vector<SharpEdge> edges = strokedEdges(mesh, isSubdivided);
    std::ranges::stable_sort(
        edges, {}, [&](const SharpEdge& edge) { return std::pair(edge.part, nodeOfVertex(mesh, edge.from)); });
    return edges;
}

Mesh endsOf(const Mesh& mesh, const std::vector<SharpEdge>& edges) {
    std::vector<std::uint32_t> ends;
    for (const SharpEdge& edge : edges) ends.insert(ends.end(), {edge.from, edge.to});
    return pickedVertices(mesh, ends);
}

} // namespace

GpuMesh::GpuMesh(const Mesh& mesh, Kind kind, int serial, const std::vector<glm::vec3>& ways, bool isSubdivided)
    : GpuMesh(mesh, kind == Kind::SharpEdges ? strokedEdgesByNode(mesh, isSubdivided) : std::vector<SharpEdge>(), kind,
              serial, ways) {}

GpuMesh::GpuMesh(const Mesh& mesh, const std::vector<SharpEdge>& edges, Kind kind, int serial,
                 const std::vector<glm::vec3>& ways)
    : kind_(kind),
      serial_(serial),
      vertices_(kind == Kind::SharpEdges ? VertexArray(endsOf(mesh, edges)) : VertexArray(mesh)),
      runs_(mesh.parts.size()) {
    if (kind == Kind::Triangles) {
        vertices_.setIndices(mesh.indices);
        for (std::size_t part = 0; part < mesh.parts.size(); ++part) {
            const std::size_t first = mesh.parts[part].firstIndex, end = first + mesh.parts[part].indexCount;
            for (std::size_t corner = first; corner < end; corner += 3)
                addToRuns(part, {corner, 3, nodeOfVertex(mesh, mesh.indices[corner])});
        }
    }
    std::vector<glm::vec3> firstFaces, secondFaces;
    for (const SharpEdge& edge : edges) {
        addToRuns(edge.part, {firstFaces.size(), 2, nodeOfVertex(mesh, edge.from)});
        firstFaces.insert(firstFaces.end(), 2, edge.firstNormal);
        secondFaces.insert(secondFaces.end(), 2, edge.secondNormal);
    }
    vertices_.add(firstFaces);
    vertices_.add(secondFaces);
    vertices_.add(ways);
}

void GpuMesh::addToRuns(std::size_t part, Run run) {
    std::vector<Run>& runs = runs_[part];
    if (!runs.empty() && runs.back().node == run.node)
        runs.back().count += run.count;
    else
        runs.push_back(run);
}

std::size_t GpuMesh::draw(std::size_t part, bool asPatches, const std::vector<bool>& hidden, GLuint instances,
                          GLsizei copies) const {
    vertices_.bind();
    if (instances != 0) vertices_.setInstances(instances);
    std::size_t corners = 0;
    if (asPatches) glPatchParameteri(GL_PATCH_VERTICES, kind_ == Kind::Triangles ? 3 : 2);
    const std::vector<Run>& runs = runs_[part];
    const auto shows = [&](const Run& run) { return hidden.empty() || !hidden[run.node]; };
    for (auto run = std::ranges::find_if(runs, shows); run != runs.end(); run = std::find_if(run, runs.end(), shows)) {
        const std::size_t first = run->first;
        GLsizei count = 0;
        for (; run != runs.end() && shows(*run); ++run) count += run->count;
        if (kind_ == Kind::SharpEdges)
            glDrawArraysInstanced(asPatches ? GL_PATCHES : GL_LINES, static_cast<GLint>(first), count, copies);
        else
            glDrawElementsInstanced(asPatches ? GL_PATCHES : GL_TRIANGLES, count, GL_UNSIGNED_INT,
                                    reinterpret_cast<const void*>(first * sizeof(std::uint32_t)), copies);
        corners += count;
    }
    return corners / (kind_ == Kind::Triangles ? 3 : 2) * copies;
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
    return found.forms
        .try_emplace({subdivide, kind}, shape, kind, ++statistics_.meshUploads, std::vector<glm::vec3>(), subdivide)
        .first->second;
}

const GpuMesh& MeshCache::capped(const std::shared_ptr<const Mesh>& mesh, const CapScale& scale, GpuMesh::Kind kind) {
    if (mesh->smoothNormals.size() != mesh->positions.size()) throw Error("a mesh was drawn before it was prepared");
    std::list<CappedForm>& forms = entry(mesh).capped;
    auto form = std::ranges::find(forms, scale, &CappedForm::scale);
    if (form == forms.end()) {
        const CappedMesh caps = withSnowCaps(*mesh, scale);
        // Only the mesh's own edges are stroked.
        Mesh bare = *mesh;
        bare.snowHolds.assign(caps.mesh.snowHolds.begin(), caps.mesh.snowHolds.begin() + std::ssize(bare.positions));
        const int serial = ++statistics_.meshUploads;
        form = forms.insert(form, {scale, GpuMesh(caps.mesh, GpuMesh::Kind::Triangles, serial, caps.ways),
                                   GpuMesh(bare, GpuMesh::Kind::SharpEdges, serial),
                                   (caps.mesh.indices.size() - mesh->indices.size()) / 3});
    }
    form->lastFrame = statistics_.frames;
    statistics_.capTriangles = std::max(statistics_.capTriangles, form->capTriangles);
    return kind == GpuMesh::Kind::Triangles ? form->triangles : form->edges;
}

GLuint MeshCache::deforms(const std::shared_ptr<const Mesh>& mesh, bool subdivide) {
    Entry& found = entry(mesh);
    if (!found.deforms.contains(subdivide)) {
        TextureBuffer buffer;
        buffer.upload((subdivide ? found.subdivided.value() : *mesh).rig->deforms, GL_STATIC_DRAW);
        found.deforms.emplace(subdivide, std::move(buffer));
    }
    return found.deforms.at(subdivide).texture();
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
    // A model that is being scaled or tipped leaves one behind at every step.
    constexpr std::size_t kFormsKept = 8;
    for (auto& [mesh, kept] : entries_)
        if (kept.capped.size() > kFormsKept)
            kept.capped.remove_if([this](const CappedForm& form) { return form.lastFrame < statistics_.frames - 2; });
}

} // namespace inkfrost
