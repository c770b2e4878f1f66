#include <inkfrost/Renderer.h>

#include <algorithm>
#include <glm/ext/matrix_transform.hpp>

#include "renderer/gl/Air.h"
#include "renderer/gl/DepthPasses.h"
#include "renderer/gl/HostState.h"
#include "renderer/gl/Painter.h"
#include "renderer/gl/RenderTarget.h"
#include "renderer/gl/SnowMarks.h"
#include "renderer/support/Resources.h"

namespace inkfrost {
namespace {

// In radii of the objects. The camera's depth range reaches as far, which leaves room for any sensible offset.
constexpr float kGroundRadius = 3, kViewRadius = 3.5F;

std::shared_ptr<const Mesh> groundSquare() {
    Mesh square{.positions = {{-1, 0, -1}, {-1, 0, 1}, {1, 0, 1}, {1, 0, -1}}, .indices = {0, 1, 2, 0, 2, 3}};
    prepare(square);
    return std::make_shared<const Mesh>(std::move(square));
}

void clearTo(glm::vec4 color) {
    constexpr float kFarthest = 1;
    glClearBufferfv(GL_COLOR, 0, &color.x);
    glClearBufferfv(GL_DEPTH, 0, &kFarthest);
}

bool boundTargetIsPlainWithDepth() {
    if (glInteger(GL_DRAW_FRAMEBUFFER_BINDING) == 0 || glInteger(GL_SAMPLES) > 1) return false;
    GLint depth = GL_NONE;
    glGetFramebufferAttachmentParameteriv(GL_DRAW_FRAMEBUFFER, GL_DEPTH_ATTACHMENT,
                                          GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE, &depth);
    return depth != GL_NONE;
}

template <typename Pixel>
std::vector<Pixel> readTopDown(glm::ivec2 size, GLenum channelType) {
    std::vector<Pixel> pixels(static_cast<std::size_t>(size.x) * size.y);
    glReadPixels(0, 0, size.x, size.y, GL_RGBA, channelType, pixels.data());
    const auto row = [&](int y) { return pixels.begin() + static_cast<std::ptrdiff_t>(y) * size.x; };
    for (int y = 0; y < size.y / 2; ++y) std::swap_ranges(row(y), row(y + 1), row(size.y - 1 - y));
    return pixels;
}

void unpremultiply(Color& pixel, bool inLinearLight) {
    if (pixel.a == 0 || pixel.a == 255) return;
    const float alpha = pixel.a / 255.F;
    for (std::uint8_t* channel : {&pixel.r, &pixel.g, &pixel.b}) {
        const float stored = *channel / 255.F,
                    straight = inLinearLight ? linearToSrgb(srgbToLinear(stored) / alpha) : stored / alpha;
        *channel = std::lround(255 * std::min(straight, 1.F));
    }
}

} // namespace

class Renderer::Implementation {
public:
    explicit Implementation(ImageSource images)
        : caches_{ProgramCache(statistics), MeshCache(statistics),
                  TextureCache(std::move(images), statistics, notices)},
          depthPasses_(caches_, statistics) {}

    void draw(const Scene& scene, const HostState& host) {
        if (std::min(host.viewport().z, host.viewport().w) < 1) return;
        Frame frame = beginFrame(scene, host.viewport(), 1, PerVertex::Honour);
        drawMaps(frame);
        host.bindTarget();
        Painter(caches_, frame, statistics).drawAll();
        air_.drawSnowfall(frame);
    }

    void drawSky(const Scene& scene, const HostState& host) {
        if (std::min(host.viewport().z, host.viewport().w) < 1) return;
        host.bindTarget();
        air_.drawSky(scene.stage, scene.matrices.value_or(viewMatrices(
                                      scene.stage.camera, static_cast<float>(host.viewport().z) / host.viewport().w,
                                      scene.stage.camera.position, 1)));
    }

    /// Into the framebuffer that is bound for drawing.
    void present(const Scene& scene, glm::ivec2 size, float resolution) {
        const GLuint destination = glInteger(GL_DRAW_FRAMEBUFFER_BINDING);
        const glm::ivec2 drawn = glm::max(glm::ivec2(glm::vec2(size) * std::clamp(resolution, 0.05F, 1.F)), 1);
        const int samples = drawn == size ? scene.stage.samples : 1;
        const bool linear = scene.stage.linearBlending;
        const bool direct = !linear && drawn == size && samples <= 1 && boundTargetIsPlainWithDepth();

        Frame frame = beginFrame(scene, {0, 0, drawn}, static_cast<float>(drawn.y) / size.y, PerVertex::Honour);
        frame.linearTarget = linear;
        if (scene.stage.ground && !frame.items.empty()) frame.items.push_back(ground(frame));
        drawMaps(frame);
        // The draft has a target of its own, so that a drag does not free and remake the full one.
        RenderTarget& target = linear ? linear_ : drawn == size ? full_ : draft_;
        if (direct) {
            glBindFramebuffer(GL_DRAW_FRAMEBUFFER, destination);
            glViewport(0, 0, size.x, size.y);
        } else {
            target.bind(drawn, samples);
        }
        const glm::vec4 background = toVector(scene.stage.background);
        clearTo({glm::vec3(background) * background.a, background.a});
        if (scene.stage.sky) air_.drawSky(scene.stage, frame.view.matrices);
        setEnabled(GL_FRAMEBUFFER_SRGB, linear);
        Painter(caches_, frame, statistics).drawAll();
        air_.drawSnowfall(frame);
        if (direct) return;
        if (linear) {
            // The samples are averaged in linear light too.
            resolved_.bind(drawn);
            target.copyOut(drawn);
            glDisable(GL_FRAMEBUFFER_SRGB);
        }
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, destination);
        (linear ? resolved_ : target).copyOut(size);
    }

    Image picture(const Scene& scene, glm::ivec2 size) {
        picture_.bind(size);
        present(scene, size, 1);
        picture_.bind(size);
        Image image;
        image.width = size.x;
        image.height = size.y;
        image.pixels = readTopDown<Color>(size, GL_UNSIGNED_BYTE);
        for (Color& pixel : image.pixels) unpremultiply(pixel, scene.stage.linearBlending);
        return image;
    }

    Probe probe(const Scene& scene, glm::ivec2 size, const Material* material, std::string_view ramp) {
        probe_.bind(size);
        Frame frame = beginFrame(scene, {0, 0, size}, 1, PerVertex::Ignore);
        frame.antialias = false;
        drawMaps(frame);
        probe_.bind(size);
        clearTo(glm::vec4(0));
        const Painter painter(caches_, frame, statistics);
        std::vector<std::pair<int, int>> drawn;
        const Frustum frustum(frame.view.matrices.projection * frame.view.matrices.view);
        for (const Item& item : frame.items) {
            Item alone = item;
            for (const Placement& placement : *item.placements) {
                if (!frustum.touches(placement.sphere)) continue;
                alone.placements = std::make_shared<const std::vector<Placement>>(1, placement);
                drawn.emplace_back(placement.object, item.part);
                painter.drawProbe(alone, static_cast<float>(drawn.size()),
                                  item.source == material ? std::optional(ramp) : std::nullopt);
            }
        }

        Probe probe{size.x, size.y};
        probe.samples.reserve(static_cast<std::size_t>(size.x) * size.y);
        for (const glm::vec4& pixel : readTopDown<glm::vec4>(size, GL_FLOAT)) {
            Probe::Sample& sample = probe.samples.emplace_back();
            if (pixel.w < 1) continue;
            const auto [object, part] = drawn.at(static_cast<std::size_t>(pixel.w) - 1);
            sample = {pixel.x, pixel.y, pixel.z, object, part};
        }
        return probe;
    }

    Statistics statistics;
    std::vector<std::string> notices;

private:
    Frame beginFrame(const Scene& scene, glm::ivec4 viewport, float pixelScale, PerVertex perVertex) {
        caches_.meshes.collect();
        caches_.textures.collect();
        caches_.masks.collect();
        ++statistics.frames;
        statistics.drawCalls = 0;
        statistics.triangles = statistics.capTriangles = 0;
        caches_.tracks.follow(scene);
        Frame frame{.scene = scene, .items = itemsOf(scene, caches_, perVertex), .antialias = scene.stage.samples > 1};
        frame.bounds = subjectOf(scene);
        for (const float share : caches_.masks.takeStrays()) notices.push_back(strayPaintNotice(share));
        const float aspect = static_cast<float>(viewport.z) / viewport.w;
        frame.view = {scene.matrices.value_or(viewMatrices(
                          scene.stage.camera, aspect, frame.bounds.centre,
                          std::max(frame.bounds.radius *
                                       (scene.stage.ground || !isLevel(scene, frame.bounds) ? kViewRadius : 1.4F),
                                   posedBoundsOf(frame).radius))),
                      viewport, pixelScale};
        return frame;
    }

    void drawMaps(Frame& frame) {
        snowMarks_.run(frame, caches_.tracks);
        depthPasses_.run(frame);
    }

    Item ground(const Frame& frame) {
        float height = std::numeric_limits<float>::max();
        for (const SceneObject& object : frame.scene.objects)
            if (object.visible) height = std::min(height, caches_.meshes.lowest(object));
        // A little lower, for a model that is itself a floor.
        height -= std::min(frame.bounds.radius * 0.004F, frame.scene.objects.size() > 1 ? 0.03F : 1e9F);
        const float radius = frame.bounds.radius * kGroundRadius;
        groundMaterial_->set("color", frame.scene.stage.groundColor);
        groundMaterial_->set("radius", radius);
        const glm::mat4 place = glm::translate(glm::mat4(1), {frame.bounds.centre.x, height, frame.bounds.centre.z});
        return itemOf(
            groundMesh_, 0,
            std::make_shared<const std::vector<Placement>>(1, Placement{glm::scale(place, glm::vec3(radius))}),
            std::make_shared<const Look>(groundMaterial_, caches_, PerVertex::Honour), caches_.textures);
    }

    GpuCaches caches_;
    DepthPasses depthPasses_;
    SnowMarks snowMarks_;
    Air air_;
    RenderTarget full_{GL_RGBA8}, draft_{GL_RGBA8}, picture_{GL_RGBA8}, probe_{GL_RGBA32F};
    RenderTarget linear_{GL_SRGB8_ALPHA8}, resolved_{GL_SRGB8_ALPHA8};
    std::shared_ptr<Material> groundMaterial_ =
        std::make_shared<Material>(parseMaterial(resources().at("shaders/ground.json"), {}));
    std::shared_ptr<const Mesh> groundMesh_ = groundSquare();
};

Renderer::Renderer(ImageSource images) {
    const auto* version = reinterpret_cast<const char*>(glGetString(GL_VERSION));
    if (!version) throw Error("no OpenGL context is current");
    if (!epoxy_is_desktop_gl() || epoxy_gl_version() < 41)
        throw Error(std::string("Inkfrost needs OpenGL 4.1, but the graphics driver offers only ") + version);
    implementation_ = std::make_unique<Implementation>(std::move(images));
}

Renderer::~Renderer() = default;

void Renderer::draw(const Scene& scene) {
    const HostState host;
    implementation_->draw(scene, host);
}

void Renderer::drawSky(const Scene& scene) {
    const HostState host;
    implementation_->drawSky(scene, host);
}

void Renderer::present(const Scene& scene, glm::ivec2 size, float resolution) {
    if (std::min(size.x, size.y) < 1) return;
    const HostState host;
    implementation_->present(scene, size, resolution);
}

Image Renderer::picture(const Scene& scene, glm::ivec2 size) {
    const HostState host;
    return implementation_->picture(scene, size);
}

Probe Renderer::probe(const Scene& scene, glm::ivec2 size, const Material* material, std::string_view ramp) {
    const HostState host;
    return implementation_->probe(scene, size, material, ramp);
}

std::vector<std::string> Renderer::takeNotices() {
    return std::exchange(implementation_->notices, {});
}

Renderer::Statistics Renderer::statistics() const {
    return implementation_->statistics;
}

} // namespace inkfrost
