#include "renderer/import/gltf/GltfFile.h"

#include <draco/compression/decode.h>
#include <meshoptimizer.h>

#include "renderer/import/Bytes.h"
#include "renderer/import/Slots.h"
#include "renderer/scene/MeshTopology.h"

namespace inkfrost {
namespace {

constexpr const char* kGltfDataShort = "its data is shorter than it says, so it is cut off or damaged";

/// Checked so that no sum can overflow.
std::string_view bytesWithin(std::string_view bytes, std::uint64_t offset, std::uint64_t size) {
    if (offset > bytes.size() || size > bytes.size() - offset) throw Error(kGltfDataShort);
    return bytes.substr(offset, size);
}

Json parseGltfJson(std::string_view text) {
    try {
        return parseJson(text);
    } catch (const Error&) {
    }
    try {
        // Some exporters write names in their system's code page.
        return parseJson(validUtf8(text));
    } catch (const Error& error) {
        throw Error(std::string("it is cut off, or is not a glTF model (") + error.what() + ')');
    }
}

/// Calls `visit` with a zero of the component's type.
template <typename Visit>
void withComponentType(int type, const Visit& visit) {
    if (type == TINYGLTF_COMPONENT_TYPE_BYTE) return visit(std::int8_t{});
    if (type == TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE) return visit(std::uint8_t{});
    if (type == TINYGLTF_COMPONENT_TYPE_SHORT) return visit(std::int16_t{});
    if (type == TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT) return visit(std::uint16_t{});
    if (type == TINYGLTF_COMPONENT_TYPE_INT) return visit(std::int32_t{});
    if (type == TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT) return visit(std::uint32_t{});
    if (type == TINYGLTF_COMPONENT_TYPE_FLOAT) return visit(float{});
    throw Error("an accessor has the unknown component type " + std::to_string(type));
}

struct ItemLayout {
    int componentType = 0;
    /// A stride of 0 packs the items tightly.
    std::size_t count = 0, width = 1, offset = 0, stride = 0;
};

template <typename Number>
std::vector<Number> readItems(std::string_view bytes, const ItemLayout& layout) {
    std::vector<Number> values;
    withComponentType(layout.componentType, [&]<typename Stored>(Stored component) {
        if constexpr (std::is_integral_v<Number> && !std::is_integral_v<Stored>) {
            throw Error("its indices are not whole numbers");
        } else if (layout.count > 0) {
            const std::size_t size = layout.width * sizeof component, step = layout.stride > 0 ? layout.stride : size;
            if (layout.count > bytes.size()) throw Error(kGltfDataShort);
            const char* first = bytesWithin(bytes, layout.offset, (layout.count - 1) * step + size).data();
            values.resize(layout.count * layout.width);
            for (std::size_t item = 0; item < layout.count; ++item) {
                for (std::size_t part = 0; part < layout.width; ++part) {
                    std::memcpy(&component, first + item * step + part * sizeof component, sizeof component);
                    values[item * layout.width + part] = static_cast<Number>(+component);
                }
            }
        }
    });
    return values;
}

void scaleNormalized(std::vector<float>& values, const tinygltf::Accessor& accessor) {
    if (!accessor.normalized) return;
    withComponentType(accessor.componentType, [&]<typename Stored>(Stored) {
        if constexpr (std::is_integral_v<Stored>)
            for (float& value : values)
                value = std::max(value / static_cast<float>(std::numeric_limits<Stored>::max()), -1.F);
    });
}

std::size_t widthOf(const tinygltf::Accessor& accessor) {
    return std::max(tinygltf::GetNumComponentsInType(accessor.type), 1);
}

} // namespace

std::string dataUriBytes(const std::string& uri) {
    // tinygltf knows only a few media types.
    const std::string plain = "data:application/octet-stream;base64," + uri.substr(uri.find(',') + 1);
    std::vector<unsigned char> bytes;
    std::string type;
    tinygltf::DecodeDataURI(&bytes, type, plain, 0, false);
    return {bytes.begin(), bytes.end()};
}

GltfFile::GltfFile(std::string_view bytes, const Companions& companions)
    : companions_(companions), fileSize_(bytes.size()) {
    // tinygltf would open a GLB itself, but refuses those that use Draco or meshopt, and those with unpadded chunks.
    if (bytes.starts_with("glTF")) {
        constexpr std::size_t kVersionAt = 4, kJsonSizeAt = 12, kJsonAt = 20, kChunkHeaderSize = 8;
        if (bytes.size() < kJsonAt) throw Error(kModelCutOff);
        version1_ = littleEndian(bytes.substr(kVersionAt), 4) == 1;
        if (version1_) return;
        const std::size_t size = littleEndian(bytes.substr(kJsonSizeAt), 4);
        binary_ = bytes.substr(std::min(kJsonAt + size + kChunkHeaderSize, bytes.size()));
        bytes = bytesWithin(bytes, kJsonAt, size);
    }
    json_ = parseGltfJson(bytes);
    if (!json_.is_object()) throw Error("it is not a glTF model");
    version1_ = json_.contains("meshes") && json_["meshes"].is_object();
    if (!version1_) parseStructure();
}

void GltfFile::parseStructure() {
    // tinygltf wants a buffer view under all indices, which Draco's and sparse ones lack. It is lent one.
    std::vector<std::size_t> viewless;
    for (std::size_t index = 0; index < json()["accessors"].size(); ++index) {
        Json& accessor = json_["accessors"][index];
        if (!accessor.is_object()) continue;
        if (accessor.emplace("bufferView", 0).second) viewless.push_back(index);
        for (const char* unused : {"min", "max"}) accessor.erase(unused);
    }
    // Some builds of it would unpack Draco themselves, from buffers that it is not given.
    Json meshes = json_.value("meshes", Json::array());
    for (Json& mesh : meshes)
        if (mesh.contains("primitives"))
            for (Json& primitive : mesh["primitives"])
                if (primitive.is_object()) primitive.erase("extensions");
    std::string text = R"({"asset":{"version":"2.0"},"meshes":)" + meshes.dump();
    for (const std::string key : {"scene", "scenes", "nodes", "skins", "animations", "accessors", "bufferViews"})
        if (json_.contains(key)) text += ",\"" + key + "\":" + json_[key].dump();
    text += '}';
    std::string error, warning;
    if (!tinygltf::TinyGLTF().LoadASCIIFromString(&gltf_, &error, &warning, text.data(), text.size(), ""))
        throw Error("it breaks the rules of glTF: " + std::string(trimmed(error)));
    for (const std::size_t index : viewless) gltf_.accessors[index].bufferView = -1;
}

std::uint64_t GltfFile::declaredTriangles() const {
    std::uint64_t total = 0;
    for (const tinygltf::Mesh& mesh : gltf_.meshes) {
        for (const tinygltf::Primitive& primitive : mesh.primitives) {
            const auto position = primitive.attributes.find("POSITION");
            if (primitive.mode < TINYGLTF_MODE_TRIANGLES || position == primitive.attributes.end()) continue;
            const int accessor = primitive.indices >= 0 ? primitive.indices : position->second;
            const std::size_t corners =
                std::min(gltfEntry(gltf_.accessors, accessor, "accessor").count, 4 * kMaxTriangles);
            total += primitive.mode == TINYGLTF_MODE_TRIANGLES ? corners / 3 : std::max<std::size_t>(corners, 2) - 2;
        }
    }
    return total;
}

std::string_view GltfFile::buffer(std::int64_t index) {
    if (const auto known = buffers_.find(index); known != buffers_.end()) return known->second;
    const Properties entry = json()["buffers"].item(index);
    if (!entry) throw Error("it uses buffer " + std::to_string(index) + ", which is not there");
    const std::string uri = entry["uri"].text();
    if (uri.empty()) return buffers_[index] = index == 0 ? binary_ : std::string_view();
    if (uri.starts_with("data:")) return buffers_[index] = inlineBuffers_[index] = dataUriBytes(uri);
    const std::string* bytes = companions_(uri);
    if (bytes == nullptr) throw Error("its data file " + inQuotes(uri) + " was not found. Put it beside the model");
    if (std::ssize(*bytes) < entry["byteLength"].whole()) throw Error("its data file " + inQuotes(uri) + " is cut off");
    fileSize_ += bytes->size();
    return buffers_[index] = *bytes;
}

std::string GltfFile::decodeMeshopt(const Properties& extension) {
    const std::string_view packed = bytesWithin(buffer(extension["buffer"].whole()), extension["byteOffset"].whole(0),
                                                extension["byteLength"].whole());
    const std::size_t count = extension["count"].whole(), stride = extension["byteStride"].whole();
    const std::string mode = extension["mode"].text(), filter = extension["filter"].text();
    // meshoptimizer trusts its caller on all of these.
    constexpr std::size_t kWidestVertex = 256, kBestRatio = 1024;
    const bool vertices = mode == "ATTRIBUTES", triangles = mode == "TRIANGLES";
    const bool fits = vertices ? stride > 0 && stride % 4 == 0 && stride <= kWidestVertex : stride == 2 || stride == 4;
    if (!fits || count > packed.size() * kBestRatio / stride || (triangles && count % 3 != 0))
        throw Error("its meshopt data is damaged");
    std::string bytes(count * stride, '\0');
    const auto decode = vertices    ? meshopt_decodeVertexBuffer
                        : triangles ? static_cast<decltype(&meshopt_decodeVertexBuffer)>(meshopt_decodeIndexBuffer)
                                    : static_cast<decltype(&meshopt_decodeVertexBuffer)>(meshopt_decodeIndexSequence);
    constexpr const char* kNewer =
        "its meshopt compression is of a newer kind than Inkfrost reads. Export it uncompressed, or with "
        "EXT_meshopt_compression";
    const int fault =
        decode(bytes.data(), count, stride, reinterpret_cast<const unsigned char*>(packed.data()), packed.size());
    if (fault != 0) throw Error(fault == -1 ? kNewer : "its meshopt data is damaged");
    if (filter == "OCTAHEDRAL" && (stride == 4 || stride == 8))
        meshopt_decodeFilterOct(bytes.data(), count, stride);
    else if (filter == "QUATERNION" && stride == 8)
        meshopt_decodeFilterQuat(bytes.data(), count, stride);
    else if (filter == "EXPONENTIAL" && stride % 4 == 0)
        meshopt_decodeFilterExp(bytes.data(), count, stride);
    else if (!filter.empty() && filter != "NONE")
        throw Error(kNewer);
    return bytes;
}

std::string_view GltfFile::view(std::int64_t index) {
    const tinygltf::BufferView& entry = gltfEntry(gltf_.bufferViews, index, "buffer view");
    if (const auto known = unpackedViews_.find(index); known != unpackedViews_.end()) return known->second;
    for (const char* name : {"EXT_meshopt_compression", "KHR_meshopt_compression"})
        if (entry.extensions.contains(name))
            return unpackedViews_[index] = decodeMeshopt(json()["bufferViews"].item(index)["extensions"][name]);
    return bytesWithin(buffer(entry.buffer), entry.byteOffset, entry.byteLength);
}

template <typename Number>
std::vector<Number> GltfFile::read(const tinygltf::Accessor& accessor) {
    const std::size_t width = widthOf(accessor);
    std::vector<Number> values;
    if (accessor.bufferView >= 0) {
        const std::string_view bytes = view(accessor.bufferView);
        values = readItems<Number>(bytes, {accessor.componentType, accessor.count, width, accessor.byteOffset,
                                           gltf_.bufferViews[accessor.bufferView].byteStride});
    } else {
        // Zeros take no room in the file, but go with vertices that do.
        constexpr std::size_t kMostZerosPerByte = 64;
        if (accessor.count > fileSize_ * kMostZerosPerByte / width) throw Error(kGltfDataShort);
        values.resize(accessor.count * width);
    }
    if (const auto& sparse = accessor.sparse; sparse.isSparse) {
        const auto count = static_cast<std::size_t>(sparse.count);
        const auto places = readItems<std::uint32_t>(
            view(sparse.indices.bufferView),
            {sparse.indices.componentType, count, 1, static_cast<std::size_t>(sparse.indices.byteOffset)});
        const auto changes = readItems<Number>(
            view(sparse.values.bufferView),
            {accessor.componentType, count, width, static_cast<std::size_t>(sparse.values.byteOffset)});
        for (std::size_t item = 0; item < count; ++item) {
            if (places[item] >= accessor.count) throw Error("a sparse accessor changes an item that is not there");
            std::copy_n(&changes[item * width], width, &values[places[item] * width]);
        }
    }
    return values;
}

GltfNumbers GltfFile::numbers(std::int64_t accessor) {
    const tinygltf::Accessor& entry = gltfEntry(gltf_.accessors, accessor, "accessor");
    GltfNumbers result{read<float>(entry), widthOf(entry)};
    scaleNormalized(result.values, entry);
    return result;
}

std::vector<std::uint32_t> GltfFile::indices(int accessor) {
    return read<std::uint32_t>(gltfEntry(gltf_.accessors, accessor, "accessor"));
}

std::vector<std::uint32_t> GltfFile::decodeDraco(const tinygltf::Primitive& primitive, const Properties& extension,
                                                 std::map<int, GltfNumbers>& decoded) {
    const std::string_view packed = view(extension["bufferView"].whole());
    draco::DecoderBuffer input;
    input.Init(packed.data(), packed.size());
    const auto result = draco::Decoder().DecodeMeshFromBuffer(&input);
    if (!result.ok()) throw Error("its Draco data could not be unpacked (" + result.status().error_msg_string() + ')');
    const draco::Mesh& mesh = *result.value();
    for (const auto& [name, accessor] : primitive.attributes) {
        const Properties id = extension["attributes"][name];
        if (!id) continue;
        const draco::PointAttribute* attribute = mesh.GetAttributeByUniqueId(id.whole());
        if (attribute == nullptr) throw Error("its Draco data lacks " + name);
        const tinygltf::Accessor& entry = gltfEntry(gltf_.accessors, accessor, "accessor");
        GltfNumbers& numbers =
            decoded[accessor] = {std::vector<float>(mesh.num_points() * widthOf(entry)), widthOf(entry)};
        for (draco::PointIndex point(0); point < mesh.num_points(); ++point)
            attribute->ConvertValue(attribute->mapped_index(point), static_cast<std::int8_t>(numbers.width),
                                    &numbers.values[point.value() * numbers.width]);
        if (!attribute->normalized() && attribute->data_type() != draco::DT_FLOAT32)
            scaleNormalized(numbers.values, entry);
    }
    std::vector<std::uint32_t> corners;
    corners.reserve(std::size_t{3} * mesh.num_faces());
    for (draco::FaceIndex face(0); face < mesh.num_faces(); ++face)
        for (const draco::PointIndex& point : mesh.face(face)) corners.push_back(point.value());
    return corners;
}

} // namespace inkfrost
