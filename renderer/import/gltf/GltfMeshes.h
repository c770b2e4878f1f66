#pragma once

#include "renderer/import/gltf/GltfMaterials.h"

namespace inkfrost {

/// Reads a glTF's meshes, and the materials that they use.
class GltfMeshes {
public:
    GltfMeshes(GltfFile& file, ImportedModel& model) : file_(file), model_(model) {}

    const GltfMaterials& materials() const { return materials_; }
    /// Gives each of a mesh's materials a slot, if it has none yet. Triangles with no material get theirs in `read`.
    void addSlots(int mesh);
    /// Throws Error.
    Model::Object read(int mesh);

private:
    using Moves = std::vector<std::pair<std::uint32_t, glm::vec3>>;

    std::uint32_t slotOf(int material);
    std::optional<Model::Primitive> readPrimitive(const tinygltf::Primitive& source, const Properties& json);
    /// Null if the primitive has none of that name.
    const GltfNumbers* attribute(const tinygltf::Primitive& source, const std::string& name);
    /// Drops triangles whose vertices are not there. Numbers the others' vertices afresh, and lists them in `used_`.
    void takeUsedVertices(std::vector<std::uint32_t>& indices, std::size_t count);
    void readAttributes(const tinygltf::Primitive& source, std::uint32_t slot, Mesh& mesh);
    std::vector<Model::Influence> readInfluences(const tinygltf::Primitive& source);
    std::vector<Model::Shift> readMorph(const std::map<std::string, int>& target);

    GltfFile& file_;
    ImportedModel& model_;
    Slots slots_{model_};
    GltfMaterials materials_{file_, slots_, model_};
    std::map<int, std::uint32_t> slotsByMaterial_;
    /// By accessor. Primitives often share one list of vertices, of which each uses a few.
    std::map<int, GltfNumbers> decoded_;
    std::map<int, Moves> moves_;
    /// Of the primitive in hand: the file's vertices that it uses, and for each of the file's its place among those.
    std::vector<std::uint32_t> used_, places_;
    std::size_t vertexCount_ = 0;
};

} // namespace inkfrost
