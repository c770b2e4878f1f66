#include "editor/export/GlbRig.h"

#include <glm/gtc/quaternion.hpp>
#include "editor/export/Glb.h"
#include "editor/io/Conversions.h"
#include "renderer/scene/MeshTopology.h"

namespace inkfrost {
namespace {

/// glTF has no shear. The geometry is taken back through the same parts, so it still lies right at rest.
Model::Transform partsOfMatrix(const glm::dmat4& matrix) {
    glm::dmat3 axes(matrix);
    glm::dvec3 scale(glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2]));
    if (glm::determinant(axes) < 0) scale.x = -scale.x;
    for (int axis = 0; axis < 3; ++axis) axes[axis] = scale[axis] != 0 ? axes[axis] / scale[axis] : glm::dmat3(1)[axis];
    return {glm::dvec3(matrix[3]), glm::quat_cast(axes), scale};
}

tinygltf::Node glbNode(const std::string& name, Model::Transform& parts) {
    tinygltf::Node node;
    node.name = toQString(name).toStdString();
    parts.rotation = glm::normalize(parts.rotation);
    node.translation = {parts.translation.x, parts.translation.y, parts.translation.z};
    node.rotation = {parts.rotation.x, parts.rotation.y, parts.rotation.z, parts.rotation.w};
    node.scale = {parts.scale.x, parts.scale.y, parts.scale.z};
    return node;
}

template <typename Vector>
std::vector<Vector> asVectors(const std::vector<float>& numbers) {
    std::vector<Vector> vectors(numbers.size() / Vector::length());
    for (std::size_t i = 0; i < numbers.size(); ++i) vectors[i / Vector::length()][i % Vector::length()] = numbers[i];
    return vectors;
}

} // namespace

GlbRig::GlbRig(tinygltf::Model& gltf, std::shared_ptr<const Model> model)
    : gltf_(gltf),
      model_(std::move(model)),
      firstMorphs_(firstMorphChannels(*model_)),
      skins_(model_->skins.size()),
      joints_(skins_.size()) {
    glm::dmat4 toMesh = model_->toWorld;
    toMesh[3] -= glm::dvec4(model_->origin, 0);
    Model::Transform top = partsOfMatrix(toMesh);
    tinygltf::Node root = glbNode({}, top);
    for (const Model::Node& node : model_->nodes) {
        Model::Transform parts = node.matrix ? partsOfMatrix(*node.matrix) : node.transform;
        const int index = appended(gltf.nodes, glbNode(node.name, parts));
        (node.parent < 0 ? root : gltf.nodes[node.parent]).children.push_back(index);
        rest_.push_back((node.parent < 0 ? top.matrix() : rest_[node.parent]) * parts.matrix());
    }
    gltf.nodes.push_back(std::move(root));
    for (std::size_t skin = 0; skin < skins_.size(); ++skin)
        for (const Model::Joint& joint : model_->skins[skin])
            if (joints_[skin].emplace(joint.node, skins_[skin].size()).second) skins_[skin].push_back(joint);
}

std::map<std::size_t, Mesh> GlbRig::byNode(const Mesh& mesh) {
    std::map<std::size_t, std::vector<std::uint32_t>> corners;
    for (std::size_t corner = 0; corner < mesh.indices.size(); ++corner)
        corners[static_cast<std::size_t>(mesh.rigLinks[mesh.indices[corner - corner % 3]].x)].push_back(
            mesh.indices[corner]);
    std::map<std::size_t, Mesh> pieces;
    for (const auto& [node, indices] : corners) pieces[node] = withOnlyTriangles(mesh, indices);
    return pieces;
}

// A vertex that its skin gives no weights follows its own node, which so becomes a joint.
std::uint16_t GlbRig::jointOf(std::size_t skin, std::size_t node) {
    const auto [entry, isNew] = joints_[skin].emplace(node, skins_[skin].size());
    if (isNew) skins_[skin].push_back({static_cast<std::uint32_t>(node)});
    return entry->second;
}

void GlbRig::addWeights(std::size_t skin, const Mesh& mesh, tinygltf::Primitive& primitive) {
    std::vector<std::vector<glm::u16vec4>> joints;
    std::vector<std::vector<glm::vec4>> weights;
    for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
        std::map<std::uint16_t, float> byJoint;
        for (const Deform& each : deformsOf(mesh.rig->deforms, mesh.rigLinks[vertex]))
            if (each.weight > 0) byJoint[jointOf(skin, nodeOf(each))] += each.weight;
        // Many engines read only the first four.
        std::vector<std::pair<std::uint16_t, float>> heaviest(byJoint.begin(), byJoint.end());
        std::ranges::stable_sort(heaviest, std::greater(), &std::pair<std::uint16_t, float>::second);
        for (int i = 0; i < std::ssize(heaviest); ++i) {
            if (i / 4 == std::ssize(joints)) {
                joints.emplace_back(mesh.positions.size(), glm::u16vec4(0));
                weights.emplace_back(mesh.positions.size(), glm::vec4(0));
            }
            joints[i / 4][vertex][i % 4] = heaviest[i].first;
            weights[i / 4][vertex][i % 4] = heaviest[i].second;
        }
    }
    for (std::size_t set = 0; set < joints.size(); ++set) {
        primitive.attributes["JOINTS_" + std::to_string(set)] = addAccessor(gltf_, joints[set]);
        primitive.attributes["WEIGHTS_" + std::to_string(set)] = addAccessor(gltf_, weights[set]);
    }
}

void GlbRig::unpose(std::size_t node, Mesh& mesh, tinygltf::Primitive& primitive) {
    const Model::Node& source = model_->nodes[node];
    const bool skinned = source.skin >= 0;
    if (skinned) addWeights(source.skin, mesh, primitive);
    const std::vector<glm::vec3> still(mesh.positions.size(), glm::vec3(0));
    std::vector<std::vector<glm::vec3>> moves(firstMorphs_[node + 1] - firstMorphs_[node], still), turns = moves;
    bool mirrored = false;
    for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
        const auto deforms = deformsOf(mesh.rig->deforms, mesh.rigLinks[vertex]);
        glm::dmat4 placing(0);
        for (const Deform& each : deforms) {
            if (!(each.weight > 0)) continue;
            const glm::dmat4 bind(skinned ? skins_[source.skin][jointOf(source.skin, nodeOf(each))].inverseBind
                                          : glm::mat4(1));
            placing += rest_[nodeOf(each)] * bind * double{each.weight};
        }
        if (!std::isnormal(glm::determinant(placing))) placing = glm::dmat4(1);
        mirrored = glm::determinant(placing) < 0;
        const glm::dmat4 back = glm::inverse(placing);
        glm::mat3 normalsBack = glm::transpose(glm::dmat3(placing));
        normalsBack /= std::max(glm::length(normalsBack * mesh.normals[vertex]), 1e-30F);
        glm::vec3 position = back * glm::dvec4(mesh.positions[vertex], 1), normal = normalsBack * mesh.normals[vertex];
        for (const Deform& each : deforms) {
            const std::size_t morph = static_cast<std::size_t>(each.channel) - firstMorphs_[node];
            if (each.weight > 0 || morph >= moves.size()) continue;
            const float atRest = morph < source.weights.size() ? source.weights[morph] : 0;
            position -= (moves[morph][vertex] = glm::dmat3(back) * glm::dvec3(each.position)) * atRest;
            normal -= (turns[morph][vertex] = normalsBack * each.normal) * atRest;
        }
        mesh.positions[vertex] = position;
        mesh.normals[vertex] = unitOr(normal, {0, 1, 0});
        if (!mesh.tangents.empty())
            mesh.tangents[vertex] = {glm::mat3(back) * glm::vec3(mesh.tangents[vertex]),
                                     mesh.tangents[vertex].w * (mirrored ? -1 : 1)};
    }
    if (mirrored)
        for (std::size_t corner = 0; corner < mesh.indices.size(); corner += 3)
            std::swap(mesh.indices[corner + 1], mesh.indices[corner + 2]);
    // All that move nothing share one list of zeros.
    int zeros = -1;
    const auto accessorOf = [&](const std::vector<glm::vec3>& shifts) {
        if (shifts != still) return addAccessor(gltf_, shifts);
        return zeros = zeros < 0 ? addAccessor(gltf_, still) : zeros;
    };
    for (std::size_t morph = 0; morph < moves.size(); ++morph)
        primitive.targets.push_back({{"POSITION", accessorOf(moves[morph])}, {"NORMAL", accessorOf(turns[morph])}});
}

tinygltf::Mesh& GlbRig::meshOf(std::size_t node) {
    int& index = gltf_.nodes[node].mesh;
    if (index >= 0) return gltf_.meshes[index];
    index = appended(gltf_.meshes, {});
    tinygltf::Mesh& mesh = gltf_.meshes[index];
    mesh.name = gltf_.nodes[node].name;
    const Model::Node& source = model_->nodes[node];
    tinygltf::Value::Array names;
    for (const std::string& name : model_->objects[source.object].morphNames)
        names.emplace_back(toQString(name).toStdString());
    if (names.empty()) return mesh;
    mesh.weights.assign(source.weights.begin(), source.weights.end());
    mesh.weights.resize(names.size());
    mesh.extras = tinygltf::Value(tinygltf::Value::Object{{"targetNames", tinygltf::Value(names)}});
    return mesh;
}

void GlbRig::addTrack(Model::Track track, tinygltf::Animation& animation) {
    using Property = Model::Track::Property;
    constexpr std::array kPaths{"translation", "rotation", "scale", "weights"};
    constexpr std::array kInterpolations{"STEP", "LINEAR", "CUBICSPLINE"};
    // glTF's times start at 0 or later, and rise strictly.
    float earliest = 0;
    for (float& time : track.times)
        earliest = std::nextafter(time = std::max(time, earliest), std::numeric_limits<float>::max());
    tinygltf::AnimationSampler sampler;
    sampler.interpolation = kInterpolations[static_cast<int>(track.interpolation)];
    sampler.input = addAccessor(gltf_, track.times, 0);
    if (track.property == Property::Rotation) {
        std::vector<glm::vec4> turns = asVectors<glm::vec4>(track.values);
        if (track.interpolation != Model::Track::Interpolation::CubicSpline)
            for (glm::vec4& turn : turns) turn = glm::length(turn) > 0 ? glm::normalize(turn) : glm::vec4(0, 0, 0, 1);
        sampler.output = addAccessor(gltf_, turns, 0);
    } else {
        sampler.output = track.property == Property::Weights
                             ? addAccessor(gltf_, track.values, 0)
                             : addAccessor(gltf_, asVectors<glm::vec3>(track.values), 0);
    }
    tinygltf::AnimationChannel& channel = animation.channels.emplace_back();
    channel.sampler = appended(animation.samplers, std::move(sampler));
    channel.target_node = static_cast<int>(track.node);
    channel.target_path = kPaths[static_cast<int>(track.property)];
}

void GlbRig::addSkinsAndAnimations() {
    std::map<int, int> written;
    for (std::size_t node = 0; node < rest_.size(); ++node) {
        const int source = model_->nodes[node].skin;
        if (source < 0 || gltf_.nodes[node].mesh < 0) continue;
        const auto [entry, isNew] = written.emplace(source, gltf_.skins.size());
        gltf_.nodes[node].skin = entry->second;
        if (!isNew) continue;
        tinygltf::Skin skin;
        std::vector<glm::mat4> binds;
        for (const Model::Joint& joint : skins_[source]) {
            skin.joints.push_back(static_cast<int>(joint.node));
            glm::mat4& bind = binds.emplace_back(joint.inverseBind);
            for (int column = 0; column < 4; ++column) bind[column].w = column == 3 ? 1 : 0;
        }
        skin.inverseBindMatrices = addAccessor(gltf_, binds, 0);
        gltf_.skins.push_back(std::move(skin));
    }
    for (const Model::Clip& clip : model_->clips) {
        tinygltf::Animation animation;
        animation.name = toQString(clip.name).toStdString();
        for (const Model::Track& track : clip.tracks)
            if (track.property != Model::Track::Property::Weights || gltf_.nodes[track.node].mesh >= 0)
                addTrack(track, animation);
        if (!animation.channels.empty()) gltf_.animations.push_back(std::move(animation));
    }
}

} // namespace inkfrost
