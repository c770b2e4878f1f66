#include "renderer/shadergen/GlslShaders.h"

#include <algorithm>

#include "renderer/material/Context.h"
#include "renderer/shadergen/StageText.h"
#include "renderer/support/Resources.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

std::string templateText(const std::string& name) {
    return std::string(resources().at("shaders/" + name));
}

std::string preamble(const Program& program, const Variant& variant) {
    const Pass& pass = passOf(program, variant.pass);
    return "#version 410 core\n" + define("PER_VERTEX_SLOTS", std::max(pass.perVertexCount, 1)) +
           define("TESSELLATE", variant.tessellate) + define("HULL", variant.pass == PassKind::Hull) +
           define("EDGES", variant.pass == PassKind::Edges) + define("DISPLACED", program.displaces) +
           templateText("host.glsl");
}

// Each stage has an array of its own size, so that rewiring one leaves the other as the driver has cached it.
std::string uniformDeclarations(const Program& program, const StageCode& stage, const Variant& variant,
                                const std::string& array) {
    if (stage.uniforms.empty()) return {};
    std::string text = "uniform vec4 " + array + '[' + std::to_string(*stage.uniforms.rbegin() + 1) + "];\n";
    for (const std::size_t index : stage.uniforms) {
        const Uniform& uniform = program.uniforms[index];
        const std::string value = array + '[' + std::to_string(index) + ']';
        switch (uniform.port->type) {
            case ValueType::Texture:
                text += define("has_" + uniform.name, variant.texturesSet.at(index) ? "true" : "false");
                [[fallthrough]];
            case ValueType::Ramp:
                text += "uniform sampler2D " + uniform.name + ";\n";
                break;
            default:
                text += define(uniform.name, std::string(glslType(uniform.port->type)) + '(' + value + ')');
        }
    }
    return text;
}

std::string lightSetup(const Variant& variant, bool shadows) {
    std::string text;
    for (std::size_t i = 0; i < variant.lights.size(); ++i) {
        const auto [type, layer] = variant.lights[i];
        const std::string which = std::to_string(i) + ", " + std::to_string(static_cast<int>(type));
        text += "find_light(" + which + ", ctx_position); ";
        if (shadows && layer >= 0)
            text += "find_shadow(" + which + ", " + std::to_string(layer) + ".0, ctx_position, ctx_normal); ";
    }
    return text;
}

// Unrolled: an array that is indexed by a variable is slow on some drivers.
std::string lightTerms(const Call& call, std::size_t lightCount) {
    std::string text;
    for (std::size_t i = 0; i < lightCount; ++i) {
        const auto ofThisLight = [i](std::string_view name) {
            return std::string(name) + (name == "light_direction" || name == "light_color" || name == "light_shadow"
                                            ? "s[" + std::to_string(i) + ']'
                                            : "");
        };
        text += call.lightSum + " += " + renameIdentifiers(call.lightTerm, ofThisLight) + ";\n";
    }
    return text;
}

bool readsProbedRamp(const Call& call, const Variant& variant) {
    const auto names = identifiersIn(call.lightTerm + ' ' + call.code);
    const auto& probed = variant.probedUniforms;
    return std::find_first_of(names.begin(), names.end(), probed.begin(), probed.end()) != names.end();
}

// LLVM's time grows with the square of a straight run of code, and again with the count of loops. So a long graph
// is cut into a few loops that each turn once, which the driver cannot know.
std::string inShortRuns(const std::vector<std::string>& declarations, const std::vector<std::string>& statements) {
    constexpr std::size_t kShortRun = 20, kMostRuns = 10;
    const std::size_t count = statements.size(), run = std::max(kShortRun, (count + kMostRuns - 1) / kMostRuns);
    std::string text = joined(declarations, "");
    for (std::size_t first = 0; first < count; first += run) {
        if (count > run) text += "for (float turn = 0.0; turn < u_one; ++turn) {\n";
        for (std::size_t i = first; i < std::min(first + run, count); ++i) text += statements[i];
        if (count > run) text += "}\n";
    }
    return text;
}

std::string graphFunction(const StageCode& stage, const Variant& variant, int perVertexInputs, bool probing) {
    std::string globals, body;
    for (int i = 0; i < perVertexInputs; ++i)
        body += "vec3 per_vertex_" + std::to_string(i) + " = surface.per_vertex[" + std::to_string(i) + "];\n";
    std::size_t probedCalls = 0;
    std::vector<std::string> declarations, statements;
    for (Call call : stage.calls) {
        const bool probed = probing && readsProbedRamp(call, variant);
        const std::size_t lastLine = call.code.rfind('\n', call.code.size() - 2) + 1;
        declarations.push_back(call.code.substr(0, lastLine));
        call.code.erase(0, lastLine);
        std::string& text = statements.emplace_back();
        if (probed) text += "probe_on = probe_call == " + std::to_string(probedCalls++) + ";\n";
        text += statementsOf(call, [&](const Call& each) { return lightTerms(each, variant.lights.size()); });
        if (probed) text += "probe_on = false;\n";
    }
    body += inShortRuns(declarations, statements);
    constexpr std::string_view kPerVertex = "per_vertex_";
    for (const auto& [name, expression] : stage.results) {
        if (name.starts_with(kPerVertex)) {
            body += "surface.per_vertex[" + name.substr(kPerVertex.size()) + "] = " + expression + ";\n";
            continue;
        }
        globals += (name == "color" || name == "offset" ? "vec3 result_" : "float result_") + name + ";\n";
        body.append("result_").append(name).append(" = ").append(expression).append(";\n");
    }
    if (probing) globals += "int probe_call;\n" + define("PROBED_CALLS", std::max<std::size_t>(probedCalls, 1));
    return globals + "void run_graph() {\n" + body + "}\n";
}

std::string graphStage(const Program& program, const Variant& variant, bool isFragment) {
    const Pass& pass = passOf(program, variant.pass);
    const StageCode& stage = isFragment ? pass.fragment : pass.vertex;
    const auto reads = [&](const char* name) { return stage.context.contains(name); };
    const bool lit = stage.readsLights(), probing = isFragment && variant.pass == PassKind::Probe;
    const bool shadows = lit && variant.pass != PassKind::Depth &&
                         std::any_of(variant.lights.begin(), variant.lights.end(),
                                     [](const Variant::LightSlot& light) { return light.shadowLayer >= 0; });

    const bool readsAlpha = reads("model_alpha") || (isFragment && variant.modelAlphaMode != AlphaMode::Opaque);

    std::string text = define("FRAGMENT", isFragment) + define("PROBE", probing) + define("SHADOWS", shadows) +
                       define("SHELTER", reads("open_sky")) + define("ANTIALIAS", isFragment && variant.antialias) +
                       define("MODEL_TEXTURE", variant.modelTexture && (reads("model_color") || readsAlpha)) +
                       define("MODEL_OPACITY_MAP", variant.modelOpacityMap && readsAlpha) +
                       define("MODEL_EMISSION_MAP", isFragment && variant.modelEmissionMap) +
                       define("VERTEX_TINT", variant.vertexTint) + define("EXTRA_UVS", variant.extraUvs) +
                       define("MODEL_NORMAL_MAP", variant.modelNormalMap && reads("model_normal")) +
                       define("LIGHT_SLOTS", std::max<std::size_t>(variant.lights.size(), 1)) +
                       define("FIND_LIGHTS", lit ? lightSetup(variant, shadows) : "");
    text += std::string(isFragment ? "in" : "out") + " Surface { SURFACE_MEMBERS } surface;\n";
    text += templateText("lights.glsl") + templateText("primitives.glsl");
    for (const SourcedFunction& each : functionsOf(stage, program.colorSpace)) text += each.function->text + '\n';
    for (const ContextValue& value : contextValues())
        text.append(value.glslType).append(" ctx_").append(value.name).append(";\n");
    return text + templateText("slot.glsl") + templateText("context.glsl") +
           uniformDeclarations(program, stage, variant, isFragment ? "u_pixel_values" : "u_vertex_values") +
           graphFunction(stage, variant, isFragment ? pass.perVertexCount : 0, probing);
}

} // namespace

const Pass& passOf(const Program& program, PassKind kind) {
    if (kind == PassKind::Hull || kind == PassKind::Edges) return program.outline.value();
    return kind == PassKind::Depth ? program.depth : program.surface;
}

ShaderSources glslShaders(const Program& program, const Variant& variant) {
    const std::string head = preamble(program, variant);
    const std::string placing = graphStage(program, variant, false) + templateText("place_corner.glsl");
    const bool hasColor = variant.pass != PassKind::Depth;
    // Where nothing is blended, a blended surface is there or not as a cut-out would be.
    const auto alphaMode = [&](AlphaMode mode) {
        const bool blends = mode == AlphaMode::Blend && hasColor && variant.pass != PassKind::Probe;
        return mode == AlphaMode::Opaque ? "OPAQUE" : blends ? "BLEND" : "CUTOUT";
    };

    ShaderSources sources;
    sources.vertex = head + (variant.tessellate ? "" : placing) + templateText("corner.vert");
    if (variant.tessellate) {
        sources.tessellationControl = head + templateText("split.tesc");
        sources.tessellationEvaluation = head + placing + templateText("round.tese");
    }
    if (variant.pass == PassKind::Edges) sources.geometry = head + templateText("edges.geom");
    sources.fragment =
        head + define("COLOR", hasColor) + define("EMITS", variant.modelEmission) + define("OPAQUE", "0") +
        define("CUTOUT", 1) + define("BLEND", 2) + define("OWN_ALPHA", alphaMode(variant.alphaMode)) +
        define("MODEL_ALPHA", alphaMode(variant.modelAlphaMode)) + define("TWO_SIDED", variant.twoSided) +
        graphStage(program, variant, true) + templateText("transparency.glsl") + templateText("shade.frag");
    return sources;
}

} // namespace inkfrost
