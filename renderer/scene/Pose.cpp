#include <inkfrost/Pose.h>

#include <algorithm>
#include <glm/glm.hpp>
#include <set>
#include <utility>

#include "renderer/scene/Clips.h"
#include "renderer/scene/MeshTopology.h"
#include "renderer/scene/Rig.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

const Model& riggedModel(const Mesh& mesh) {
    static const Model kNone;
    return mesh.rig ? *mesh.rig->model : kNone;
}

template <typename Item>
const Item* itemNamed(const std::vector<Item>& items, const std::string& name) {
    const auto found = std::ranges::find(items, name, &Item::name);
    return found == items.end() ? nullptr : &*found;
}

bool isDrawn(const Model::Node& node) {
    return node.object >= 0 && !node.hidden;
}

std::vector<std::string> withoutRepeats(std::vector<std::string> names) {
    std::set<std::string> seen;
    std::erase_if(names, [&](const std::string& name) { return !seen.insert(name).second; });
    return names;
}

[[noreturn]] void refuseName(const std::string& kind, const std::string& name, std::vector<std::string> known) {
    for (std::string& each : known) each = inQuotes(each);
    throw Error("it has no " + kind + " called " + inQuotes(name) + "; it has " +
                (known.empty() ? "none" : joined(known, ", ")));
}

/// An expression hides a morph of its own name, which it mostly drives.
void setNamedWeights(const Model& model, const Pose& pose, std::vector<std::vector<float>>& weights) {
    for (std::size_t node = 0; node < weights.size(); ++node) {
        for (std::size_t morph = 0; morph < weights[node].size(); ++morph) {
            const auto given = pose.morphs.find(model.objects[model.nodes[node].object].morphNames[morph]);
            if (given != pose.morphs.end() && !itemNamed(model.expressions, given->first))
                weights[node][morph] = given->second;
        }
    }
    for (const Model::Expression& expression : model.expressions) {
        const auto given = pose.morphs.find(expression.name);
        if (given == pose.morphs.end()) continue;
        const float amount = !expression.binary ? given->second : given->second > 0.5F ? 1 : 0;
        for (const auto& [node, morph, weight] : expression.parts)
            if (morph < weights[node].size()) weights[node][morph] += amount * weight;
    }
}

void poseVertex(Mesh& mesh, std::size_t vertex, std::span<const Deform> deforms,
                const std::vector<glm::vec4>& channels) {
    glm::mat3x4 rows(0);
    glm::vec3 position = mesh.positions[vertex], normal = mesh.normals[vertex], apart(0);
    for (const Deform& each : deforms) {
        const glm::vec4* channel = &channels[static_cast<std::size_t>(each.channel)];
        if (each.weight > 0) {
            const glm::mat3x4 move(channel[0], channel[1], channel[2]);
            rows += move * each.weight;
            apart += glm::vec4(each.position, 0) * move;
        } else {
            position += each.position * channel->x;
            normal += each.normal * channel->x;
        }
    }
    const glm::mat3 axes = glm::transpose(glm::mat3(rows));
    const glm::mat3 normals(glm::cross(axes[1], axes[2]), glm::cross(axes[2], axes[0]), glm::cross(axes[0], axes[1]));
    mesh.positions[vertex] = glm::vec4(position, 1) * rows + apart;
    mesh.normals[vertex] = unitOr(normals * normal, mesh.normals[vertex]);
    mesh.smoothNormals[vertex] = unitOr(normals * mesh.smoothNormals[vertex], mesh.normals[vertex]);
    if (!mesh.tangents.empty())
        mesh.tangents[vertex] = {unitOr(axes * glm::vec3(mesh.tangents[vertex])), mesh.tangents[vertex].w};
}

} // namespace

std::vector<Animation> animationsOf(const Mesh& mesh) {
    std::vector<Animation> animations;
    for (const Model::Clip& clip : riggedModel(mesh).clips) animations.push_back({clip.name, clip.length});
    return animations;
}

std::vector<std::string> morphsOf(const Mesh& mesh) {
    const Model& model = riggedModel(mesh);
    std::vector<std::string> names(model.expressions.size());
    std::ranges::transform(model.expressions, names.begin(), &Model::Expression::name);
    for (const Model::Node& node : model.nodes)
        if (isDrawn(node)) std::ranges::copy(model.objects[node.object].morphNames, std::back_inserter(names));
    return withoutRepeats(std::move(names));
}

std::vector<std::string> objectsOf(const Mesh& mesh) {
    std::vector<std::string> names;
    for (const Model::Node& node : riggedModel(mesh).nodes)
        if (isDrawn(node)) names.push_back(node.name);
    return withoutRepeats(std::move(names));
}

float restWeight(const Mesh& mesh, const std::string& morph) {
    const Model& model = riggedModel(mesh);
    if (itemNamed(model.expressions, morph)) return 0;
    for (const Model::Node& node : model.nodes) {
        if (!isDrawn(node)) continue;
        const std::vector<std::string>& names = model.objects[node.object].morphNames;
        const std::size_t index = std::ranges::find(names, morph) - names.begin();
        if (index < std::min(names.size(), node.weights.size())) return node.weights[index];
    }
    return 0;
}

Pose knownPart(const Mesh& mesh, Pose pose) {
    const Model& model = riggedModel(mesh);
    if (!itemNamed(model.clips, pose.animation)) pose.animation.clear();
    const std::vector<std::string> morphs = pose.morphs.empty() ? std::vector<std::string>() : morphsOf(mesh);
    std::erase_if(pose.morphs, [&](const auto& entry) { return std::ranges::count(morphs, entry.first) == 0; });
    std::erase_if(pose.hidden, [&](const std::string& name) { return !itemNamed(model.nodes, name); });
    return pose;
}

void checkPose(const Mesh& mesh, const Pose& pose) {
    const Pose known = knownPart(mesh, pose);
    if (known == pose) return;
    if (known.animation != pose.animation) {
        std::vector<std::string> names;
        for (const Animation& animation : animationsOf(mesh)) names.push_back(animation.name);
        refuseName("animation", pose.animation, names);
    }
    for (const auto& [name, weight] : pose.morphs)
        if (!known.morphs.contains(name)) refuseName("morph", name, morphsOf(mesh));
    for (const std::string& name : pose.hidden)
        if (std::ranges::count(known.hidden, name) == 0) refuseName("object", name, objectsOf(mesh));
}

std::vector<glm::vec4> poseChannels(const Rig& rig, const Pose& pose, float seconds) {
    const Model& model = *rig.model;
    NodeStates states = nodeStates(model, itemNamed(model.clips, pose.animation), seconds);
    setNamedWeights(model, pose, states.weights);
    glm::dmat4 root = model.toWorld;
    root[3] -= glm::dvec4(model.origin, 0);
    std::vector<glm::vec4> channels;
    for (std::size_t node = 0; node < model.nodes.size(); ++node) {
        const std::int32_t parent = model.nodes[node].parent;
        glm::dmat4& world = states.transforms[node];
        world = (parent < 0 ? root : states.transforms[parent]) * world;
        const glm::mat4 rows = glm::transpose(world * rig.fromRest[node]);
        channels.insert(channels.end(), {rows[0], rows[1], rows[2]});
    }
    for (std::size_t node = 0; node < model.nodes.size(); ++node) {
        const std::vector<float>& atRest = model.nodes[node].weights;
        for (std::size_t morph = 0; morph < states.weights[node].size(); ++morph)
            channels.emplace_back(states.weights[node][morph] - (morph < atRest.size() ? atRest[morph] : 0), 0, 0, 0);
    }
    return channels;
}

std::vector<bool> hiddenNodes(const Model& model, const Pose& pose) {
    const std::set<std::string_view> names(pose.hidden.begin(), pose.hidden.end());
    std::vector<bool> hidden;
    for (const Model::Node& node : model.nodes)
        hidden.push_back(names.contains(node.name) || (node.parent >= 0 && hidden[node.parent]));
    return hidden;
}

Mesh withoutHidden(Mesh mesh, const Pose& pose) {
    if (!mesh.rig || pose.hidden.empty()) return mesh;
    const std::vector<bool> hidden = hiddenNodes(*mesh.rig->model, pose);
    const std::vector<std::uint32_t> all = std::exchange(mesh.indices, {});
    for (MeshPart& part : mesh.parts) {
        const auto corners = std::span(all).subspan(part.firstIndex, part.indexCount);
        part.firstIndex = mesh.indices.size();
        std::ranges::copy_if(corners, std::back_inserter(mesh.indices), [&](std::uint32_t vertex) {
            return !hidden[static_cast<std::size_t>(mesh.rigLinks[vertex].x)];
        });
        part.indexCount = mesh.indices.size() - part.firstIndex;
    }
    return mesh;
}

Mesh posed(const Mesh& mesh, const Pose& pose, float seconds) {
    checkPose(mesh, pose);
    Mesh result = withoutHidden(mesh, pose);
    if (moves(pose)) {
        const std::vector<glm::vec4> channels = poseChannels(*mesh.rig, pose, seconds);
        for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex)
            poseVertex(result, vertex, deformsOf(mesh.rig->deforms, mesh.rigLinks[vertex]), channels);
    }
    result.rig.reset();
    result.rigLinks.clear();
    return result;
}

} // namespace inkfrost
