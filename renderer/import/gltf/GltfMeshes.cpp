#include "renderer/import/gltf/GltfMeshes.h"

#include <numeric>

#include "renderer/import/Welding.h"
#include "renderer/scene/MeshTopology.h"

namespace inkfrost {
namespace {

bool hasTriangles(const tinygltf::Primitive& primitive) {
    return primitive.mode >= TINYGLTF_MODE_TRIANGLES && primitive.attributes.contains("POSITION");
}

std::vector<std::uint32_t> triangleList(std::vector<std::uint32_t> corners, int mode) {
    if (mode == TINYGLTF_MODE_TRIANGLES) {
        corners.resize(corners.size() / 3 * 3);
        return corners;
    }
    std::vector<std::uint32_t> list;
    for (std::size_t i = 0; i + 2 < corners.size(); ++i) {
        const auto [a, b, c] = mode == TINYGLTF_MODE_TRIANGLE_FAN
                                   ? std::array{corners[i + 1], corners[i + 2], corners[0]}
                                   : std::array{corners[i], corners[i + 1 + i % 2], corners[i + 2 - i % 2]};
        // Strips are stitched together by triangles with no area.
        if (a != b && b != c && c != a) list.insert(list.end(), {a, b, c});
    }
    return list;
}

} // namespace

std::uint32_t GltfMeshes::slotOf(int material) {
    material = std::max(material, -1);
    if (const auto known = slotsByMaterial_.find(material); known != slotsByMaterial_.end()) return known->second;
    model_.model.fileMaterials.push_back(material);
    return slotsByMaterial_[material] = slots_.add(materials_.read(material));
}

void GltfMeshes::addSlots(int mesh) {
    for (const tinygltf::Primitive& primitive : gltfEntry(file_.gltf().meshes, mesh, "mesh").primitives)
        if (hasTriangles(primitive) && primitive.material >= 0) slotOf(primitive.material);
}

Model::Object GltfMeshes::read(int mesh) {
    const auto& primitives = gltfEntry(file_.gltf().meshes, mesh, "mesh").primitives;
    const Properties json = file_.json()["meshes"].item(mesh);
    // tinygltf passes over a primitive that it cannot read.
    if (primitives.size() != json["primitives"].size()) throw Error("a mesh has a primitive with no attributes");
    Model::Object object;
    for (std::int64_t index = 0; index < std::ssize(primitives); ++index) {
        if (primitives[index].mode < TINYGLTF_MODE_TRIANGLES) addNotice(model_, kPointsAndLinesNotice);
        if (!hasTriangles(primitives[index])) continue;
        auto primitive = readPrimitive(primitives[index], json["primitives"].item(index));
        if (!primitive) continue;
        // The names are no part of glTF. Blender puts them on the mesh, and UniVRM on the primitive.
        for (auto morph = std::ssize(object.morphNames); morph < std::ssize(primitive->morphs); ++morph) {
            std::string& name = object.morphNames.emplace_back(std::to_string(morph));
            for (const tinygltf::Value* extras : {&primitives[index].extras, &file_.gltf().meshes[mesh].extras})
                if (extras->Has("targetNames") && std::cmp_less(morph, extras->Get("targetNames").ArrayLen()))
                    name = extras->Get("targetNames").Get(static_cast<int>(morph)).Get<std::string>();
        }
        object.primitives.push_back(std::move(*primitive));
    }
    return object;
}

const GltfNumbers* GltfMeshes::attribute(const tinygltf::Primitive& source, const std::string& name) {
    const auto accessor = source.attributes.find(name);
    if (accessor == source.attributes.end()) return nullptr;
    auto known = decoded_.find(accessor->second);
    if (known == decoded_.end()) known = decoded_.emplace(accessor->second, file_.numbers(accessor->second)).first;
    if (known->second.count() >= vertexCount_) return &known->second;
    addNotice(model_, "a mesh's " + name + " was left out, since it does not cover the vertices");
    return nullptr;
}

void GltfMeshes::takeUsedVertices(std::vector<std::uint32_t>& indices, std::size_t count) {
    for (const std::uint32_t vertex : std::exchange(used_, {})) places_[vertex] = kNoVertex;
    places_.resize(std::max(places_.size(), count), kNoVertex);
    std::size_t kept = 0;
    for (std::size_t first = 0; first < indices.size(); first += 3) {
        const std::array triangle{indices[first], indices[first + 1], indices[first + 2]};
        if (std::ranges::max(triangle) >= count) continue;
        for (const std::uint32_t vertex : triangle) {
            if (places_[vertex] == kNoVertex) {
                places_[vertex] = used_.size();
                used_.push_back(vertex);
            }
            indices[kept++] = places_[vertex];
        }
    }
    if (kept < indices.size()) addNotice(model_, "triangles that use a vertex that is not there were left out");
    indices.resize(kept);
}

std::optional<Model::Primitive> GltfMeshes::readPrimitive(const tinygltf::Primitive& source, const Properties& json) {
    Mesh mesh;
    const Properties draco = json["extensions"]["KHR_draco_mesh_compression"];
    if (draco) mesh.indices = file_.decodeDraco(source, draco, decoded_);
    vertexCount_ = 0;
    vertexCount_ = attribute(source, "POSITION")->count();
    if (!draco) {
        std::vector<std::uint32_t> corners(source.indices < 0 ? vertexCount_ : 0);
        std::iota(corners.begin(), corners.end(), 0);
        mesh.indices =
            triangleList(source.indices < 0 ? std::move(corners) : file_.indices(source.indices), source.mode);
    }
    takeUsedVertices(mesh.indices, vertexCount_);
    if (mesh.indices.empty()) return std::nullopt;

    Model::Primitive primitive{.slot = slotOf(source.material), .influences = readInfluences(source)};
    readAttributes(source, primitive.slot, mesh);
    primitive.faceted = mesh.normals.empty();
    for (const auto& target : source.targets) primitive.morphs.push_back(readMorph(target));
    setWeldedGeometry(primitive, std::move(mesh));
    return primitive;
}

void GltfMeshes::readAttributes(const tinygltf::Primitive& source, std::uint32_t slot, Mesh& mesh) {
    const auto gather = [&](const std::string& name, const auto& convert) {
        std::vector<decltype(convert(glm::vec4()))> values;
        const GltfNumbers* numbers = attribute(source, name);
        if (numbers == nullptr) return values;
        values.reserve(used_.size());
        for (const std::uint32_t vertex : used_) values.push_back(convert(numbers->at(vertex, {0, 0, 0, 1})));
        return values;
    };
    const auto direction = [](glm::vec4 value) { return glm::vec3(value); };
    mesh.positions = gather("POSITION", direction);
    mesh.normals = gather("NORMAL", direction);
    // glTF's bitangent points up the picture, as ours does, though its V runs down.
    mesh.tangents = gather("TANGENT", [](glm::vec4 value) { return value; });
    mesh.colors = gather("COLOR_0", [](glm::vec4 value) { return fileColor(value, true); });
    slots_.uvPlan(slot).apply(mesh, [&](int set) {
        return gather("TEXCOORD_" + std::to_string(set), [](glm::vec4 uv) { return glm::vec2(uv.x, 1 - uv.y); });
    });
    // MToon takes no notice of vertex colours.
    const ImportedSlot& own = model_.slots[slot];
    if (!mesh.colors.empty() && !own.colorsAreData && (!own.look || own.look->unlit))
        model_.model.slots[slot].surface.vertexColorsTint = true;
}

std::vector<Model::Influence> GltfMeshes::readInfluences(const tinygltf::Primitive& source) {
    std::vector<std::pair<const GltfNumbers*, const GltfNumbers*>> sets;
    for (;;) {
        const GltfNumbers* joints = attribute(source, "JOINTS_" + std::to_string(sets.size()));
        const GltfNumbers* weights = attribute(source, "WEIGHTS_" + std::to_string(sets.size()));
        if (joints == nullptr || weights == nullptr) break;
        sets.emplace_back(joints, weights);
    }
    std::vector<Model::Influence> influences;
    influences.reserve(used_.size() * sets.size() * 4);
    for (const std::uint32_t vertex : used_) {
        for (const auto& [joints, weights] : sets) {
            const glm::vec4 joint = joints->at(vertex), weight = weights->at(vertex);
            for (int part = 0; part < 4; ++part) {
                const bool counts = weight[part] > 0 && joint[part] >= 0 && joint[part] < 1e9F;
                influences.push_back(counts ? Model::Influence{static_cast<std::uint32_t>(joint[part]), weight[part]}
                                            : Model::Influence());
            }
        }
    }
    return influences;
}

std::vector<Model::Shift> GltfMeshes::readMorph(const std::map<std::string, int>& target) {
    std::map<std::uint32_t, Model::Shift> byVertex;
    for (const auto& [name, field] :
         {std::pair("POSITION", &Model::Shift::position), std::pair("NORMAL", &Model::Shift::normal)}) {
        const auto accessor = target.find(name);
        // Old versions of UniVRM write -1 for what a morph lacks.
        if (accessor == target.end() || accessor->second < 0) continue;
        const auto [moves, added] = moves_.try_emplace(accessor->second);
        const GltfNumbers numbers = added ? file_.numbers(accessor->second) : GltfNumbers();
        for (std::uint32_t vertex = 0; vertex < numbers.count(); ++vertex)
            if (const glm::vec3 move(numbers.at(vertex)); move != glm::vec3(0))
                moves->second.emplace_back(vertex, move);
        for (const auto& [vertex, move] : moves->second)
            if (vertex < vertexCount_ && places_[vertex] != kNoVertex)
                byVertex.try_emplace(byVertex.end(), vertex, Model::Shift{places_[vertex]})->second.*field = move;
    }
    std::vector<Model::Shift> shifts;
    shifts.reserve(byVertex.size());
    for (const auto& [vertex, shift] : byVertex) shifts.push_back(shift);
    return shifts;
}

} // namespace inkfrost
