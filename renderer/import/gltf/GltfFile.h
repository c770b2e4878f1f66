#pragma once

#include <tiny_gltf.h>

#include "renderer/import/ModelFiles.h"
#include "renderer/import/gltf/Properties.h"

namespace inkfrost {

/// `list[index]`. Throws an Error that names `what` if there is none.
template <typename Item>
const Item& gltfEntry(const std::vector<Item>& list, std::int64_t index, const char* what) {
    if (index < 0 || index >= std::ssize(list))
        throw Error("it uses " + std::string(what) + ' ' + std::to_string(index) + ", which is not there");
    return list[index];
}

/// An accessor's values: `width` numbers for each item.
struct GltfNumbers {
    std::vector<float> values;
    std::size_t width = 1;
    std::size_t count() const { return values.size() / width; }
    /// What the accessor lacks of the four is taken from `rest`.
    glm::vec4 at(std::size_t item, glm::vec4 rest = glm::vec4(0)) const {
        for (int part = 0; part < 4 && static_cast<std::size_t>(part) < width; ++part)
            rest[part] = values[item * width + part];
        return rest;
    }
};

/// A glTF 2 file's structure, and the checked and unpacked data of its buffers. All of it throws Error.
/// It refers to the bytes that it was read from.
class GltfFile {
public:
    GltfFile(std::string_view bytes, const Companions& companions);

    bool isVersion1() const { return version1_; }
    /// The scenes, nodes, meshes, accessors, skins and animations.
    const tinygltf::Model& gltf() const { return gltf_; }
    /// For materials and extensions, which are mostly unknown to tinygltf.
    Properties json() const { return Properties(JsonField(json_)); }

    /// How many triangles the meshes say that they have, each counted once.
    std::uint64_t declaredTriangles() const;
    std::string_view view(std::int64_t index);
    /// Normalised integers are scaled to 1.
    GltfNumbers numbers(std::int64_t accessor);
    std::vector<std::uint32_t> indices(int accessor);
    /// Gives a Draco primitive's indices, and adds its attributes to `decoded` by their accessors.
    std::vector<std::uint32_t> decodeDraco(const tinygltf::Primitive& primitive, const Properties& extension,
                                           std::map<int, GltfNumbers>& decoded);

private:
    void parseStructure();
    std::string_view buffer(std::int64_t index);
    std::string decodeMeshopt(const Properties& extension);
    template <typename Number>
    std::vector<Number> read(const tinygltf::Accessor& accessor);

    const Companions& companions_;
    std::size_t fileSize_;
    std::string_view binary_;
    Json json_;
    bool version1_ = false;
    tinygltf::Model gltf_;
    std::map<std::int64_t, std::string_view> buffers_;
    std::map<std::int64_t, std::string> inlineBuffers_, unpackedViews_;
};

/// The bytes that a `data:` URI holds.
std::string dataUriBytes(const std::string& uri);

} // namespace inkfrost
