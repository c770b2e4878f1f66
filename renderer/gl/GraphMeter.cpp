#include "renderer/gl/GraphMeter.h"

#include <algorithm>
#include <glm/glm.hpp>

#include "renderer/gl/DepthPasses.h"
#include "renderer/gl/HostState.h"
#include "renderer/gl/Painter.h"
#include "renderer/gl/RenderTarget.h"
#include "renderer/gl/ShaderInputs.h"
#include "renderer/gl/VertexArray.h"
#include "renderer/scene/MeshTopology.h"
#include "renderer/shadergen/MeterShaders.h"

namespace inkfrost {
namespace {

/// As in resources/shaders/viewport/meter.frag.
enum class Quantity { Color, Normal, Offset, Outline };
constexpr float kNoCall = -1, kEveryCall = -2, kStageFacing = 2;

void drawSheet(const MeterSheet& sheet) {
    // In the order that meterShaders gives them.
    VertexArray vertices(sheet.surface);
    vertices.add(sheet.places);
    vertices.add(sheet.frameNormals, {0, 0, 1, 0});
    vertices.add(sheet.frameTangents, {1, 0, 0, 1});
    vertices.bind();
    if (sheet.surface.indices.empty()) glDrawArrays(GL_POINTS, 0, std::ssize(sheet.places));
    for (const auto& [mode, indices] : {std::pair(GL_LINES, &sheet.lines), {GL_TRIANGLES, &sheet.surface.indices}}) {
        if (indices->empty()) continue;
        vertices.setIndices(*indices);
        glDrawElements(mode, std::ssize(*indices), GL_UNSIGNED_INT, nullptr);
    }
}

Scene atRestUnderOneWhiteLight(Scene scene) {
    for (SceneObject& object : scene.objects) object.pose = {.hidden = object.pose.hidden};
    // What is baked is the mesh itself, which has no caps.
    scene.stage.weather = {.caps = false};
    const Light first = scene.stage.lights.empty() ? defaultStage().lights.at(0) : scene.stage.lights[0];
    const bool directional = first.type == Light::Type::Directional;
    const glm::vec3 toward = directional ? first.towardLight : first.position - subjectOf(scene).centre;
    scene.stage.lights = {{.towardLight = unitOr(toward, {0, 1, 0})}};
    return scene;
}

} // namespace

class GraphMeter::Implementation {
public:
    Implementation(Scene scene, Renderer::ImageSource images)
        : scene_(atRestUnderOneWhiteLight(std::move(scene))),
          caches_{ProgramCache(statistics_), MeshCache(statistics_),
                  TextureCache(std::move(images), statistics_, notices_)},
          depthPasses_(caches_, statistics_),
          frame_{.scene = scene_, .items = itemsOf(scene_, caches_, PerVertex::Ignore), .bounds = subjectOf(scene_)} {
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
        drawSheet(sheet);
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
            const auto call = std::ranges::find(stage.calls, condition.node, &Call::node);
            const float one = call == stage.calls.end() ? stage.results.number : call->number;
            const float watched = condition.watched == MeterCondition::Watched::One   ? one
                                  : condition.watched == MeterCondition::Watched::All ? kEveryCall
                                                                                      : kNoCall;
            runs.emplace_back(condition.weight, condition.facing.value_or(kStageFacing), condition.lit ? 1 : 0,
                              watched);
            runs.emplace_back(condition.pixel, turnedAway, 0);
        };
        for (const MeterCondition& condition : conditions) add(condition, kNoCall);
        for (const Call& call : stage.calls)
            if (quantity == Quantity::Normal && lightsANormal(call) && runs.size() < 2 * kMaxConditions)
                add(conditions[0], call.number);
        return runs;
    }

    const ShaderProgram& shaderOf(std::size_t part, PassKind kind) {
        const Item& item = frame_.items[part];
        Variant variant = variantOf(frame_, item, kind);
        variant.lights = {{}};
        variant.antialias = true;
        variant.tessellate = variant.twoSided = variant.posed = false;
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
