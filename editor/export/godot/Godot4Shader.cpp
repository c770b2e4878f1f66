#include "editor/export/SafeNames.h"
#include "editor/export/Templates.h"
#include "editor/export/godot/GodotShader.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

std::string godot4File(const std::string& name, const Blanks& blanks = {}) {
    return exportTemplate("godot/4/" + name, blanks);
}

std::string truth(bool holds) {
    return holds ? "true" : "false";
}

/// Godot gives each varying four numbers, and a phone has room for few.
struct PackedVaryings {
    explicit PackedVaryings(std::vector<Field> varyings) {
        const auto sizeOf = [](const Field& varying) {
            return varying.type == "float" ? 1 : varying.type.back() - '0';
        };
        std::ranges::stable_sort(varyings, std::greater(), sizeOf);
        std::vector<int> filled;
        for (const Field& varying : varyings) {
            const int size = sizeOf(varying);
            const std::size_t slot =
                std::ranges::find_if(filled, [&](int used) { return used + size <= 4; }) - filled.begin();
            const std::string name = "host_packed_" + std::to_string(slot);
            if (slot == filled.size()) {
                filled.push_back(0);
                declarations += "varying vec4 " + name + ";\n";
            }
            const std::string place = name + '.' + std::string("xyzw").substr(filled[slot], size);
            filled[slot] += size;
            written.push_back({varying.type, place, varying.value});
            reading += varying.type + ' ' + varying.name + " = " + place + ";\n";
        }
    }

    std::string declarations, reading;
    std::vector<Field> written;
};

Adapter godot4Adapter(const Program& program, const EngineProperties& properties, bool isOutline) {
    Adapter adapter = properties.adapter(kGodot4, exportTemplate("godot/adapter.glsl", {{"EMPTY_SIDE", "4"}}));
    Definitions& definitions = adapter.definitions;
    // Shelter comes from a map, as the host library has it, and not from the mesh.
    definitions.remove("ctx_open_sky");
    definitions.remove("host_corner_sky");
    definitions.add(shaderFile("stage/weather.glsl"));
    if (program.reads("snow_hold")) definitions.add(shaderFile("stage/caps.glsl"));
    definitions.add(godot4File("adapter.glsl", {{"SHELTER", godot4File("shelter.glsl")}}) + godot4File("lights.glsl"));
    if (isOutline) definitions.alias("host_emission", "host_none");
    return adapter;
}

} // namespace

GodotShader godot4Shader(const CompiledMaterial& compiled, const EngineProperties& properties, bool isOutline) {
    const Program& program = compiled.program;
    const Pass& pass = isOutline ? program.outline.value() : program.surface;
    const AlphaMode alpha = compiled.settings.alphaMode;
    const bool lit = pass.fragment.readsLights(), ambient = pass.fragment.context.contains("ambient");
    Blanks blanks{{"CONTEXT", forEach(graphArguments(pass), "@NAME@, ")},
                  {"ARGUMENTS", forEach(graphArguments(pass), "@TYPE@ @NAME@, ")},
                  {"TITLE", commentText(compiled.material->name) + (isOutline ? " (outline)" : "")},
                  {"MODES", lit || ambient ? "" : ", unshaded"},
                  {"LIT", truth(lit)},
                  {"AMBIENT", truth(ambient)},
                  {"SHADED", truth(lit || ambient)},
                  // Godot casts no shadow from a pass that writes alpha, and an outline should cast none.
                  {"OUTLINE", truth(isOutline)},
                  {"OUTLINED", truth(program.outline.has_value())},
                  {"OWN_ALPHA", truth(alpha != AlphaMode::Opaque)},
                  {"OWN_CUT_OUT", truth(alpha == AlphaMode::Cutout)},
                  {"OWN_BLEND", truth(alpha == AlphaMode::Blend)}};
    for (const char* name : {"PREPARED", "SUBDIVIDED", "CAPS", "WEATHER", "LEVEL", "CUT_OUT", "BLENDED", "BOTH_SIDES",
                             "BACK_SIDE", "TINTED", "GLOWING", "DEPTH_ONLY"})
        blanks["SWITCHES"] += filledIn(
            "#ifndef @NAME@\n#define @NAME@ @VALUE@\n#endif\n",
            {{"NAME", name}, {"VALUE", truth(name == std::string("BOTH_SIDES") && compiled.settings.twoSided)}});

    const Adapter adapter = godot4Adapter(program, properties, isOutline);
    Emitter emitter(program, adapter);
    const auto runOfGraph = [&](const std::string& file) {
        return emitter.stage(pass.fragment, {.source = "@VALUES@" + godot4File(file, blanks), .twoSided = !isOutline});
    };
    blanks["GRAPH"] = emitter.stage(
        pass.fragment,
        {.source = "@VALUES@@GRAPH@host_result = out_color;\nhost_alpha = vec2(out_alpha, out_alpha_cutoff);",
         .lights = {{.loop = godot4File("handed.glsl")}, {.loop = godot4File("listed.glsl")}},
         .declaresContext = true,
         .carriedSum = "host_sum"});
    const std::string fragment = runOfGraph("fragment.glsl"), light = lit ? runOfGraph("light.glsl") : "";
    const PackedVaryings varyings(emitter.takeVaryings());
    blanks["FRAGMENT"] = varyings.reading + fragment;
    blanks["LIGHT"] = lit ? varyings.reading + light : "DIFFUSE_LIGHT = vec3(0.0);";
    blanks["VARYINGS"] = varyings.declarations;
    blanks["VERTEX"] =
        emitter.stage(pass.vertex, {.source = godot4File("vertex.glsl"),
                                    .lights = {{"i", "for (int i = 0; i < u_light_count; ++i) {\n    @TERMS@\n}\n"}},
                                    .varyings = varyings.written});
    blanks["FUNCTIONS"] = emitter.functions();
    blanks["WEATHER"] = emitter.uses("u_weather") || emitter.uses("u_shelter_map") || emitter.uses("u_heat") ||
                                emitter.uses("u_trails") || emitter.uses("u_snow_paint") || emitter.uses("u_icicles")
                            ? godot4File("snow.shader")
                            : "";
    GodotShader shader;
    blanks["UNIFORMS"] = declaredProperties({4}, properties, isOutline ? &emitter : nullptr, shader);
    shader.text = godot4File("material.shader", blanks);
    return shader;
}

} // namespace inkfrost
