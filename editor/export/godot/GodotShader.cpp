#include "editor/export/godot/GodotShader.h"

#include "editor/export/SafeNames.h"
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
                   version.pick("",
                                property.node.empty() ? ", MODEL_SAMPLER" : ", filter_linear_mipmap, repeat_enable");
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

} // namespace

std::vector<Field> graphArguments(const Pass& pass) {
    std::vector<Field> arguments;
    for (const std::string& name : pass.fragment.context)
        if (name != "ambient" && !name.starts_with("main_light"))
            arguments.push_back({std::string(findContextValue(name)->glslType), "ctx_" + name});
    for (const std::string& name : pass.perVertex) arguments.push_back({"vec3", name});
    return arguments;
}

std::string declaredProperties(GodotVersion version, const EngineProperties& properties, const Emitter* onlyUsedBy,
                               GodotShader& shader) {
    std::string uniforms;
    for (const EngineProperty& property : properties.all()) {
        if (onlyUsedBy && !onlyUsedBy->uses(property.name)) continue;
        uniforms += describedUniform(version, property);
        shader.properties.push_back(property.name);
    }
    return uniforms;
}

} // namespace inkfrost
