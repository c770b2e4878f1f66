#include <algorithm>
#include <glm/glm.hpp>

#include "renderer/mask/Mask.h"
#include "renderer/scene/ImageCodec.h"
#include "renderer/support/ByteReader.h"
#include "renderer/support/Files.h"

namespace inkfrost {
namespace {

constexpr std::string_view kLayoutChunk = "ifLy";
constexpr const char* kDamagedLayout = "its record of the model that it was painted on is damaged";

std::string layoutBytes(const Mesh& surface) {
    std::string bytes;
    const auto add = [&](auto word) {
        for (int shift = 24; shift >= 0; shift -= 8)
            bytes += static_cast<char>(std::bit_cast<std::uint32_t>(word) >> shift);
    };
    add(static_cast<std::uint32_t>(surface.positions.size()));
    add(static_cast<std::uint32_t>(surface.indices.size() / 3));
    for (std::size_t vertex = 0; vertex < surface.positions.size(); ++vertex) {
        const glm::vec3 position = surface.positions[vertex];
        const glm::vec2 uv = surface.maskUvs[vertex];
        for (const float number : {position.x, position.y, position.z, uv.x, uv.y}) add(number);
    }
    for (const std::uint32_t index : surface.indices) add(index);
    return bytes;
}

std::shared_ptr<const MaskLayout> layoutFrom(std::string_view bytes) {
    if (bytes.empty()) return nullptr;
    ByteReader reader(bytes);
    const std::size_t vertices = reader.u32(), triangles = reader.u32();
    if (triangles == 0 || triangles > kMaxMaskTriangles || reader.left() != 20 * vertices + 12 * triangles)
        throw Error(kDamagedLayout);
    Mesh surface;
    while (surface.positions.size() < vertices) {
        const glm::vec3 position{reader.f32(), reader.f32(), reader.f32()};
        const glm::vec2 uv{reader.f32(), reader.f32()};
        if (!(glm::length(position) < 1e13F) || uv != glm::clamp(uv, 0.F, 1.F)) throw Error(kDamagedLayout);
        surface.positions.push_back(position);
        surface.maskUvs.push_back(uv);
    }
    while (reader.left() > 0)
        if (surface.indices.emplace_back(reader.u32()) >= vertices) throw Error(kDamagedLayout);
    return std::make_shared<const MaskLayout>(surface);
}

} // namespace

std::string encodeMask(const Mask& mask) {
    std::vector<std::uint8_t> pixels;
    pixels.reserve(static_cast<std::size_t>(mask.side) * mask.side);
    for (int y = 0; y < mask.side; ++y) {
        for (int x = 0; x < mask.side; x += Mask::kTileSide) {
            const std::uint8_t* run = &(*mask.tiles[mask.tileOf(x, y)])[Mask::placeInTile(x, y)];
            pixels.insert(pixels.end(), run, run + std::min(Mask::kTileSide, mask.side - x));
        }
    }
    return encodeGreyPng(mask.side, pixels, {kLayoutChunk, mask.layout ? layoutBytes(mask.layout->surface) : ""});
}

Mask decodeMask(std::string_view bytes) {
    const Image image = decodeImage(bytes);
    if (image.width != image.height || image.width > kMaxMaskSide)
        throw Error("a mask must be square, and within the limit of " + std::to_string(kMaxMaskSide) +
                    " pixels a side. For a picture on the model's own UVs, use a Texture node");
    MaskCanvas canvas({image.width, 0, layoutFrom(pngChunkBytes(bytes, kLayoutChunk))});
    for (int y = 0; y < image.height; ++y)
        for (int x = 0; x < image.width; ++x) canvas.set(x, y, image.at(x, y).g);
    return canvas.snapshot();
}

Mask loadMask(const std::filesystem::path& file) {
    return parseFile(file, 512 * kMegabyte, decodeMask);
}

} // namespace inkfrost
