#pragma once

#include <inkfrost/Renderer.h>

#include <list>
#include "renderer/gl/TextureBuffer.h"
#include "renderer/gl/VertexArray.h"
#include "renderer/scene/MeshTools.h"
#include "renderer/scene/SnowCaps.h"

namespace inkfrost {

/// Triangles, or a mesh's sharp edges as lines, on the GPU.
class GpuMesh {
public:
    enum class Kind { Triangles, SharpEdges };
    /// `ways` are a CappedMesh's, or empty.
    GpuMesh(const Mesh& mesh, Kind kind, int serial, const std::vector<glm::vec3>& ways = {},
            bool isSubdivided = false);

    bool isEmpty(std::size_t part) const { return runs_[part].empty(); }
    /// `hidden` is for each node of the mesh's rig, or is empty. `instances` is a buffer of that many transforms, or
    /// 0. Returns how many triangles or lines it drew.
    std::size_t draw(std::size_t part, bool asPatches, const std::vector<bool>& hidden, GLuint instances,
                     GLsizei copies) const;
    /// Never the same for two uploads.
    int serial() const { return serial_; }

private:
    /// Corners in a row that belong to one node.
    struct Run {
        std::size_t first = 0;
        GLsizei count = 0;
        std::size_t node = 0;
    };

    GpuMesh(const Mesh& mesh, const std::vector<SharpEdge>& edges, Kind kind, int serial,
            const std::vector<glm::vec3>& ways);
    void addToRuns(std::size_t part, Run run);

    Kind kind_;
    int serial_;
    VertexArray vertices_;
    /// For each part.
    std::vector<std::vector<Run>> runs_;
};

/// Uploads each form of a mesh when it is first drawn. What it returns is good until `collect`.
class MeshCache {
public:
    explicit MeshCache(Renderer::Statistics& statistics) : statistics_(statistics) {}

    /// Throws Error if the mesh was not prepared.
    const GpuMesh& get(const std::shared_ptr<const Mesh>& mesh, bool subdivide, GpuMesh::Kind kind);
    const GpuMesh& capped(const std::shared_ptr<const Mesh>& mesh, const CapScale& scale, GpuMesh::Kind kind);
    /// The texture buffer of its rig, for a form that `get` has given.
    GLuint deforms(const std::shared_ptr<const Mesh>& mesh, bool subdivide);
    /// The height of its lowest vertex in the world.
    float lowest(const SceneObject& object);
    const Bounds& partBounds(const std::shared_ptr<const Mesh>& mesh, std::size_t part);
    /// Frees the meshes that nothing holds any longer.
    void collect();

private:
    struct CappedForm {
        CapScale scale;
        GpuMesh triangles, edges;
        std::size_t capTriangles = 0;
        int lastFrame = 0;
    };

    struct Entry {
        std::weak_ptr<const Mesh> mesh;
        std::optional<Mesh> subdivided;
        std::map<std::pair<bool, GpuMesh::Kind>, GpuMesh> forms;
        std::map<bool, TextureBuffer> deforms;
        std::list<CappedForm> capped;
        std::map<std::size_t, Bounds> partBounds;
        glm::vec3 measuredUp{0};
        float lowest = 0;
    };
    Entry& entry(const std::shared_ptr<const Mesh>& mesh);

    Renderer::Statistics& statistics_;
    std::map<const Mesh*, Entry> entries_;
};

} // namespace inkfrost
