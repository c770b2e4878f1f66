#include "editor/export/godot/GodotShader.h"

#include <algorithm>
#include <utility>

#include "editor/export/Templates.h"
#include "editor/export/engine/HostCode.h"
#include "renderer/material/Context.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

std::string godotTemplate(const std::string& name) {
    return exportTemplate("godot/" + name);
}

std::string inGodot3Names(const std::string& code) {
    static const std::map<std::string_view, std::string_view> kNames{{"MODEL_MATRIX", "WORLD_MATRIX"},
                                                                     {"INV_VIEW_MATRIX", "CAMERA_MATRIX"},
                                                                     {"VIEW_MATRIX", "INV_CAMERA_MATRIX"},
                                                                     {"BACKLIGHT", "TRANSMISSION"}};
    return renameIdentifiers(code, [](std::string_view name) {
        const auto found = kNames.find(name);
        return std::string(found == kNames.end() ? name : found->second);
    });
}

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

class GodotShaderWriter {
public:
    GodotShaderWriter(GodotVersion version, const CompiledMaterial& compiled, const EngineProperties& properties,
                      bool isOutline)
        : version_(version),
          compiled_(compiled),
          isOutline_(isOutline),
          pass_(isOutline && compiled.program.outline ? *compiled.program.outline : compiled.program.surface),
          shader_(compiled.program, properties, EngineLanguage::Godot, functionsOfEngine()),
          before_(godotTemplate("matrices.glsl") + version.ownTemplate("attributes.glsl")) {}

    std::map<std::string, std::string> blanks() {
        std::string arguments, context, varyings;
        for (const std::string& name : pass_.fragment.context) {
            if (name == "ambient" || name.starts_with("main_light")) continue;
            arguments.append(findContextValue(name)->glslType).append(" ctx_").append(name).append(", ");
            context.append("ctx_").append(name).append(", ");
        }
        for (int i = 0; i < pass_.perVertexCount; ++i) {
            arguments += "vec3 host_per_vertex_" + std::to_string(i) + ", ";
            context += "per_vertex_" + std::to_string(i) + ", ";
        }
        for (const HostVarying& varying : hostVaryings(pass_, pass_.perVertexCount))
            varyings += "varying " + varying.type + ' ' + varying.name + ";\n";

        std::map<std::string, std::string> blanks{{"MODES", modes()}, {"ARGUMENTS", arguments}, {"VARYINGS", varyings}};
        blanks["GRAPH"] = graph();
        blanks["VERTEX"] = vertex();
        blanks["FRAGMENT"] = pixelStage("fragment.glsl", context);
        blanks["LIGHT"] =
            pass_.fragment.readsLights() ? pixelStage("light.glsl", context) : "    DIFFUSE_LIGHT = vec3(0.0);";
        blanks["FUNCTIONS"] = shader_.functions();
        return blanks;
    }

private:
    std::string functionsOfEngine() const {
        const bool gamma = compiled_.program.colorSpace == ColorSpace::Gamma;
        return filledIn(godotTemplate("functions.glsl"), {{"OWN", gamma ? "host_to_srgb(color)" : "color"},
                                                          {"SHOWN", gamma ? "host_to_linear(color)" : "color"},
                                                          {"EMPTY_SIDE", version_.pick("8", "4")}});
    }

    std::string modes() const {
        if (isOutline_) return ", cull_front, depth_draw_always, shadows_disabled";
        // Without the surface's depth, the inside of the hull would show through it.
        const bool hides = compiled_.settings.alphaMode == AlphaMode::Blend && compiled_.program.outline;
        return std::string(compiled_.settings.twoSided ? ", cull_disabled" : "") + (hides ? ", depth_draw_always" : "");
    }

    std::string alpha() const {
        const AlphaMode mode = compiled_.settings.alphaMode;
        if (mode == AlphaMode::Blend) return "ALPHA = clamp(host_alpha.x, 0.0, 1.0);\n";
        // Godot casts no shadow from a pass that writes alpha, and an outline should cast none.
        return std::string(mode == AlphaMode::Cutout ? "if (host_alpha.x < host_alpha.y) {\n    discard;\n}\n" : "") +
               (isOutline_ ? "ALPHA = 1.0;\n" : "");
    }

    std::string written(const std::string& declarations, const std::string& statements, Derivatives derivatives) {
        const std::string code = indented(shader_.body(declarations, statements, derivatives));
        return version_.major == 3 ? inGodot3Names(code) : code;
    }

    std::string graph() {
        bool isFirst = true;
        const auto lights = [&](const Call& call) {
            std::string added = "if (host_lit) {\n    " + call.lightSum + " += " + call.lightTerm + ";\n}\n";
            if (!std::exchange(isFirst, false)) return added;
            return call.lightSum + " = host_sum;\n" + added + "host_sum = " + call.lightSum + ";\n";
        };
        const auto& results = pass_.fragment.results;
        const std::string code = statementsOf(pass_.fragment, lights) + "host_result = " + results.at("color") +
                                 ";\nhost_alpha = vec2(" + results.at("alpha") + ", " + results.at("alpha_cutoff") +
                                 ");\n";
        // Varyings belong to the three stages' own functions, so the graph gets them as arguments.
        const auto asArgument = [](std::string_view name) {
            return (name.starts_with("per_vertex_") ? "host_" : "") + std::string(name);
        };
        return written({}, renameIdentifiers(code, asArgument), Derivatives::Allowed);
    }

    std::string vertex() {
        return written(
            vertexDeclarations(before_, godotTemplate("main-light.glsl") + godotTemplate("vertex-values.glsl")),
            vertexStatements(pass_, {}, pass_.perVertexCount) +
                "VERTEX = (VIEW_MATRIX * vec4(host_drawn, 1.0)).xyz;\n"
                "NORMAL = normalize((VIEW_MATRIX * vec4(host_normal, 0.0)).xyz);\n",
            Derivatives::None);
    }

    std::string pixelStage(const std::string& name, const std::string& context) {
        const auto boolean = [](bool value) { return value ? "true" : "false"; };
        const std::map<std::string, std::string> blanks{
            {"CONTEXT", context},
            {"ALPHA", alpha()},
            {"AMBIENT", boolean(pass_.fragment.context.contains("ambient"))},
            {"TWO_SIDED", boolean(compiled_.settings.twoSided && !isOutline_)}};
        const std::string after = godotTemplate("main-light.glsl") + godotTemplate("pixel-values.glsl");
        return written(pixelDeclarations(before_, filledIn(after, blanks)), filledIn(godotTemplate(name), blanks),
                       Derivatives::Allowed);
    }

    GodotVersion version_;
    const CompiledMaterial& compiled_;
    bool isOutline_;
    const Pass& pass_;
    HostShader shader_;
    std::string before_;
};

// They stand in for the script's values in Godot's editor, for what is lit per vertex.
void addStageDefaults(const EngineExport& engine, std::map<std::string, std::string>& blanks) {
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
    auto blanks = GodotShaderWriter(version, compiled, properties, isOutline).blanks();
    const std::vector<std::string> words =
        identifiersIn(joined({blanks["GRAPH"], blanks["VERTEX"], blanks["FRAGMENT"], blanks["LIGHT"]}, " "));
    GodotShader shader;
    std::string& uniforms = blanks["UNIFORMS"];
    for (const EngineProperty& property : properties.all()) {
        if (isOutline && std::ranges::count(words, property.name) == 0) continue;
        uniforms += describedUniform(version, property);
        shader.properties.push_back(property.name);
    }
    addStageDefaults(engine, blanks);
    blanks["TITLE"] = commentText(compiled.material->name) + (isOutline ? " (outline)" : "");
    blanks["GROUP"] = version.pick("", "group_uniforms set_by_the_script;\n");
    shader.text = filledIn(godotTemplate("material.shader"), blanks);
    return shader;
}

} // namespace inkfrost
