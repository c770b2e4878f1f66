#include "editor/export/gltf/MToonWriter.h"

#include <QCryptographicHash>
#include <algorithm>
#include <glm/glm.hpp>

namespace inkfrost {
namespace {

bool isTexture(const Image& image) {
    return image.pixels.size() > 1;
}

/// The factor that turns `lit` into `shade`, if there is one. Then one texture serves for both.
std::optional<glm::vec3> tintBetween(const Image& lit, const Image& shade) {
    if (!isTexture(lit) || lit.pixels.size() != shade.pixels.size()) return std::nullopt;
    constexpr int kLevels = 256, kTolerance = 3;
    glm::vec3 tint(0);
    int channel = 0;
    for (const auto member : {&Color::r, &Color::g, &Color::b}) {
        // For each level of `lit`, the darkest and the brightest that `shade` has there.
        std::vector<int> low(kLevels, kLevels), high(kLevels, -1);
        for (std::size_t i = 0; i < lit.pixels.size(); ++i) {
            const int from = lit.pixels[i].*member, to = shade.pixels[i].*member;
            low[from] = std::min(low[from], to);
            high[from] = std::max(high[from], to);
        }
        int top = kLevels - 1;
        while (high[top] < 0) --top;
        const float factor = tint[channel++] =
            std::min(srgbToLinear((low[top] + high[top]) / 510.F) / std::max(srgbToLinear(top / 255.F), 1e-6F), 1.F);
        for (int level = 0; level <= top; ++level) {
            const float tinted = 255 * linearToSrgb(factor * srgbToLinear(level / 255.F));
            if (high[level] > tinted + kTolerance || low[level] < tinted - kTolerance) return std::nullopt;
        }
    }
    return tint;
}

} // namespace

Json MToonWriter::textureOf(const Image& image, bool isAtlas) {
    const QByteArrayView bytes(reinterpret_cast<const char*>(image.pixels.data()), std::ssize(image.pixels) * 4);
    Json& info = textures_[QCryptographicHash::hash(bytes, QCryptographicHash::Sha1) + QByteArray::number(image.width)];
    // Mipmaps would blend an atlas's cells.
    if (info.is_null()) info = addTexture_(image, !isAtlas);
    return info;
}

void MToonWriter::setColor(Json& owner, const char* factor, const char* texture, const Image& image, bool isAtlas,
                           float gain) {
    owner[factor] =
        jsonOf(gain * (isTexture(image) ? glm::vec3(1) : inColorSpace(image.pixels.at(0), ColorSpace::Linear)));
    if (isTexture(image)) owner[texture] = textureOf(image, isAtlas);
}

void MToonWriter::setOutline(Json& mtoon, const BakedPart& part, const DrawSettings& settings) {
    const OutlineUnits units = settings.outlineUnits;
    const float height = settings.pixelHeight > 0 ? settings.pixelHeight : screenHeight_;
    const BakedPart::Outline& outline = part.outline;
    const float unit = units == OutlineUnits::Pixels ? height : units == OutlineUnits::Metres ? scale_ : 1;
    mtoon.update({{"outlineWidthMode", units == OutlineUnits::Pixels ? "screenCoordinates" : "worldCoordinates"},
                  {"outlineWidthFactor", jsonOf(outline.width / unit)},
                  {"outlineColorFactor", jsonOf(outline.color)},
                  {"outlineLightingMixFactor", outline.tinted ? 1 : 0}});
    if (isTexture(outline.widths)) mtoon["outlineWidthMultiplyTexture"] = textureOf(outline.widths, part.unwrapped);
}

Json MToonWriter::material(const std::string& name, const BakedPart& part, const DrawSettings& settings) {
    const Transition& transition = part.transition;
    const float dimming = part.matcap.dimming;
    Json mtoon{{"specVersion", "1.0"},
               {"shadingShiftFactor", jsonOf(-(transition.from + transition.to) / 2)},
               {"shadingToonyFactor", jsonOf(1 - (transition.to - transition.from) / 2)},
               {"outlineWidthMode", "none"}};
    if (const auto tint = tintBetween(part.lit, part.shade))
        mtoon.update({{"shadeColorFactor", jsonOf(*tint * dimming)},
                      {"shadeMultiplyTexture", textureOf(part.lit, part.unwrapped)}});
    else
        setColor(mtoon, "shadeColorFactor", "shadeMultiplyTexture", part.shade, part.unwrapped, dimming);
    if (isTexture(part.matcap.image)) {
        setColor(mtoon, "matcapFactor", "matcapTexture", part.matcap.image, false);
        mtoon["rimLightingMixFactor"] = jsonOf(part.matcap.lighting);
        if (part.matcap.tinted) mtoon["rimMultiplyTexture"] = textureOf(part.lit, part.unwrapped);
    }
    if (part.outline.width > 0) setOutline(mtoon, part, settings);

    // A reader that does not know MToon shows a matte surface of the lit colour.
    Json surface{{"metallicFactor", 0}};
    setColor(surface, "baseColorFactor", "baseColorTexture", part.lit, part.unwrapped, dimming);
    surface["baseColorFactor"].push_back(jsonOf(isTexture(part.lit) ? 1 : toVector(part.lit.pixels[0]).a));
    Json material{
        {"name", name}, {"pbrMetallicRoughness", surface}, {"doubleSided", part.surface.sides != Sides::Front}};
    setColor(material, "emissiveFactor", "emissiveTexture", part.emission, part.unwrapped, dimming);
    if (isTexture(part.normals)) material["normalTexture"] = textureOf(part.normals, part.unwrapped);
    if (part.surface.alphaMode == AlphaMode::Cutout)
        material.update({{"alphaMode", "MASK"}, {"alphaCutoff", jsonOf(part.surface.alphaCutoff)}});
    if (part.surface.alphaMode == AlphaMode::Blend) {
        material["alphaMode"] = "BLEND";
        // Without the surface's depth, the inside of the outline would show through it.
        const bool writesDepth = part.outline.width > 0 || part.surface.blendWritesDepth;
        mtoon["transparentWithZWrite"] = writesDepth;
        // Those that write depth count up from the start of their queue, and the others down from the end of theirs.
        const int order = part.surface.drawOrder, start = part.surface.blendWritesDepth ? -499 : -9;
        mtoon["renderQueueOffsetNumber"] = writesDepth ? std::clamp(order - start, 0, 9) : std::clamp(order, -9, 0);
    }
    material["extensions"]["VRMC_materials_mtoon"] = std::move(mtoon);
    return material;
}

} // namespace inkfrost
