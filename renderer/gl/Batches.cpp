#include <tuple>
#include "renderer/gl/Frame.h"
#include "renderer/gl/ShaderInputs.h"
#include "renderer/scene/MeshTopology.h"
#include "renderer/scene/Rig.h"

namespace inkfrost {
namespace {

/// The light that reaches the point most brightly.
std::size_t strongestLightAt(glm::vec3 point, const std::vector<Light>& lights) {
    const auto strength = [&](const Light& light) {
        float arriving =
            light.intensity * glm::dot(inColorSpace(light.color, ColorSpace::Linear), {0.2126F, 0.7152F, 0.0722F});
        if (light.type == Light::Type::Directional) return arriving;
        const float nearness = std::max(1 - glm::distance(point, light.position) / std::max(light.range, 1e-6F), 0.F);
        const bool outsideCone =
            light.type == Light::Type::Spot &&
            glm::dot(unitOr(point - light.position), spotAxis(light)) < std::cos(spotHalfAngle(light));
        return outsideCone ? 0 : arriving * nearness * nearness;
    };
    return std::ranges::max_element(lights, {}, strength) - lights.begin();
}

std::shared_ptr<const Stance> stanceOf(const SceneObject& object, float seconds, std::deque<TextureBuffer>& buffers,
                                       std::size_t& used) {
    checkPose(*object.mesh, object.pose);
    Stance stance;
    if (!object.pose.hidden.empty()) stance.hidden = hiddenNodes(*object.mesh->rig->model, object.pose);
    if (moves(object.pose)) {
        stance.channels = poseChannels(*object.mesh->rig, object.pose, seconds + object.timeOffset);
        TextureBuffer& buffer = used < buffers.size() ? buffers[used] : buffers.emplace_back();
        ++used;
        buffer.upload(stance.channels, GL_STREAM_DRAW);
        stance.texture = buffer.texture();
    }
    return std::make_shared<const Stance>(std::move(stance));
}

/// Coarse, so that copies which stand nearly alike share their caps.
CapScale capScaleOf(const glm::mat4& transform, int budget) {
    const glm::mat3 axes(transform);
    const float scale = std::max(std::cbrt(std::abs(glm::determinant(axes))), 1e-20F);
    return {unitOr(glm::round(unitOr(glm::transpose(axes)[1]) * 16.F), {0, 1, 0}),
            std::exp2(-std::round(8 * std::log2(scale)) / 8), budget};
}

/// Objects that differ only in where they stand.
struct Batch {
    const SceneObject* first;
    bool moves;
    std::vector<Placement> placements;
};

std::vector<Batch> batchesOf(const Scene& scene, const Tracks& tracks) {
    using Key = std::tuple<const Mesh*, std::vector<const Material*>, bool, bool, bool>;
    std::map<Key, std::size_t> known;
    std::vector<Batch> batches;
    Key key;
    for (std::size_t index = 0; index < scene.objects.size(); ++index) {
        const SceneObject& object = scene.objects[index];
        if (!object.mesh || object.mesh->parts.empty()) throw Error("an object in the scene has no prepared mesh");
        if (!object.visible) continue;
        Placement placement{.transform = transformAt(object, scene.time), .object = static_cast<int>(index)};
        if (scene.objects.size() > 1) placement.sphere = subjectOf(*object.mesh, placement.transform);
        const bool moves = !object.pose.animation.empty() || object.path.points.size() > 1 || tracks.isMoving(index);
        std::vector<const Material*> materials = std::move(std::get<1>(key));
        materials.clear();
        for (const auto& material : object.materials) materials.push_back(material.get());
        key = {object.mesh.get(), std::move(materials),

               glm::determinant(glm::mat3(placement.transform)) < 0, object.outlined, moves};
        const std::size_t batch =
            object.pose == Pose() ? known.try_emplace(key, batches.size()).first->second : batches.size();
        if (batch == batches.size()) batches.push_back({&object, moves});
        batches[batch].placements.push_back(placement);
    }
    return batches;
}

/// Each alone, or else those that can share their caps.
std::vector<std::vector<Placement>> drawnTogether(const std::vector<Placement>& placements, bool alone) {
    std::map<std::array<float, 4>, std::size_t> known;
    std::vector<std::vector<Placement>> groups;
    for (const Placement& placement : placements) {
        const CapScale scale = capScaleOf(placement.transform, 0);
        const std::size_t group =
            alone ? groups.size()
                  : known.try_emplace({scale.up.x, scale.up.y, scale.up.z, scale.metre}, groups.size()).first->second;
        if (group == groups.size()) groups.emplace_back();
        groups[group].push_back(placement);
    }
    return groups;
}

std::shared_ptr<const std::vector<Placement>> withRoomToMove(std::vector<Placement> placements, const Mesh& mesh,
                                                             const Stance& stance) {
    const float posed =
        stance.channels.empty()
            ? 1
            : posedReach(*mesh.rig, stance.channels, (mesh.bounds.min + mesh.bounds.max) / 2.F) / mesh.radius;
    // For snow, outlines and any sensible offset.
    for (Placement& each : placements) each.sphere.radius = each.sphere.radius * std::max(posed, 1.F) * 1.1F + 1;
    return std::make_shared<const std::vector<Placement>>(std::move(placements));
}

} // namespace

std::vector<Item> itemsOf(const Scene& scene, GpuCaches& caches, PerVertex perVertex) {
    const bool level = isLevel(scene, subjectOf(scene));
    std::map<const Material*, std::shared_ptr<const Look>> looks;
    std::vector<Item> items;
    std::size_t posed = 0;
    for (Batch& batch : batchesOf(scene, caches.tracks)) {
        const SceneObject &given = *batch.first, object = caches.masks.fitted(given);
        const auto stance = stanceOf(object, scene.time, caches.poses, posed);
        const auto placements = withRoomToMove(std::move(batch.placements), *object.mesh, *stance);
        for (std::size_t part = 0; part < object.mesh->parts.size(); ++part) {
            const std::size_t slot = std::min(part, object.materials.size() - 1);
            if (object.materials.empty() || !object.materials[slot])
                throw Error("an object in the scene has no material");
            auto& look = looks[object.materials[slot].get()];
            if (!look) look = std::make_shared<const Look>(object.materials[slot], caches, perVertex);
            Item item = itemOf(object.mesh, part, placements, look, caches.textures);
            item.source = given.materials[slot].get();
            item.stance = stance;
            item.moves = batch.moves;
            item.outlined = object.outlined;
            const bool findsLight = look->settings.strongestLight && scene.stage.lights.size() > 1;
            const bool capped = level && look->graph->program.reads("snow_hold"),
                       alone = item.blends() || look->settings.tessellate || findsLight;
            item.instanced =
                !alone && !item.isPosed() && (placements->size() > 1 || (level && scene.objects.size() > 1));
            if (!capped && !alone) {
                items.push_back(std::move(item));
                continue;
            }
            for (std::vector<Placement>& some : drawnTogether(*placements, alone)) {
                item.placements = std::make_shared<const std::vector<Placement>>(std::move(some));
                if (capped) item.caps = capScaleOf(item.transform(), scene.stage.weather.budget);
                if (findsLight)
                    item.mainLight =
                        strongestLightAt(subjectOf(*item.mesh, item.transform()).centre, scene.stage.lights);
                items.push_back(item);
            }
        }
    }
    caches.poses.resize(posed);
    return items;
}

} // namespace inkfrost
