#include "renderer/scene/Flatten.h"

#include <algorithm>
#include <glm/glm.hpp>
#include <span>

#include "renderer/scene/MeshTopology.h"

namespace inkfrost {
namespace {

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
    Flattener(const Model& model, std::vector<Deform>& deforms)
        : model_(model), world_(restTransforms(model)), firstMorphs_(firstMorphChannels(model)), deforms_(deforms) {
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
            for (const auto& [node, primitive] : bySlot[slot]) addPlaced(node, *primitive);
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

    void addPlaced(std::size_t index, const Model::Primitive& primitive) {
        const Model::Node& node = model_.nodes[node_ = index];
        const glm::dmat4& world = world_[index];
        rigid_ = deforms_.size();
        deforms_.push_back({.channel = nodeChannel(index), .weight = 1});
        morphs_.assign(primitive.morphs.empty() ? 0 : primitive.geometry->positions.size(), {});
        for (std::uint32_t morph = 0; morph < primitive.morphs.size(); ++morph)
            for (const Model::Shift& shift : primitive.morphs[morph]) morphs_[shift.vertex].emplace_back(morph, &shift);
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

    static std::span<const Model::Influence> influencesOn(const Model::Primitive& primitive, std::uint32_t vertex) {
        const std::size_t each = primitive.influences.size() / primitive.geometry->positions.size();
        return std::span(primitive.influences).subspan(vertex * each, each);
    }

    Placing skinned(const Model::Primitive& primitive, std::uint32_t vertex, const Placing& unweighted) const {
        glm::dmat4 sum(0);
        double total = 0;
        for (const auto& [joint, weight] : influencesOn(primitive, vertex)) {
            if (!(weight > 0)) continue;
            sum += (*pose_)[joint] * double{weight};
            total += weight;
        }
        return total > 0 ? Placing(sum / total) : unweighted;
    }

    Model::Shift shiftAtRest(std::uint32_t vertex) const {
        Model::Shift sum;
        if (morphs_.empty()) return sum;
        const std::vector<float>& weights = model_.nodes[node_].weights;
        for (const auto& [morph, shift] : morphs_[vertex]) {
            if (morph >= weights.size()) break;
            sum.position += shift->position * weights[morph];
            sum.normal += shift->normal * weights[morph];
        }
        return sum;
    }

    void addJoints(const Model::Primitive& primitive, std::uint32_t vertex, const glm::dvec4& point) {
        const auto influences = influencesOn(primitive, vertex);
        float total = 0;
        for (const Model::Influence& each : influences) total += each.weight > 0 ? each.weight : 0;
        for (const auto& [joint, weight] : influences) {
            if (!(weight > 0)) continue;
            const glm::vec3 apart = glm::vec3((*pose_)[joint] * point) - mesh_.positions.back();
            deforms_.push_back({.position = apart * (weight / total),
                                .channel = nodeChannel(model_.skins[model_.nodes[node_].skin][joint].node),
                                .weight = weight / total});
        }
    }

    void addRigLink(const Model::Primitive& primitive, std::uint32_t vertex, const Placing& placing,
                    const Model::Shift& atRest) {
        const Mesh& source = *primitive.geometry;
        // Past the limit the rig is left out, and must not use up the memory first.
        if ((!pose_ && (morphs_.empty() || morphs_[vertex].empty())) || deforms_.size() > kMaxDeforms) {
            mesh_.rigLinks.emplace_back(node_, rigid_, 1);
            return;
        }
        const std::size_t first = deforms_.size();
        if (pose_) addJoints(primitive, vertex, glm::dvec4(source.positions[vertex] + atRest.position, 1));
        if (deforms_.size() == first) deforms_.push_back(deforms_[rigid_]);
        if (!morphs_.empty()) {
            const glm::vec3 normal = source.normals.empty() ? glm::vec3(0) : source.normals[vertex] + atRest.normal;
            const double length = glm::length(placing.normals * glm::dvec3(normal));
            for (const auto& [morph, shift] : morphs_[vertex])
                deforms_.push_back(
                    {.position = glm::dmat3(placing.points) * glm::dvec3(shift->position),
                     .channel = static_cast<float>(firstMorphs_[node_] + morph),
                     .normal = length > 0 ? placing.normals * glm::dvec3(shift->normal) / length : glm::dvec3(0)});
        }
        mesh_.rigLinks.emplace_back(node_, first, deforms_.size() - first);
    }

    void addVertex(const Model::Primitive& primitive, std::uint32_t vertex, const Placing& placing) {
        const Mesh& source = *primitive.geometry;
        const Model::Shift shift = shiftAtRest(vertex);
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
        addRigLink(primitive, vertex, placing, shift);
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
    std::vector<std::size_t> firstMorphs_;
    std::vector<Deform>& deforms_;
    Mesh mesh_;
    std::vector<bool> mirrored_;
    /// Of the primitive in hand: its node, the entry of the vertices that only follow that, its skin's pose, and for
    /// each vertex the morphs that move it and its newest copy.
    std::size_t node_ = 0, rigid_ = 0;
    const std::vector<glm::dmat4>* pose_ = nullptr;
    std::vector<std::vector<std::pair<std::uint32_t, const Model::Shift*>>> morphs_;
    std::vector<std::uint32_t> copies_;
};

} // namespace

Mesh flattened(const Model& model, std::vector<Deform>& deforms) {
    deforms.clear();
    return Flattener(model, deforms).run();
}

} // namespace inkfrost
