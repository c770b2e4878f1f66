#include "editor/export/threejs/ThreeModule.h"

#include <glm/trigonometric.hpp>

#include "editor/export/Templates.h"
#include "editor/export/engine/StageSample.h"
#include "editor/export/portable/InputJson.h"
#include "editor/export/portable/PortableHost.h"
#include "editor/io/Conversions.h"

namespace inkfrost {
namespace {

std::string templateLiteral(const std::string& text) {
    return '`' + toQString(text).replace('\\', R"(\\)").replace('`', R"(\`)").replace("${", R"(\${)").toStdString() +
           '`';
}

std::string looseUniforms(const Program& program, const StageCode& stage) {
    std::vector<Field> uniforms;
    for (const std::size_t index : stage.uniforms) {
        const Uniform& uniform = program.uniforms[index];
        uniforms.push_back({std::string(glslType(uniform.port->type)), uniform.name});
    }
    return forEach(uniforms, "uniform @TYPE@ @NAME@;\n");
}

std::string threeShader(const CompiledMaterial& compiled, const Pass& pass) {
    // three's lights are in the main camera's space, which a shadow pass does not have.
    const bool lit = pass.role != Pass::Role::Depth;
    const Adapter adapter = portableAdapter(
        compiled,
        shaderFile("stage/weather.glsl") + (compiled.program.reads("snow_hold") ? shaderFile("stage/caps.glsl") : "") +
            exportTemplate("threejs/adapter.glsl") +
            (lit ? "vec3 ctx_ambient = host_ambient(ctx_normal);" : "#define host_fogged_color vec3(1.0)"),
        lit);
    const PortablePass written(compiled, pass, adapter, pass.role == Pass::Role::Surface, [&](const StageCode& stage) {
        const bool readsLight = lit && (stage.readsLights() || stage.context.contains("ambient"));
        return (readsLight ? exportTemplate("threejs/lights.glsl") + '\n' : "") +
               exportTemplate(stage.rate == Rate::Vertex ? "threejs/main.vert" : "threejs/main.frag",
                              {{"EMISSION", pass.role == Pass::Role::Surface ? "host_emission" : "vec3(0.0)"}});
    });
    const auto literal = [&](const StageCode& stage, const std::string& text) {
        return "/* glsl */ " +
               templateLiteral('\n' + exportTemplate("threejs/head.glsl") + looseUniforms(compiled.program, stage) +
                               forEach(written.varyings, "varying @TYPE@ @NAME@;\n") + text);
    };
    return "    " + written.name + ": {\n      vertexShader: " + literal(pass.vertex, written.vertex) +
           ",\n      fragmentShader: " + literal(pass.fragment, "uniform mat4 projectionMatrix;\n" + written.fragment) +
           ",\n    },\n";
}

Json snowfallOf(const CompiledMaterial& compiled) {
    const Program& program = compiled.program;
    if (!program.reads("open_sky")) return nullptr;
    const Parameter* exposed = exposedSnowfall(compiled);
    for (const Uniform& uniform : program.uniforms)
        if (exposed && uniform.parameter == exposed->name) return uniform.name;
    return jsonOf(compiled.settings.snowfall);
}

Json settingsOf(const CompiledMaterial& compiled) {
    const DrawSettings& settings = compiled.settings;
    constexpr float kNoFold = -2;
    const float fold = settings.creases ? std::cos(glm::radians(settings.creaseAngle)) : kNoFold;
    Json json{{"gamma", compiled.program.colorSpace == ColorSpace::Gamma},
              {"blend", settings.alphaMode == AlphaMode::Blend},
              {"twoSided", settings.twoSided},
              {"crease", jsonOf(glm::vec2(fold, settings.creaseWidth))},
              {"snowfall", snowfallOf(compiled)}};
    json.update(surfaceSettings(compiled));
    return json;
}

std::string inputLine(const CompiledMaterial& compiled, std::size_t index, TextureFiles& textures) {
    const Uniform& uniform = compiled.program.uniforms[index];
    std::string value = authoredValue(compiled, index).dump();
    if (uniform.isPicture()) {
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
    std::string shaders;
    for (const Pass* pass : program.passes()) shaders += threeShader(compiled, *pass);
    return exportTemplate(
        "threejs/material.js.in",
        {{"TITLE", commentText(compiled.material->name)},
         {"STEM", compiled.stem},
         {"EXAMPLE", program.reads("open_sky") ? "//   look.updateShelter(renderer, scene);\n" : ""},
         {"NAME", stringLiteral(compiled.material->name)},
         {"SETTINGS", settingsOf(compiled).dump()},
         {"INPUTS", inputs},
         {"MASK_LAYOUT", maskLayoutBytes(*compiled.material).empty()
                             ? ""
                             : "  maskLayout: new URL(" + stringLiteral("./textures/" + compiled.stem + ".masks.bin") +
                                   ", import.meta.url),\n"},
         {"SHADERS", shaders}});
}

} // namespace inkfrost
