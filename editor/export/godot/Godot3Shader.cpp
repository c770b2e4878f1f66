#include "editor/export/godot/GodotShader.h"

#include "editor/export/Templates.h"
#include "renderer/material/Context.h"

namespace inkfrost {
namespace {

std::string renderModes(const CompiledMaterial& compiled, bool isOutline) {
    if (isOutline) return ", cull_front, depth_draw_always, shadows_disabled";
    // Without the surface's depth, the inside of the hull would show through it.
    const bool hides = compiled.settings.alphaMode == AlphaMode::Blend && compiled.program.outline;
    return std::string(compiled.settings.twoSided ? ", cull_disabled" : "") + (hides ? ", depth_draw_always" : "");
}

std::string alphaStatements(AlphaMode mode, bool isOutline) {
    if (mode == AlphaMode::Blend) return "ALPHA = clamp(host_alpha.x, 0.0, 1.0);\n";
    // Godot casts no shadow from a pass that writes alpha, and an outline should cast none.
    return std::string(mode == AlphaMode::Cutout ? "if (host_alpha.x < host_alpha.y) {\n    discard;\n}\n" : "") +
           (isOutline ? "ALPHA = 1.0;\n" : "");
}

Blanks godotStages(Emitter& emitter, const Pass& pass, const DrawSettings& settings) {
    const bool isOutline = pass.role == Pass::Role::Outline;
    const auto runOfGraph = [&](const std::string& file) {
        const Blanks blanks{{"CONTEXT", forEach(graphArguments(pass), "@NAME@, ")},
                            {"ALPHA", alphaStatements(settings.alphaMode, isOutline)},
                            {"AMBIENT", pass.fragment.context.contains("ambient") ? "true" : "false"}};
        return emitter.stage(pass.fragment, {.source = "@VALUES@" + exportTemplate("godot/3/" + file, blanks),
                                             .twoSided = settings.twoSided && !isOutline});
    };
    Blanks stages{{"ARGUMENTS", forEach(graphArguments(pass), "@TYPE@ @NAME@, ")}};
    stages["GRAPH"] = emitter.stage(
        pass.fragment,
        {.source = "@VALUES@@GRAPH@host_result = out_color;\nhost_alpha = vec2(out_alpha, out_alpha_cutoff);",
         .lights = {{.loop = "if (host_lit) {\n    @TERMS@\n}\n"}},
         .declaresContext = true,
         .carriedSum = "host_sum"});
    stages["FRAGMENT"] = runOfGraph("fragment.glsl");
    stages["LIGHT"] = pass.fragment.readsLights() ? runOfGraph("light.glsl") : "DIFFUSE_LIGHT = vec3(0.0);";
    const std::vector<Field> varyings = emitter.takeVaryings();
    stages["VARYINGS"] = forEach(varyings, "varying @TYPE@ @NAME@;\n");
    stages["VERTEX"] =
        emitter.stage(pass.vertex, {.source = "@VALUES@@GRAPH@"
                                              "VERTEX = (VIEW_MATRIX * vec4(host_drawn, 1.0)).xyz;\n"
                                              "NORMAL = normalize((VIEW_MATRIX * vec4(host_normal, 0.0)).xyz);",
                                    .varyings = varyings});
    stages["FUNCTIONS"] = emitter.functions();
    return stages;
}

// They stand in for the script's values in Godot's editor, for what is lit per vertex.
void addStageDefaults(const EngineExport& engine, Blanks& blanks) {
    glm::vec4 place(0), color(0);
    if (!engine.stage.lights.empty()) {
        const Light& light = engine.stage.lights.front();
        const glm::vec4 shown = engine.colorAndEnergy(light);
        place = light.type == Light::Type::Directional ? glm::vec4(light.towardLight, 0)
                                                       : glm::vec4(light.position, light.range);
        color = glm::vec4(srgbToLinear(shown.r), srgbToLinear(shown.g), srgbToLinear(shown.b), 0) * shown.a;
    }
    blanks["AMBIENT"] = literalList({inColorSpace(engine.stage.ambient, ColorSpace::Linear), 0}, 4);
    blanks["MAIN_PLACE"] = literalList(place, 4);
    blanks["MAIN_COLOR"] = literalList(color, 4);
}

} // namespace

GodotShader godot3Shader(const EngineExport& engine, const CompiledMaterial& compiled,
                         const EngineProperties& properties, bool isOutline) {
    const Program& program = compiled.program;
    const Adapter adapter = properties.adapter(
        kGodot3, exportTemplate("godot/adapter.glsl", {{"EMPTY_SIDE", "8"}}) + exportTemplate("godot/3/adapter.glsl"));
    Emitter emitter(program, adapter);
    Blanks blanks = godotStages(emitter, isOutline ? program.outline.value() : program.surface, compiled.settings);
    blanks["MODES"] = renderModes(compiled, isOutline);
    GodotShader shader;
    blanks["UNIFORMS"] = declaredProperties({3}, properties, isOutline ? &emitter : nullptr, shader);
    addStageDefaults(engine, blanks);
    blanks["TITLE"] = commentText(compiled.material->name) + (isOutline ? " (outline)" : "");
    shader.text = exportTemplate("godot/3/material.shader", blanks);
    return shader;
}

} // namespace inkfrost
