#include "renderer/shadergen/GlslShaders.h"

#include <algorithm>

namespace inkfrost {
namespace {

std::string viewportFile(const std::string& name, const Blanks& blanks = {}) {
    return filledIn(shaderFile("viewport/" + name), blanks);
}

/// Declares the stage's uniforms, and tells the adapter how to read them.
// Each stage has an array of its own size, so that rewiring one leaves the other as the driver has cached it.
std::string bindUniforms(const Program& program, const StageCode& stage, const Variant& variant, Adapter& adapter) {
    if (stage.uniforms.empty()) return {};
    const std::string array = stage.rate == Rate::Vertex ? "u_vertex_values" : "u_pixel_values";
    std::string text = "uniform vec4 " + array + '[' + std::to_string(*stage.uniforms.rbegin() + 1) + "];\n";
    for (const std::size_t index : stage.uniforms) {
        const Uniform& uniform = program.uniforms[index];
        if (uniform.isPicture()) {
            text += "uniform sampler2D " + uniform.name + ";\n";
            adapter.definitions.alias("has_" + uniform.name, variant.texturesSet.at(index) ? "true" : "false");
        } else {
            const std::string type(glslType(uniform.port->type));
            adapter.definitions.alias(
                uniform.name,
                filledIn("@TYPE@(@ARRAY@[@AT@])", {{"TYPE", type}, {"ARRAY", array}, {"AT", std::to_string(index)}}));
        }
    }
    return text;
}

std::vector<LightSource> bindLights(const Variant& variant, Adapter& adapter) {
    std::vector<LightSource> sources;
    for (const auto& [type, layer, cascades] : variant.lights) {
        const std::string index = std::to_string(sources.size());
        sources.push_back({"host_light_" + index});
        adapter.definitions.add(filledIn(
            layer < 0 || variant.pass == PassKind::Depth
                ? "HostLight host_light_@N@ = host_find_light(@N@, @KIND@, ctx_position);"
            : cascades > 0
                ? "HostLight host_light_@N@ = host_cascaded_light(@N@, ctx_position, ctx_normal, @LAYER@.0, "
                  "@CASCADES@, host_displaced);"
                : "HostLight host_light_@N@ = host_shadowed_light(@N@, @KIND@, ctx_position, ctx_normal, @LAYER@.0, "
                  "host_displaced);",
            {{"N", index},
             {"KIND", std::to_string(static_cast<int>(type))},
             {"LAYER", std::to_string(layer)},
             {"CASCADES", std::to_string(cascades)}}));
    }
    return sources;
}

Adapter viewportAdapter(const Variant& variant, const std::vector<Field>& attributes) {
    static const Definitions kShared(shaderFile("stage/weather.glsl") + viewportFile("adapter.glsl") +
                                     viewportFile("lights.glsl"));
    Adapter adapter{.definitions = kShared};
    Definitions& definitions = adapter.definitions;
    definitions.add(forEach(attributes, "#define host_mesh_@NAME@ corner.@NAME@\n"));
    definitions.alias("host_outline",
                      variant.pass == PassKind::Edges
                          ? "host_edge_end(host_placed, host_first_face, host_second_face, host_stroke_pixels, "
                            "host_hardness, host_depth_offset)"
                          : "host_hull_corner");
    for (const auto& [name, has] : {std::pair("texture", variant.modelTexture),
                                    {"normal_map", variant.modelNormalMap},
                                    {"opacity_map", variant.modelOpacityMap},
                                    {"emission_map", variant.modelEmissionMap},
                                    {"tint", variant.vertexTint},
                                    {"extra_uvs", variant.extraUvs},
                                    {"air", variant.air},
                                    {"marks", variant.marks},
                                    {"linear_target", variant.linearTarget}})
        definitions.alias(std::string("host_has_") + name, has ? "true" : "false");
    definitions.add(viewportFile(variant.instanced ? "instanced.glsl" : "single.glsl"));
    if (variant.subdivided)
        definitions.add("varying float ctx_snow_grip = host_mesh_snow_hold.y;\n#define host_subdivided true");
    if (variant.level) definitions.alias("ctx_level", "1.0");
    if (variant.capped) definitions.add(shaderFile("stage/caps.glsl") + "#define host_capped true");
    if (variant.posed) definitions.add(viewportFile("posed.glsl"));
    if (variant.modelAlphaMode == AlphaMode::Opaque && variant.alphaMode == AlphaMode::Opaque)
        definitions.alias("ctx_model_edge", "8.0");
    if (!variant.modelEmission) definitions.alias("host_emission", "vec3(0.0)");
    if (variant.modelAlphaMode == AlphaMode::Opaque) definitions.alias("host_model_alphas", "vec2(1.0)");
    return adapter;
}

std::string transparency(const Variant& variant) {
    // Where nothing is blended, a blended surface is there or not as a cut-out would be.
    const bool blends = variant.pass != PassKind::Depth && variant.pass != PassKind::Probe;
    const auto number = [&](AlphaMode mode) {
        return static_cast<std::size_t>(mode == AlphaMode::Blend && !blends ? AlphaMode::Cutout : mode);
    };
    return define("OWN_ALPHA", number(variant.alphaMode)) + define("MODEL_ALPHA", number(variant.modelAlphaMode)) +
           viewportFile("transparency.glsl");
}

void addProbe(const Program& program, const Variant& variant, ViewportMains& mains) {
    const auto isProbed = [&](const Argument& argument) {
        return argument.value.kind == Operand::Kind::Uniform &&
               std::ranges::count(variant.probedUniforms, program.uniforms[argument.value.index].name) > 0;
    };
    std::map<std::size_t, std::size_t> turns;
    for (const Call& call : program.surface.fragment.calls)
        if (std::ranges::any_of(call.arguments, isProbed) || std::ranges::any_of(call.lightArguments, isProbed))
            turns.emplace(call.number, turns.size());
    mains.pixelDefinitions = define("host_probed_calls", std::max<std::size_t>(turns.size(), 1)) +
                             "vec3 host_ramp(sampler2D ramp, vec2 at) { return probed_ramp(ramp, at); }";
    mains.pixelHeading = [turns](Emitter&, const Call& call) {
        const auto turn = turns.find(call.number);
        return "probe_on = " + (turn == turns.end() ? "false" : "probe_call == " + std::to_string(turn->second)) +
               ";\n";
    };
}

} // namespace

const Pass& passOf(const Program& program, PassKind kind) {
    if (kind == PassKind::Hull || kind == PassKind::Edges) return program.outline.value();
    return kind == PassKind::Depth ? program.depth : program.surface;
}

ShaderSources glslShaders(const Program& program, const Variant& variant) {
    const char* main = variant.pass == PassKind::Depth   ? "depth.frag"
                       : variant.pass == PassKind::Probe ? "probe.frag"
                                                         : "shade.frag";
    ViewportMains mains{.moreAttributes = {{"vec3", "first_face"}, {"vec3", "second_face"}},
                        .vertex = viewportFile("place.glsl"),
                        .pixel = transparency(variant) + viewportFile(main)};
    // In the order of GpuMesh.
    if (variant.capped || variant.instanced) mains.moreAttributes.push_back({"vec3", "snow_way"});
    if (variant.instanced)
        for (const char* axis : {"axis_x", "axis_y", "axis_z"}) mains.moreAttributes.push_back({"vec4", axis});
    if (variant.pass == PassKind::Probe) addProbe(program, variant, mains);
    return glslShaders(program, variant, mains);
}

ShaderSources glslShaders(const Program& program, const Variant& variant, const ViewportMains& mains) {
    const Pass& pass = passOf(program, variant.pass);
    std::vector<Field> attributes = attributeFields();
    attributes.insert(attributes.end(), mains.moreAttributes.begin(), mains.moreAttributes.end());
    std::vector<Field> members = attributes;
    if (variant.posed)
        for (const char* name : {"rest", "right", "up", "forward"}) members.push_back({"vec3", name});
    const auto head = [&](bool antialias) {
        return "#version 410 core\n" + define("EDGES", variant.pass == PassKind::Edges) +
               define("TESSELLATE", variant.tessellate) + define("ANTIALIAS", antialias) +
               define("LIGHT_SLOTS", std::max<std::size_t>(variant.lights.size(), 1)) +
               viewportFile("head.glsl", {{"ATTRIBUTES", forEach(members, "@TYPE@ @NAME@;\n")}});
    };
    Adapter vertices = viewportAdapter(variant, attributes);
    Scaffold scaffold{.source = mains.pixel,
                      .lights = bindLights(variant, vertices),
                      .varyingOwner = "surface.",
                      .twoSided = variant.twoSided,
                      .opaqueOne = "u_one"};
    Adapter pixels = vertices;
    pixels.definitions.add(mains.pixelDefinitions);
    pixels.heading = mains.pixelHeading;

    const std::string pixelUniforms = bindUniforms(program, pass.fragment, variant, pixels);
    Emitter pixelEmitter(program, pixels);
    const std::string pixel = pixelEmitter.stage(pass.fragment, scaffold);
    scaffold.varyings = pixelEmitter.takeVaryings();
    // A pixel's centre may lie well outside its triangle, and so on another piece of a mask.
    for (Field& varying : scaffold.varyings)
        if (varying.value == "ctx_mask_uv") varying.type.insert(0, "centroid ");
    const std::string surface = " Surface {\n" + forEach(scaffold.varyings, "    @TYPE@ @NAME@;\n") + "} ";
    scaffold.source = mains.vertex;
    std::string placing = "out" + surface + "surface;\n" + bindUniforms(program, pass.vertex, variant, vertices);
    placing += Emitter(program, vertices).stage(pass.vertex, scaffold);

    ShaderSources sources;
    sources.fragment =
        head(variant.antialias) + "in" + surface + "surface;\nout vec4 fragment;\n" + pixelUniforms + pixel;
    sources.vertex = head(false) +
                     viewportFile("corner.vert",
                                  {{"INPUTS", forEach(attributes, "layout(location = @INDEX@) in @TYPE@ a_@NAME@;\n")},
                                   {"POSE", variant.posed ? viewportFile("pose.glsl") : ""},
                                   {"READS", forEach(attributes, "corner.@NAME@ = a_@NAME@;\n") +
                                                 (variant.posed ? "pose(corner);\n" : "")}}) +
                     (variant.tessellate ? "" : placing);
    if (variant.tessellate) {
        sources.tessellationControl = head(false) + Emitter(program, vertices).stage({}, {viewportFile("split.tesc")});
        sources.tessellationEvaluation =
            head(false) +
            viewportFile("round.tese", {{"BLENDS", forEach(members, "corner.@NAME@ = BLEND(@NAME@);\n")}}) + placing;
    }
    if (variant.pass == PassKind::Edges) {
        vertices.definitions.add(viewportFile("edges.glsl"));
        const std::string copies = forEach(scaffold.varyings, "surface.@NAME@ = ends[end].@NAME@;\n");
        sources.geometry = head(false) + "in" + surface + "ends[];\nout" + surface + "surface;\n" +
                           Emitter(program, vertices).stage({}, {viewportFile("edges.geom", {{"COPIES", copies}})});
    }
    return sources;
}

Blanks stageFunctions() {
    return {{"FLAKES", shaderFile("stage/flakes.glsl")}, {"PRINT", shaderFile("stage/print.glsl")}};
}

ShaderSources quadShaders(const std::string& name) {
    const auto stage = [&](bool vertex) {
        return "#version 410 core\n" + define("VERTEX", vertex) + viewportFile("quad.glsl") +
               viewportFile(name, stageFunctions());
    };
    return {.vertex = stage(true), .fragment = stage(false)};
}

} // namespace inkfrost
