#include "renderer/import/gltf/Gltf.h"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <set>

#include "renderer/import/gltf/GltfMeshes.h"
#include "renderer/import/gltf/VrmExpressions.h"
#include "renderer/scene/MeshTopology.h"

namespace inkfrost {
namespace {

/// Those that we read, and those about what is no part of a look here: lights, physics, notes, and the finer points
/// of the metallic shading that a graph replaces. Textures that we cannot read have a notice of their own.
constexpr std::string_view kQuietExtensions =
    " KHR_draco_mesh_compression EXT_meshopt_compression KHR_meshopt_compression KHR_mesh_quantization"
    " EXT_mesh_gpu_instancing KHR_node_visibility MSFT_lod KHR_texture_transform EXT_texture_webp MSFT_texture_dds"
    " KHR_materials_unlit KHR_materials_emissive_strength KHR_materials_pbrSpecularGlossiness VRM VRMC_vrm"
    " VRMC_materials_mtoon VRMC_materials_hdr_emissiveMultiplier KHR_texture_basisu EXT_texture_avif"
    " KHR_lights_punctual EXT_lights_image_based KHR_materials_specular KHR_materials_ior KHR_xmp KHR_xmp_json_ld"
    " VRMC_springBone VRMC_springBone_extended_collider VRMC_node_constraint ";

void checkExtensions(const Properties& json, ImportedModel& model) {
    std::set<std::string> ignored;
    for (const std::string_view key : {"extensionsRequired", "extensionsUsed"}) {
        const Properties names = json[key];
        for (std::int64_t index = 0; index < std::ssize(names); ++index) {
            const std::string name = names.item(index).text();
            if (kQuietExtensions.find(' ' + name + ' ') != std::string_view::npos) continue;
            // The shape is whole without any of these.
            const bool harmless = name.find("_materials_") != std::string::npos || name.starts_with("KHR_technique") ||
                                  name == "KHR_animation_pointer";
            if (key == "extensionsRequired" && !harmless)
                throw Error("it needs the glTF extension " + name +
                            ", which Inkfrost does not read. Export it without that");
            ignored.insert(name);
        }
    }
    if (!ignored.empty())
        addNotice(model, "it is drawn without " + joined({ignored.begin(), ignored.end()}, ", ") +
                             ", which Inkfrost does not read. Build what you miss of that look in a material");
}

class GltfReader {
public:
    GltfReader(GltfFile& file, ImportedModel& imported)
        : file_(file), gltf_(file.gltf()), imported_(imported), model_(imported.model), meshes_(file, imported) {}

    void read() {
        if (meshes_.materials().isLegacyVrm()) model_.toWorld = glm::scale(glm::dmat4(1), {-1, 1, -1});
        readTree();
        std::map<int, std::int32_t> objects;
        for (Model::Node& node : model_.nodes) {
            if (node.object < 0) continue;
            const auto [entry, added] = objects.try_emplace(node.object, objects.size());
            if (added) model_.objects.push_back(meshes_.read(node.object));
            node.object = entry->second;
        }
        for (const tinygltf::Skin& skin : gltf_.skins) model_.skins.push_back(readSkin(skin));
        for (const tinygltf::Animation& animation : gltf_.animations) addClip(animation);
        readVrmExpressions(file_, places_, imported_);
    }

private:
    /// The scene's nodes come first. The others may still be joints, so they are kept, without their meshes.
    void readTree() {
        places_.assign(gltf_.nodes.size(), -1);
        std::vector<bool> isChild(gltf_.nodes.size());
        for (int index = 0; index < std::ssize(gltf_.nodes); ++index) {
            for (const int child : gltf_.nodes[index].children) {
                gltfEntry(gltf_.nodes, child, "node");
                isChild[child] = true;
            }
            const Properties levels = extensionsOf(index)["MSFT_lod"]["ids"];
            for (std::int64_t level = 0; level < std::ssize(levels); ++level)
                coarser_.insert(levels.item(level).whole());
        }
        if (!gltf_.scenes.empty()) {
            const tinygltf::Scene& scene = gltfEntry(gltf_.scenes, std::max(gltf_.defaultScene, 0), "scene");
            for (const int root : scene.nodes) addBranch(root, true);
            if (gltf_.scenes.size() > 1)
                addNotice(imported_, "of its " + std::to_string(gltf_.scenes.size()) +
                                         " scenes only the default one is drawn. Export another by itself to see it");
        }
        for (int index = 0; index < std::ssize(gltf_.nodes); ++index)
            if (!isChild[index] && places_[index] < 0) addBranch(index, gltf_.scenes.empty());
    }

    Properties extensionsOf(int node) const { return file_.json()["nodes"].item(node)["extensions"]; }

    /// Without recursion, since a chain of bones may be long.
    void addBranch(int root, bool shown) {
        struct Visit {
            int source;
            std::int32_t node;
            std::size_t nextChild = 0;
        };
        std::vector<Visit> path{{root, addNode(root, -1, shown)}};
        while (!path.empty()) {
            Visit& visit = path.back();
            const tinygltf::Node& source = gltf_.nodes[visit.source];
            if (visit.nextChild < source.children.size()) {
                const int child = source.children[visit.nextChild++];
                path.push_back({child, addNode(child, visit.node, shown)});
                if (path.size() > gltf_.nodes.size()) throw Error("a node is its own ancestor");
                continue;
            }
            // Children first: this order numbers slots of one name, and stages rely on those names.
            if (shown && source.mesh >= 0) meshes_.addSlots(source.mesh);
            path.pop_back();
        }
    }

    std::int32_t addNode(int index, std::int32_t parent, bool shown) {
        const tinygltf::Node& source = gltfEntry(gltf_.nodes, index, "node");
        // glTF forbids a node two parents, but some files do that to repeat a branch.
        constexpr std::size_t kMostRepeats = 64;
        if (model_.nodes.size() > kMostRepeats * gltf_.nodes.size()) throw Error("its nodes do not form a tree");
        const Properties extensions = extensionsOf(index);
        Model::Node node{.name = source.name, .parent = parent};
        if (source.matrix.size() == 16) node.matrix = glm::make_mat4(source.matrix.data());
        if (source.translation.size() == 3) node.transform.translation = glm::make_vec3(source.translation.data());
        if (source.scale.size() == 3) node.transform.scale = glm::make_vec3(source.scale.data());
        if (const auto& turn = source.rotation; turn.size() == 4)
            node.transform.rotation = {turn[3], turn[0], turn[1], turn[2]};
        node.hidden = (parent >= 0 && model_.nodes[parent].hidden) || coarser_.contains(index) ||
                      !extensions["KHR_node_visibility"]["visible"].toggle(true);
        if (shown && source.mesh >= 0) {
            const std::vector<double>& given = gltfEntry(gltf_.meshes, source.mesh, "mesh").weights;
            for (const double weight : source.weights.empty() ? given : source.weights)
                node.weights.push_back(static_cast<float>(weight));
            node.object = source.mesh;
            node.skin = source.skin;
            node.instances = readInstances(extensions["EXT_mesh_gpu_instancing"]["attributes"]);
        }
        const auto place = static_cast<std::int32_t>(model_.nodes.size());
        if (places_[index] < 0) places_[index] = place;
        model_.nodes.push_back(std::move(node));
        return place;
    }

    std::vector<Model::Transform> readInstances(const Properties& attributes) {
        std::vector<Model::Transform> instances;
        const auto take = [&](const char* name, const auto& set) {
            if (!attributes[name]) return;
            const GltfNumbers numbers = file_.numbers(attributes[name].whole());
            checkTriangleCount(instanceCount_ + numbers.count());
            instances.resize(std::max(instances.size(), numbers.count()));
            for (std::size_t item = 0; item < numbers.count(); ++item) set(instances[item], numbers.at(item));
        };
        take("TRANSLATION", [](Model::Transform& to, glm::vec4 value) { to.translation = value; });
        take("ROTATION", [](Model::Transform& to, glm::vec4 value) {
            to.rotation = {value.w, value.x, value.y, value.z};
        });
        take("SCALE", [](Model::Transform& to, glm::vec4 value) { to.scale = value; });
        instanceCount_ += instances.size();
        return instances;
    }

    std::uint32_t placeOf(int node) const {
        if (gltfEntry(places_, node, "node") < 0) throw Error("a node is its own ancestor");
        return places_[node];
    }

    Model::Skin readSkin(const tinygltf::Skin& source) {
        const GltfNumbers binds =
            source.inverseBindMatrices < 0 ? GltfNumbers() : file_.numbers(source.inverseBindMatrices);
        Model::Skin skin;
        for (const int node : source.joints) {
            const bool bound = binds.width == 16 && skin.size() < binds.count();
            skin.push_back({placeOf(node), bound ? glm::make_mat4(&binds.values[16 * skin.size()]) : glm::mat4(1)});
        }
        return skin;
    }

    std::optional<Model::Track> readTrack(const tinygltf::Animation& animation,
                                          const tinygltf::AnimationChannel& channel) {
        using Track = Model::Track;
        constexpr std::array kPaths{"translation", "rotation", "scale", "weights"};
        const auto* const path = std::ranges::find(kPaths, channel.target_path);
        if (path == kPaths.end() || channel.target_node < 0) return std::nullopt;
        const tinygltf::AnimationSampler& sampler = gltfEntry(animation.samplers, channel.sampler, "animation sampler");
        const bool cubic = sampler.interpolation == "CUBICSPLINE";
        Track track{placeOf(channel.target_node), static_cast<Track::Property>(path - kPaths.begin()),
                    cubic                             ? Track::Interpolation::CubicSpline
                    : sampler.interpolation == "STEP" ? Track::Interpolation::Step
                                                      : Track::Interpolation::Linear,
                    file_.numbers(sampler.input).values, file_.numbers(sampler.output).values};
        std::size_t width = track.property == Track::Property::Rotation ? 4 : 3;
        if (track.property == Track::Property::Weights) {
            const std::int32_t object = model_.nodes[track.node].object;
            width = object < 0 ? 0 : model_.objects[object].morphNames.size();
        }
        if (width == 0 || track.times.empty()) return std::nullopt;
        if (track.values.size() != track.times.size() * width * (cubic ? 3 : 1))
            throw Error("its times and values do not match");
        return track;
    }

    void addClip(const tinygltf::Animation& animation) {
        Model::Clip clip{animation.name.empty() ? "animation " + std::to_string(model_.clips.size() + 1)
                                                : animation.name};
        try {
            for (const tinygltf::AnimationChannel& channel : animation.channels) {
                auto track = readTrack(animation, channel);
                if (!track) continue;
                clip.length = std::max(clip.length, track->times.back());
                clip.tracks.push_back(std::move(*track));
            }
            model_.clips.push_back(std::move(clip));
        } catch (const Error& error) {
            addNotice(imported_, "its animation " + inQuotes(clip.name) + " was left out: " + error.what());
        }
    }

    GltfFile& file_;
    const tinygltf::Model& gltf_;
    ImportedModel& imported_;
    Model& model_;
    GltfMeshes meshes_;
    /// For each of the file's nodes, its index among the model's.
    std::vector<std::int32_t> places_;
    std::set<std::int64_t> coarser_;
    std::size_t instanceCount_ = 0;
};

} // namespace

bool readGltf(std::string_view bytes, const Companions& companions, ImportedModel& model) {
    GltfFile file(bytes, companions);
    if (file.isVersion1()) return false;
    checkExtensions(file.json(), model);
    checkTriangleCount(file.declaredTriangles());
    GltfReader(file, model).read();
    return true;
}

std::uint64_t declaredGlbTriangles(std::string_view start) {
    const Companions none;
    return GltfFile(start, none).declaredTriangles();
}

} // namespace inkfrost
