#include "editor/export/unity/UnityShader.h"

#include <algorithm>

#include "editor/export/Templates.h"
#include "editor/export/engine/HostCode.h"
#include "editor/export/unity/UnityPasses.h"
#include "editor/export/unity/UnityProperties.h"

namespace inkfrost {
namespace {

using UnityBlanks = std::map<std::string, std::string>;

std::string unityTemplate(const std::string& name, const UnityBlanks& blanks = {}) {
    return filledIn(exportTemplate("unity/" + name), blanks);
}

std::string unityFunctions(ColorSpace space) {
    const bool gamma = space == ColorSpace::Gamma;
    const std::string encoded = "host_to_srgb(color)", decoded = "host_to_linear(color)", same = "color";
    return unityTemplate("functions.glsl", {{"OWN_FROM_LINEAR", gamma ? encoded : same},
                                            {"OWN_FROM_GAMMA", gamma ? same : decoded},
                                            {"SHOWN_IN_LINEAR", gamma ? decoded : same},
                                            {"SHOWN_IN_GAMMA", gamma ? same : encoded}});
}

/// For each call, the lighting nodes whose lights are summed just before it. Those that need nothing from one another
/// share a loop, so that each light and its shadow is looked up once.
std::vector<std::vector<const Call*>> sharedLightLoops(const std::vector<Call>& calls) {
    std::map<std::string, std::size_t> declaredBy;
    for (std::size_t i = 0; i < calls.size(); ++i)
        for (const std::string& name : identifiersIn(calls[i].code))
            if (name.size() > 1 && name[0] == 'n' && name[1] >= '0' && name[1] <= '9') declaredBy.emplace(name, i);
    std::vector<std::vector<const Call*>> loops(calls.size());
    std::optional<std::size_t> last;
    for (std::size_t i = 0; i < calls.size(); ++i) {
        if (calls[i].lightSum.empty()) continue;
        const auto comesAfterIt = [&](const std::string& name) {
            return declaredBy.contains(name) && declaredBy.at(name) >= last;
        };
        const bool joins = last && std::ranges::none_of(identifiersIn(calls[i].lightTerm), comesAfterIt);
        loops[last.emplace(joins ? *last : i)].push_back(&calls[i]);
    }
    return loops;
}

class UnityShaderWriter {
public:
    UnityShaderWriter(UnityPipeline pipeline, const CompiledMaterial& compiled, const EngineProperties& properties)
        : pipeline_(pipeline),
          compiled_(compiled),
          properties_(properties),
          shader_(compiled.program, properties, EngineLanguage::Hlsl, unityFunctions(compiled.program.colorSpace)) {}

    std::string text(const std::string& name, const std::string& inspector) {
        std::string passes;
        for (const UnityPass& pass : unityPasses(pipeline_, compiled_)) passes += passText(pass);
        // Transparent things are not in the depth buffer from which screen-space shadows are made.
        std::string shared = isUniversal() && blends() ? "#define _SURFACE_TYPE_TRANSPARENT 1\n" : "";
        shared += ownTemplate(
            "head.hlsl", {{"SHARED", unityTemplate("shared.hlsl", {{"MATERIAL", hlslProperties(properties_.all())}})}});
        const std::string requirements = R"(PackageRequirements { "com.unity.render-pipelines.universal": "14.0" })";
        return unityTemplate("material.shader",
                             {{"TITLE", shaderLabText(compiled_.material->name)},
                              {"NAME", name},
                              {"PROPERTIES", indented(shaderLabProperties(properties_.all()), 2)},
                              {"REQUIREMENTS", isUniversal() ? requirements + "\n        " : ""},
                              {"TAGS", tags()},
                              {"LANGUAGE", language()},
                              {"SHARED", indented(shared + shader_.functions(), 2)},
                              {"PASSES", indented(passes, 2)},
                              {"INSPECTOR", inspector.empty() ? "" : "\n\n    CustomEditor \"" + inspector + '"'}});
    }

private:
    bool isUniversal() const { return pipeline_ == UnityPipeline::Universal; }
    bool blends() const { return compiled_.settings.alphaMode == AlphaMode::Blend; }
    bool cuts() const { return compiled_.settings.alphaMode == AlphaMode::Cutout; }
    /// A blended surface's shadow is cut out too.
    bool cuts(const UnityPass& pass) const { return cuts() || (blends() && pass.kind == "shadow"); }
    std::string language() const { return isUniversal() ? "HLSL" : "CG"; }

    std::string ownTemplate(const std::string& name, const UnityBlanks& blanks) const {
        return unityTemplate((isUniversal() ? "urp/" : "builtin/") + name, blanks);
    }

    std::string tags() const {
        std::string text = blends() ? R"("RenderType" = "Transparent" "Queue" = "Transparent")"
                           : cuts() ? R"("RenderType" = "TransparentCutout" "Queue" = "AlphaTest")"
                                    : R"("RenderType" = "Opaque" "Queue" = "Geometry")";
        if (isUniversal()) text += R"( "RenderPipeline" = "UniversalPipeline")";
        // Dynamic batching moves the vertices into the world, and the object's own space is lost.
        return text + R"( "DisableBatching" = "True")";
    }

    std::string passText(const UnityPass& pass) {
        const std::vector<HostVarying> varyings = hostVaryings(*pass.code, pass.code->perVertexCount);
        // TEXCOORD0 and 1 are left to the built-in pipeline's macros.
        std::string members = "float4 pos : SV_POSITION;\nfloat4 clip_place : TEXCOORD2;\n", received;
        int slots = 3;
        for (const auto& [type, name, value] : varyings) {
            members.append(type).append(" ").append(name).append(" : TEXCOORD" + std::to_string(slots++) + ";\n");
            received.append(type).append(" ").append(name).append(" = i.").append(name).append(";\n");
        }
        members += "UNITY_VERTEX_INPUT_INSTANCE_ID\nUNITY_VERTEX_OUTPUT_STEREO\n";

        // The built-in pipeline's shadows are worked out on screen, for what lies behind the outline.
        const bool isOutline = pass.name == "Outline";
        UnityBlanks blanks{{"VARYINGS", indented(shader_.body({}, members, Derivatives::None))},
                           {"CUTOUT", cuts(pass) ? "clip(color.a - 0.5);\n" : ""},
                           {"SHADOW", isOutline ? "1.0" : "host_cast_shadow(i, position)"},
                           {"VARIANTS", pass.lightMode == "ForwardAdd" ? "multi_compile_fwdadd_fullshadows"
                                                                       : "multi_compile_fwdbase"}};
        blanks["FRAGMENT"] = indented(ownTemplate(pass.kind + "-fragment.hlsl", blanks));
        blanks["VERTEX"] = indented(vertex(*pass.code));
        blanks["GRAPH"] = indented(graph(pass, received));
        const std::string code = ownTemplate(pass.kind + ".hlsl", blanks) + unityTemplate("stages.hlsl", blanks);
        return unityTemplate("pass.shader", {{"NAME", pass.name},
                                             {"LIGHT_MODE", pass.lightMode},
                                             {"STATE", indented(pass.state)},
                                             {"LANGUAGE", language()},
                                             {"TARGET", slots < 15 ? "3.5" : "4.0"},
                                             {"CODE", indented(code)}});
    }

    static std::string lightDeclarations() {
        return unityTemplate("main-light.glsl") + unityTemplate("one-light.glsl");
    }

    std::string vertex(const Pass& code) {
        const std::string before = unityTemplate("matrices.glsl") + unityTemplate("attributes.glsl");
        return shader_.body(vertexDeclarations(before, {}) + lightDeclarations(),
                            vertexStatements(code, "o.", code.perVertexCount), Derivatives::None);
    }

    std::string graph(const UnityPass& pass, const std::string& received) {
        const StageCode& stage = pass.code->fragment;
        const auto& results = stage.results;
        const bool hasColor = results.contains("color");
        if (!hasColor && !cuts(pass)) return "return float4(0.0, 0.0, 0.0, 1.0);";

        // The loops are translated apart from the rest, and put in afterwards.
        UnityBlanks loops;
        std::string statements;
        const auto shared = sharedLightLoops(stage.calls);
        for (std::size_t i = 0; i < stage.calls.size(); ++i) {
            std::string terms;
            for (const Call* call : shared[i]) {
                statements += "vec3 " + call->lightSum + " = vec3(0.0, 0.0, 0.0);\n";
                terms += oneLight(*call);
            }
            statements += terms;
            if (!terms.empty() && isUniversal() && pass.kind == "lit") {
                const std::string blank = "LAMPS_" + std::to_string(i);
                loops[blank] = lampLoops(terms);
                statements += '@' + blank + '@';
            }
            statements += stage.calls[i].code;
        }
        const std::string alpha = cuts(pass) ? "step(" + results.at("alpha_cutoff") + ", " + results.at("alpha") + ')'
                                  : blends() ? "clamp(" + results.at("alpha") + ", 0.0, 1.0)"
                                             : "1.0";
        statements += "return vec4(" + (hasColor ? "host_shown(" + results.at("color") + ')' : "0.0, 0.0, 0.0") + ", " +
                      alpha + ");\n";
        const std::string after =
            unityTemplate("pixel-values.glsl", {{"FRONT", pass.twoSided ? "host_front ? 1.0 : 0.0" : "1.0"}});
        const std::string declarations =
            pixelDeclarations(received + unityTemplate("matrices.glsl"), after) + lightDeclarations();
        return filledIn(shader_.body(declarations, statements, Derivatives::Allowed), loops);
    }

    std::string lampLoops(const std::string& terms) {
        const std::string body = shader_.body(unityTemplate("one-light.glsl"), terms, Derivatives::None);
        return ownTemplate("lamps.hlsl", {{"SUN_TERMS", indented(body, 3)}, {"LAMP_TERMS", indented(body, 2)}});
    }

    UnityPipeline pipeline_;
    const CompiledMaterial& compiled_;
    const EngineProperties& properties_;
    HostShader shader_;
};

} // namespace

std::string unityShader(UnityPipeline pipeline, const CompiledMaterial& compiled, const EngineProperties& properties,
                        const std::string& name, const std::string& inspector) {
    return UnityShaderWriter(pipeline, compiled, properties).text(name, inspector);
}

} // namespace inkfrost
