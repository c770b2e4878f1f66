#pragma once

#include <inkfrost/Material.h>
#include <inkfrost/Stage.h>

#include <functional>

namespace inkfrost {

struct SceneObject {
    /// Prepared, and not changed afterwards. It is uploaded once, and freed on the GPU when nothing holds it.
    std::shared_ptr<const Mesh> mesh;
    /// One for each part; the last also serves the parts beyond it. They may change between frames.
    std::vector<std::shared_ptr<const Material>> materials;
    glm::mat4 transform{1};
    /// It may change between frames. The GPU applies it, and nothing is uploaded again.
    Pose pose;
    /// Added to the scene's time for its animation, so that a crowd need not keep step.
    float timeOffset = 0;
    Path path;
    bool visible = true;
    /// Off for floor tiles, say, so that there is no ink between them.
    bool outlined = true;
};

/// A stage's model as an object, with these materials.
SceneObject placedObject(const StageModel& model, std::shared_ptr<const Mesh> mesh,
                         std::vector<std::shared_ptr<const Material>> materials);

/// Where its path has taken it.
glm::mat4 transformAt(const SceneObject& object, float seconds);

struct Scene {
    /// Its `model` and `models` are not drawn: objects carry their own transforms.
    Stage stage;
    std::vector<SceneObject> objects;
    /// Seconds, for the Time node and for animations.
    float time = 0;
    /// The host's own camera, in place of the stage's.
    std::optional<ViewMatrices> matrices;
    /// Unless 0, sizes in pixels are those of a picture this high, and grow with the real one. A material's own
    /// Pixels At comes first.
    float pixelHeight = 0;
};

/// What lies under each pixel of a view, top row first.
struct Probe {
    struct Sample {
        /// Where the probed ramp was read, and how much of the pixel's colour depends on it: 0 if none.
        float u = 0, v = 0, weight = 0;
        /// Indices into the scene's objects and that mesh's parts; -1 over the background.
        int object = -1, part = -1;
    };
    int width = 0, height = 0;
    std::vector<Sample> samples;
    const Sample& at(int x, int y) const { return samples[static_cast<std::size_t>(y) * width + x]; }
};

/// Draws materials in the host's OpenGL 4.1 context, which must be current for every call and for destruction.
/// docs/library.md lists the GL state that it touches.
class Renderer {
public:
    /// Gives a texture file's pixels, or null for a placeholder. It is asked on every frame, so it should cache;
    /// a different pointer is uploaded anew.
    using ImageSource = std::function<std::shared_ptr<const Image>(const std::filesystem::path&)>;

    /// Running totals, for profiling and tests.
    struct Statistics {
        int frames = 0, programsCompiled = 0, meshUploads = 0, textureUploads = 0, rampUploads = 0;
        int shadowPasses = 0, shelterPasses = 0;
        /// Of the last frame: draw calls, the triangles of its surfaces, and the most that one mesh's snow caps have.
        int drawCalls = 0;
        std::size_t triangles = 0, capTriangles = 0;
    };

    /// By default each texture file is read once, when first drawn. Throws Error if OpenGL is too old.
    explicit Renderer(ImageSource images = {});
    ~Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    // Each of these throws Error if a material cannot be drawn. Colours are written as sRGB numbers.

    /// Adds the objects to the bound framebuffer, within the current viewport and against its depth.
    void draw(const Scene& scene);
    /// Fills the current viewport with the stage's sky, for a host that then calls `draw`.
    void drawSky(const Scene& scene);
    /// Replaces the bound framebuffer's pixels with the whole stage: background, ground, objects, anti-aliasing.
    /// Alpha is premultiplied. With `resolution` below 1 it draws fewer pixels and stretches them.
    void present(const Scene& scene, glm::ivec2 size, float resolution = 1);
    /// What `present` shows, with straight alpha.
    Image picture(const Scene& scene, glm::ivec2 size);
    /// Finds the part under each pixel, and where the parts that use `material` read its ramp of that name.
    /// With no material it finds only the parts.
    Probe probe(const Scene& scene, glm::ivec2 size, const Material* material = nullptr, std::string_view ramp = {});

    /// Takes the notices that have arisen since the last call, such as a missing or scaled-down texture.
    std::vector<std::string> takeNotices();
    Statistics statistics() const;

private:
    class Implementation;
    std::unique_ptr<Implementation> implementation_;
};

} // namespace inkfrost
