#include "renderer/gl/GraphMeter.h"

#include <algorithm>
#include <glm/glm.hpp>

#include "renderer/gl/DepthPasses.h"
#include "renderer/gl/HostState.h"
#include "renderer/gl/RenderTarget.h"
#include "renderer/gl/ShaderInputs.h"
#include "renderer/scene/MeshTopology.h"
#include "renderer/shadergen/MeterShaders.h"

namespace inkfrost {
namespace {

/// As in resources/shaders/meter.frag.
enum class Quantity { Color, Normal, Offset, Outline };
constexpr float kNoCall = -1, kEveryCall = -2, kStageFacing = 2;

/// A sheet on the GPU, for one drawing.
class SheetBuffers {
public:
    explicit SheetBuffers(const MeterSheet& sheet) : sheet_(sheet) {
        const Mesh& mesh = sheet.surface;
        glBindVertexArray(array_.name());
        // As in resources/shaders/corner.vert and meter.vert.
        add(0, mesh.positions);
        add(1, mesh.normals);
        add(2, mesh.smoothNormals);
        add(3, mesh.tangents);
        add(4, mesh.colors, glm::vec4(1));
        add(5, mesh.uvs);
        add(8, sheet.places);
        add(9, sheet.frameNormals, {0, 0, 1, 0});
        add(10, sheet.frameTangents, {1, 0, 0, 1});
    }

    void draw() {
        if (sheet_.surface.indices.empty()) glDrawArrays(GL_POINTS, 0, std::ssize(sheet_.places));
        drawIndexed(GL_LINES, sheet_.lines);
        drawIndexed(GL_TRIANGLES, sheet_.surface.indices);
    }

private:
    template <typename Element>
    void upload(GLenum target, const std::vector<Element>& values) {
        glBindBuffer(target, buffers_.emplace_back().name());
        glBufferData(target, values.size() * sizeof(Element), values.data(), GL_STREAM_DRAW);
    }

    template <typename Element>
    void add(GLuint location, const std::vector<Element>& values, glm::vec4 ifEmpty = {0, 0, 0, 1}) {
        glVertexAttrib4fv(location, &ifEmpty.x);
        if (values.empty()) return;
        upload(GL_ARRAY_BUFFER, values);
        if constexpr (std::is_same_v<Element, Color>)
            glVertexAttribPointer(location, 4, GL_UNSIGNED_BYTE, GL_TRUE, 0, nullptr);
        else
            glVertexAttribPointer(location, Element::length(), GL_FLOAT, GL_FALSE, 0, nullptr);
        glEnableVertexAttribArray(location);
    }

    void drawIndexed(GLenum mode, const std::vector<std::uint32_t>& indices) {
        if (indices.empty()) return;
        upload(GL_ELEMENT_ARRAY_BUFFER, indices);
        glDrawElements(mode, std::ssize(indices), GL_UNSIGNED_INT, nullptr);
    }

    const MeterSheet& sheet_;
    GlObject<GlKind::VertexArray> array_;
    std::vector<GlObject<GlKind::Buffer>> buffers_;
};

Scene withOneWhiteLight(Scene scene) {
    const Light first = scene.stage.lights.empty() ? defaultStage().lights.at(0) : scene.stage.lights[0];
    const bool directional = first.type == Light::Type::Directional;
    const glm::vec3 toward = directional ? first.towardLight : first.position - boundsOf(scene).centre;
    scene.stage.lights = {{.towardLight = unitOr(toward, {0, 1, 0})}};
    return scene;
}

} // namespace

class GraphMeter::Implementation {
public:
    Implementation(Scene scene, Renderer::ImageSource images)
        : scene_(withOneWhiteLight(std::move(scene))),
          caches_{ProgramCache(statistics_), MeshCache(statistics_),
                  TextureCache(std::move(images), statistics_, notices_)},
          depthPasses_(caches_, statistics_),
          frame_{.scene = scene_, .items = itemsOf(scene_, caches_, PerVertex::Ignore), .bounds = boundsOf(scene_)} {
        const HostState host;
        frame_.view = {viewMatrices(scene_.stage.camera, 1, frame_.bounds.centre, frame_.bounds.radius), {0, 0, 1, 1}};
        depthPasses_.run(frame_);
    }

    float ambient() const {
        return glm::dot(inColorSpace(scene_.stage.ambient, ColorSpace::Linear), {0.2126F, 0.7152F, 0.0722F});
    }

    Readings measure(std::size_t part, const MeterSheet& sheet, Quantity quantity,
                     std::span<const MeterCondition> conditions) {
        const HostState host;
        const Item& item = frame_.items.at(part);
        const PassKind kind = quantity == Quantity::Outline ? PassKind::Hull : PassKind::Surface;
        const std::vector<glm::vec4> runs =
            packed(passOf(item.look->graph->program, kind).fragment, quantity, conditions);
        const ShaderProgram& shader = shaderOf(part, kind);
        shader.use();
        setShaderInputs(shader, frame_, item, caches_.textures);
        shader.set("u_meter_runs", runs);
        shader.set("u_meter_task", glm::vec3(static_cast<float>(quantity), runs.size() / 2, linearToSrgb(ambient())));
        shader.set("u_meter_light", scene_.stage.lights[0].towardLight);

        target_.bind(sheet.size);
        const glm::vec4 nothing(0, 0, 0, -1);
        glClearBufferfv(GL_COLOR, 0, &nothing.x);
        glDisable(GL_DEPTH_TEST);
        SheetBuffers(sheet).draw();
        Readings readings(static_cast<std::size_t>(sheet.size.x) * sheet.size.y);
        glReadPixels(0, 0, sheet.size.x, sheet.size.y, GL_RGBA, GL_FLOAT, readings.data());
        return readings;
    }

private:
    /// Two vectors for each run of the graph.
    static std::vector<glm::vec4> packed(const StageCode& stage, Quantity quantity,
                                         std::span<const MeterCondition> conditions) {
        std::vector<glm::vec4> runs;
        const auto add = [&](const MeterCondition& condition, float turnedAway) {
            const float one = std::ranges::find(stage.calls, condition.node, &Call::node) - stage.calls.begin();
            const float watched = condition.watched == MeterCondition::Watched::One   ? one
                                  : condition.watched == MeterCondition::Watched::All ? kEveryCall
                                                                                      : kNoCall;
            runs.emplace_back(condition.weight, condition.facing.value_or(kStageFacing), condition.lit ? 1 : 0,
                              watched);
            runs.emplace_back(condition.pixel, turnedAway, 0);
        };
        for (const MeterCondition& condition : conditions) add(condition, kNoCall);
        for (std::size_t call = 0; quantity == Quantity::Normal && call < stage.calls.size(); ++call)
            if (lightsANormal(stage.calls[call]) && runs.size() < 2 * kMaxConditions) add(conditions[0], call);
        return runs;
    }

    const ShaderProgram& shaderOf(std::size_t part, PassKind kind) {
        const Item& item = frame_.items[part];
        Variant variant{.pass = kind,
                        .lights = {{}},
                        .antialias = true,
                        .modelTexture = item.maps[kBaseMap].texture != nullptr,
                        .modelNormalMap = item.maps[kNormalMap].texture != nullptr};
        for (const auto* texture : item.look->textures) variant.texturesSet.push_back(texture != nullptr);
        auto& shader = shaders_[{item.look->graph->serial, variant}];
        if (!shader)
            shader = std::make_unique<ShaderProgram>(meterShaders(item.look->graph->program, variant, kMaxConditions));
        return *shader;
    }

    const Scene scene_;
    Renderer::Statistics statistics_;
    std::vector<std::string> notices_;
    GpuCaches caches_;
    DepthPasses depthPasses_;
    Frame frame_;
    RenderTarget target_{GL_RGBA32F};
    std::map<std::pair<int, Variant>, std::unique_ptr<ShaderProgram>> shaders_;
};

GraphMeter::GraphMeter(Scene scene, Renderer::ImageSource images)
    : implementation_(std::make_unique<Implementation>(std::move(scene), std::move(images))) {}

GraphMeter::~GraphMeter() = default;

float GraphMeter::ambient() const {
    return implementation_->ambient();
}

GraphMeter::Readings GraphMeter::colors(std::size_t part, const MeterSheet& sheet,
                                        std::span<const MeterCondition> conditions) {
    return implementation_->measure(part, sheet, Quantity::Color, conditions);
}

GraphMeter::Readings GraphMeter::normals(std::size_t part, const MeterSheet& sheet) {
    return implementation_->measure(part, sheet, Quantity::Normal, std::vector<MeterCondition>(1));
}

GraphMeter::Readings GraphMeter::offsets(std::size_t part, const MeterSheet& sheet) {
    return implementation_->measure(part, sheet, Quantity::Offset, {});
}

GraphMeter::Readings GraphMeter::outlines(std::size_t part, const MeterSheet& sheet, const MeterCondition& condition) {
    return implementation_->measure(part, sheet, Quantity::Outline, {&condition, 1});
}

} // namespace inkfrost
