#include "renderer/gl/DepthPasses.h"

#include <algorithm>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include "renderer/gl/Painter.h"
#include "renderer/gl/ShaderInputs.h"
#include "renderer/scene/MeshTopology.h"

namespace inkfrost {
namespace {

// Coarse on purpose: its filtering is what softens the edge of sheltered ground.
constexpr int kShelterSide = 384;
// Room for snow and other offsets, which the mesh's bounds know nothing of.
constexpr float kOffsetRoom = 1.4F;
constexpr int kCubeFaces = 6;

template <typename... Plain>
void appendBytes(std::string& bytes, const Plain&... values) {
    (bytes.append(reinterpret_cast<const char*>(&values), sizeof values), ...);
}

glm::mat4 lookingAlong(glm::vec3 from, glm::vec3 direction) {
    const glm::vec3 up = std::abs(direction.y) < 0.9F ? glm::vec3(0, 1, 0) : glm::vec3(0, 0, 1);
    return glm::translate(glm::lookAt(glm::vec3(0), direction, up), -from);
}

DepthView parallelView(glm::vec3 toward, const Sphere& bounds, int side, int layer) {
    const float reach = bounds.radius * 1.05F;
    return {glm::ortho(-reach, reach, -reach, reach, -reach, reach) * lookingAlong(bounds.centre, -toward),
            2 * reach / side, 1.F / side, layer};
}

DepthView lampView(const Light& light, const Sphere& bounds, int side, int layer) {
    const bool spot = light.type == Light::Type::Spot;
    // A cube's faces overlap a little, so that the filter never reads past their borders.
    const float halfAngle = spot ? std::min(spotHalfAngle(light), glm::radians(80.F)) : glm::radians(45.6F);
    const float distance = glm::distance(light.position, bounds.centre), farthest = distance + bounds.radius;
    const float nearest = std::max((distance - bounds.radius) * std::cos(halfAngle) / 2, farthest * 0.004F);
    return {glm::perspective(2 * halfAngle, 1.F, nearest, farthest) *
                lookingAlong(light.position, spot ? spotAxis(light) : glm::vec3(1, 0, 0)),
            2 * std::tan(halfAngle) / side, 1.F / side, layer};
}

// Brings a face's axis onto +X, as resources/shaders/viewport/lights.glsl does.
glm::mat4 cubeFaceTurn(int face, glm::vec3 centre) {
    glm::mat4 turn(0);
    for (int row = 0; row < 3; ++row) turn[(face / 2 + row) % 3][row] = row == 0 && face % 2 == 1 ? -1 : 1;
    turn[3] = glm::vec4(centre, 1);
    return glm::translate(turn, -centre);
}

int layersOf(const Light& light) {
    return !light.shadows ? 0 : light.type == Light::Type::Point ? kCubeFaces : 1;
}

void appendStance(std::string& bytes, const Stance& stance) {
    for (const glm::vec4& channel : stance.channels) appendBytes(bytes, channel);
    bytes.append(stance.hidden.begin(), stance.hidden.end());
}

void appendSlotAlpha(std::string& bytes, const Item& item) {
    appendBytes(bytes, item.surface.alphaMode, item.surface.alphaCutoff, item.surface.vertexColorsTint);
    for (const SlotMap& map : {item.maps[kBaseMap], item.maps[kOpacityMap]})
        if (map.texture)
            appendBytes(bytes, map.texture->serial, map.mapping.uvSet, map.mapping.transform, map.mapping.sampler);
}

void appendSurroundings(std::string& bytes, const Frame& frame, const Look& look) {
    const Pass& pass = look.graph->program.depth;
    if (pass.reads("time")) appendBytes(bytes, frame.scene.time);
    if (pass.reads("open_sky")) appendBytes(bytes, look.settings.snowfall);
    if (look.settings.tessellate || pass.reads("view") || pass.reads("camera_right") || pass.reads("camera_up"))
        appendBytes(bytes, frame.view.matrices, frame.view.viewport, look.settings.edgeLength, look.settings.phong);
    if (!pass.vertex.readsLights() && !pass.fragment.readsLights() && !pass.reads("ambient")) return;
    appendBytes(bytes, frame.scene.stage.ambient);
    for (const Light& light : frame.scene.stage.lights)
        appendBytes(bytes, light.type, light.towardLight, light.position, light.range, light.target, light.angle,
                    light.softness, light.color, light.intensity);
}

} // namespace

DepthPasses::DepthPasses(GpuCaches& caches, Renderer::Statistics& statistics)
    : caches_(caches), statistics_(statistics) {
    addNode(*plain_, kOutputNode, {});
}

void DepthPasses::run(Frame& frame) {
    const auto plain = std::make_shared<const Look>(plain_, caches_, PerVertex::Honour);
    std::vector<Item> atRest, casters, otherCasters;
    for (const Item& item : frame.items) {
        if (item.object < 0) continue;
        Item& resting = atRest.emplace_back(item);
        resting.look = plain;
        resting.alphaMode = AlphaMode::Opaque;
        casters.push_back(item.look->keepsShape ? resting : item);
        if (item.look->settings.selfShadows) otherCasters.push_back(casters.back());
        // Glass lets light through, but not snow.
        if (resting.surface.alphaMode == AlphaMode::Blend) resting.surface.alphaCutoff = kFaintestAlpha;
    }
    // Whatever rises toward the light beyond the map's reach still casts its shadow.
    glEnable(GL_DEPTH_CLAMP);
    drawShelters(frame, atRest);
    drawShadows(frame, casters, otherCasters);
    glDisable(GL_DEPTH_CLAMP);
}

void DepthPasses::drawShelters(Frame& frame, const std::vector<Item>& atRest) {
    for (const Item& item : frame.items) {
        const glm::vec3 snowfall = item.look->settings.snowfall;
        const auto isSame = [&](const auto& shelter) { return shelter.first == snowfall; };
        if (item.look->graph->program.reads("open_sky") &&
            std::none_of(frame.shelters.begin(), frame.shelters.end(), isSame))
            frame.shelters.emplace_back(
                snowfall, parallelView(snowfall, posedBoundsOf(frame), kShelterSide, std::ssize(frame.shelters)));
    }
    shelters_.resize(std::ssize(frame.shelters), kShelterSide);
    frame.shelterMaps = shelters_.texture();
    for (const auto& [snowfall, view] : frame.shelters)
        statistics_.shelterPasses += update(shelters_, view.layer, view.matrix, frame, atRest) ? 1 : 0;
}

void DepthPasses::drawShadows(Frame& frame, const std::vector<Item>& casters, const std::vector<Item>& otherCasters) {
    const std::vector<Light>& lights = frame.scene.stage.lights;
    if (lights.size() > kMaxLights) throw Error("a stage may have at most " + std::to_string(kMaxLights) + " lights");
    int layers = 0;
    for (const Light& light : lights) layers += layersOf(light);
    const int side = layers <= 2 ? 2048 : layers <= 16 ? 1024 : 512;
    frame.othersShadowLayer = otherCasters.size() < casters.size() ? layers : 0;
    shadows_.resize(layers + frame.othersShadowLayer, side);
    frame.shadowMaps = shadows_.texture();

    Sphere bounds = posedBoundsOf(frame);
    const auto moves = [](const Item& item) { return !item.look->keepsShape; };
    if (std::any_of(casters.begin(), casters.end(), moves)) bounds.radius *= kOffsetRoom;
    int next = 0;
    for (const Light& light : lights) {
        const int layer = light.shadows ? next : -1;
        frame.shadows.push_back(light.type == Light::Type::Directional
                                    ? parallelView(unitOr(light.towardLight, {0, 1, 0}), bounds, side, layer)
                                    : lampView(light, bounds, side, layer));
        next += layersOf(light);
    }
    for (std::size_t i = 0; i < lights.size(); ++i) {
        const DepthView& view = frame.shadows[i];
        for (int face = 0; face < layersOf(lights[i]); ++face) {
            const glm::mat4 matrix = face == 0 ? view.matrix : view.matrix * cubeFaceTurn(face, lights[i].position);
            statistics_.shadowPasses += update(shadows_, view.layer + face, matrix, frame, casters) ? 1 : 0;
            if (frame.othersShadowLayer > 0 &&
                update(shadows_, view.layer + face + layers, matrix, frame, otherCasters))
                ++statistics_.shadowPasses;
        }
    }
}

bool DepthPasses::update(DepthMaps& maps, int layer, const glm::mat4& matrix, const Frame& frame,
                         const std::vector<Item>& items) {
    std::string content = describe(frame, items);
    appendBytes(content, matrix);
    if (!maps.begin(layer, content)) return false;
    const Painter painter(caches_, frame);
    for (const Item& item : items) painter.drawDepth(item, matrix);
    maps.finish(layer, std::move(content));
    return true;
}

std::string DepthPasses::describe(const Frame& frame, const std::vector<Item>& items) {
    std::string bytes;
    const Stance* described = nullptr;
    for (const Item& item : items) {
        const Look& look = *item.look;
        const GpuMesh& mesh = caches_.meshes.get(item.mesh, look.settings.subdivide, GpuMesh::Kind::Triangles);
        appendBytes(bytes, mesh.serial(), item.part, item.transform);
        if (std::exchange(described, item.stance.get()) != item.stance.get()) appendStance(bytes, *item.stance);
        if (item.surface.alphaMode != AlphaMode::Opaque || look.graph->program.depth.reads("model_alpha"))
            appendSlotAlpha(bytes, item);
        if (look.keepsShape) continue;

        const Pass& pass = look.graph->program.depth;
        appendBytes(bytes, look.graph->serial, item.alphaMode, look.settings.tessellate);
        for (const StageCode* stage : {&pass.vertex, &pass.fragment})
            for (const std::size_t i : stage->uniforms)
                appendBytes(bytes, look.numbers[i], look.textures[i] ? look.textures[i]->serial : 0, look.samplers[i]);
        appendSurroundings(bytes, frame, look);
    }
    return bytes;
}

} // namespace inkfrost
