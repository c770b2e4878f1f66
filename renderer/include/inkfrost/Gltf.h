#pragma once

#include <inkfrost/Material.h>
#include <inkfrost/Pose.h>

// The optional component Inkfrost::Gltf.
namespace inkfrost {

struct GltfModel {
    /// Prepared, with its textures and its rig.
    std::shared_ptr<const Mesh> mesh;
    /// What the user should know, such as a texture that was not found.
    std::vector<std::string> notices;
};

/// Reads a `.gltf`, `.glb` or `.vrm` file, in this process. Throws an Error that names the file and the cause.
GltfModel loadGltf(const std::filesystem::path& file);

} // namespace inkfrost
