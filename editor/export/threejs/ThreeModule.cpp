#include "editor/export/threejs/ThreeModule.h"

#include <glm/trigonometric.hpp>

#include "editor/export/Templates.h"
#include "editor/export/portable/InputJson.h"
#include "editor/export/portable/PortableHost.h"
#include "editor/io/Conversions.h"

namespace inkfrost {
namespace {

std::string templateLiteral(const std::string& text) {
    return '`' + toQString(text).replace('\\', R"(\\)").replace('`', R"(\`)").replace("${", R"(\${)").toStdString() +
           '`';
}

std::string threeShader(const CompiledMaterial& compiled, const std::string& name, const Pass& pass) {
    const bool depth = name == "depth", outline = name == "outline";
    const PortablePass portable = portablePass(compiled.program, pass);
    const auto stageText = [&](const StageCode& code, const PortableStage& stage, bool vertex) {
        std::string text = std::string("\n#define VERTEX ") + (vertex ? '1' : '0') + "\n#define DEPTH " +
                           (depth ? "1\n" : "0\n") + settingDefines(compiled, depth);
        if (outline) text += outlineDefine(compiled);
        text += exportTemplate("threejs/host.glsl") + '\n';
        if (stage.names.contains("find_lights") || stage.names.contains("host_ambient"))
            text += exportTemplate(depth ? "threejs/no-lights.glsl" : "threejs/lights.glsl") + '\n';
        text += looseUniforms(compiled.program, code) + '\n' + stage.text + '\n';
        if (outline && vertex) text += exportTemplate("portable/hull.glsl") + '\n';
        return templateLiteral(text + exportTemplate(vertex ? "threejs/main.vert" : "threejs/main.frag"));
    };
    return "    " + name + ": {\n      vertexShader: /* glsl */ " + stageText(pass.vertex, portable.vertex, true) +
           ",\n      fragmentShader: /* glsl */ " + stageText(pass.fragment, portable.fragment, false) + ",\n    },\n";
}

Json snowfallOf(const CompiledMaterial& compiled) {
    const Program& program = compiled.program;
    if (!program.reads("open_sky")) return nullptr;
    const Parameter* exposed =
        program.snowfall
            ? parameterOf(*compiled.material, *compiled.material->node(program.snowfall->node), program.snowfall->port)
            : nullptr;
    for (const Uniform& uniform : program.uniforms)
        if (exposed && uniform.parameter == exposed->name) return uniform.name;
    return jsonOf(compiled.settings.snowfall);
}

Json settingsOf(const CompiledMaterial& compiled) {
    const DrawSettings& settings = compiled.settings;
    constexpr float kNoFold = -2;
    const float fold = settings.creases ? std::cos(glm::radians(settings.creaseAngle)) : kNoFold;
    return {{"gamma", compiled.program.colorSpace == ColorSpace::Gamma},
            {"blend", settings.alphaMode == AlphaMode::Blend},
            {"twoSided", settings.twoSided},
            {"subdivide", jsonOf(settings.subdivide ? kSubdividedEdge : 0.F)},
            {"crease", jsonOf(glm::vec2(fold, settings.creaseWidth))},
            {"snowfall", snowfallOf(compiled)}};
}

std::string inputLine(const CompiledMaterial& compiled, std::size_t index, TextureFiles& textures) {
    const Uniform& uniform = compiled.program.uniforms[index];
    std::string value = authoredValue(compiled, index).dump();
    if (glslType(uniform.port->type) == "sampler2D") {
        // Bundlers find a module's files by this very form.
        const std::string file = textures.ofUniform(compiled, index);
        value = file.empty() ? "null" : "new URL(" + stringLiteral("./" + file) + ", import.meta.url)";
    }
    std::string line = "    { uniform: " + stringLiteral(uniform.name) + ", value: " + value;
    const Json facts = inputFacts(compiled, index);
    for (const auto& fact : facts.items())
        line += ", " + fact.key() + ": " +
                (fact.value().is_string() ? stringLiteral(fact.value().get<std::string>()) : fact.value().dump());
    return line + " },\n";
}

} // namespace

std::string threeModule(const CompiledMaterial& compiled, TextureFiles& textures) {
    const Program& program = compiled.program;
    std::string inputs;
    for (std::size_t i = 0; i < program.uniforms.size(); ++i) inputs += inputLine(compiled, i, textures);
    std::string shaders =
        threeShader(compiled, "surface", program.surface) + threeShader(compiled, "depth", program.depth);
    if (program.outline) shaders += threeShader(compiled, "outline", *program.outline);
    return filledIn(exportTemplate("threejs/material.js.in"),
                    {{"TITLE", commentText(compiled.material->name)},
                     {"STEM", compiled.stem},
                     {"EXAMPLE", program.reads("open_sky") ? "//   look.updateShelter(renderer, scene);\n" : ""},
                     {"NAME", stringLiteral(compiled.material->name)},
                     {"SETTINGS", settingsOf(compiled).dump()},
                     {"INPUTS", inputs},
                     {"SHADERS", shaders}});
}

} // namespace inkfrost
