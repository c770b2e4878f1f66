#pragma once

#include <inkfrost/Mesh.h>

#include <glm/gtc/quaternion.hpp>

#include "renderer/support/Json.h"

namespace inkfrost {

/// Builds a binary glTF 2.0 file of one mesh.
class GlbWriter {
public:
    GlbWriter();

    /// Returns a material's `textureInfo`. An atlas has no mipmaps, which would blend its cells.
    Json addTexture(const Image& image, bool isAtlas = false);
    /// Notes the extensions that it uses, and returns its index.
    std::size_t addMaterial(Json material);
    /// All the mesh's triangles. It must have some.
    void addPrimitive(const Mesh& mesh, std::size_t material);
    std::string bytes(const std::string& name, glm::quat rotation = {1, 0, 0, 0}) const;

private:
    std::size_t addView(std::string_view bytes, std::optional<int> target);
    template <typename Element>
    std::size_t addAttribute(const std::vector<Element>& values);

    Json document_, primitives_;
    std::string buffer_;
};

/// These vertices, in this order, with no triangles or parts. It keeps the whole mesh's bounds and radius.
Mesh verticesOf(const Mesh& mesh, const std::vector<std::uint32_t>& vertices);
/// One part's triangles, with only the vertices that they use.
Mesh partOf(const Mesh& mesh, std::size_t part);
/// Throws an Error that names the file if it cannot be read.
Image pixelsOf(const MeshTexture& texture);
/// The model as it was loaded, with its own colours and textures. Each material has its part's index in `extras.slot`.
std::string plainGlb(const Mesh& mesh);

} // namespace inkfrost
