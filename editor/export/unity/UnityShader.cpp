#include "editor/export/unity/UnityShader.h"

#include "editor/export/Templates.h"
#include "editor/export/unity/UnityPasses.h"
#include "editor/export/unity/UnityProperties.h"

namespace inkfrost {
namespace {

class UnityShaderWriter {
public:
    UnityShaderWriter(UnityPipeline pipeline, const CompiledMaterial& compiled, const EngineProperties& properties)
        : pipeline_(pipeline),
          compiled_(compiled),
          properties_(properties),
          adapter_(properties.adapter(kHlsl, shaderFile("stage/weather.glsl") + exportTemplate("unity/adapter.glsl"))),
          emitter_(compiled.program, adapter_) {
        adapter_.definitions.alias("host_subdivided", compiled.settings.subdivide ? "true" : "false");
        adapter_.heading = [](Emitter&, const Call& call) { return "// " + shaderLabText(nodeComment(call)) + '\n'; };
    }

    std::string text(const std::string& name, const UnityScripts& scripts) {
        std::string passes;
        for (const UnityPass& pass : unityPasses(pipeline_, compiled_)) passes += passText(pass);
        // Transparent things are not in the depth buffer from which screen-space shadows are made.
        std::string shared = isUniversal() && blends() ? "#define _SURFACE_TYPE_TRANSPARENT 1\n" : "";
        shared += ownTemplate(
            "head.hlsl",
            {{"SHARED", exportTemplate("unity/shared.hlsl", {{"MATERIAL", hlslProperties(properties_.all())}})}});
        const std::string functions = emitter_.functions();
        const bool hearsWeather = (passes + functions).find("inkfrost_") != std::string::npos;
        const std::string requirements = R"(PackageRequirements { "com.unity.render-pipelines.universal": "14.0" })";
        return exportTemplate(
            "unity/material.shader",
            {{"TITLE", shaderLabText(compiled_.material->name)},
             {"NAME", name},
             {"PROPERTIES", shaderLabProperties(properties_.all())},
             {"REQUIREMENTS", isUniversal() ? requirements + "\n        " : ""},
             {"TAGS", tags() + tagsFor(scripts)},
             {"LANGUAGE", language()},
             {"SHARED", shared + (hearsWeather ? exportTemplate("unity/weather/globals.hlsl") : "") + functions},
             {"PASSES", passes},
             {"SCRIPTS", scripts.space}});
    }

private:
    bool isUniversal() const { return pipeline_ == UnityPipeline::Universal; }
    bool blends() const { return compiled_.settings.alphaMode == AlphaMode::Blend; }
    bool cuts() const { return compiled_.settings.alphaMode == AlphaMode::Cutout; }
    /// A blended surface's shadow is cut out too.
    bool cuts(const UnityPass& pass) const { return cuts() || (blends() && pass.kind == "shadow"); }
    std::string language() const { return isUniversal() ? "HLSL" : "CG"; }

    std::string ownTemplate(const std::string& name, const Blanks& blanks = {}) const {
        return exportTemplate((isUniversal() ? "unity/urp/" : "unity/builtin/") + name, blanks);
    }

    std::string tags() const {
        std::string text = blends() ? R"("RenderType" = "Transparent" "Queue" = "Transparent")"
                           : cuts() ? R"("RenderType" = "TransparentCutout" "Queue" = "AlphaTest")"
                                    : R"("RenderType" = "Opaque" "Queue" = "Geometry")";
        if (isUniversal()) text += R"( "RenderPipeline" = "UniversalPipeline")";
        // Dynamic batching moves the vertices into the world, and the object's own space is lost.
        return text + R"( "DisableBatching" = "True")";
    }

    /// What the editor scripts need to know of the look.
    std::string tagsFor(const UnityScripts& scripts) const {
        const SlotOverrides overrides = slotOverrides(compiled_.program, *compiled_.material);
        const auto flag = [](bool holds) { return std::string(holds ? "1" : "0"); };
        std::string text;
        for (const auto& [tag, value] :
             {std::pair("Scripts", scripts.space),
              {"Masks", scripts.maskLayoutGuid},
              {"Strokes", flag(compiled_.program.outline.has_value())},
              {"KeepsAlpha", flag(overrides.keepsAlpha)},
              {"KeepsSides", flag(!overrides.sides && !compiled_.settings.twoSided)},
              {"Subdivide", floatLiteral(compiled_.settings.subdivide ? kSubdividedEdge : 0)}})
            if (!value.empty()) text += filledIn("\n\"Inkfrost@TAG@\" = \"@VALUE@\"", {{"TAG", tag}, {"VALUE", value}});
        return text;
    }

    std::string passText(const UnityPass& pass) {
        const std::string pixel = pixelStage(pass);
        const std::vector<Field> varyings = emitter_.takeVaryings();
        const std::string vertex =
            emitter_.stage(pass.code->vertex, {exportTemplate("unity/vertex.hlsl"), {{"host_one"}}, varyings, "o."});
        // TEXCOORD0 and 1 are left to the built-in pipeline's macros.
        constexpr std::size_t kFirstSlot = 3;
        const std::string members = "float4 pos : SV_POSITION;\nfloat4 clip_place : TEXCOORD2;\n" +
                                    forEach(varyings, "@TYPE@ @NAME@ : TEXCOORD@INDEX@;\n", kFirstSlot) +
                                    "UNITY_VERTEX_INPUT_INSTANCE_ID\nUNITY_VERTEX_OUTPUT_STEREO\n";
        const char* variants =
            pass.lightMode == "ForwardAdd" ? "multi_compile_fwdadd_fullshadows" : "multi_compile_fwdbase";
        const std::string head = ownTemplate(pass.kind + ".hlsl", {{"VARYINGS", members}, {"VARIANTS", variants}});
        return exportTemplate("unity/pass.shader", {{"NAME", pass.name},
                                                    {"LIGHT_MODE", pass.lightMode},
                                                    {"STATE", pass.state},
                                                    {"LANGUAGE", language()},
                                                    {"TARGET", kFirstSlot + varyings.size() < 15 ? "3.5" : "4.0"},
                                                    {"CODE", head + vertex + pixel}});
    }

    std::string pixelStage(const UnityPass& pass) {
        const bool hasColor = pass.code->role != Pass::Role::Depth;
        const std::string alpha = cuts(pass) ? "step(out_alpha_cutoff, out_alpha)"
                                  : blends() ? "clamp(out_alpha, 0.0, 1.0)"
                                             : "1.0";
        const std::string modelsHoles =
            "#if defined(_MODEL_CUTOUT)\nclip(ctx_model_alpha - host_model_cutoff);\n#endif\n";
        const std::string body = "@VALUES@\n" + modelsHoles +
                                 (hasColor     ? "@GRAPH@\nreturn vec4(host_shown(out_color), " + alpha + ");"
                                  : cuts(pass) ? "@GRAPH@\nreturn vec4(0.0, 0.0, 0.0, " + alpha + ");"
                                               : "return vec4(0.0, 0.0, 0.0, 1.0);");
        // The built-in pipeline's shadows are worked out on screen, for what lies behind the outline.
        const std::string fragment =
            ownTemplate(pass.kind + "-fragment.hlsl",
                        {{"CUTOUT", cuts(pass) ? "clip(color.a - 0.5);\n" : ""},
                         {"SHADOW", pass.code->role == Pass::Role::Outline ? "1.0" : "host_cast_shadow(i, position)"}});
        Scaffold scaffold{.source = exportTemplate("unity/pixel.hlsl", {{"BODY", body}, {"FRAGMENT", fragment}}),
                          .lights = {{"host_one"}},
                          .varyingOwner = "i.",
                          .twoSided = pass.twoSided};
        // Forward+ leaves these loops at different turns in neighbouring pixels.
        if (isUniversal() && hasColor)
            for (const char* loop : {"suns.hlsl", "lamps.hlsl"})
                scaffold.lights.push_back({"lamp", ownTemplate(loop), false});
        return emitter_.stage(pass.code->fragment, scaffold);
    }

    UnityPipeline pipeline_;
    const CompiledMaterial& compiled_;
    const EngineProperties& properties_;
    Adapter adapter_;
    Emitter emitter_;
};

} // namespace

std::string unityShader(UnityPipeline pipeline, const CompiledMaterial& compiled, const EngineProperties& properties,
                        const std::string& name, const UnityScripts& scripts) {
    return UnityShaderWriter(pipeline, compiled, properties).text(name, scripts);
}

} // namespace inkfrost
