#include "renderer/scene/Model.h"

#include <algorithm>
#include <glm/gtc/quaternion.hpp>
#include <span>

#include "renderer/scene/MeshTopology.h"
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

/// Takes a primitive's vertices to the world.
struct Placing {
    explicit Placing(const glm::dmat4& transform) : points(transform) {
        const glm::dmat3 axes(transform);
        mirrored = glm::determinant(axes) < 0;
        normals = glm::dmat3(glm::cross(axes[1], axes[2]), glm::cross(axes[2], axes[0]), glm::cross(axes[0], axes[1])) *
                  (mirrored ? -1.0 : 1.0);
    }

    glm::dmat4 points;
    glm::dmat3 normals;
    bool mirrored;
};

glm::vec3 unitDirection(glm::dvec3 vector) {
    const double length = glm::length(vector);
    return length > 0 && std::isfinite(length) ? glm::vec3(vector / length) : glm::vec3(0);
}

class Flattener {
public:
    explicit Flattener(const Model& model) : model_(model), world_(restTransforms(model)) {
        for (glm::dmat4& transform : world_) transform[3] -= glm::dvec4(model.origin, 0);
        for (const Model::Skin& skin : model.skins) {
            std::vector<glm::dmat4>& pose = poses_.emplace_back();
            for (const Model::Joint& joint : skin) pose.push_back(world_[joint.node] * glm::dmat4(joint.inverseBind));
        }
    }

    Mesh run() && {
        const std::size_t triangles = drawnTriangles(model_);
        checkTriangleCount(triangles);
        mesh_.indices.reserve(3 * triangles);
        std::vector<std::vector<std::pair<std::size_t, const Model::Primitive*>>> bySlot(model_.slots.size());
        for (std::size_t index = 0; index < model_.nodes.size(); ++index)
            if (const Model::Node& node = model_.nodes[index]; node.object >= 0 && !node.hidden)
                for (const Model::Primitive& primitive : model_.objects[node.object].primitives)
                    bySlot[primitive.slot].emplace_back(index, &primitive);
        for (std::size_t slot = 0; slot < bySlot.size(); ++slot) {
            if (bySlot[slot].empty()) continue;
            MeshPart& part = mesh_.parts.emplace_back(model_.slots[slot]);
            part.firstIndex = mesh_.indices.size();
            for (const auto& [node, primitive] : bySlot[slot]) addPlaced(model_.nodes[node], world_[node], *primitive);
            part.indexCount = mesh_.indices.size() - part.firstIndex;
        }
        const std::size_t count = mesh_.positions.size();
        if (!mesh_.uvs.empty()) mesh_.uvs.resize(count, glm::vec2(0));
        if (!mesh_.extraUvs.empty()) mesh_.extraUvs.resize(count, glm::vec4(0));
        if (!mesh_.tangents.empty()) mesh_.tangents.resize(count, glm::vec4(0));
        if (!mesh_.colors.empty()) mesh_.colors.resize(count, kUnpainted);
        return std::move(mesh_);
    }

private:
    static constexpr Color kUnpainted{255, 255, 255};

    void addPlaced(const Model::Node& node, const glm::dmat4& world, const Model::Primitive& primitive) {
        shifts_.clear();
        for (std::size_t morph = 0; morph < std::min(primitive.morphs.size(), node.weights.size()); ++morph) {
            if (node.weights[morph] == 0) continue;
            shifts_.resize(primitive.geometry->positions.size());
            for (const Model::Shift& shift : primitive.morphs[morph]) {
                shifts_[shift.vertex].position += shift.position * node.weights[morph];
                shifts_[shift.vertex].normal += shift.normal * node.weights[morph];
            }
        }
        pose_ = node.skin >= 0 && !primitive.influences.empty() ? &poses_[node.skin] : nullptr;
        if (node.instances.empty()) addTriangles(primitive, Placing(world));
        for (const Model::Transform& instance : node.instances)
            addTriangles(primitive, Placing(world * instance.matrix()));
    }

    void addTriangles(const Model::Primitive& primitive, const Placing& placing) {
        const auto indices = std::span(primitive.geometry->indices).subspan(primitive.firstIndex, primitive.indexCount);
        const std::size_t first = mesh_.positions.size();
        copies_.resize(std::max(copies_.size(), primitive.geometry->positions.size()), kNoVertex);
        for (std::size_t corner = 0; corner < indices.size(); ++corner) {
            std::uint32_t& copy = copies_[indices[corner]];
            // A copy from before `first` belongs to another primitive.
            if (copy == kNoVertex || copy < first || primitive.faceted) {
                copy = mesh_.positions.size();
                addVertex(primitive, indices[corner], pose_ ? skinned(primitive, indices[corner], placing) : placing);
            }
            mesh_.indices.push_back(copy);
            if (corner % 3 != 2) continue;
            if (mirrored_[copy]) std::swap(mesh_.indices.end()[-2], mesh_.indices.back());
            if (primitive.faceted) std::fill_n(mesh_.normals.end() - 3, 3, faceNormal(mesh_, mesh_.indices.size() - 1));
        }
    }

    Placing skinned(const Model::Primitive& primitive, std::uint32_t vertex, const Placing& unweighted) const {
        const std::size_t each = primitive.influences.size() / primitive.geometry->positions.size();
        glm::dmat4 sum(0);
        double total = 0;
        for (const auto& [joint, weight] : std::span(primitive.influences).subspan(vertex * each, each)) {
            if (!(weight > 0)) continue;
            sum += (*pose_)[joint] * double{weight};
            total += weight;
        }
        return total > 0 ? Placing(sum / total) : unweighted;
    }

    void addVertex(const Model::Primitive& primitive, std::uint32_t vertex, const Placing& placing) {
        const Mesh& source = *primitive.geometry;
        const Model::Shift shift = shifts_.empty() ? Model::Shift() : shifts_[vertex];
        const auto add = [before = mesh_.positions.size()](auto& array, auto value, auto absent) {
            array.resize(before, absent);
            array.push_back(value);
        };
        const glm::vec3 normal =
            source.normals.empty() || source.normals[vertex] == glm::vec3(0)
                ? glm::vec3(0)
                : unitDirection(placing.normals * glm::dvec3(source.normals[vertex] + shift.normal));
        mesh_.positions.emplace_back(placing.points * glm::dvec4(source.positions[vertex] + shift.position, 1));
        mesh_.normals.push_back(normal);
        mirrored_.push_back(placing.mirrored);
        if (!source.uvs.empty()) add(mesh_.uvs, source.uvs[vertex], glm::vec2(0));
        if (!source.extraUvs.empty()) add(mesh_.extraUvs, source.extraUvs[vertex], glm::vec4(0));
        if (!source.colors.empty()) add(mesh_.colors, source.colors[vertex], kUnpainted);
        if (source.tangents.empty() || normal == glm::vec3(0)) return;
        const glm::vec4 given = source.tangents[vertex];
        const glm::vec3 along = unitDirection(glm::dmat3(placing.points) * glm::dvec3(given));
        const glm::vec3 across = along - normal * glm::dot(normal, along);
        if (glm::length(across) > 1e-3F)
            add(mesh_.tangents, glm::vec4(glm::normalize(across), (given.w < 0) != placing.mirrored ? -1 : 1),
                glm::vec4(0));
    }

    const Model& model_;
    std::vector<glm::dmat4> world_;
    /// For each skin, its joints' matrices.
    std::vector<std::vector<glm::dmat4>> poses_;
    Mesh mesh_;
    std::vector<bool> mirrored_;
    /// Of the primitive in hand: its skin's pose, and for each vertex its morphs' sum and its newest copy.
    const std::vector<glm::dmat4>* pose_ = nullptr;
    std::vector<Model::Shift> shifts_;
    std::vector<std::uint32_t> copies_;
};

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
    for (const Model::Clip& clip : model.clips)
        for (const Model::Track& track : clip.tracks)
            requireOfModel(track.node < model.nodes.size() && !track.times.empty() &&
                               track.values.size() % track.times.size() == 0,
                           "an animation does not fit the model");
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

Mesh flattened(const Model& model) {
    return Flattener(model).run();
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
