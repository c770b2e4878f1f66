#include "editor/export/unity/UnityPasses.h"

#include <array>

namespace inkfrost {
namespace {

constexpr const char* kUnityBlend = "Blend SrcAlpha OneMinusSrcAlpha, One OneMinusSrcAlpha\n";

/// The material's property says which sides are drawn.
constexpr const char* kUnityCull = "Cull [_model_cull]\n";

/// The passes that draw the surface under the main light. Blended ones go from back to front.
std::vector<UnityPass> surfacePasses(const CompiledMaterial& compiled) {
    const Pass* code = &compiled.program.surface;
    const bool twoSided = compiled.settings.twoSided;
    if (compiled.settings.alphaMode != AlphaMode::Blend) return {{"Surface", {}, "lit", code, kUnityCull, true}};
    std::vector<UnityPass> passes;
    if (twoSided)
        passes.push_back({"BackSurface", {}, "lit", code, std::string("Cull Front\nZWrite Off\n") + kUnityBlend, true});
    // Without the surface's depth, the inside of the hull would show through it.
    const std::string depth = compiled.program.outline ? "ZWrite On\n" : "ZWrite Off\n";
    passes.push_back({"Surface", {}, "lit", code, "Cull Back\n" + depth + kUnityBlend});
    return passes;
}

void addOutlinePass(const CompiledMaterial& compiled, const std::string& lightMode, std::vector<UnityPass>& passes) {
    if (!compiled.program.outline) return;
    const std::string blend = compiled.settings.alphaMode == AlphaMode::Blend ? kUnityBlend : "";
    passes.push_back({"Outline", lightMode, "lit", &*compiled.program.outline, "Cull Front\n" + blend});
}

UnityPass shapePass(const CompiledMaterial& compiled, const std::string& lightMode, const std::string& kind,
                    const std::string& state = {}) {
    return {.name = lightMode,
            .lightMode = lightMode,
            .kind = kind,
            .code = &compiled.program.depth,
            .state = kUnityCull + state,
            .twoSided = true};
}

std::vector<UnityPass> universalPasses(const CompiledMaterial& compiled) {
    std::vector<UnityPass> passes = surfacePasses(compiled);
    addOutlinePass(compiled, "SRPDefaultUnlit", passes);
    if (compiled.settings.alphaMode == AlphaMode::Blend) {
        // URP draws one pass for each of these tags, in this order.
        constexpr std::array kOrder{"SRPDefaultUnlit", "UniversalForward", "UniversalForwardOnly"};
        for (std::size_t i = 0; i < passes.size(); ++i) passes[i].lightMode = kOrder[kOrder.size() - passes.size() + i];
    } else {
        // Unlike UniversalForward, the deferred renderer draws these too.
        passes.front().lightMode = "UniversalForwardOnly";
        passes.push_back(shapePass(compiled, "DepthOnly", "depth", "ColorMask R\n"));
        passes.push_back(shapePass(compiled, "DepthNormalsOnly", "normals"));
        passes.push_back(shapePass(compiled, "MotionVectors", "motion", "ColorMask RG\n"));
    }
    passes.push_back(shapePass(compiled, "ShadowCaster", "shadow", "ColorMask 0\n"));
    return passes;
}

std::vector<UnityPass> builtInPasses(const CompiledMaterial& compiled) {
    std::vector<UnityPass> passes;
    for (UnityPass pass : surfacePasses(compiled)) {
        pass.lightMode = "ForwardBase";
        passes.push_back(pass);
        if (!pass.code->fragment.sumsLights()) continue;
        pass.name += "Lights";
        pass.lightMode = "ForwardAdd";
        pass.state = pass.state.substr(0, pass.state.find('\n')) + "\nZWrite Off\nBlend SrcAlpha One, Zero One\n";
        passes.push_back(pass);
    }
    addOutlinePass(compiled, "ForwardBase", passes);
    // It draws the camera's depth texture too.
    passes.push_back(shapePass(compiled, "ShadowCaster", "shadow"));
    return passes;
}

} // namespace

std::vector<UnityPass> unityPasses(UnityPipeline pipeline, const CompiledMaterial& compiled) {
    return pipeline == UnityPipeline::Universal ? universalPasses(compiled) : builtInPasses(compiled);
}

} // namespace inkfrost
