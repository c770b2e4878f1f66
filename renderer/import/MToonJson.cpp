#include <glm/glm.hpp>

#include "renderer/import/MToon.h"
#include "renderer/import/SlotNames.h"

namespace inkfrost {
namespace {

/// An object in which, as in glTF, anything may be absent.
class Properties {
public:
    explicit Properties(std::optional<JsonField> object) : object_(std::move(object)) {}

    explicit operator bool() const { return object_.has_value(); }
    Properties operator[](std::string_view key) const { return Properties(find(key)); }

    float number(std::string_view key, float otherwise) const {
        const auto field = find(key);
        return field ? field->number() : otherwise;
    }
    std::string text(std::string_view key) const {
        const auto field = find(key);
        return field ? field->text() : "";
    }
    bool toggle(std::string_view key) const {
        const auto field = find(key);
        return field && field->toggle();
    }
    glm::vec4 vector(std::string_view key, glm::vec4 otherwise) const {
        int channel = 0;
        if (const auto field = find(key))
            for (const JsonField& item : field->items(4)) otherwise[channel++] = item.number();
        return otherwise;
    }
    MToon::Texture index(std::string_view key) const {
        const float value = number(key, -1);
        return value >= 0 && value < 1e9F ? MToon::Texture(value) : std::nullopt;
    }

private:
    std::optional<JsonField> find(std::string_view key) const { return object_ ? object_->find(key) : std::nullopt; }

    std::optional<JsonField> object_;
};

constexpr glm::vec4 kOpaqueBlack(0, 0, 0, 1), kOpaqueWhite(1);

Color fromLinear(glm::vec4 light) {
    return toColor({linearToSrgb(light.r), linearToSrgb(light.g), linearToSrgb(light.b), light.a});
}

void setEmission(MToon& mtoon, glm::vec3 light, MToon::Texture texture) {
    mtoon.emissionStrength = std::max({1.F, light.r, light.g, light.b});
    mtoon.emission = {fromLinear({light / mtoon.emissionStrength, 1}), texture};
}

MToon currentMToon(const Properties& material, const Properties& toon) {
    const auto layer = [](const Properties& from, const char* factor, glm::vec4 otherwise, const char* texture) {
        return MToon::Layer{fromLinear(from.vector(factor, otherwise)), from[texture].index("index")};
    };
    MToon mtoon;
    mtoon.base = layer(material["pbrMetallicRoughness"], "baseColorFactor", kOpaqueWhite, "baseColorTexture");
    mtoon.shade = layer(toon, "shadeColorFactor", kOpaqueBlack, "shadeMultiplyTexture");
    mtoon.matcap = layer(toon, "matcapFactor", kOpaqueWhite, "matcapTexture");
    mtoon.rim = layer(toon, "parametricRimColorFactor", kOpaqueBlack, "rimMultiplyTexture");
    const Properties extensions = material["extensions"];
    setEmission(mtoon,
                material.vector("emissiveFactor", kOpaqueBlack) *
                    extensions["KHR_materials_emissive_strength"].number(
                        "emissiveStrength",
                        extensions["VRMC_materials_hdr_emissiveMultiplier"].number("emissiveMultiplier", 1)),
                material["emissiveTexture"].index("index"));
    mtoon.normalMap = material["normalTexture"].index("index");
    mtoon.normalStrength = material["normalTexture"].number("scale", 1);
    mtoon.threshold = 0 - toon.number("shadingShiftFactor", 0);
    mtoon.feather = 2 * (1 - toon.number("shadingToonyFactor", 0.9F));
    mtoon.shiftMap = toon["shadingShiftTexture"].index("index");
    mtoon.shiftScale = toon["shadingShiftTexture"].number("scale", 1);
    mtoon.rimPower = toon.number("parametricRimFresnelPowerFactor", 5);
    mtoon.rimLift = toon.number("parametricRimLiftFactor", 0);
    mtoon.rimLighting = toon.number("rimLightingMixFactor", 1);
    mtoon.outlineOnScreen = toon.text("outlineWidthMode") == "screenCoordinates";
    if (mtoon.outlineOnScreen || toon.text("outlineWidthMode") == "worldCoordinates")
        mtoon.outlineWidth = toon.number("outlineWidthFactor", 0);
    mtoon.outlineColor = fromLinear(toon.vector("outlineColorFactor", kOpaqueBlack));
    mtoon.outlineLighting = toon.number("outlineLightingMixFactor", 1);
    mtoon.outlineMap = toon["outlineWidthMultiplyTexture"].index("index");
    if (material.text("alphaMode") == "MASK") mtoon.alphaMode = "cutout";
    if (material.text("alphaMode") == "BLEND") mtoon.alphaMode = "blend";
    mtoon.alphaCutoff = material.number("alphaCutoff", 0.5F);
    mtoon.twoSided = material.toggle("doubleSided");
    // glTF's V runs downward.
    mtoon.scroll = {toon.number("uvAnimationScrollXSpeedFactor", 0),
                    0 - toon.number("uvAnimationScrollYSpeedFactor", 0)};
    mtoon.spin = glm::degrees(toon.number("uvAnimationRotationSpeedFactor", 0));
    return mtoon;
}

/// VRM 0.x lists the properties of the Unity shader, whose colours are sRGB but for the emission.
MToon legacyMToon(const Properties& material) {
    const Properties numbers = material["floatProperties"], vectors = material["vectorProperties"];
    const Properties textures = material["textureProperties"];
    MToon mtoon;
    mtoon.base = {toColor(vectors.vector("_Color", kOpaqueWhite)), textures.index("_MainTex")};
    mtoon.shade = {toColor(vectors.vector("_ShadeColor", {0.97F, 0.81F, 0.86F, 1})), textures.index("_ShadeTexture")};
    mtoon.matcap.texture = textures.index("_SphereAdd");
    mtoon.rim = {toColor(vectors.vector("_RimColor", kOpaqueBlack)), textures.index("_RimTexture")};
    setEmission(mtoon, vectors.vector("_EmissionColor", kOpaqueBlack), textures.index("_EmissionMap"));
    mtoon.normalMap = textures.index("_BumpMap");
    mtoon.normalStrength = numbers.number("_BumpScale", 1);
    // The change starts at the shift, and ends between there and 1.
    const float start = numbers.number("_ShadeShift", 0);
    mtoon.feather = (1 - start) * (1 - numbers.number("_ShadeToony", 0.9F));
    mtoon.threshold = start + mtoon.feather / 2;
    mtoon.rimPower = numbers.number("_RimFresnelPower", 1);
    mtoon.rimLift = numbers.number("_RimLift", 0);
    mtoon.rimLighting = numbers.number("_RimLightingMix", 0);
    // Widths are in centimetres, or in hundredths of half the screen.
    const float widthMode = numbers.number("_OutlineWidthMode", 0);
    mtoon.outlineOnScreen = widthMode == 2;
    if (widthMode > 0) mtoon.outlineWidth = numbers.number("_OutlineWidth", 0) / (mtoon.outlineOnScreen ? 200 : 100);
    mtoon.outlineColor = toColor(vectors.vector("_OutlineColor", kOpaqueBlack));
    mtoon.outlineLighting = numbers.number("_OutlineColorMode", 0) * numbers.number("_OutlineLightingMix", 1);
    mtoon.outlineMap = textures.index("_OutlineWidthTexture");
    mtoon.outlineChannel = "red";
    if (const float blend = numbers.number("_BlendMode", 0); blend > 0)
        mtoon.alphaMode = blend == 1 ? "cutout" : "blend";
    mtoon.alphaCutoff = numbers.number("_Cutoff", 0.5F);
    mtoon.twoSided = numbers.number("_CullMode", 2) != 2;
    mtoon.scroll = {numbers.number("_UvAnimScrollX", 0), numbers.number("_UvAnimScrollY", 0)};
    mtoon.spin = 360 * numbers.number("_UvAnimRotation", 0);
    return mtoon;
}

} // namespace

std::vector<MToon> mtoonsOf(const Vrm& vrm) {
    const auto itemsOf = [](const JsonField& object, std::string_view key) {
        const auto list = object.find(key);
        return list ? list->items(kMaxSlots) : std::vector<JsonField>();
    };
    const JsonField root(vrm.json());
    const std::vector<JsonField> materials = itemsOf(root, "materials");
    const std::vector<JsonField> legacy =
        vrm.isLegacy() ? itemsOf(root.at("extensions").at("VRM"), "materialProperties") : std::vector<JsonField>();
    std::vector<MToon> mtoons;
    for (std::size_t index = 0; index < materials.size(); ++index) {
        const Properties material(materials[index]);
        if (const Properties toon = material["extensions"]["VRMC_materials_mtoon"])
            mtoons.push_back(currentMToon(material, toon));
        else if (index < legacy.size() && Properties(legacy[index]).text("shader") == "VRM/MToon")
            mtoons.push_back(legacyMToon(Properties(legacy[index])));
        else
            continue;
        mtoons.back().name = material.text("name");
    }
    return mtoons;
}

} // namespace inkfrost
