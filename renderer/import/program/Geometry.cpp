#include "renderer/import/program/Geometry.h"

#include <meshoptimizer.h>

#include <algorithm>
#include <glm/gtc/matrix_inverse.hpp>
#include <glm/gtc/type_ptr.hpp>

#include "renderer/scene/MeshTopology.h"

namespace inkfrost {
namespace {

glm::dmat4 toMatrix(const aiMatrix4x4& rows) {
    return glm::transpose(glm::make_mat4(&rows.a1));
}

glm::vec3 toVec3(const aiVector3D& vector) {
    return {vector.x, vector.y, vector.z};
}

std::size_t trianglesOf(const aiMesh& mesh) {
    return std::count_if(mesh.mFaces, mesh.mFaces + mesh.mNumFaces,
                         [](const aiFace& face) { return face.mNumIndices == 3; });
}

std::vector<std::uint32_t> triangleIndices(const aiMesh& source) {
    std::vector<std::uint32_t> indices;
    indices.reserve(std::size_t{source.mNumFaces} * 3);
    for (const aiFace& face : std::span(source.mFaces, source.mNumFaces))
        if (face.mNumIndices == 3) indices.insert(indices.end(), face.mIndices, face.mIndices + 3);
    if (source.mVertices == nullptr || *std::max_element(indices.begin(), indices.end()) >= source.mNumVertices)
        throw Error("a triangle uses a vertex that is not there");
    return indices;
}

Color vertexColor(const aiColor4D& color, bool linear, bool hasAlpha) {
    const auto encoded = [linear](float value) { return linear ? linearToSrgb(value) : value; };
    const glm::vec4 srgb(encoded(color.r), encoded(color.g), encoded(color.b), hasAlpha ? color.a : 1);
    return glm::any(glm::isnan(srgb)) ? Color{255, 255, 255} : toColor(srgb);
}

} // namespace

Geometry::Geometry(const aiScene& scene, const glm::dmat4& root) {
    std::vector<std::size_t> counts;
    for (const aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes)) counts.push_back(trianglesOf(*mesh));
    std::vector<std::pair<const aiNode*, glm::dmat4>> waiting;
    if (scene.mRootNode != nullptr) waiting.emplace_back(scene.mRootNode, root);
    while (!waiting.empty()) {
        const auto [node, parent] = waiting.back();
        waiting.pop_back();
        const glm::dmat4 transform = parent * toMatrix(node->mTransformation);
        if (const auto [entry, added] = nodes_.try_emplace(node->mName.C_Str(), transform); !added)
            entry->second.reset();
        for (const unsigned index : std::span(node->mMeshes, node->mNumMeshes)) {
            if (index >= counts.size() || counts[index] == 0) continue;
            checkTriangleCount(triangleCount_ += counts[index]);
            placements_[scene.mMeshes[index]->mMaterialIndex].push_back({scene.mMeshes[index], transform});
        }
        for (unsigned child = node->mNumChildren; child-- > 0;) waiting.emplace_back(node->mChildren[child], transform);
    }
    if (triangleCount_ == 0) throw Error("it has no triangles");
}

std::vector<glm::mat4> Geometry::skinning(const aiMesh& source, const Placement& placement) const {
    if (!source.HasBones()) return {};
    std::vector<glm::mat4> matrices(source.mNumVertices, glm::mat4(0));
    for (const aiBone* bone : std::span(source.mBones, source.mNumBones)) {
        const auto weights = std::span(bone->mWeights, bone->mNumWeights);
        if (std::ranges::none_of(weights, [](const aiVertexWeight& weight) { return weight.mWeight > 0; })) continue;
        const auto node = nodes_.find(bone->mName.C_Str());
        const std::optional<glm::dmat4> joint = node == nodes_.end() ? std::nullopt : node->second;
        if (!joint) return {};
        const glm::mat4 pose = *joint * toMatrix(bone->mOffsetMatrix);
        for (const aiVertexWeight& weight : weights)
            if (weight.mVertexId < matrices.size()) matrices[weight.mVertexId] += pose * weight.mWeight;
    }
    // The last element has summed the weights, which need not come to 1.
    for (glm::mat4& matrix : matrices)
        matrix = matrix[3][3] > 0 ? matrix / matrix[3][3] : glm::mat4(placement.transform);
    return matrices;
}

void Geometry::appendTo(Mesh& mesh, const Placement& placement, const Options& options) const {
    const aiMesh& source = *placement.mesh;
    const aiVector3D* normals = options.useNormals ? source.mNormals : nullptr;
    const aiVector3D* uvs = source.mTextureCoords[source.HasTextureCoords(options.uv.set) ? options.uv.set : 0];
    const aiColor4D* colors = source.mColors[0];
    // assimp gives an alpha of 0 to glTF colours that have none.
    const bool hasAlpha = colors != nullptr && std::any_of(colors, colors + source.mNumVertices,
                                                           [](const aiColor4D& color) { return color.a != 0; });
    const std::vector<glm::mat4> skin = skinning(source, placement);
    const std::vector<std::uint32_t> indices = triangleIndices(source);

    std::vector<meshopt_Stream> streams;
    const auto compare = [&](const auto* values) {
        if (values != nullptr) streams.push_back({values, sizeof *values, sizeof *values});
    };
    compare(source.mVertices);
    compare(normals);
    compare(uvs);
    compare(colors);
    compare(skin.empty() ? nullptr : skin.data());
    std::vector<std::uint32_t> welded(source.mNumVertices);
    const std::size_t first = mesh.positions.size();
    const std::size_t end = first + meshopt_generateVertexRemapMulti(welded.data(), indices.data(), indices.size(),
                                                                     welded.size(), streams.data(), streams.size());
    mesh.positions.resize(end);
    mesh.normals.resize(end, glm::vec3(0));
    if (uvs != nullptr || !mesh.uvs.empty()) mesh.uvs.resize(end, glm::vec2(0));
    if (colors != nullptr || !mesh.colors.empty()) mesh.colors.resize(end, {255, 255, 255});

    glm::dmat4 transform = placement.transform;
    glm::dmat3 normalMatrix = glm::inverseTranspose(glm::dmat3(transform));
    // Welded vertices are numbered in the order of their first use.
    std::size_t vertex = first;
    for (const std::uint32_t index : indices) {
        if (first + welded[index] != vertex) continue;
        if (!skin.empty()) {
            transform = skin[index];
            normalMatrix = glm::inverseTranspose(glm::dmat3(transform));
        }
        mesh.positions[vertex] = transform * glm::dvec4(toVec3(source.mVertices[index]), 1);
        if (normals != nullptr) mesh.normals[vertex] = unitOr(normalMatrix * glm::dvec3(toVec3(normals[index])));
        if (uvs != nullptr) mesh.uvs[vertex] = options.uv.transform * glm::vec3(uvs[index].x, uvs[index].y, 1);
        if (colors != nullptr) mesh.colors[vertex] = vertexColor(colors[index], options.linearColors, hasAlpha);
        ++vertex;
    }
    const bool mirrored = glm::determinant(glm::dmat3(transform)) < 0;
    for (std::size_t corner = 0; corner < indices.size(); ++corner) {
        const std::size_t turn = corner % 3;
        mesh.indices.push_back(first + welded[indices[mirrored ? corner - turn + (3 - turn) % 3 : corner]]);
    }
}

} // namespace inkfrost
