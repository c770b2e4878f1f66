#include "renderer/scene/Model.h"

#include <algorithm>
#include <array>
#include <glm/gtc/quaternion.hpp>
#include <span>

#include "renderer/scene/VertexAttributes.h"

namespace inkfrost {
namespace {

void requireOfModel(bool holds, const char* otherwise) {
    if (!holds) throw Error(otherwise);
}

/// Returns how many joints its skin must have.
std::size_t checkPrimitive(const Model::Primitive& primitive, const Model::Object& object, std::size_t slots) {
    const Mesh& mesh = *primitive.geometry;
    const std::size_t count = mesh.positions.size();
    requireOfModel(primitive.slot < slots, "a mesh uses a material that is not there");
    requireOfModel(primitive.indexCount > 0 && primitive.indexCount % 3 == 0 &&
                       std::size_t{primitive.firstIndex} + primitive.indexCount <= mesh.indices.size(),
                   "a mesh's indices are no run of triangles");
    requireOfModel(
        std::ranges::max(std::span(mesh.indices).subspan(primitive.firstIndex, primitive.indexCount)) < count,
        "a triangle uses a vertex that is not there");
    requireOfModel(arraysFit(mesh) && primitive.influences.size() % count == 0,
                   "a mesh's vertex arrays differ in length");
    requireOfModel(primitive.morphs.size() <= object.morphNames.size(), "a mesh has a morph that is not named");
    for (const auto& morph : primitive.morphs)
        for (const Model::Shift& shift : morph)
            requireOfModel(shift.vertex < count, "a morph moves a vertex that is not there");
    std::size_t joints = 0;
    for (const Model::Influence& influence : primitive.influences)
        if (influence.weight > 0) joints = std::max(joints, influence.joint + std::size_t{1});
    return joints;
}

} // namespace

glm::dmat4 Model::Transform::matrix() const {
    const glm::dmat3 axes = glm::mat3_cast(glm::normalize(rotation));
    return {glm::dvec4(axes[0] * scale.x, 0), glm::dvec4(axes[1] * scale.y, 0), glm::dvec4(axes[2] * scale.z, 0),
            glm::dvec4(translation, 1)};
}

void checkModel(const Model& model) {
    std::vector<std::size_t> jointsUsed;
    for (const Model::Object& object : model.objects) {
        std::size_t& joints = jointsUsed.emplace_back();
        for (const Model::Primitive& primitive : object.primitives)
            joints = std::max(joints, checkPrimitive(primitive, object, model.slots.size()));
    }
    for (const Model::Node& node : model.nodes) {
        requireOfModel(node.parent < &node - model.nodes.data(), "a node comes before its parent");
        requireOfModel(node.object < std::ssize(model.objects), "a node places a mesh that is not there");
        requireOfModel(node.skin < std::ssize(model.skins), "a node uses a skin that is not there");
        requireOfModel(node.object < 0 || node.skin < 0 || jointsUsed[node.object] <= model.skins[node.skin].size(),
                       "a vertex follows a joint that is not there");
    }
    for (const Model::Skin& skin : model.skins)
        for (const Model::Joint& joint : skin)
            requireOfModel(joint.node < model.nodes.size(), "a skin has a joint that is not there");
    constexpr std::array<std::size_t, 4> kLeastWidths{3, 4, 3, 1};
    for (const Model::Clip& clip : model.clips)
        for (const Model::Track& track : clip.tracks)
            requireOfModel(track.node < model.nodes.size() && !track.times.empty() &&
                               track.width() >= kLeastWidths.at(static_cast<std::size_t>(track.property)),
                           "an animation does not fit the model");
    for (const Model::Expression& expression : model.expressions)
        for (const Model::Expression::Part& part : expression.parts)
            requireOfModel(part.node < model.nodes.size(), "an expression moves a mesh that is not there");
}

std::vector<glm::dmat4> restTransforms(const Model& model) {
    std::vector<glm::dmat4> world;
    world.reserve(model.nodes.size());
    for (const Model::Node& node : model.nodes)
        world.push_back((node.parent < 0 ? model.toWorld : world[node.parent]) *
                        (node.matrix ? *node.matrix : node.transform.matrix()));
    return world;
}

std::size_t drawnTriangles(const Model& model) {
    std::vector<std::size_t> ofObject;
    for (const Model::Object& object : model.objects) {
        std::size_t& count = ofObject.emplace_back();
        for (const Model::Primitive& primitive : object.primitives) count += primitive.indexCount / 3;
    }
    std::size_t total = 0;
    for (const Model::Node& node : model.nodes)
        if (node.object >= 0 && !node.hidden)
            total += ofObject[node.object] * std::max<std::size_t>(node.instances.size(), 1);
    return total;
}

void placeWhole(Model& model, const std::shared_ptr<const Mesh>& mesh) {
    Model::Object object;
    for (const MeshPart& part : mesh->parts)
        object.primitives.push_back(
            {mesh, part.firstIndex, part.indexCount, static_cast<std::uint32_t>(object.primitives.size())});
    model.objects = {object};
    model.nodes = {{.transform = {.translation = model.origin}, .object = 0}};
    model.toWorld = glm::dmat4(1);
}

glm::dvec3 farOrigin(const std::vector<glm::vec3>& positions) {
    if (positions.empty()) return glm::dvec3(0);
    glm::vec3 low = positions[0], high = low;
    for (const glm::vec3 position : positions) {
        low = glm::min(low, position);
        high = glm::max(high, position);
    }
    const glm::dvec3 middle = (glm::dvec3(low) + glm::dvec3(high)) / 2.0;
    const double size = glm::distance(glm::dvec3(low), glm::dvec3(high)), distance = glm::length(middle);
    // A float's step is a centimetre at 100 km, and a thousandth of the model at 10,000 times its size.
    const bool coarse = distance > std::clamp(1e4 * size, 1e3, 1e5);
    return coarse && distance > 4 * size && std::isfinite(distance) ? glm::round(middle) + 0.0 : glm::dvec3(0);
}

} // namespace inkfrost
