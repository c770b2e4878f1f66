#pragma once

#include <array>
#include <deque>

#include "renderer/gl/Frustum.h"
#include "renderer/gl/MeshCache.h"
#include "renderer/gl/ProgramCache.h"
#include "renderer/gl/TextureCache.h"
#include "renderer/material/MaskFitter.h"
#include "renderer/scene/Tracks.h"
#include "renderer/shadergen/SlotOverrides.h"

// One frame's scene, looked up in the caches and ready to draw.
namespace inkfrost {

struct GpuCaches {
    ProgramCache programs;
    MeshCache meshes;
    TextureCache textures;
    MaskFitter masks;
    /// One for each posed object of a frame.
    std::deque<TextureBuffer> poses;
    Tracks tracks;
    /// The transforms of the copies that are being drawn.
    GlObject<GlKind::Buffer> instances;
};

/// A material as it stands on this frame.
struct Look {
    /// `fitted` has no groups, and its masks fit the mesh.
    Look(std::shared_ptr<const Material> fitted, GpuCaches& caches, PerVertex perVertex);

    std::shared_ptr<const Material> material;
    std::shared_ptr<CompiledGraph> graph;
    DrawSettings settings;
    SlotOverrides overrides;
    AlphaWiring alpha;
    /// For each of the program's uniforms; a texture is null unless it is a ramp or an image that is set.
    std::vector<glm::vec4> numbers;
    std::vector<const TextureCache::Texture*> textures;
    std::vector<GLuint> samplers;
    /// The texels for each unit of UV in the texture that is its cut-out, if one is.
    glm::vec2 coverageTexels{0};
    /// Its shadow is its mesh's, unmoved and with no holes but the model's own.
    bool keepsShape = false;
};

/// Anything fainter changes no pixel.
inline constexpr float kFaintestAlpha = 0.5F / 255;

/// One of a slot's own textures.
struct SlotMap {
    /// Null if the slot has none.
    const TextureCache::Texture* texture = nullptr;
    TextureMapping mapping;
};
/// As in resources/shaders/viewport/head.glsl.
enum SlotMapIndex { kBaseMap, kNormalMap, kEmissionMap, kOpacityMap, kSlotMapCount };

/// An object's pose on this frame.
struct Stance {
    /// Empty if it is at rest. See renderer/scene/Rig.h.
    std::vector<glm::vec4> channels;
    GLuint texture = 0;
    /// For each node; empty if it hides none.
    std::vector<bool> hidden;
};

/// Where an object stands on this frame.
struct Placement {
    glm::mat4 transform{1};
    /// It holds the object however it is posed or offset.
    Sphere sphere{glm::vec3(0), std::numeric_limits<float>::infinity()};
    /// Its index in the scene; -1 for the ground, which casts no shadow and cannot be picked.
    int object = -1;
};

/// One part of an object, or of objects that differ only in where they stand.
struct Item {
    std::shared_ptr<const Mesh> mesh;
    std::size_t part = 0;
    /// Never empty.
    std::shared_ptr<const std::vector<Placement>> placements;
    std::shared_ptr<const Look> look;
    /// The graph's own transparency; and the slot's surface, after the material's overrides.
    AlphaMode alphaMode = AlphaMode::Opaque;
    SlotSurface surface;
    std::array<SlotMap, kSlotMapCount> maps;
    /// The material as the host gave it.
    const Material* source = nullptr;
    std::shared_ptr<const Stance> stance = std::make_shared<const Stance>();
    /// The light that changes places with the first, to be its main one.
    std::size_t mainLight = 0;

    /// Its shadow is drawn over those of the things that stand still, and it gives no shelter in a level.
    bool moves = false;
    bool outlined = true;
    /// Also for a lone model in a level, which then shares the shaders of those that have copies.
    bool instanced = false;
    /// Set if it is drawn with caps of snow.
    std::optional<CapScale> caps;

    const glm::mat4& transform() const { return placements->front().transform; }
    int object() const { return placements->front().object; }
    bool isSubdivided() const { return look->settings.subdivide && !caps; }
    bool isPosed() const { return !stance->channels.empty(); }
    /// A character has none even at rest, so that its snow does not jump when it starts to move.
    bool growsCaps() const;
    std::size_t lightAt(std::size_t slot) const { return slot == 0 ? mainLight : slot == mainLight ? 0 : slot; }

    bool blends() const { return alphaMode == AlphaMode::Blend || surface.alphaMode == AlphaMode::Blend; }
};

struct View {
    ViewMatrices matrices;
    glm::ivec4 viewport{0};
    /// Framebuffer pixels for each output pixel.
    float pixelScale = 1;
};

/// A depth map as the shaders read it.
struct DepthView {
    glm::mat4 matrix{1};
    /// A texel's size: in metres (for each metre from a lamp), and as a share of the map.
    float texelMetres = 0, texelShare = 0;
    /// Its first layer; -1 if there is none.
    int layer = -1;
    /// For each finer cascade, in the layers before its own: what scales and shifts its X and Y into that one's.
    std::vector<glm::vec3> cascades;
};

/// A map that looks straight down.
struct GroundMap {
    GLuint texture = 0;
    /// Its middle in X and Z, the inverse of its width, and the height that it counts from.
    glm::vec4 window{0};
    /// It differs whenever the map does.
    int serial = 0;
};

struct Frame {
    const Scene& scene;
    std::vector<Item> items;
    /// Round the objects at rest, without the ground.
    Sphere bounds;
    View view;
    bool antialias = false;
    /// The target encodes sRGB itself, and so blends in linear light.
    bool linearTarget = false;
    /// One for each light, and one for each direction of snowfall.
    std::vector<DepthView> shadows;
    std::vector<std::pair<glm::vec3, DepthView>> shelters;
    /// How many layers further on are the shadows for looks that do not shadow themselves.
    int othersShadowLayer = 0;
    GLuint shadowMaps = 0, shelterMaps = 0;
    /// The disc in X and Z within which a level's snow has all its detail, and its radius.
    glm::vec3 nearDisc{0, 0, 1e9F};
    /// The stage has heat, strokes of the snow brush, or footprints.
    bool marked = false;
    GroundMap paint, trails;
};

Item itemOf(std::shared_ptr<const Mesh> mesh, std::size_t part,
            std::shared_ptr<const std::vector<Placement>> placements, std::shared_ptr<const Look> look,
            TextureCache& textures);
/// Throws Error for an object with no mesh or no material.
std::vector<Item> itemsOf(const Scene& scene, GpuCaches& caches, PerVertex perVertex);
/// Whether it is measured in metres, as a level is, and not by its own size, as a prop is.
bool isLevel(const Scene& scene, const Sphere& bounds);
/// The point this far ahead of the eye; under an orthographic camera, that of its axis which is amid the scene.
glm::vec3 pointAhead(const Frame& frame, float distance);
/// Its bounds, grown to hold the items as they are posed. It grows in steps, so that shadows do not crawl.
Sphere posedBoundsOf(const Frame& frame);

} // namespace inkfrost
