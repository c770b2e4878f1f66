#include "editor/export/portable/InputJson.h"

namespace inkfrost {

Json inputFacts(const CompiledMaterial& compiled, std::size_t uniform) {
    const Uniform& input = compiled.program.uniforms[uniform];
    const PortDefinition& port = *input.port;
    Json facts{{"type", typeName(port.type)}};
    if (const Parameter* parameter =
            input.parameter.empty() ? nullptr : compiled.material->parameter(input.parameter)) {
        facts["parameter"] = parameter->name;
        facts["help"] = parameter->help.empty() ? port.help : parameter->help;
        if (port.type == ValueType::Number) facts["range"] = jsonOf(parameter->range.value_or(port.range));
        if (port.limits.x > std::numeric_limits<float>::lowest()) facts["min"] = jsonOf(port.limits.x);
        if (port.limits.y < std::numeric_limits<float>::max()) facts["max"] = jsonOf(port.limits.y);
    }
    for (const ChoiceOption& option : port.options) facts["options"].push_back(option.name);
    return facts;
}

Json shaderValue(const CompiledMaterial& compiled, std::size_t uniform) {
    const glm::vec3 numbers = compiled.values[uniform].numbers;
    const std::string_view type = glslType(compiled.program.uniforms[uniform].port->type);
    if (type == "float") return jsonOf(numbers.x);
    if (type == "vec2") return jsonOf(glm::vec2(numbers));
    if (type == "vec3") return jsonOf(numbers);
    return type == "sampler2D" ? Json() : Json(static_cast<int>(numbers.x));
}

Json authoredValue(const CompiledMaterial& compiled, std::size_t uniform) {
    const Uniform& input = compiled.program.uniforms[uniform];
    const Value value = valueOf(*compiled.material, *compiled.material->node(input.input.node), *input.port);
    if (const auto* color = std::get_if<Color>(&value)) return toHex({color->r, color->g, color->b});
    if (const auto* on = std::get_if<bool>(&value)) return *on;
    if (input.port->type == ValueType::Choice) return input.port->options.at(shaderValue(compiled, uniform)).name;
    return shaderValue(compiled, uniform);
}

} // namespace inkfrost
