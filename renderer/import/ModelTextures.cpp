#include "renderer/import/ModelTextures.h"

#include <algorithm>
#include "renderer/import/Slots.h"
#include "renderer/scene/ImageCodec.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

/// Cut-out if nearly all that shows is solid, as on a leaf with smooth edges, and otherwise blended.
AlphaMode alphaModeOf(const Image& image, bool orBrightness) {
    orBrightness &= std::ranges::all_of(image.pixels, [](Color texel) { return texel.a == 255; });
    std::size_t solid = 0, partial = 0;
    for (const Color texel : image.pixels) {
        const int alpha = orBrightness ? texel.g : texel.a;
        solid += alpha >= 240 ? 1 : 0;
        partial += alpha > 15 && alpha < 240 ? 1 : 0;
    }
    if (solid == image.pixels.size()) return AlphaMode::Opaque;
    // A texture that is clear throughout holds something else in its alpha.
    if (solid + partial == 0) return AlphaMode::Opaque;
    return partial < solid / 2 ? AlphaMode::Cutout : AlphaMode::Blend;
}

} // namespace

ModelTextures::ModelTextures(const std::filesystem::path& file, ImportedModel& imported)
    : imported_(imported), search_(file) {
    for (MeshPart& part : imported.mesh.parts) drawn_[part.name] = &part;
}

bool ModelTextures::addTo(std::size_t slot) {
    MeshPart& own = imported_.model.slots[slot];
    addTextures(own, imported_.slots[slot]);
    const auto part = drawn_.find(own.name);
    if (part == drawn_.end()) return false;
    own.firstIndex = part->second->firstIndex;
    own.indexCount = part->second->indexCount;
    *part->second = own;
    return true;
}

void ModelTextures::addTextures(MeshPart& slot, const ImportedSlot& wanted) {
    const auto texture = [this](const ImportedTexture& named) {
        MeshTexture result = named ? find(named.image) : MeshTexture();
        result.mapping = named.mapping;
        return result;
    };
    slot.baseTexture = texture(wanted.base);
    slot.normalTexture = texture(wanted.normal);
    slot.emissionTexture = texture(wanted.emission);
    slot.opacityTexture = texture(wanted.opacity);
    if (!wanted.tinted && !slot.baseTexture.empty()) slot.baseColor = {255, 255, 255, slot.baseColor.a};
    // Without its texture, the whole surface would glow.
    if (wanted.emission && slot.emissionTexture.empty()) slot.surface.emission = glm::vec3(0);
    if (const ImportedTexture& alpha = wanted.opacity ? wanted.opacity : wanted.base; alpha && wanted.alphaFromImage) {
        const auto [mode, added] = alphaModes_.try_emplace({alpha.image, static_cast<bool>(wanted.opacity)});
        if (const auto image = added ? pixels(alpha.image) : nullptr)
            mode->second = alphaModeOf(*image, static_cast<bool>(wanted.opacity));
        slot.surface.alphaMode = mode->second;
    }
}

const MeshTexture& ModelTextures::find(std::int32_t image) {
    const auto [entry, added] = textures_.try_emplace(image);
    if (!added) return entry->second;
    const ImportedImage& named = imported_.images[image];
    if (named.bytes) {
        try {
            entry->second.image = std::make_shared<const Image>(decodeImage(*named.bytes));
        } catch (const Error& error) {
            addNotice(imported_, "its embedded texture " + inQuotes(named.name) + " was left out: " + error.what());
        }
    } else if (const auto found = search_.findImage(named.name)) {
        entry->second.file = *found;
    } else {
        addNotice(imported_, "its texture " + inQuotes(named.name) + " was not found");
    }
    return entry->second;
}

std::shared_ptr<const Image> ModelTextures::pixels(std::int32_t image) {
    const MeshTexture& found = find(image);
    try {
        return found.file.empty() ? found.image : std::make_shared<const Image>(loadImage(found.file));
    } catch (const Error& error) {
        addNotice(imported_, std::string("a texture was left out: ") + error.what());
        textures_[image] = {};
        return nullptr;
    }
}

} // namespace inkfrost
