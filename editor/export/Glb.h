#pragma once

#include <inkfrost/Mesh.h>

#include <glm/gtc/quaternion.hpp>
#include <span>

#include "renderer/support/Json.h"

namespace tinygltf {
class Model;
struct Primitive;
} // namespace tinygltf

namespace inkfrost {

class GlbRig;

/// Builds a binary glTF 2.0 file of one model.
class GlbWriter {
public:
    GlbWriter();
    ~GlbWriter();
    GlbWriter(const GlbWriter&) = delete;
    GlbWriter& operator=(const GlbWriter&) = delete;

    /// Returns its index.
    int addImage(const Image& image);
    /// Returns a material's `textureInfo`.
    Json addTexture(int image, const TextureMapping& mapping = {});
    /// Notes the extensions that it uses, and returns its index.
    int addMaterial(Json material);
    /// All the mesh's triangles. It must have some. If it has a rig, the file gets that model's nodes, skins, morphs
    /// and animations; all the meshes must then be of that one model.
    void addPrimitive(const Mesh& mesh, int material);
    /// Ends the file.
    std::string finish(const std::string& name, glm::quat rotation = {1, 0, 0, 0});

private:
    void addAttributes(const Mesh& mesh, tinygltf::Primitive& primitive);
    void noteExtension(const std::string& name);

    std::unique_ptr<tinygltf::Model> model_;
    Json materials_;
    std::unique_ptr<GlbRig> rig_;
};

/// These corners' triangles, with only the vertices that they use, and no parts.
Mesh withOnlyTriangles(const Mesh& mesh, std::span<const std::uint32_t> corners);
/// One part's triangles, with only the vertices that they use.
Mesh partOf(const Mesh& mesh, std::size_t part);
/// Throws an Error that names the file if it cannot be read.
Image pixelsOf(const MeshTexture& texture);
/// The model as it was loaded, with its own surfaces and its rig. Each material has its part's index in `extras.slot`,
/// and in `extras.inkfrost` what glTF has no word for.
std::string plainGlb(const Mesh& mesh);

} // namespace inkfrost
