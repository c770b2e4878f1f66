#pragma once

#include <inkfrost/Mesh.h>

#include <map>

namespace inkfrost {

/// How a model stands, by the names in its file. As constructed it is at rest and whole.
struct Pose {
    /// It loops.
    std::string animation;
    /// Weights of morphs and VRM expressions. A morph's replaces what the animation gives it.
    std::map<std::string, float> morphs;
    /// Nodes that are not drawn, nor are their children.
    std::vector<std::string> hidden;
    bool operator==(const Pose&) const = default;
};

struct Animation {
    std::string name;
    /// In seconds.
    float length = 0;
};

/// What a mesh's pose can name, in its file's order. A VRM's expressions come before its morphs.
std::vector<Animation> animationsOf(const Mesh& mesh);
std::vector<std::string> morphsOf(const Mesh& mesh);
/// The nodes that draw something.
std::vector<std::string> objectsOf(const Mesh& mesh);

/// Throws an Error that lists the known names if the pose has one that the mesh lacks.
void checkPose(const Mesh& mesh, const Pose& pose);

/// What the renderer draws, worked out on the CPU: the same vertices where the pose puts them at this time, without
/// the hidden triangles. It has no rig, and keeps the bounds of the mesh at rest. Throws as `checkPose`.
Mesh posed(const Mesh& mesh, const Pose& pose, float seconds);

} // namespace inkfrost
