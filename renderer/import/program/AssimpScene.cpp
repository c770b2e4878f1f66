#include "renderer/import/program/AssimpScene.h"

#include <algorithm>
#include <glm/gtc/type_ptr.hpp>
#include <span>

#include "renderer/import/Welding.h"
#include "renderer/import/program/Polygons.h"
#include "renderer/scene/MeshTopology.h"

namespace inkfrost {
namespace {

glm::mat4 toMatrix(const aiMatrix4x4& rows) {
    return glm::transpose(glm::make_mat4(&rows.a1));
}

glm::vec3 toVec3(const aiVector3D& vector) {
    return {vector.x, vector.y, vector.z};
}

bool hasFaces(const aiMesh& mesh) {
    return mesh.mVertices != nullptr && std::ranges::any_of(std::span(mesh.mFaces, mesh.mNumFaces),
                                                            [](const aiFace& face) { return face.mNumIndices >= 3; });
}

/// One value for each vertex, or none if assimp has no such array.
template <typename Given, typename Convert>
auto vertexArray(const aiMesh& mesh, const Given* given, const Convert& convert) {
    std::vector<decltype(convert(*given))> values(given == nullptr ? 0 : mesh.mNumVertices);
    std::transform(given, given + values.size(), values.begin(), convert);
    return values;
}

class SceneConverter {
public:
    SceneConverter(const aiScene& scene, const SceneOrigin& origin, ImportedModel& imported)
        : scene_(scene), origin_(origin), imported_(imported), model_(imported.model), slots_(imported) {}

    void run() {
        if (scene_.mRootNode == nullptr) return;
        addNodes();
        addSlots();
        const std::vector<const FbxFacts::Node*> facts = fbxFactsOfNodes();
        std::map<std::vector<const aiMesh*>, std::int32_t> objects;
        for (std::size_t index = 0; index < sources_.size(); ++index) {
            const std::vector<const aiMesh*> meshes = meshesOf(*sources_[index]);
            if (meshes.empty()) continue;
            const auto [entry, added] = objects.try_emplace(meshes, objects.size());
            if (added) model_.objects.push_back(objectOf(meshes));
            Model::Node& node = model_.nodes[index];
            node.object = entry->second;
            node.hidden = facts[index] != nullptr && facts[index]->hidden;
            setMorphs(node, *meshes[0], facts[index]);
            addSkin(index, meshes);
        }
        for (const aiAnimation* animation : std::span(scene_.mAnimations, scene_.mNumAnimations)) addClip(*animation);
    }

private:
    void addNodes() {
        std::vector<std::pair<const aiNode*, std::int32_t>> waiting{{scene_.mRootNode, -1}};
        while (!waiting.empty()) {
            const auto [source, parent] = waiting.back();
            waiting.pop_back();
            const auto index = static_cast<std::int32_t>(sources_.size());
            sources_.push_back(source);
            Model::Node& node = model_.nodes.emplace_back(Model::Node{validUtf8(source->mName.C_Str()), parent});
            nodesByName_[source->mName.C_Str()].push_back(index);
            // An FBX's root has no transform. What is there is assimp's own turn, which only some versions make.
            if (parent >= 0 || origin_.extension != ".fbx") {
                aiVector3D scale, position;
                aiQuaternion turn;
                source->mTransformation.Decompose(scale, turn, position);
                node.transform = {toVec3(position), {turn.w, turn.x, turn.y, turn.z}, toVec3(scale)};
                node.matrix = glm::dmat4(toMatrix(source->mTransformation));
            }
            for (unsigned child = source->mNumChildren; child-- > 0;)
                waiting.emplace_back(source->mChildren[child], index);
        }
    }

    /// For each node, or null. assimp adds a root, and nodes that stand for pivots.
    std::vector<const FbxFacts::Node*> fbxFactsOfNodes() const {
        std::vector<std::size_t> own;
        for (std::size_t index = 1; index < sources_.size(); ++index)
            if (model_.nodes[index].name.find("$AssimpFbx$") == std::string::npos) own.push_back(index);
        std::vector<const FbxFacts::Node*> facts(sources_.size());
        if (own.size() == origin_.fbx.nodes.size())
            for (std::size_t place = 0; place < own.size(); ++place) facts[own[place]] = &origin_.fbx.nodes[place];
        return facts;
    }

    std::vector<const aiMesh*> meshesOf(const aiNode& node) {
        std::vector<const aiMesh*> meshes;
        for (const unsigned index : std::span(node.mMeshes, node.mNumMeshes)) {
            if (index >= scene_.mNumMeshes) continue;
            if (hasFaces(*scene_.mMeshes[index]))
                meshes.push_back(scene_.mMeshes[index]);
            else
                addNotice(imported_, kPointsAndLinesNotice);
        }
        return meshes;
    }

    void addSlots() {
        std::map<unsigned, std::vector<const aiMesh*>> byMaterial;
        for (const aiNode* node : sources_)
            for (const aiMesh* mesh : meshesOf(*node)) byMaterial[mesh->mMaterialIndex].push_back(mesh);
        AssimpSlots materials(scene_, origin_, slots_);
        for (const auto& [material, meshes] : byMaterial) slotsByMaterial_[material] = materials.add(meshes);
    }

    Model::Object objectOf(const std::vector<const aiMesh*>& meshes) {
        Model::Object object;
        std::uint32_t joints = 0;
        for (const aiMesh* mesh : meshes) {
            Model::Primitive& primitive = object.primitives.emplace_back();
            primitive.slot = slotsByMaterial_[mesh->mMaterialIndex];
            primitive.influences = influencesOf(*mesh, joints);
            joints += mesh->mNumBones;
            for (const aiAnimMesh* shape : std::span(mesh->mAnimMeshes, mesh->mNumAnimMeshes)) {
                primitive.morphs.push_back(shiftsOf(*mesh, *shape));
                if (primitive.morphs.size() > object.morphNames.size())
                    object.morphNames.push_back(validUtf8(shape->mName.C_Str()));
            }
            setWeldedGeometry(primitive, geometryOf(*mesh, slots_.uvPlan(primitive.slot)));
        }
        return object;
    }

    Mesh geometryOf(const aiMesh& source, const UvPlan& plan) {
        Mesh mesh;
        mesh.positions = vertexArray(source, source.mVertices, toVec3);
        // An STL can hold only a normal for each face, whether or not its surface is meant to be smooth.
        if (origin_.extension != ".stl") mesh.normals = vertexArray(source, source.mNormals, toVec3);
        if (source.HasTangentsAndBitangents() && !mesh.normals.empty() && plan.set == 0)
            for (std::size_t vertex = 0; vertex < mesh.normals.size(); ++vertex) {
                const glm::vec3 tangent = toVec3(source.mTangents[vertex]), across = toVec3(source.mBitangents[vertex]);
                mesh.tangents.emplace_back(tangent,
                                           glm::dot(glm::cross(mesh.normals[vertex], tangent), across) < 0 ? -1 : 1);
            }
        mesh.colors = vertexArray(source, source.mColors[0], [&](const aiColor4D& color) {
            return fileColor({color.r, color.g, color.b, color.a}, origin_.isGltf());
        });
        // assimp gives an alpha of 0 to some colours that have none.
        if (std::ranges::all_of(mesh.colors, [](Color color) { return color.a == 0; }))
            for (Color& color : mesh.colors) color.a = 255;
        plan.apply(mesh, [&](int set) {
            return vertexArray(source, source.HasTextureCoords(set) ? source.mTextureCoords[set] : nullptr,
                               [](const aiVector3D& uv) { return glm::vec2(uv.x, uv.y); });
        });
        std::vector<std::uint32_t> corners;
        for (const aiFace& face : std::span(source.mFaces, source.mNumFaces)) {
            corners.assign(face.mIndices, face.mIndices + face.mNumIndices);
            if (corners.size() < 3)
                addNotice(imported_, kPointsAndLinesNotice);
            else if (std::ranges::max(corners) >= source.mNumVertices)
                throw Error("a triangle uses a vertex that is not there");
            else
                triangulate(corners, mesh.positions, mesh.indices);
        }
        return mesh;
    }

    /// The mesh's bones are the skin's joints from `firstJoint` on.
    static std::vector<Model::Influence> influencesOf(const aiMesh& mesh, std::uint32_t firstJoint) {
        if (!mesh.HasBones()) return {};
        std::vector<std::uint32_t> counts(mesh.mNumVertices);
        const auto forEachWeight = [&](const auto& visit) {
            std::ranges::fill(counts, 0);
            for (std::uint32_t bone = 0; bone < mesh.mNumBones; ++bone)
                for (const auto& given : std::span(mesh.mBones[bone]->mWeights, mesh.mBones[bone]->mNumWeights))
                    if (given.mVertexId < counts.size() && given.mWeight > 0)
                        visit(given.mVertexId, counts[given.mVertexId]++,
                              Model::Influence{firstJoint + bone, given.mWeight});
        };
        forEachWeight([](auto...) {});
        const std::size_t each = std::ranges::max(counts);
        std::vector<Model::Influence> influences(each * counts.size());
        forEachWeight([&](std::size_t vertex, std::size_t place, Model::Influence influence) {
            influences[vertex * each + place] = influence;
        });
        return influences;
    }

    static std::vector<Model::Shift> shiftsOf(const aiMesh& mesh, const aiAnimMesh& shape) {
        std::vector<Model::Shift> shifts;
        if (shape.mVertices == nullptr || shape.mNumVertices != mesh.mNumVertices) return shifts;
        for (std::uint32_t vertex = 0; vertex < mesh.mNumVertices; ++vertex) {
            Model::Shift shift{vertex, toVec3(shape.mVertices[vertex] - mesh.mVertices[vertex])};
            if (shape.mNormals != nullptr && mesh.mNormals != nullptr)
                shift.normal = toVec3(shape.mNormals[vertex] - mesh.mNormals[vertex]);
            if (shift.position != glm::vec3(0) || shift.normal != glm::vec3(0)) shifts.push_back(shift);
        }
        return shifts;
    }

    void setMorphs(Model::Node& node, const aiMesh& mesh, const FbxFacts::Node* facts) {
        std::vector<std::string>& names = model_.objects[node.object].morphNames;
        const bool known = facts != nullptr && facts->morphs.size() == mesh.mNumAnimMeshes;
        for (unsigned morph = 0; morph < mesh.mNumAnimMeshes; ++morph) {
            // assimp says 1 for a morph that is at rest.
            const float given = mesh.mAnimMeshes[morph]->mWeight;
            node.weights.push_back(known ? facts->morphs[morph].weight : given == 1 ? 0 : given);
            if (known) names[morph] = validUtf8(facts->morphs[morph].name);
        }
    }

    /// How many steps through the tree part two nodes.
    std::size_t stepsBetween(std::int32_t one, std::int32_t other) const {
        std::size_t steps = 0;
        for (; one != other; ++steps) {
            std::int32_t& later = one > other ? one : other;
            later = model_.nodes[later].parent;
        }
        return steps;
    }

    /// assimp gives a bone only its node's name. Of namesakes, as in two characters of one rig, the nearest is meant.
    std::optional<std::uint32_t> nodeNamed(const std::string& name, std::size_t closeBy) const {
        const auto found = nodesByName_.find(name);
        if (found == nodesByName_.end()) return std::nullopt;
        const auto from = static_cast<std::int32_t>(closeBy);
        return std::ranges::min(found->second, {}, [&](std::int32_t node) {
            return std::pair(stepsBetween(node, from), std::abs(node - from));
        });
    }

    void addSkin(std::size_t index, const std::vector<const aiMesh*>& meshes) {
        Model::Skin skin;
        for (const aiMesh* mesh : meshes) {
            for (const aiBone* bone : std::span(mesh->mBones, mesh->mNumBones)) {
                const auto node = nodeNamed(bone->mName.C_Str(), index);
                skin.push_back(node ? Model::Joint{*node, toMatrix(bone->mOffsetMatrix)}
                                    : Model::Joint{static_cast<std::uint32_t>(index)});
            }
        }
        if (skin.empty()) return;
        if (origin_.extension == ".pmx") bindAtRest(skin);
        model_.nodes[index].skin = static_cast<std::int32_t>(model_.skins.size());
        model_.skins.push_back(std::move(skin));
    }

    /// A PMX is always saved in its bind pose, but assimp forgets where its topmost bones are.
    void bindAtRest(Model::Skin& skin) {
        for (const Model::Joint& joint : skin)
            if (Model::Node& node = model_.nodes[joint.node]; node.parent == 0) {
                node.transform.translation = -joint.inverseBind[3];
                node.matrix.reset();
            }
        const std::vector<glm::dmat4> world = restTransforms(model_);
        for (Model::Joint& joint : skin) joint.inverseBind = glm::inverse(world[joint.node]);
    }

    void addClip(const aiAnimation& animation) {
        using Property = Model::Track::Property;
        constexpr double kUsualTicksPerSecond = 25;
        const double rate = animation.mTicksPerSecond > 0 ? animation.mTicksPerSecond : kUsualTicksPerSecond;
        Model::Clip clip{validUtf8(animation.mName.C_Str()), static_cast<float>(animation.mDuration / rate)};
        if (clip.name.empty()) clip.name = "animation " + std::to_string(model_.clips.size() + 1);
        const auto addTrack = [&](std::uint32_t node, Property property, const auto& keys, const auto& valuesOf) {
            if (keys.empty()) return;
            Model::Track& track = clip.tracks.emplace_back(Model::Track{node, property});
            for (const auto& key : keys) {
                track.times.push_back(static_cast<float>(key.mTime / rate));
                for (const float value : valuesOf(key)) track.values.push_back(value);
            }
        };
        const auto xyz = [](const auto& key) { return std::array{key.mValue.x, key.mValue.y, key.mValue.z}; };
        for (const aiNodeAnim* channel : std::span(animation.mChannels, animation.mNumChannels)) {
            const auto node = nodeNamed(channel->mNodeName.C_Str(), 0);
            if (!node) continue;
            addTrack(*node, Property::Translation, std::span(channel->mPositionKeys, channel->mNumPositionKeys), xyz);
            addTrack(*node, Property::Scale, std::span(channel->mScalingKeys, channel->mNumScalingKeys), xyz);
            addTrack(*node, Property::Rotation, std::span(channel->mRotationKeys, channel->mNumRotationKeys),
                     [](const aiQuatKey& key) {
                         return std::array{key.mValue.x, key.mValue.y, key.mValue.z, key.mValue.w};
                     });
        }
        for (const aiMeshMorphAnim* channel :
             std::span(animation.mMorphMeshChannels, animation.mNumMorphMeshChannels)) {
            const std::string name = channel->mName.C_Str();
            const auto node = nodeNamed(name.substr(0, name.rfind('*')), 0);
            if (!node || model_.nodes[*node].weights.empty()) continue;
            // A key lists only the morphs that have a key then. The others hold their weights.
            std::vector<float> weights = model_.nodes[*node].weights;
            addTrack(*node, Property::Weights, std::span(channel->mKeys, channel->mNumKeys),
                     [&](const aiMeshMorphKey& key) {
                         for (unsigned entry = 0; entry < key.mNumValuesAndWeights; ++entry)
                             if (key.mValues[entry] < weights.size())
                                 weights[key.mValues[entry]] = static_cast<float>(key.mWeights[entry]);
                         return weights;
                     });
        }
        model_.clips.push_back(std::move(clip));
    }

    const aiScene& scene_;
    const SceneOrigin& origin_;
    ImportedModel& imported_;
    Model& model_;
    Slots slots_;
    /// For each of the model's nodes.
    std::vector<const aiNode*> sources_;
    std::map<std::string, std::vector<std::int32_t>> nodesByName_;
    std::map<unsigned, std::uint32_t> slotsByMaterial_;
};

} // namespace

void convertScene(const aiScene& scene, const SceneOrigin& origin, ImportedModel& model) {
    SceneConverter(scene, origin, model).run();
}

} // namespace inkfrost
