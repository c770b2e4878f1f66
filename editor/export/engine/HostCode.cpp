#include "editor/export/engine/HostCode.h"

#include <algorithm>

#include "editor/export/Templates.h"

namespace inkfrost {

std::vector<HostVarying> hostVaryings(const Pass& pass, int slots) {
    std::vector<HostVarying> varyings{{"vec4", "host_v_position", "vec4(host_placed, host_uv.x)"},
                                      {"vec4", "host_v_rest", "vec4(host_rest, host_uv.y)"},
                                      {"vec4", "host_v_local", "vec4(host_local, host_sky)"},
                                      {"vec3", "host_v_normal", "host_normal"},
                                      {"vec3", "host_v_smooth", "host_smooth"},
                                      {"vec4", "host_v_tangent", "host_tangent"},
                                      {"vec4", "host_v_color", "host_color"}};
    for (int i = 0; i < slots; ++i) {
        const std::string name = "per_vertex_" + std::to_string(i);
        varyings.push_back(
            {"vec3", name, i < pass.perVertexCount ? pass.vertex.results.at(name) : "vec3(0.0, 0.0, 0.0)"});
    }
    return varyings;
}

void addOutlineSettings(CompiledMaterial& compiled) {
    Program& program = compiled.program;
    if (!program.outline) return;
    const Material& material = *compiled.material;
    for (const char* setting : {"units", "creases", "crease_angle", "crease_width"}) {
        const InputId input{program.outlineNode, setting};
        const Parameter* parameter = parameterOf(material, *material.node(input.node), input.port);
        const PortDefinition* port = inputDefinition(material, input);
        auto uniform = std::ranges::find_if(program.uniforms, [&](const Uniform& other) {
            return parameter && other.parameter == parameter->name && port->type != ValueType::Choice;
        });
        if (uniform == program.uniforms.end())
            uniform = program.uniforms.insert(uniform, {"in_" + std::to_string(program.uniforms.size()), input, port,
                                                        parameter ? parameter->name : ""});
        program.outline->vertex.results[setting] = uniform->name;
    }
    auto& results = program.outline->vertex.results;
    results["lift"] = program.displaces ? "length(" + results.at("offset") + ')' : "0.0";
    compiled.values = uniformValues(program, material);
}

std::string oneLight(const Call& call) {
    return call.lightSum + " += " + call.lightTerm + ";\n";
}

std::string vertexStatements(const Pass& pass, const std::string& owner, int slots) {
    const auto& results = pass.vertex.results;
    std::string text =
        statementsOf(pass.vertex, oneLight) + "vec3 host_placed = host_rest + " + results.at("offset") + ";\n";
    for (const HostVarying& varying : hostVaryings(pass, slots))
        text += owner + varying.name + " = " + varying.value + ";\n";
    if (!results.contains("width")) return text + "vec3 host_drawn = host_placed;\n";
    return text + filledIn(exportTemplate("engine/outline.glsl"), {{"WIDTH", results.at("width")},
                                                                   {"LIFT", results.at("lift")},
                                                                   {"UNITS", results.at("units")},
                                                                   {"CREASES", results.at("creases")},
                                                                   {"CREASE_ANGLE", results.at("crease_angle")},
                                                                   {"CREASE_WIDTH", results.at("crease_width")}});
}

std::string vertexDeclarations(const std::string& before, const std::string& after) {
    return before + exportTemplate("engine/view.glsl") + exportTemplate("engine/corner.glsl") + after +
           exportTemplate("engine/context.glsl");
}

std::string pixelDeclarations(const std::string& before, const std::string& after) {
    return before + exportTemplate("engine/view.glsl") + exportTemplate("engine/pixel.glsl") + after +
           exportTemplate("engine/context.glsl");
}

HostShader::HostShader(const Program& program, const EngineProperties& properties, EngineLanguage language,
                       std::string_view functions)
    : properties_(properties), dialect_(language) {
    dialect_.offer(program);
    dialect_.offer(exportTemplate("engine/functions.glsl"));
    dialect_.offer(functions);
}

std::string HostShader::body(std::string_view declarations, const std::string& statements, Derivatives derivatives) {
    return dialect_.translated(properties_.substituted(withDeclarations(declarations, statements)), derivatives);
}

} // namespace inkfrost
