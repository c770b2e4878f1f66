#include "editor/export/Glb.h"

#include <QtEndian>
#include <algorithm>
#include <array>
#include <glm/glm.hpp>

#include "editor/export/Report.h"
#include "renderer/scene/MeshTopology.h"
#include "renderer/shadergen/Values.h"
#include "renderer/support/Files.h"

namespace inkfrost {
namespace {

// glTF borrows OpenGL's numbers.
constexpr int kFloats = 5126, kUnsignedInts = 5125, kVertexBuffer = 34962, kIndexBuffer = 34963;
constexpr int kLinear = 9729, kTrilinear = 9987;

template <typename Element>
std::string_view bytesOf(const std::vector<Element>& values) {
    return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(Element)};
}

std::string littleEndian(std::size_t number) {
    std::string bytes(4, '\0');
    qToLittleEndian(static_cast<quint32>(number), bytes.data());
    return bytes;
}

std::size_t appended(Json& list, Json item) {
    list.push_back(std::move(item));
    return list.size() - 1;
}

} // namespace

GlbWriter::GlbWriter() : document_{{"asset", {{"version", "2.0"}, {"generator", "Inkfrost"}}}} {}

std::size_t GlbWriter::addView(std::string_view bytes, std::optional<int> target) {
    Json view{{"buffer", 0}, {"byteOffset", buffer_.size()}, {"byteLength", bytes.size()}};
    if (target) view["target"] = *target;
    buffer_.append(bytes).append((4 - bytes.size() % 4) % 4, '\0');
    return appended(document_["bufferViews"], std::move(view));
}

template <typename Element>
std::size_t GlbWriter::addAttribute(const std::vector<Element>& values) {
    const std::size_t view = addView(bytesOf(values), kVertexBuffer);
    return appended(document_["accessors"], {{"bufferView", view},
                                             {"componentType", kFloats},
                                             {"count", values.size()},
                                             {"type", "VEC" + std::to_string(Element::length())}});
}

Json GlbWriter::addTexture(const Image& image, bool isAtlas) {
    const std::size_t view = addView(encodePng(image), {});
    const std::size_t source = appended(document_["images"], {{"bufferView", view}, {"mimeType", "image/png"}});
    const std::size_t sampler =
        appended(document_["samplers"], {{"magFilter", kLinear}, {"minFilter", isAtlas ? kLinear : kTrilinear}});
    return {{"index", appended(document_["textures"], {{"source", source}, {"sampler", sampler}})}};
}

std::size_t GlbWriter::addMaterial(Json material) {
    const Json extensions = material.value("extensions", Json::object());
    for (const auto& extension : extensions.items()) {
        Json& used = document_["extensionsUsed"];
        if (std::find(used.begin(), used.end(), extension.key()) == used.end()) used.push_back(extension.key());
    }
    return appended(document_["materials"], std::move(material));
}

void GlbWriter::addPrimitive(const Mesh& mesh, std::size_t material) {
    Json attributes{{"POSITION", addAttribute(mesh.positions)}};
    glm::vec3 low = mesh.positions.at(0), high = low;
    for (const glm::vec3 position : mesh.positions) {
        low = glm::min(low, position);
        high = glm::max(high, position);
    }
    document_["accessors"].back().update({{"min", {low.x, low.y, low.z}}, {"max", {high.x, high.y, high.z}}});
    attributes["NORMAL"] = addAttribute(mesh.normals);

    // glTF's UVs start at the top left, and its colours are linear.
    std::vector<glm::vec2> uvs = mesh.uvs;
    for (glm::vec2& uv : uvs) uv.y = 1 - uv.y;
    std::vector<glm::vec4> colors, tangents = mesh.tangents;
    colors.reserve(mesh.colors.size());
    for (const Color color : mesh.colors) colors.emplace_back(inColorSpace(color, ColorSpace::Linear), color.a / 255.F);
    for (glm::vec4& tangent : tangents) tangent = {unitOr(tangent, {1, 0, 0}), tangent.w < 0 ? -1 : 1};
    if (!uvs.empty()) attributes["TEXCOORD_0"] = addAttribute(uvs);
    if (!tangents.empty()) attributes["TANGENT"] = addAttribute(tangents);
    if (!colors.empty()) attributes["COLOR_0"] = addAttribute(colors);

    const std::size_t view = addView(bytesOf(mesh.indices), kIndexBuffer);
    const std::size_t indices = appended(
        document_["accessors"],
        {{"bufferView", view}, {"componentType", kUnsignedInts}, {"count", mesh.indices.size()}, {"type", "SCALAR"}});
    primitives_.push_back({{"attributes", attributes}, {"indices", indices}, {"material", material}});
}

std::string GlbWriter::bytes(const std::string& name, glm::quat rotation) const {
    Json document = document_;
    document["buffers"].push_back({{"byteLength", buffer_.size()}});
    document["meshes"].push_back({{"name", name}, {"primitives", primitives_}});
    document["nodes"].push_back(
        {{"name", name}, {"mesh", 0}, {"rotation", {rotation.x, rotation.y, rotation.z, rotation.w}}});
    document["scenes"].push_back({{"nodes", {0}}});
    document["scene"] = 0;
    std::string text = document.dump(-1, ' ', false, Json::error_handler_t::replace);
    text.append((4 - text.size() % 4) % 4, ' ');

    constexpr std::size_t kHeaders = 28;
    const std::size_t length = kHeaders + text.size() + buffer_.size();
    if (length > std::numeric_limits<quint32>::max())
        throw Error(ExportText::tr("the model passes GLB's limit of 4 GB"));
    return "glTF" + littleEndian(2) + littleEndian(length) + littleEndian(text.size()) + "JSON" + text +
           littleEndian(buffer_.size()) + "BIN" + '\0' + buffer_;
}

Mesh verticesOf(const Mesh& mesh, const std::vector<std::uint32_t>& vertices) {
    Mesh picked{.bounds = mesh.bounds, .radius = mesh.radius};
    const auto keep = [&](auto... members) {
        for (const std::uint32_t vertex : vertices)
            (((mesh.*members).empty() ? void() : (picked.*members).push_back((mesh.*members)[vertex])), ...);
    };
    keep(&Mesh::positions, &Mesh::normals, &Mesh::uvs, &Mesh::tangents, &Mesh::colors, &Mesh::smoothNormals);
    return picked;
}

Mesh partOf(const Mesh& mesh, std::size_t part) {
    const MeshPart& run = mesh.parts.at(part);
    std::vector<std::uint32_t> renumbered(mesh.positions.size(), kNoVertex), kept, indices;
    for (const std::uint32_t vertex : std::span(mesh.indices).subspan(run.firstIndex, run.indexCount)) {
        if (renumbered[vertex] == kNoVertex) {
            renumbered[vertex] = kept.size();
            kept.push_back(vertex);
        }
        indices.push_back(renumbered[vertex]);
    }
    Mesh alone = verticesOf(mesh, kept);
    alone.indices = std::move(indices);
    alone.parts = {run};
    alone.parts[0].firstIndex = 0;
    return alone;
}

Image pixelsOf(const MeshTexture& texture) {
    return texture.image ? *texture.image : loadImage(texture.file);
}

std::string plainGlb(const Mesh& mesh) {
    GlbWriter glb;
    std::map<std::pair<const Image*, std::filesystem::path>, Json> textures;
    const auto textureInfo = [&](const MeshTexture& texture) {
        Json& info = textures[{texture.image.get(), texture.file}];
        if (info.is_null()) info = glb.addTexture(pixelsOf(texture));
        return info;
    };
    for (std::size_t index = 0; index < mesh.parts.size(); ++index) {
        const MeshPart& part = mesh.parts[index];
        if (part.indexCount == 0) continue;
        Json surface{{"baseColorFactor", jsonOf(inColorSpace(part.baseColor, ColorSpace::Linear))},
                     {"metallicFactor", 0}};
        surface["baseColorFactor"].push_back(toVector(part.baseColor).a);
        const bool mapped = !mesh.uvs.empty();
        if (mapped && !part.baseTexture.empty()) surface["baseColorTexture"] = textureInfo(part.baseTexture);
        Json material{{"name", part.name}, {"pbrMetallicRoughness", surface}, {"extras", {{"slot", index}}}};
        if (mapped && !part.normalTexture.empty()) material["normalTexture"] = textureInfo(part.normalTexture);
        glb.addPrimitive(partOf(mesh, index), glb.addMaterial(std::move(material)));
    }
    return glb.bytes("model");
}

} // namespace inkfrost
