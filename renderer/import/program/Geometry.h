#pragma once

#include <assimp/scene.h>
#include <inkfrost/Mesh.h>

#include <glm/mat4x4.hpp>
#include <map>

#include "renderer/import/program/UvMapping.h"

namespace inkfrost {

/// One place where a node puts one of the scene's meshes.
struct Placement {
    const aiMesh* mesh = nullptr;
    glm::dmat4 transform{1};
};

/// The triangles of an assimp scene, in the world.
class Geometry {
public:
    /// `root` takes the file's space to ours. Throws Error if there are no triangles, or too many.
    Geometry(const aiScene& scene, const glm::dmat4& root);

    /// By the index of their material. Meshes with no triangles are left out.
    const std::map<unsigned, std::vector<Placement>>& placements() const { return placements_; }
    std::size_t triangleCount() const { return triangleCount_; }

    struct Options {
        UvMapping uv;
        bool linearColors = false, useNormals = true;
    };
    /// Adds the triangles, welded, and posed by their bones. A normal that the file lacks is left at zero.
    void appendTo(Mesh& mesh, const Placement& placement, const Options& options) const;

private:
    /// Empty if the mesh has no bones, or names one that is not known.
    std::vector<glm::mat4> skinning(const aiMesh& source, const Placement& placement) const;

    std::map<unsigned, std::vector<Placement>> placements_;
    /// By node name; nothing for a name that several nodes have.
    std::map<std::string, std::optional<glm::dmat4>> nodes_;
    std::size_t triangleCount_ = 0;
};

} // namespace inkfrost
