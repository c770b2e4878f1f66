#include "editor/io/ShaderCheck.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include "editor/io/Conversions.h"
#include "editor/io/ShaderBaker.h"
#include "renderer/material/Context.h"
#include "renderer/shadergen/Emitter.h"

namespace inkfrost {
namespace {

// The nodes' code and its calls, inside the least host that will compile. Marks put a node's file in each error.
std::string checkableShader(const Program& program, const Pass& pass, const StageCode& stage) {
    Adapter adapter{
        .heading = [](Emitter&, const Call& call) { return "#line 1 \"" + call.definition->type + ".glsl\"\n"; },
        .marksLines = true};
    std::vector<Field> inputs{{"vec3", "light_direction"}, {"vec3", "light_color"}, {"float", "light_shadow"}};
    for (const std::string& name : stage.context)
        inputs.push_back({std::string(findContextValue(name)->glslType), "ctx_" + name});
    for (const std::string& name : pass.perVertex) inputs.push_back({"vec3", name});
    for (const std::size_t index : stage.uniforms) {
        const Uniform& uniform = program.uniforms[index];
        if (uniform.isPicture()) adapter.definitions.alias(uniform.name, "any_map");
        inputs.push_back(uniform.isPicture() ? Field{"bool", "has_" + uniform.name}
                                             : Field{std::string(glslType(uniform.port->type)), uniform.name});
    }
    return "#version 440\n#extension GL_GOOGLE_cpp_style_line_directive : require\n"
           "layout(binding = 0) uniform sampler2D any_map;\nlayout(location = 0) out vec4 fragment;\n" +
           forEach(inputs, "@TYPE@ @NAME@;\n") +
           Emitter(program, adapter)
               .stage(stage, {.source = "@FUNCTIONS@void main() {\n@GRAPH@fragment = vec4(0.0);\n}\n",
                              .declaresContext = true});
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
