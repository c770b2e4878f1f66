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
// In a level: the shelter map's side, and how far it and each cascade reach from their middles, in metres.
constexpr int kLevelShelterSide = 1024;
constexpr float kShelterReach = 42, kFirstCascadeReach = 11, kCascadeGrowth = 3.2F;
constexpr std::size_t kMostCascades = 3;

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

/// What narrows a view of the whole scene to `reach` round a point. It moves in steps of many whole texels, so that it
/// neither shimmers nor is often redrawn.
glm::vec3 windowOn(const DepthView& whole, glm::vec3 point, float reach) {
    const float zoom = whole.texelMetres / whole.texelShare / (2 * reach);
    return {zoom, -glm::round(glm::vec2(whole.matrix * glm::vec4(point, 1)) * zoom * 4.F) / 4.F};
}

glm::mat4 narrowed(const glm::mat4& matrix, glm::vec3 window) {
    return glm::scale(glm::translate(glm::mat4(1), {window.y, window.z, 0}), {window.x, window.x, 1}) * matrix;
}

std::vector<float> cascadeReaches(float radius) {
    std::vector<float> reaches;
    for (std::size_t i = 0; i < kMostCascades; ++i)
        if (const auto reach = static_cast<float>(kFirstCascadeReach * std::pow(kCascadeGrowth, i));
            reach < 0.55F * radius)
            reaches.push_back(reach);
    return reaches;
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
    const Weather& weather = frame.scene.stage.weather;
    if (pass.reads("weather")) appendBytes(bytes, weather.amount, weather.melt, weather.wind, frame.paint.serial);
    if (pass.reads("warmth"))
        for (const HeatSource& source : frame.scene.stage.heat) appendBytes(bytes, source.position, source.radius);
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
        if (item.object() < 0) continue;
        Item& resting = atRest.emplace_back(item);
        resting.look = plain;
        resting.alphaMode = AlphaMode::Opaque;
        resting.caps.reset();
        // Caps cast no shadow, so that none is redrawn as the weather changes.
        casters.push_back(item.look->keepsShape || item.caps ? resting : item);
        if (item.look->settings.selfShadows) otherCasters.push_back(casters.back());
        // Glass lets light through, but not snow.
        if (resting.surface.alphaMode == AlphaMode::Blend) resting.surface.alphaCutoff = kFaintestAlpha;
    }
    // Whatever rises toward the light beyond the map's reach still casts its shadow.
    glEnable(GL_DEPTH_CLAMP);
    drawShelters(frame, std::move(atRest));
    drawShadows(frame, casters, otherCasters);
    glDisable(GL_DEPTH_CLAMP);
}

void DepthPasses::drawShelters(Frame& frame, std::vector<Item> atRest) {
    const bool level = isLevel(frame.scene, frame.bounds), follows = level && frame.bounds.radius > kShelterReach;
    const int side = level ? kLevelShelterSide : kShelterSide;
    const glm::vec3 focus = pointAhead(frame, 0.45F * kShelterReach);
    if (follows) frame.nearDisc = {focus.x, focus.z, 0.82F * kShelterReach};
    if (level && frame.scene.objects.size() > 1) std::erase_if(atRest, [](const Item& item) { return item.moves; });
    const auto add = [&](glm::vec3 snowfall) {
        if (std::ranges::any_of(frame.shelters, [&](const auto& shelter) { return shelter.first == snowfall; })) return;
        DepthView view = parallelView(snowfall, posedBoundsOf(frame), side, std::ssize(frame.shelters));
        if (follows)
            view = {narrowed(view.matrix, windowOn(view, focus, kShelterReach)), 2 * kShelterReach / side,
                    view.texelShare, view.layer};
        frame.shelters.emplace_back(snowfall, view);
    };
    if (frame.scene.stage.weather.snowfall > 0) add({0, 1, 0});
    for (const Item& item : frame.items)
        if (item.look->graph->program.reads("open_sky")) add(item.look->settings.snowfall);
    shelters_.resize(std::ssize(frame.shelters), side);
    frame.shelterMaps = shelters_.texture();
    for (const auto& [snowfall, view] : frame.shelters)
        statistics_.shelterPasses += update(shelters_, view.layer, view.matrix, frame, atRest) ? 1 : 0;
}

void DepthPasses::drawShadows(Frame& frame, const std::vector<Item>& casters, const std::vector<Item>& otherCasters) {
    const std::vector<Light>& lights = frame.scene.stage.lights;
    if (lights.size() > kMaxLights) throw Error("a stage may have at most " + std::to_string(kMaxLights) + " lights");
    Sphere bounds = posedBoundsOf(frame);
    const bool level = isLevel(frame.scene, frame.bounds);
    if (!level && std::ranges::any_of(casters, [](const Item& item) { return !item.look->keepsShape; }))
        bounds.radius *= kOffsetRoom;
    const auto isSun = [](const Light& light) { return light.shadows && light.type == Light::Type::Directional; };
    const std::size_t sun = std::ranges::find_if(lights, isSun) - lights.begin();
    const std::vector<float> reaches =
        level && sun < lights.size() ? cascadeReaches(bounds.radius) : std::vector<float>();

    int layers = 0;
    for (const Light& light : lights) layers += layersOf(light);
    shadowSide_ = layers <= 2 ? 2048 : layers <= 16 ? 1024 : 512;
    layers += static_cast<int>(reaches.size());
    frame.othersShadowLayer = otherCasters.size() < casters.size() ? layers : 0;
    shadowLayers_ = layers + frame.othersShadowLayer;
    shadows_.resize(shadowLayers_, shadowSide_);
    frame.shadowMaps = shadows_.texture();

    std::vector<glm::mat4> matrices;
    for (const Light& light : lights) {
        const int layer = light.shadows ? static_cast<int>(matrices.size()) : -1;
        DepthView view = light.type == Light::Type::Directional
                             ? parallelView(unitOr(light.towardLight, {0, 1, 0}), bounds, shadowSide_, layer)
                             : lampView(light, bounds, shadowSide_, layer);
        for (std::size_t i = 0; frame.shadows.size() == sun && i < reaches.size(); ++i)
            matrices.push_back(narrowed(view.matrix, view.cascades.emplace_back(windowOn(
                                                         view, pointAhead(frame, 0.75F * reaches[i]), reaches[i]))));
        for (int face = 0; face < layersOf(light); ++face)
            matrices.push_back(face == 0 ? view.matrix : view.matrix * cubeFaceTurn(face, light.position));
        frame.shadows.push_back(std::move(view));
    }
    for (int layer = 0; layer < layers; ++layer) {
        const int cascade = reaches.empty() ? 0 : layer - frame.shadows[sun].layer;
        const auto finer =
            cascade > 0 && cascade <= std::ssize(reaches) ? std::optional(Frustum(matrices[layer - 1])) : std::nullopt;
        updateShadow(layer, matrices[layer], finer, frame, casters);
        if (frame.othersShadowLayer > 0) updateShadow(layer + layers, matrices[layer], finer, frame, otherCasters);
    }
}

void DepthPasses::updateShadow(int layer, const glm::mat4& matrix, const std::optional<Frustum>& finer,
                               const Frame& frame, const std::vector<Item>& casters) {
    const Frustum frustum(matrix);
    const auto isNeeded = [&](const Placement& each) {
        return frustum.touches(each.sphere) && !(finer && finer->holds(each.sphere));
    };
    std::vector<Item> still, moving;
    for (const Item& item : casters) {
        if (!item.moves || frame.scene.objects.size() == 1)
            still.push_back(item);
        else if (std::ranges::any_of(*item.placements, isNeeded))
            moving.push_back(item);
    }
    if (moving.empty()) {
        statistics_.shadowPasses += update(shadows_, layer, matrix, frame, still) ? 1 : 0;
        return;
    }
    stillShadows_.resize(shadowLayers_, shadowSide_);
    statistics_.shadowPasses += update(stillShadows_, layer, matrix, frame, still) ? 1 : 0;
    std::string content = describe(frame, still, frustum) + describe(frame, moving, frustum);
    appendBytes(content, matrix);
    if (!shadows_.begin(layer, content)) return;
    shadows_.copyFrom(stillShadows_, layer);
    const Painter painter(caches_, frame, statistics_);
    for (const Item& item : moving) painter.drawDepth(item, matrix);
    shadows_.finish(layer, std::move(content));
}

bool DepthPasses::update(DepthMaps& maps, int layer, const glm::mat4& matrix, const Frame& frame,
                         const std::vector<Item>& items) {
    std::string content = describe(frame, items, Frustum(matrix));
    appendBytes(content, matrix);
    if (!maps.begin(layer, content)) return false;
    const Painter painter(caches_, frame, statistics_);
    for (const Item& item : items) painter.drawDepth(item, matrix);
    maps.finish(layer, std::move(content));
    return true;
}

std::string DepthPasses::describe(const Frame& frame, const std::vector<Item>& items, const Frustum& frustum) {
    std::string bytes;
    const Stance* described = nullptr;
    for (const Item& item : items) {
        const Look& look = *item.look;
        const std::size_t before = bytes.size();
        for (const Placement& each : *item.placements)
            if (frustum.touches(each.sphere)) appendBytes(bytes, each.transform);
        if (bytes.size() == before) continue;
        appendBytes(bytes, caches_.meshes.get(item.mesh, item.isSubdivided(), GpuMesh::Kind::Triangles).serial(),
                    item.part);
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
