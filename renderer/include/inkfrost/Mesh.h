#pragma once

#include <inkfrost/Image.h>

#include <glm/mat3x2.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <memory>

namespace inkfrost {

/// How a texture is read between its texels and beyond its borders.
struct TextureSampler {
    enum class Wrap : std::uint8_t { Repeat, Clamp, Mirror };
    enum class Filter : std::uint8_t { Linear, Nearest };
    Wrap wrapU = Wrap::Repeat, wrapV = Wrap::Repeat;
    Filter magnification = Filter::Linear, minification = Filter::Linear;
    bool mipmaps = true;
    bool operator==(const TextureSampler&) const = default;
};

/// Where on a mesh a texture lies.
struct TextureMapping {
    /// 0 is the mesh's `uvs`; 1 and 2 are in its `extraUvs`.
    int uvSet = 0;
    /// The texture is read at `transform * vec3(uv, 1)`, with the origin at its bottom left.
    glm::mat3x2 transform{1};
    TextureSampler sampler;
    bool operator==(const TextureMapping&) const = default;
};

/// A model's own texture: pixels if it was embedded, otherwise an absolute path. Both are empty if it has none.
struct MeshTexture {
    std::shared_ptr<const Image> image;
    std::filesystem::path file;
    TextureMapping mapping;
    bool empty() const { return !image && file.empty(); }
};

enum class AlphaMode { Opaque, Cutout, Blend };
enum class Sides { Front, Back, Both };

/// What a model says of a slot's surface. It holds under any material that does not override it.
struct SlotSurface {
    /// The alpha is the base colour's, times that of the base and opacity textures, and of tinting vertex colours.
    AlphaMode alphaMode = AlphaMode::Opaque;
    float alphaCutoff = 0.5F;
    Sides sides = Sides::Front;
    /// The mesh's `colors` multiply the base colour. Otherwise they are only data for a graph to read.
    bool vertexColorsTint = false;
    /// Multiplies the normal map's X and Y.
    float normalScale = 1;
    /// Linear, and may pass 1. It multiplies the emission texture.
    glm::vec3 emission{0};
    /// Among an object's blended slots, a lower number is drawn first. Equal ones are drawn from the back.
    int drawOrder = 0;
    /// A blended slot hides what is drawn behind it later.
    bool blendWritesDepth = false;
    bool operator==(const SlotSurface&) const = default;
};

/// A material slot: a run of triangles, with what the model's own material gave them.
struct MeshPart {
    std::string name;
    std::uint32_t firstIndex = 0, indexCount = 0;
    Color baseColor{255, 255, 255};
    MeshTexture baseTexture;
    /// In the OpenGL convention.
    MeshTexture normalTexture;
    MeshTexture emissionTexture;
    /// Read by its alpha, or by its brightness if it is opaque throughout.
    MeshTexture opacityTexture;
    SlotSurface surface;
};

struct Bounds {
    glm::vec3 min{0}, max{0};
};

struct Rig;

/// Indexed triangles in metres, Y up, anticlockwise when seen from the front.
/// Give at least positions and indices, then call `prepare`.
struct Mesh {
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
    /// The origin is the bottom left of a texture. Empty if the model has none.
    std::vector<glm::vec2> uvs;
    /// Along +u; `w` is the sign that makes `w * cross(normal, tangent)` run along +v. Empty without UVs.
    std::vector<glm::vec4> tangents;
    /// Empty if the model has none, which reads as white.
    std::vector<Color> colors;
    /// Equal, bit for bit, for all vertices at one position. Outlines and snow grow along them, and so never tear.
    std::vector<glm::vec3> smoothNormals;
    std::vector<std::uint32_t> indices;
    std::vector<MeshPart> parts;
    Bounds bounds;
    /// Of the smallest sphere about the middle of `bounds` that holds every vertex.
    float radius = 0;
    /// UV sets 1 and 2, in `xy` and `zw`. Empty unless a texture reads them.
    std::vector<glm::vec4> extraUvs;
    /// Where painted masks lie. Leave it empty: the renderer lays a mesh out when a mask is first drawn on it.
    std::vector<glm::vec2> maskUvs;
    /// The node tree, skins, morphs and animations of the file that it came from, if any. See Pose.h.
    std::shared_ptr<const Rig> rig;
    /// With a rig: each vertex's node, and the first and the count of its entries there.
    std::vector<glm::vec3> rigLinks;
    /// How each vertex holds snow. Leave it empty: the renderer fills it in on its own copies.
    std::vector<glm::vec4> snowHolds;
};

/// Makes the normals, tangents, smooth normals and single part that `mesh` lacks, and measures it.
/// It adds vertices where a hard edge or mirrored UVs need them. Throws Error if its arrays do not fit together.
void prepare(Mesh& mesh);

/// `figure`, `sphere`, `cube`, `torus-knot`, `ground`, `cabin` and others.
std::vector<std::string> builtInMeshNames();
/// A prepared mesh. Throws Error for an unknown name.
Mesh builtInMesh(std::string_view name);

} // namespace inkfrost
