#include "editor/io/ShaderCheck.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include "editor/io/Conversions.h"
#include "editor/io/ShaderBaker.h"
#include "renderer/material/Context.h"
#include "renderer/shadergen/StageText.h"

namespace inkfrost {
namespace {

std::string lineMark(int line, const std::string& source) {
    return "#line " + std::to_string(line) + " \"" + source + "\"\n";
}

// The nodes' code and its calls, inside the least host that will compile. Marks put a node's file in each error.
std::string checkableShader(const Program& program, const Pass& pass, const StageCode& stage) {
    std::string text =
        "#version 440\n#extension GL_GOOGLE_cpp_style_line_directive : require\n"
        "layout(binding = 0) uniform sampler2D any_map;\nlayout(location = 0) out vec4 fragment;\n"
        "vec4 host_texture(sampler2D map, vec2 uv) { return texture(map, uv); }\n"
        "vec3 host_ramp(sampler2D ramp, vec2 at) { return texture(ramp, at).rgb; }\n"
        "float host_width(float x) { return fwidth(x); }\n";
    for (const auto& [function, nodeType] : functionsOf(stage, program.colorSpace))
        text += lineMark(function->line, nodeType + ".glsl") + function->text + '\n';

    text += "void main() {\nvec3 light_direction, light_color;\nfloat light_shadow;\n";
    for (const std::string& name : stage.context)
        text.append(findContextValue(name)->glslType).append(" ctx_" + name + ";\n");
    for (int i = 0; i < pass.perVertexCount; ++i) text += "vec3 per_vertex_" + std::to_string(i) + ";\n";
    for (const std::size_t index : stage.uniforms) {
        const Uniform& uniform = program.uniforms[index];
        const std::string type(glslType(uniform.port->type));
        text += type == "sampler2D" ? "#define " + uniform.name + " any_map\nbool has_" + uniform.name + ";\n"
                                    : type + ' ' + uniform.name + ";\n";
    }
    for (const Call& call : stage.calls)
        text += lineMark(1, call.definition->type + ".glsl") +
                statementsOf(call, [](const Call& each) { return each.lightSum + " += " + each.lightTerm + ";\n"; });
    return text + "fragment = vec4(0.0);\n}\n";
}

std::vector<Diagnostic> blame(const StageCode& stage, const QString& log) {
    const auto match = QRegularExpression(R"(ERROR: (\w+)\.glsl:(\d+): *([^\n]*))").match(log);
    const QString message = QCoreApplication::translate("ShaderCheck", "shader error in %1.glsl, line %2: %3")
                                .arg(match.captured(1), match.captured(2), match.captured(3).trimmed());
    std::vector<Diagnostic> found;
    for (const Call& call : stage.calls)
        if (toQString(call.definition->type) == match.captured(1))
            found.push_back({.node = call.node, .message = message.toStdString()});
    if (found.empty()) found.push_back({.message = log.trimmed().toStdString()});
    return found;
}

} // namespace

std::vector<Diagnostic> checkShaders(const Material& material) {
    const Program program = compile(material);
    for (const Pass* pass : {&program.surface, program.outline ? &*program.outline : nullptr}) {
        if (!pass) continue;
        for (const StageCode* stage : {&pass->fragment, &pass->vertex}) {
            if (stage->calls.empty()) continue;
            QShaderBaker baker;
            baker.setSourceString(QByteArray::fromStdString(checkableShader(program, *pass, *stage)),
                                  QShader::FragmentStage);
            baker.setGeneratedShaders({{QShader::SpirvShader, QShaderVersion(100)}});
            baker.setGeneratedShaderVariants({QShader::StandardShader});
            if (!baker.bake().isValid()) return blame(*stage, baker.errorMessage());
        }
    }
    return {};
}

} // namespace inkfrost
