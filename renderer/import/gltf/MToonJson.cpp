#include "renderer/import/gltf/MToonJson.h"

#include <glm/glm.hpp>

namespace inkfrost {
namespace {

constexpr glm::vec4 kOpaqueBlack(0, 0, 0, 1), kOpaqueWhite(1);
/// Unity's render queues, in which VRM's order is defined: for blending, and for blending that writes depth.
constexpr int kBlendQueue = 3000, kDepthWritingQueue = 2501;

/// What an MToon shares with its slot.
MToon lookOf(const FileMaterial& material) {
    const glm::vec3 light = material.surface.emission;
    MToon mtoon;
    mtoon.base = {material.baseColor, material.textures.base};
    mtoon.emissionStrength = std::max({1.F, light.r, light.g, light.b});
    mtoon.emission = {fileColor({light / mtoon.emissionStrength, 1}, true), material.textures.emission};
    mtoon.normalMap = material.textures.normal;
    mtoon.normalStrength = material.surface.normalScale;
    return mtoon;
}

void setQueue(SlotSurface& surface, bool writesDepth, std::int64_t queue, std::int64_t offset) {
    if (surface.alphaMode != AlphaMode::Blend) return;
    surface.blendWritesDepth = writesDepth;
    if (queue <= 0) queue = writesDepth ? kDepthWritingQueue : kBlendQueue;
    surface.drawOrder = static_cast<int>(std::clamp<std::int64_t>(queue + offset - kBlendQueue, -10000, 10000));
}

/// VRM 0.x lists the properties of the Unity shader, whose colours are sRGB but for the emission.
MToon legacyMToon(const Properties& unity, const std::function<ImportedTexture(const char*)>& texture,
                  FileMaterial& material) {
    const Properties numbers = unity["floatProperties"], vectors = unity["vectorProperties"];
    const auto color = [&](const char* key, glm::vec4 otherwise) {
        return fileColor(vectors[key].vector(otherwise), false);
    };
    SlotSurface& surface = material.surface;
    if (const Properties mode = numbers["_CullMode"])
        surface.sides = mode.whole() == 0 ? Sides::Both : mode.whole() == 1 ? Sides::Back : Sides::Front;
    surface.normalScale = numbers["_BumpScale"].number(surface.normalScale);
    surface.emission = fileEmission(vectors["_EmissionColor"].vector(kOpaqueBlack), true, false);
    material.textures.emission = surface.emission == glm::vec3(0) ? ImportedTexture() : texture("_EmissionMap");
    if (const ImportedTexture bumps = texture("_BumpMap")) material.textures.normal = bumps;

    MToon mtoon = lookOf(material);
    mtoon.shade = {color("_ShadeColor", {0.97F, 0.81F, 0.86F, 1}), texture("_ShadeTexture")};
    mtoon.matcap.texture = texture("_SphereAdd");
    mtoon.rim = {color("_RimColor", kOpaqueBlack), texture("_RimTexture")};
    // The change starts at the shift, and ends between there and 1.
    const float start = numbers["_ShadeShift"].number(0);
    mtoon.feather = (1 - start) * (1 - numbers["_ShadeToony"].number(0.9F));
    mtoon.threshold = start + mtoon.feather / 2;
    mtoon.rimPower = numbers["_RimFresnelPower"].number(1);
    mtoon.rimLift = numbers["_RimLift"].number(0);
    mtoon.rimLighting = numbers["_RimLightingMix"].number(0);
    // Widths are in centimetres, or in hundredths of half the screen.
    const float widthMode = numbers["_OutlineWidthMode"].number(0);
    mtoon.outlineOnScreen = widthMode == 2;
    if (widthMode > 0) mtoon.outlineWidth = numbers["_OutlineWidth"].number(0) / (mtoon.outlineOnScreen ? 200 : 100);
    mtoon.outlineColor = color("_OutlineColor", kOpaqueBlack);
    mtoon.outlineLighting = numbers["_OutlineColorMode"].number(0) * numbers["_OutlineLightingMix"].number(1);
    mtoon.outlineMap = texture("_OutlineWidthTexture");
    mtoon.outlineFromRed = true;
    mtoon.scroll = {numbers["_UvAnimScrollX"].number(0), numbers["_UvAnimScrollY"].number(0)};
    mtoon.spin = 360 * numbers["_UvAnimRotation"].number(0);
    return mtoon;
}

} // namespace

void makeUnlit(FileMaterial& material) {
    material.textures.look = {.unlit = true, .base = {material.baseColor, material.textures.base}};
}

void readMToon(const Properties& toon, const TextureReader& texture, FileMaterial& material) {
    const auto layer = [&](const char* factor, glm::vec4 otherwise, const char* map) {
        return MToon::Layer{fileColor(toon[factor].vector(otherwise), true), texture(toon[map])};
    };
    MToon mtoon = lookOf(material);
    mtoon.shade = layer("shadeColorFactor", kOpaqueBlack, "shadeMultiplyTexture");
    mtoon.matcap = layer("matcapFactor", kOpaqueWhite, "matcapTexture");
    mtoon.rim = layer("parametricRimColorFactor", kOpaqueBlack, "rimMultiplyTexture");
    mtoon.threshold = 0 - toon["shadingShiftFactor"].number(0);
    mtoon.feather = 2 * (1 - toon["shadingToonyFactor"].number(0.9F));
    mtoon.shiftMap = texture(toon["shadingShiftTexture"]);
    mtoon.shiftScale = toon["shadingShiftTexture"]["scale"].number(1);
    mtoon.rimPower = toon["parametricRimFresnelPowerFactor"].number(5);
    mtoon.rimLift = toon["parametricRimLiftFactor"].number(0);
    mtoon.rimLighting = toon["rimLightingMixFactor"].number(1);
    const std::string widthMode = toon["outlineWidthMode"].text();
    mtoon.outlineOnScreen = widthMode == "screenCoordinates";
    if (mtoon.outlineOnScreen || widthMode == "worldCoordinates")
        mtoon.outlineWidth = toon["outlineWidthFactor"].number(0);
    mtoon.outlineColor = fileColor(toon["outlineColorFactor"].vector(kOpaqueBlack), true);
    mtoon.outlineLighting = toon["outlineLightingMixFactor"].number(1);
    mtoon.outlineMap = texture(toon["outlineWidthMultiplyTexture"]);
    // glTF's V runs downward. It scrolls before the base texture's transform, which the mesh's UVs will hold.
    mtoon.scroll =
        glm::mat2(mtoon.base.texture.mapping.transform) *
        glm::vec2(toon["uvAnimationScrollXSpeedFactor"].number(0), 0 - toon["uvAnimationScrollYSpeedFactor"].number(0));
    mtoon.spin = glm::degrees(toon["uvAnimationRotationSpeedFactor"].number(0));
    setQueue(material.surface, toon["transparentWithZWrite"].toggle(), 0, toon["renderQueueOffsetNumber"].whole(0));
    material.textures.look = mtoon;
}

void readLegacyVrmMaterial(const Properties& unity, const TextureReader& texture, FileMaterial& material) {
    const std::string shader = unity["shader"].text();
    const Properties numbers = unity["floatProperties"], vectors = unity["vectorProperties"];
    // The unlit shaders, in the order of MToon's blend modes.
    const std::array<std::string_view, 4> unlit{"VRM/UnlitTexture", "VRM/UnlitCutout", "VRM/UnlitTransparent",
                                                "VRM/UnlitTransparentZWrite"};
    const bool toon = shader == "VRM/MToon";
    const std::int64_t mode = toon ? numbers["_BlendMode"].whole() : std::ranges::find(unlit, shader) - unlit.begin();
    SlotSurface& surface = material.surface;
    if (!toon && mode == std::ssize(unlit)) return setQueue(surface, false, unity["renderQueue"].whole(), 0);

    if (mode >= 0) surface.alphaMode = mode == 0 ? AlphaMode::Opaque : mode == 1 ? AlphaMode::Cutout : AlphaMode::Blend;
    surface.alphaCutoff = numbers["_Cutoff"].number(surface.alphaCutoff);
    setQueue(surface, mode == 3, unity["renderQueue"].whole(), 0);
    const auto named = [&](const char* key) { return texture(unity["textureProperties"][key]); };
    // The main texture's offset and tiling, in Unity's UVs, which are ours. They hold for all its textures.
    glm::mat3x2 tiling = material.textures.base.mapping.transform;
    if (vectors["_MainTex"]) {
        const glm::vec4 given = vectors["_MainTex"].vector({0, 0, 1, 1});
        tiling = {given.z, 0, 0, given.w, given.x, given.y};
    }
    if (const ImportedTexture main = named("_MainTex")) material.textures.base = main;
    if (vectors["_Color"]) material.baseColor = fileColor(vectors["_Color"].vector(kOpaqueWhite), false);
    if (toon)
        material.textures.look = legacyMToon(unity, named, material);
    else
        makeUnlit(material);
    for (ImportedTexture* each : texturesOf(material.textures)) each->mapping.transform = tiling;
}

} // namespace inkfrost
