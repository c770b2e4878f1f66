#include "editor/export/godot/GodotShader.h"

#include "editor/export/Templates.h"
#include "renderer/material/Context.h"

namespace inkfrost {
namespace {

std::string uniformOf(GodotVersion version, const EngineProperty& property) {
    const std::string& name = property.name;
    const glm::vec4 value = property.numbers;
    switch (property.type) {
        case ValueType::Number: {
            const float step = property.range.y - property.range.x > 0.5F ? 0.001F : 0.0001F;
            return "float " + name + " : hint_range(" + literalList({property.range, step, 0}, 3) +
                   ") = " + floatLiteral(value.x);
        }
        case ValueType::Color:
            return "vec4 " + name + version.pick(" : hint_color", " : source_color") + " = vec4(" +
                   literalList(value, 4) + ')';
        case ValueType::Vector:
            return "vec3 " + name + " = vec3(" + literalList(value, 3) + ')';
        case ValueType::Uv:
            return "vec2 " + name + " = vec2(" + literalList(value, 2) + ')';
        case ValueType::Toggle:
            return "bool " + name + (value.x > 0 ? " = true" : " = false");
        case ValueType::Choice:
            return "int " + name + " : hint_range(0, " + std::to_string(property.options.size() - 1) +
                   ") = " + std::to_string(static_cast<int>(value.x));
        case ValueType::Ramp:
            return "sampler2D " + name + version.pick("", " : filter_nearest, repeat_disable");
        default:
            // They stay sRGB numbers: a node that reads one as colour decodes it.
            return "sampler2D " + name + version.pick(" : hint_", " : hint_default_") +
                   (property.whiteIfEmpty ? "white" : "black") +
                   version.pick("", ", filter_linear_mipmap, repeat_enable");
    }
}

std::string describedUniform(GodotVersion version, const EngineProperty& property) {
    std::string help = property.help;
    for (std::size_t i = 0; i < property.options.size(); ++i)
        help += ' ' + std::to_string(i) + ": " + property.options[i] + '.';
    help = commentText(help);
    // Godot 4 shows this kind of comment as the property's tooltip.
    return (help.empty() ? "" : "/** " + help + " */\n") + "uniform " + uniformOf(version, property) + ";\n";
}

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

/// Varyings belong to the three stages' own functions, so the graph's function takes what it reads as arguments.
std::vector<Field> graphArguments(const Pass& pass) {
    std::vector<Field> arguments;
    for (const std::string& name : pass.fragment.context)
        if (name != "ambient" && !name.starts_with("main_light"))
            arguments.push_back({std::string(findContextValue(name)->glslType), "ctx_" + name});
    for (const std::string& name : pass.perVertex) arguments.push_back({"vec3", name});
    return arguments;
}

Blanks godotStages(Emitter& emitter, const Pass& pass, const DrawSettings& settings) {
    const bool isOutline = pass.role == Pass::Role::Outline;
    const auto runOfGraph = [&](const std::string& file) {
        const Blanks blanks{{"CONTEXT", forEach(graphArguments(pass), "@NAME@, ")},
                            {"ALPHA", alphaStatements(settings.alphaMode, isOutline)},
                            {"AMBIENT", pass.fragment.context.contains("ambient") ? "true" : "false"}};
        return emitter.stage(pass.fragment, {.source = "@VALUES@" + exportTemplate("godot/" + file, blanks),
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

GodotShader godotShader(GodotVersion version, const EngineExport& engine, const CompiledMaterial& compiled,
                        const EngineProperties& properties, bool isOutline) {
    const Program& program = compiled.program;
    const Adapter adapter =
        properties.adapter(version.major == 3 ? kGodot3 : kGodot4,
                           exportTemplate("godot/adapter.glsl", {{"EMPTY_SIDE", version.pick("8", "4")}}) +
                               version.ownTemplate("adapter.glsl"));
    Emitter emitter(program, adapter);
    Blanks blanks = godotStages(emitter, isOutline ? program.outline.value() : program.surface, compiled.settings);
    blanks["MODES"] = renderModes(compiled, isOutline);
    GodotShader shader;
    std::string& uniforms = blanks["UNIFORMS"];
    for (const EngineProperty& property : properties.all()) {
        if (isOutline && !emitter.uses(property.name)) continue;
        uniforms += describedUniform(version, property);
        shader.properties.push_back(property.name);
    }
    addStageDefaults(engine, blanks);
    blanks["TITLE"] = commentText(compiled.material->name) + (isOutline ? " (outline)" : "");
    blanks["GROUP"] = version.pick("", "group_uniforms set_by_the_script;\n");
    shader.text = exportTemplate("godot/material.shader", blanks);
    return shader;
}

} // namespace inkfrost
