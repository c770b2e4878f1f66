#include "editor/export/Glb.h"

#include <tiny_gltf.h>

#include <algorithm>
#include <glm/glm.hpp>
#include <sstream>
#include <unordered_map>

#include "editor/export/GlbRig.h"
#include "editor/export/Report.h"
#include "editor/io/Conversions.h"
#include "renderer/scene/MeshTopology.h"
#include "renderer/scene/VertexAttributes.h"
#include "renderer/shadergen/Values.h"

namespace inkfrost {
namespace {

tinygltf::Sampler glbSampler(const TextureSampler& ours) {
    constexpr std::array kWraps{TINYGLTF_TEXTURE_WRAP_REPEAT, TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE,
                                TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT};
    constexpr std::array kPlain{TINYGLTF_TEXTURE_FILTER_LINEAR, TINYGLTF_TEXTURE_FILTER_NEAREST};
    constexpr std::array kMipmapped{TINYGLTF_TEXTURE_FILTER_LINEAR_MIPMAP_LINEAR,
                                    TINYGLTF_TEXTURE_FILTER_NEAREST_MIPMAP_LINEAR};
    tinygltf::Sampler sampler;
    sampler.wrapS = kWraps[static_cast<int>(ours.wrapU)];
    sampler.wrapT = kWraps[static_cast<int>(ours.wrapV)];
    sampler.magFilter = kPlain[static_cast<int>(ours.magnification)];
    sampler.minFilter = (ours.mipmaps ? kMipmapped : kPlain)[static_cast<int>(ours.minification)];
    return sampler;
}

/// KHR_texture_transform, whose V runs downward. It cannot shear.
Json glbUvTransform(const glm::mat3x2& transform) {
    const float angle = std::atan2(transform[0].y, transform[0].x);
    const glm::vec2 scale(glm::length(transform[0]), glm::dot(transform[1], {-std::sin(angle), std::cos(angle)}));
    const glm::vec2 corner = transform[1] + transform[2];
    return {{"offset", jsonOf(glm::vec2(corner.x, 1 - corner.y))}, {"rotation", angle}, {"scale", jsonOf(scale)}};
}

Json plainMaterial(const MeshPart& part, bool hasColors, const std::function<Json(const MeshTexture&)>& textureInfo) {
    const SlotSurface& surface = part.surface;
    constexpr std::array kAlphaModes{"OPAQUE", "MASK", "BLEND"};
    const float glow = std::max({1.F, surface.emission.r, surface.emission.g, surface.emission.b});
    Json material{{"name", part.name},
                  {"alphaMode", kAlphaModes[static_cast<int>(surface.alphaMode)]},
                  {"doubleSided", surface.sides != Sides::Front},
                  {"emissiveFactor", jsonOf(surface.emission / glow)}};
    Json base{{"baseColorFactor", jsonOf(inColorSpace(part.baseColor, ColorSpace::Linear))}, {"metallicFactor", 0}};
    base["baseColorFactor"].push_back(toVector(part.baseColor).a);
    Json own{{"backOnly", surface.sides == Sides::Back},
             {"drawOrder", surface.drawOrder},
             {"writesDepth", surface.blendWritesDepth}};
    if (hasColors) own["untinted"] = !surface.vertexColorsTint;
    const auto addMap = [&](Json& owner, const char* key, const MeshTexture& texture) {
        if (Json info = textureInfo(texture); !info.is_null()) owner[key] = std::move(info);
    };
    addMap(base, "baseColorTexture", part.baseTexture);
    addMap(material, "normalTexture", part.normalTexture);
    addMap(material, "emissiveTexture", part.emissionTexture);
    addMap(own, "opacityTexture", part.opacityTexture);
    if (material.contains("normalTexture")) material["normalTexture"]["scale"] = surface.normalScale;
    if (surface.alphaMode == AlphaMode::Cutout) material["alphaCutoff"] = surface.alphaCutoff;
    if (glow > 1) material["extensions"]["KHR_materials_emissive_strength"]["emissiveStrength"] = glow;
    material["pbrMetallicRoughness"] = std::move(base);
    material["extras"]["inkfrost"] = std::move(own);
    return material;
}

} // namespace

GlbWriter::GlbWriter() : model_(std::make_unique<tinygltf::Model>()) {
    model_->asset.generator = "Inkfrost";
    model_->buffers.resize(1);
}

GlbWriter::~GlbWriter() = default;

int addView(tinygltf::Model& model, std::string_view bytes, int target) {
    constexpr std::size_t kLargestGlb = std::size_t{4000} << 20;
    std::vector<unsigned char>& data = model.buffers[0].data;
    if (data.size() + bytes.size() > kLargestGlb) throw Error(ExportText::tr("the model passes GLB's limit of 4 GB"));
    tinygltf::BufferView view;
    view.buffer = 0;
    view.byteOffset = data.size();
    view.byteLength = bytes.size();
    view.target = target;
    data.insert(data.end(), bytes.begin(), bytes.end());
    data.resize((data.size() + 3) / 4 * 4);
    return appended(model.bufferViews, std::move(view));
}

void GlbWriter::noteExtension(const std::string& name) {
    if (std::ranges::count(model_->extensionsUsed, name) == 0) model_->extensionsUsed.push_back(name);
}

int GlbWriter::addImage(const Image& image) {
    tinygltf::Image stored;
    stored.bufferView = addView(*model_, encodePng(image), 0);
    stored.mimeType = "image/png";
    return appended(model_->images, std::move(stored));
}

Json GlbWriter::addTexture(int image, const TextureMapping& mapping) {
    tinygltf::Texture texture;
    texture.source = image;
    texture.sampler = appended(model_->samplers, glbSampler(mapping.sampler));
    Json info{{"index", appended(model_->textures, std::move(texture))}};
    if (mapping.uvSet != 0) info["texCoord"] = mapping.uvSet;
    if (mapping.transform == glm::mat3x2(1)) return info;
    noteExtension("KHR_texture_transform");
    info["extensions"]["KHR_texture_transform"] = glbUvTransform(mapping.transform);
    return info;
}

int GlbWriter::addMaterial(Json material) {
    const Json extensions = material.value("extensions", Json::object());
    for (const auto& extension : extensions.items()) noteExtension(extension.key());
    materials_.push_back(std::move(material));
    return static_cast<int>(materials_.size() - 1);
}

void GlbWriter::addPrimitive(const Mesh& mesh, int material) {
    tinygltf::Primitive blank;
    blank.material = material;
    blank.mode = TINYGLTF_MODE_TRIANGLES;
    if (!mesh.rig) {
        addAttributes(mesh, blank);
        model_->meshes.resize(1);
        return model_->meshes[0].primitives.push_back(std::move(blank));
    }
    if (!rig_) rig_ = std::make_unique<GlbRig>(*model_, mesh.rig->model);
    for (auto& [node, piece] : GlbRig::byNode(mesh)) {
        tinygltf::Primitive primitive = blank;
        rig_->unpose(node, piece, primitive);
        addAttributes(piece, primitive);
        rig_->meshOf(node).primitives.push_back(std::move(primitive));
    }
}

void GlbWriter::addAttributes(const Mesh& mesh, tinygltf::Primitive& primitive) {
    const auto add = [&](const char* name, const auto& values, const auto& convert) {
        std::vector<std::decay_t<decltype(convert(values[0]))>> converted(values.size());
        std::ranges::transform(values, converted.begin(), convert);
        if (!values.empty()) primitive.attributes[name] = addAccessor(*model_, converted);
    };
    add("POSITION", mesh.positions, std::identity());
    add("NORMAL", mesh.normals, std::identity());
    add("_MASK_UV", mesh.maskUvs, std::identity());
    // glTF's UVs start at the top left, and its colours are linear.
    add("TEXCOORD_0", mesh.uvs, [](glm::vec2 uv) { return glm::vec2(uv.x, 1 - uv.y); });
    add("TEXCOORD_1", mesh.extraUvs, [](glm::vec4 uvs) { return glm::vec2(uvs.x, 1 - uvs.y); });
    add("TEXCOORD_2", mesh.extraUvs, [](glm::vec4 uvs) { return glm::vec2(uvs.z, 1 - uvs.w); });
    add("TANGENT", mesh.tangents, [](glm::vec4 way) { return glm::vec4(unitOr(way, {1, 0, 0}), way.w < 0 ? -1 : 1); });
    add("COLOR_0", mesh.colors,
        [](Color color) { return glm::vec4(inColorSpace(color, ColorSpace::Linear), toVector(color).a); });
    primitive.indices = addAccessor(*model_, mesh.indices, TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER);
}

std::string GlbWriter::finish(const std::string& name, glm::quat rotation) {
    tinygltf::TinyGLTF library;
    // Materials are mostly extensions, which are easier to write as JSON. The library reads them into its own form.
    const std::string text = Json{{"asset", {{"version", "2.0"}}}, {"materials", materials_}}.dump(
        -1, ' ', false, Json::error_handler_t::replace);
    tinygltf::Model read;
    std::string error, warning;
    if (!library.LoadASCIIFromString(&read, &error, &warning, text.data(), text.size(), "")) throw Error(error);
    model_->materials = std::move(read.materials);

    tinygltf::Node top;
    top.name = toQString(name).toStdString();
    top.rotation = {rotation.x, rotation.y, rotation.z, rotation.w};
    if (rig_) {
        rig_->addSkinsAndAnimations();
        top.children = {rig_->root()};
    } else {
        top.mesh = 0;
        model_->meshes.at(0).name = top.name;
    }
    model_->defaultScene = 0;
    model_->scenes.emplace_back().nodes = {appended(model_->nodes, std::move(top))};
    std::ostringstream bytes;
    library.WriteGltfSceneToStream(model_.get(), bytes, false, true);
    return std::move(bytes).str();
}

Mesh withOnlyTriangles(const Mesh& mesh, std::span<const std::uint32_t> corners) {
    std::unordered_map<std::uint32_t, std::uint32_t> renumbered;
    std::vector<std::uint32_t> kept, indices;
    for (const std::uint32_t vertex : corners) {
        const auto [entry, isNew] = renumbered.try_emplace(vertex, kept.size());
        if (isNew) kept.push_back(vertex);
        indices.push_back(entry->second);
    }
    Mesh alone = pickedVertices(mesh, kept);
    alone.indices = std::move(indices);
    return alone;
}

Mesh partOf(const Mesh& mesh, std::size_t part) {
    const MeshPart& run = mesh.parts.at(part);
    Mesh alone = withOnlyTriangles(mesh, std::span(mesh.indices).subspan(run.firstIndex, run.indexCount));
    alone.parts = {run};
    alone.parts[0].firstIndex = 0;
    return alone;
}

Image pixelsOf(const MeshTexture& texture) {
    return texture.image ? *texture.image : loadImage(texture.file);
}

std::string plainGlb(const Mesh& mesh) {
    GlbWriter glb;
    std::map<std::pair<const Image*, std::filesystem::path>, int> images;
    const auto textureInfo = [&](const MeshTexture& texture) {
        if (texture.empty() || mesh.uvs.empty()) return Json();
        const auto [image, isNew] = images.try_emplace({texture.image.get(), texture.file});
        if (isNew) image->second = glb.addImage(pixelsOf(texture));
        return glb.addTexture(image->second, texture.mapping);
    };
    for (std::size_t index = 0; index < mesh.parts.size(); ++index) {
        if (mesh.parts[index].indexCount == 0) continue;
        Json material = plainMaterial(mesh.parts[index], !mesh.colors.empty(), textureInfo);
        material["extras"]["slot"] = index;
        glb.addPrimitive(partOf(mesh, index), glb.addMaterial(std::move(material)));
    }
    return glb.finish("model");
}

} // namespace inkfrost
