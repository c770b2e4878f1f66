#include "editor/io/ShaderCheck.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include "editor/io/Conversions.h"
#include "editor/io/ShaderBaker.h"
#include "renderer/material/Context.h"
#include "renderer/material/Groups.h"
#include "renderer/material/NodeSources.h"
#include "renderer/shadergen/Emitter.h"

namespace inkfrost {
namespace {

// Newer versions of Qt drop the file names of `#line`, so each node's lines are numbered from a multiple of this.
constexpr int kLinesPerNode = 100'000;

/// The nodes' code and its calls, inside the least host that will compile.
std::string checkableShader(const Program& program, const Pass& pass, const StageCode& stage) {
    const auto mark = [&](const std::string& type, int line) {
        const auto call = std::ranges::find(stage.calls, type, [](const Call& each) { return each.definition->type; });
        return "#line " + std::to_string((call - stage.calls.begin()) * kLinesPerNode + line) + '\n';
    };
    Adapter adapter{.heading = [&](Emitter&, const Call& call) { return mark(call.definition->type, 1); },
                    .functionHeading = [&](const Definition& function) { return mark(function.node, function.line); }};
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
    return "#version 440\n"
           "layout(binding = 0) uniform sampler2D any_map;\nlayout(location = 0) out vec4 fragment;\n" +
           forEach(inputs, "@TYPE@ @NAME@;\n") +
           Emitter(program, adapter)
               .stage(stage, {.source = "@FUNCTIONS@void main() {\n@GRAPH@fragment = vec4(0.0);\n}\n",
                              .declaresContext = true});
}

std::vector<Diagnostic> blame(const StageCode& stage, const QString& log) {
    const auto match = QRegularExpression(R"(ERROR: [^:\n]*:(\d+): *([^\n]*))").match(log);
    const int line = match.captured(1).toInt();
    if (!match.hasMatch() || line / kLinesPerNode >= std::ssize(stage.calls))
        return {{.message = log.trimmed().toStdString()}};
    const NodeDefinition* faulty = stage.calls[line / kLinesPerNode].definition;
    const QString number = QString::number(line % kLinesPerNode), cause = match.captured(2).trimmed();
    const QString message = faulty->sourceKey.empty()
                                ? QCoreApplication::translate("ShaderCheck", "shader error in %1.glsl, line %2: %3")
                                      .arg(toQString(faulty->type), number, cause)
                                : QCoreApplication::translate("ShaderCheck", "line %1: %2")
                                      .arg(number, QString(cause).replace("'out_", "'"));
    std::vector<Diagnostic> found;
    for (const Call& call : stage.calls)
        if (call.definition == faulty) found.push_back({.node = call.node, .message = message.toStdString()});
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
            if (baker.bake().isValid()) continue;
            std::vector<Diagnostic> found = blame(*stage, baker.errorMessage());
            for (Diagnostic& each : found) each.node = outerNodeOf(material, each.node);
            return found;
        }
    }
    return {};
}

bool hasCodeNodes(const Material& material) {
    return std::ranges::any_of(material.nodes, [](const Node& node) {
        return isSourced(node, kCodeNode) || (node.source.group && hasCodeNodes(*node.source.group));
    });
}

} // namespace inkfrost
