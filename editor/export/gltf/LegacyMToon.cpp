#include "editor/export/gltf/LegacyMToon.h"

#include <glm/glm.hpp>

namespace inkfrost {
namespace {

/// Unity's colours are sRGB, but for the emission.
Json unityColor(const Json& owner, const char* key, bool asSrgb = true) {
    Json color = owner.value(key, Json::array({0, 0, 0}));
    for (int channel = 0; asSrgb && channel < 3; ++channel)
        color[channel] = jsonOf(linearToSrgb(color[channel].get<float>()));
    if (color.size() == 3) color.push_back(1);
    return color;
}

Json legacyNumbers(const Json& material, const Json& mtoon, int mode) {
    constexpr int kZero = 0, kOne = 1, kSourceAlpha = 5, kOneLessSourceAlpha = 10;
    const float feather = 2 * (1 - mtoon.value("shadingToonyFactor", 0.9F));
    const float start = std::clamp(-mtoon.value("shadingShiftFactor", 0.F) - feather / 2, -1.F, 0.999F);
    const std::string widthMode = mtoon.value("outlineWidthMode", "none");
    const int outline = widthMode == "none" ? 0 : widthMode == "worldCoordinates" ? 1 : 2;
    const float lighting = mtoon.value("outlineLightingMixFactor", 0.F);
    // clang-format off
    return {{"_Cutoff", material.value("alphaCutoff", 0.5)}, {"_BumpScale", 1}, {"_ReceiveShadowRate", 1},
            {"_ShadingGradeRate", 1}, {"_ShadeShift", jsonOf(start)},
            {"_ShadeToony", jsonOf(std::clamp(1 - feather / (1 - start), 0.F, 1.F))},
            {"_LightColorAttenuation", 0}, {"_IndirectLightIntensity", 0.1},
            {"_RimLightingMix", mtoon.value("rimLightingMixFactor", 0.0)}, {"_RimFresnelPower", 1}, {"_RimLift", 0},
            {"_OutlineWidth", jsonOf(mtoon.value("outlineWidthFactor", 0.F) * (outline == 2 ? 200 : 100))},
            {"_OutlineScaledMaxDistance", 10}, {"_OutlineLightingMix", jsonOf(lighting)},
            {"_OutlineWidthMode", outline}, {"_OutlineColorMode", lighting > 0 ? 1 : 0}, {"_OutlineCullMode", 1},
            {"_DebugMode", 0}, {"_BlendMode", mode}, {"_CullMode", material.value("doubleSided", false) ? 0 : 2},
            {"_SrcBlend", mode < 2 ? kOne : kSourceAlpha}, {"_DstBlend", mode < 2 ? kZero : kOneLessSourceAlpha},
            {"_ZWrite", mode == 2 ? 0 : 1}, {"_MToonVersion", 38}};
    // clang-format on
}

} // namespace

Json legacyMToonOf(const Json& material, const Json& before) {
    const Json &mtoon = material.at("extensions").at("VRMC_materials_mtoon"),
               &base = material.at("pbrMetallicRoughness");
    const std::string alpha = material.value("alphaMode", "OPAQUE");
    const int mode = alpha == "OPAQUE" ? 0 : alpha == "MASK" ? 1 : mtoon.value("transparentWithZWrite", false) ? 3 : 2;
    constexpr std::array kQueues{2000, 2450, 3000, 2501};
    constexpr std::array kTypes{"Opaque", "TransparentCutout", "Transparent", "Transparent"};
    const int queue = before.value("renderQueue", 0);
    const Json numbers = legacyNumbers(material, mtoon, mode);
    Json entry{{"name", material.at("name")},
               {"shader", "VRM/MToon"},
               {"renderQueue", mode >= 2 && queue > kQueues[1] ? queue : kQueues[mode]},
               {"floatProperties", numbers},
               {"vectorProperties",
                {{"_Color", unityColor(base, "baseColorFactor")},
                 {"_ShadeColor", unityColor(mtoon, "shadeColorFactor")},
                 {"_RimColor", unityColor(mtoon, "parametricRimColorFactor")},
                 {"_EmissionColor", unityColor(material, "emissiveFactor", false)},
                 {"_OutlineColor", unityColor(mtoon, "outlineColorFactor")},
                 {"_MainTex", before.value("/vectorProperties/_MainTex"_json_pointer, Json::array({0, 0, 1, 1}))}}},
               {"textureProperties", Json::object()},
               {"keywordMap", Json::object()},
               {"tagMap", {{"RenderType", kTypes[mode]}}}};
    for (const auto& [name, owner, key] : {std::tuple("_MainTex", &base, "baseColorTexture"),
                                           {"_ShadeTexture", &mtoon, "shadeMultiplyTexture"},
                                           {"_BumpMap", &material, "normalTexture"},
                                           {"_EmissionMap", &material, "emissiveTexture"},
                                           {"_SphereAdd", &mtoon, "matcapTexture"},
                                           {"_RimTexture", &mtoon, "rimMultiplyTexture"},
                                           {"_OutlineWidthTexture", &mtoon, "outlineWidthMultiplyTexture"}})
        if (owner->contains(key)) entry["textureProperties"][name] = owner->at(key).at("index");
    const int outline = numbers["_OutlineWidthMode"];
    for (const auto& [keyword, isOn] :
         {std::pair("_ALPHATEST_ON", mode == 1),
          {"_ALPHABLEND_ON", mode >= 2},
          {"_NORMALMAP", material.contains("normalTexture")},
          {"MTOON_OUTLINE_WIDTH_WORLD", outline == 1},
          {"MTOON_OUTLINE_WIDTH_SCREEN", outline == 2},
          {numbers["_OutlineColorMode"] == 1 ? "MTOON_OUTLINE_COLOR_MIXED" : "MTOON_OUTLINE_COLOR_FIXED",
           outline != 0}})
        if (isOn) entry["keywordMap"][keyword] = true;
    return entry;
}

} // namespace inkfrost
