#pragma once

#include <inkfrost/Pose.h>

#include <span>

#include "renderer/scene/Model.h"

// A flattened mesh is posed from where it lies at rest. A pose is a list of channels of four numbers: three for each
// node, which are the rows of its move from rest, and then one for each morph, which is its change of weight.
namespace inkfrost {

/// One joint's or one morph's hold on a vertex, laid out as resources/shaders/viewport/pose.glsl reads it.
struct Deform {
    /// A morph's shift. For a joint: its weight, times how far from the vertex it alone would put it at rest.
    glm::vec3 position{0};
    float channel = 0;
    /// A morph's shift.
    glm::vec3 normal{0};
    /// 0 for a morph.
    float weight = 0;
};
/// A float counts no further.
inline constexpr std::size_t kMaxDeforms = 16'000'000;
inline constexpr std::size_t kMaxJoints = 16'384, kMaxMorphs = 16'384;

struct Rig {
    std::shared_ptr<const Model> model;
    std::vector<Deform> deforms;
    /// For each node: from the mesh's space to its own at rest, and a box round the vertices that it moves.
    std::vector<glm::dmat4> fromRest;
    std::vector<std::optional<Bounds>> moved;
};

inline float nodeChannel(std::size_t node) {
    return static_cast<float>(3 * node);
}
inline std::size_t nodeOf(const Deform& joint) {
    return static_cast<std::size_t>(joint.channel) / 3;
}
/// For each node, the channel of its first morph; and last, the count of channels.
std::vector<std::size_t> firstMorphChannels(const Model& model);

/// Completes a mesh that `flattened` gave. Throws Error if the rig passes a limit, or does not fit the mesh.
void attachRig(Mesh& mesh, std::shared_ptr<const Model> model, std::vector<Deform> deforms);

std::span<const Deform> deformsOf(const std::vector<Deform>& deforms, glm::vec3 link);
/// Adds the entries of a vertex halfway between two, and gives its link.
glm::vec3 addMiddleDeforms(std::vector<Deform>& deforms, glm::vec3 firstLink, glm::vec3 secondLink);

/// The channels of a checked pose.
std::vector<glm::vec4> poseChannels(const Rig& rig, const Pose& pose, float seconds);
/// For each node.
std::vector<bool> hiddenNodes(const Model& model, const Pose& pose);
inline bool moves(const Pose& pose) {
    return !pose.animation.empty() || !pose.morphs.empty();
}
/// How far from `centre` the posed mesh can reach.
float posedReach(const Rig& rig, const std::vector<glm::vec4>& channels, glm::vec3 centre);
/// The pose without the names that the mesh lacks.
Pose knownPart(const Mesh& mesh, Pose pose);
/// The mesh at rest, with its rig, less the hidden triangles.
Mesh withoutHidden(Mesh mesh, const Pose& pose);
/// The weight that the file gives a morph of this name.
float restWeight(const Mesh& mesh, const std::string& morph);

} // namespace inkfrost
