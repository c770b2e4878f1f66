#include "renderer/scene/Tracks.h"

#include <algorithm>
#include <glm/glm.hpp>
#include <set>
#include <span>

namespace inkfrost {
namespace {

constexpr float kStepsASecond = 20;
// In metres.
constexpr float kPrintCell = 0.05F, kSoleHeight = 0.025F, kLongestStride = 5;
constexpr std::size_t kMostPrints = 200'000, kMostSolePoints = 1000;

std::array<int, 3> printCellOf(glm::vec3 position) {
    const glm::ivec3 cell = glm::floor(glm::clamp(position, -1e6F, 1e6F) / glm::vec3(kPrintCell, 1, kPrintCell));
    return {cell.x, cell.y, cell.z};
}

/// One point for each cell that the mesh touches, of those no higher than a sole above `ground`. `next` is the same
/// mesh a moment later, if it is animated: a foot that swings forward leaves no mark, however low it is.
std::vector<glm::vec3> solesOf(const Mesh& mesh, const Mesh* next, const glm::mat3& axes, float ground) {
    float lowest = 1e30F;
    for (const std::uint32_t vertex : mesh.indices) lowest = std::min(lowest, (axes * mesh.positions[vertex]).y);
    std::set<std::array<int, 3>> cells;
    std::vector<glm::vec3> soles;
    const float highest = (next ? std::min(lowest, ground + kSoleHeight) : lowest) + kSoleHeight;
    const auto touches = [&](std::uint32_t vertex) {
        return (axes * mesh.positions[vertex]).y < highest &&
               !(next && next->positions[vertex].z > mesh.positions[vertex].z);
    };
    const auto add = [&](glm::vec3 point) {
        if (soles.size() < kMostSolePoints && cells.insert(printCellOf(axes * point)).second) soles.push_back(point);
    };
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto corners = std::span(mesh.indices).subspan(first, 3);
        for (const std::uint32_t vertex : corners)
            if (touches(vertex)) add(mesh.positions[vertex]);
        if (!std::ranges::all_of(corners, touches)) continue;
        const glm::vec3 start = mesh.positions[corners[0]], second = mesh.positions[corners[1]] - start,
                        third = mesh.positions[corners[2]] - start;
        const int steps = static_cast<int>(std::min(
                              std::max(glm::length(axes * second), glm::length(axes * third)) / kPrintCell, 24.F)) +
                          1;
        for (int across = 0; across <= steps; ++across)
            for (int along = 0; across + along <= steps; ++along)
                add(start + (second * static_cast<float>(across) + third * static_cast<float>(along)) /
                                static_cast<float>(steps));
    }
    return soles;
}

} // namespace

void Tracks::press(const SceneObject& object, Followed& followed, const glm::mat4& transform, float seconds) {
    const Mesh& mesh = *object.mesh;
    const std::vector<Animation> clips = object.pose.animation.empty() ? std::vector<Animation>() : animationsOf(mesh);
    const auto clip = std::ranges::find(clips, object.pose.animation, &Animation::name);
    const bool animated = clip != clips.end() && clip->length > 0;
    const int step =
        animated ? static_cast<int>(glm::mod(seconds + object.timeOffset, clip->length) * kStepsASecond) : 0;
    const auto [soles, isNew] = followed.soles.try_emplace(step);
    if (isNew) {
        const Mesh next = animated ? posed(mesh, object.pose, (step + 1) / kStepsASecond) : Mesh();
        // A character's ground is where its feet are at rest.
        soles->second = solesOf(posed(mesh, object.pose, step / kStepsASecond), animated ? &next : nullptr,
                                glm::mat3(transform), mesh.bounds.min.y * transform[1].y);
    }
    for (const glm::vec3 sole : soles->second) {
        const glm::vec3 position = transform * glm::vec4(sole, 1);
        if (prints_.size() < kMostPrints) prints_[printCellOf(position)] = {position, seconds};
    }
}

void Tracks::follow(const Scene& scene) {
    const float now = scene.time, refill = scene.stage.weather.refill;
    bool afresh = !seconds_ || now < *seconds_ || refill != refill_;
    followed_.resize(scene.objects.size());
    std::vector<std::pair<std::size_t, glm::vec3>> shifted;
    for (std::size_t i = 0; i < scene.objects.size(); ++i) {
        const SceneObject& object = scene.objects[i];
        Followed& followed = followed_[i];
        const bool isSame = followed.mesh.lock() == object.mesh,
                   moved = isSame && followed.transform != object.transform;
        followed.framesStill = moved ? 0 : std::min(followed.framesStill + 1, 1000);
        if (isSame && !moved && followed.path == object.path && followed.pose == object.pose) continue;
        afresh |= !object.path.points.empty() || !followed.path.points.empty();
        if (moved && object.path.points.empty()) shifted.emplace_back(i, followed.transform[3] - object.transform[3]);
        const glm::vec3 upBefore = glm::transpose(followed.transform)[1], up = glm::transpose(object.transform)[1];
        if (!isSame || followed.pose != object.pose || glm::distance(upBefore, up) > 0.01F * glm::length(up))
            followed.soles.clear();
        followed = {object.mesh, object.transform,     object.path,
                    object.pose, followed.framesStill, std::move(followed.soles)};
    }
    if (afresh) prints_.clear();
    const float before = std::max(afresh ? now - refill : seconds_.value_or(now), now - refill);
    const bool timeRan = seconds_ && now > *seconds_;
    seconds_ = now;
    refill_ = refill;
    std::erase_if(prints_, [&](const auto& entry) { return now - entry.second.seconds >= refill; });
    if (!(refill > 0) || !(std::abs(now) < 1e6F)) return;

    for (int step = static_cast<int>(std::floor(before * kStepsASecond)) + 1; step <= now * kStepsASecond; ++step)
        for (std::size_t i = 0; i < scene.objects.size(); ++i)
            if (const SceneObject& object = scene.objects[i]; object.path.points.size() > 1 && object.visible)
                press(object, followed_[i], transformAt(object, step / kStepsASecond), step / kStepsASecond);

    for (const auto& [i, back] : shifted) {
        if (!timeRan || afresh || !scene.objects[i].visible || !(glm::length(back) < kLongestStride)) continue;
        const int steps = static_cast<int>(glm::length(back) / kPrintCell) + 1;
        for (int step = 0; step < steps; ++step) {
            glm::mat4 transform = scene.objects[i].transform;
            transform[3] += glm::vec4(back * static_cast<float>(step) / static_cast<float>(steps), 0);
            press(scene.objects[i], followed_[i], transform, glm::mix(now, before, static_cast<float>(step) / steps));
        }
    }
}

} // namespace inkfrost
