#pragma once

#include "editor/export/GlbData.h"
#include "renderer/scene/Rig.h"

namespace inkfrost {

/// Writes a rig's node tree, skins and animations to a glTF model, and takes geometry at rest back to its nodes.
/// The model's nodes keep their numbers, and one more follows them, which is the root of all.
class GlbRig {
public:
    GlbRig(tinygltf::Model& gltf, std::shared_ptr<const Model> model);

    int root() const { return static_cast<int>(rest_.size()); }
    /// The triangles of each node that has any.
    static std::map<std::size_t, Mesh> byNode(const Mesh& mesh);
    /// Moves one node's triangles to the space that glTF keeps them in, and gives the primitive their joints and
    /// morphs.
    void unpose(std::size_t node, Mesh& mesh, tinygltf::Primitive& primitive);
    /// The node's mesh in the glTF model.
    tinygltf::Mesh& meshOf(std::size_t node);
    /// Call it last.
    void addSkinsAndAnimations();

private:
    std::uint16_t jointOf(std::size_t skin, std::size_t node);
    void addWeights(std::size_t skin, const Mesh& mesh, tinygltf::Primitive& primitive);
    void addTrack(Model::Track track, tinygltf::Animation& animation);

    tinygltf::Model& gltf_;
    std::shared_ptr<const Model> model_;
    std::vector<std::size_t> firstMorphs_;
    /// From each node's space to the mesh's.
    std::vector<glm::dmat4> rest_;
    /// Each skin's joints, no node twice, and their numbers by node.
    std::vector<Model::Skin> skins_;
    std::vector<std::map<std::size_t, std::uint16_t>> joints_;
};

} // namespace inkfrost
