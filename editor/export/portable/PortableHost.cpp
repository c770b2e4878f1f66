#include "editor/export/portable/PortableHost.h"

#include <algorithm>

#include "editor/export/Templates.h"
#include "renderer/shadergen/StageText.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

using NameSet = std::set<std::string>;

/// A template's line of the form `TYPE NAME = ...;`.
struct Definition {
    std::string type, name, line;
};

void noteNames(NameSet& names, std::string_view code) {
    for (std::string& name : identifiersIn(code)) names.insert(std::move(name));
}

/// The lines that define what is `wanted`, and what those read in turn, which joins `wanted`.
std::vector<Definition> neededLines(std::string_view templateName, NameSet& wanted) {
    const std::string text = exportTemplate(templateName);
    const std::vector<std::string_view> lines = split(text, '\n');
    std::vector<Definition> kept;
    for (auto line = lines.rbegin(); line != lines.rend(); ++line) {
        const std::vector<std::string> words = identifiersIn(*line);
        if (line->starts_with("//") || words.size() < 2 || !wanted.contains(words[1])) continue;
        kept.insert(kept.begin(), {words[0], words[1], std::string(*line) + '\n'});
        noteNames(wanted, *line);
    }
    return kept;
}

std::string lightLoop(const Call& call) {
    return "for (int i = 0; i < LIGHT_COUNT; ++i) {\n"
           "    vec3 light_direction = light_directions[i], light_color = light_colors[i];\n"
           "    float light_shadow = light_shadows[i];\n    " +
           call.lightSum + " += " + call.lightTerm + ";\n}\n";
}

std::string indented(std::string_view code) {
    std::string text;
    for (const std::string_view line : split(code, '\n'))
        if (!line.empty()) text.append("    ").append(line).append("\n");
    return text;
}

/// One stage while it is being written.
struct StageDraft {
    std::string globals, body;
    NameSet wanted;

    explicit StageDraft(const StageCode& stage) : body(statementsOf(stage, lightLoop)) {
        if (stage.sumsLights()) wanted.insert("lights_found");
        for (const auto& [name, expression] : stage.results) {
            if (name.starts_with("per_vertex_"))
                body.append(name).append(" = ").append(expression).append(";\n");
            else
                addResult(name == "color" || name == "offset" ? "vec3" : "float", name, expression);
        }
    }

    void addResult(const std::string& type, const std::string& name, const std::string& expression) {
        globals += type + " result_" + name + ";\n";
        body += "result_" + name + " = " + expression + ";\n";
    }

    void addContext() {
        noteNames(wanted, body);
        std::string lines;
        for (const Definition& definition : neededLines("portable/context.glsl", wanted)) lines += definition.line;
        body.insert(0, lines);
    }

    PortableStage finish(const StageCode& stage, ColorSpace space) const {
        PortableStage done{exportTemplate("portable/common.glsl") + '\n'};
        if (wanted.contains("open_sky_at")) done.text += exportTemplate("portable/shelter.glsl") + '\n';
        for (const SourcedFunction& each : functionsOf(stage, space)) done.text += each.function->text + "\n\n";
        done.text += globals + "\nvoid run_graph() {\n" + indented(body) + "}\n";
        done.names = wanted;
        return done;
    }
};

} // namespace

PortablePass portablePass(const Program& program, const Pass& pass) {
    StageDraft fragment(pass.fragment), vertex(pass.vertex);
    fragment.addContext();
    vertex.addResult("vec3", "position", "v_rest_position + result_offset");
    vertex.addResult("vec3", "outward", "v_smooth_normal");
    vertex.addContext();

    std::string varyings, corner;
    int location = 0;
    const auto addVarying = [&](const std::string& type, const std::string& name) {
        varyings += "VARYING(" + std::to_string(location++) + ") " + type + ' ' + name + ";\n";
    };
    const auto isPassed = [&](const std::string& name) {
        return name.starts_with("v_") && fragment.wanted.contains(name);
    };
    std::ranges::copy_if(fragment.wanted, std::inserter(vertex.wanted, vertex.wanted.end()), isPassed);
    for (const auto& [type, name, line] : neededLines("portable/corner.glsl", vertex.wanted)) {
        if (isPassed(name)) addVarying(type, name);
        corner += isPassed(name) ? line.substr(type.size() + 1) : line;
    }
    for (int i = 0; i < pass.perVertexCount; ++i) addVarying("vec3", "per_vertex_" + std::to_string(i));
    vertex.body = corner + vertex.body + (isPassed("v_position") ? "v_position = result_position;\n" : "");
    vertex.globals.insert(0, exportTemplate("portable/placing.glsl") + '\n' + varyings);
    fragment.globals.insert(0, varyings);
    return {vertex.finish(pass.vertex, program.colorSpace), fragment.finish(pass.fragment, program.colorSpace)};
}

std::string settingDefines(const CompiledMaterial& compiled, bool isDepthPass) {
    const auto define = [](const std::string& name, bool on) { return "#define " + name + (on ? " 1\n" : " 0\n"); };
    const AlphaMode mode = compiled.settings.alphaMode;
    const bool blends = mode == AlphaMode::Blend && !isDepthPass;
    return define("GAMMA", compiled.program.colorSpace == ColorSpace::Gamma) + define("BLEND", blends) +
           define("CUTOUT", mode != AlphaMode::Opaque && !blends) + define("DISPLACED", compiled.program.displaces);
}

std::string outlineDefine(const CompiledMaterial& compiled) {
    return "#define OUTLINE_UNITS " + std::to_string(static_cast<int>(compiled.settings.outlineUnits)) + '\n';
}

std::string looseUniforms(const Program& program, const StageCode& stage) {
    std::string text;
    for (const std::size_t index : stage.uniforms) {
        const Uniform& uniform = program.uniforms[index];
        text.append("uniform ").append(glslType(uniform.port->type)).append(' ' + uniform.name + ";\n");
        if (uniform.port->type == ValueType::Texture) text += "uniform bool has_" + uniform.name + ";\n";
    }
    return text;
}

void reportTessellation(const CompiledMaterial& compiled, Report& report) {
    if (compiled.settings.tessellate)
        report.push_back(compiled.line(
            Fidelity::Dropped, compiled.program.outputNode, ExportText::tr("Tessellation"),
            ExportText::tr("This target has no tessellation stage, so the mesh is neither split by distance nor "
                           "rounded. Turn on Subdivide to give the offset more vertices.")));
}

} // namespace inkfrost
