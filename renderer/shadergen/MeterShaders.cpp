#include "renderer/shadergen/MeterShaders.h"

#include <algorithm>

namespace inkfrost {
namespace {

/// What is passed for the input that reads the surface's normal unless it is wired; null if there is none.
const Operand* shadedNormal(const Call& call) {
    for (const auto* arguments : {&call.lightArguments, &call.arguments})
        for (const auto& [name, value] : *arguments)
            if (const PortDefinition* port = call.definition->input(name); port && port->defaultContext == "normal")
                return &value;
    return nullptr;
}

bool readsALightsDirection(const Call& call) {
    return call.reads({"light_direction", "main_light_direction"});
}

} // namespace

ShaderSources meterShaders(const Program& program, const Variant& variant, std::size_t maxRuns) {
    const auto tellMeter = [&](Emitter& emitter, const Call& call) -> std::string {
        if (!readsTheView(call) && !readsALightsDirection(call)) return {};
        const bool sees = readsTheView(call) || call.node == program.outputNode;
        const Operand* normal = shadedNormal(call);
        return "meter_call(" + std::to_string(call.number) + (sees ? ", true, " : ", false, ") +
               (normal ? emitter.expression(*normal) : "meter_surface") + ");\n";
    };
    const Blanks blanks{{"RUNS", std::to_string(maxRuns)},
                        {"OWN_ALPHA", variant.alphaMode == AlphaMode::Opaque ? "false" : "true"},
                        {"WIDTH", variant.pass == PassKind::Hull ? "host_line" : "0.0"}};
    return glslShaders(program, variant,
                       {.moreAttributes = {{"vec2", "place"}, {"vec3", "frame_normal"}, {"vec4", "frame_tangent"}},
                        .vertex = filledIn(shaderFile("viewport/meter.vert"), blanks),
                        .pixel = filledIn(shaderFile("viewport/meter.frag"), blanks),
                        .pixelDefinitions = shaderFile("viewport/meter.glsl"),
                        .pixelHeading = tellMeter});
}

bool lightsANormal(const Call& call) {
    return readsALightsDirection(call) && shadedNormal(call);
}

bool readsTheView(const Call& call) {
    return call.reads({"view", "camera_right", "camera_up"});
}

} // namespace inkfrost
