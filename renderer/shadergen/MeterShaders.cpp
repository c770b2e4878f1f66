#include "renderer/shadergen/MeterShaders.h"

#include <algorithm>

#include "renderer/support/Resources.h"

namespace inkfrost {
namespace {

bool mentionsAny(const Call& call, std::initializer_list<std::string_view> wanted) {
    const std::vector<std::string> names = identifiersIn(call.lightTerm + ' ' + call.code);
    return std::ranges::find_first_of(names, wanted) != names.end();
}

/// The expression at this place in the arguments of the only invocation in `code`.
std::string argumentAt(std::string_view code, std::size_t place) {
    std::string argument;
    int depth = 0;
    for (const char letter : code.substr(code.find('(') + 1)) {
        if (depth == 0 && (letter == ',' || letter == ')')) {
            if (place-- == 0) break;
            argument.clear();
            continue;
        }
        depth += letter == '(' ? 1 : letter == ')' ? -1 : 0;
        argument += letter;
    }
    return argument;
}

/// What is passed for the input that reads the surface's normal unless it is wired.
std::optional<std::string> normalArgument(const Call& call) {
    for (const bool perLight : {true, false}) {
        const GlslFunction* function = perLight ? call.definition->lightFunction() : call.definition->function();
        for (std::size_t i = 0; function && i < function->arguments.size(); ++i) {
            const PortDefinition* port = call.definition->input(function->arguments[i].name);
            if (port && port->defaultContext == "normal") return argumentAt(perLight ? call.lightTerm : call.code, i);
        }
    }
    return std::nullopt;
}

/// Sends what `code` reads of the lights and the camera to the functions of meter.glsl, with these arguments.
std::string metered(std::string_view code, const std::string& arguments) {
    const std::map<std::string_view, std::string> names{{"light_direction", "meter_light" + arguments},
                                                        {"ctx_main_light_direction", "meter_light" + arguments},
                                                        {"ctx_view", "meter_view" + arguments},
                                                        {"ctx_camera_right", "meter_right" + arguments},
                                                        {"ctx_camera_up", "meter_up" + arguments},
                                                        {"light_color", "meter_light_color"},
                                                        {"ctx_main_light_color", "meter_light_color"},
                                                        {"ctx_ambient", "meter_ambient"},
                                                        {"ctx_pixel", "meter_pixel"}};
    return renameIdentifiers(code, [&](std::string_view name) {
        const auto found = names.find(name);
        return found == names.end() ? std::string(name) : found->second;
    });
}

void meterStage(StageCode& stage) {
    const auto argumentsFor = [](std::size_t index, bool sees, const std::string& normal) {
        return '(' + std::to_string(index) + (sees ? ", true, " : ", false, ") + normal + ')';
    };
    for (std::size_t i = 0; i < stage.calls.size(); ++i) {
        Call& call = stage.calls[i];
        const std::string arguments = argumentsFor(i, readsTheView(call), normalArgument(call).value_or("ctx_normal"));
        call.lightTerm = metered(call.lightTerm, arguments);
        call.code = metered(call.code, arguments);
    }
    for (auto& [name, expression] : stage.results)
        expression = metered(expression, argumentsFor(stage.calls.size(), true, "ctx_normal"));
}

/// Puts `head` after the shader's #version line, and `tail`'s main() in the place of its own.
std::string withOtherMain(std::string shader, const std::string& head, std::string_view tail) {
    shader.insert(shader.find('\n') + 1, head + "#define main drawing_main\n");
    return shader.append("#undef main\n").append(resources().at(tail));
}

} // namespace

ShaderSources meterShaders(Program program, const Variant& variant, std::size_t maxRuns) {
    meterStage(program.surface.fragment);
    if (program.outline) meterStage(program.outline->fragment);
    const ShaderSources drawing = glslShaders(program, variant);
    const std::string head =
        "#define METER_RUNS " + std::to_string(maxRuns) + '\n' + std::string(resources().at("shaders/meter.glsl"));
    return {.vertex = withOtherMain(drawing.vertex, {}, "shaders/meter.vert"),
            .fragment = withOtherMain(drawing.fragment, head, "shaders/meter.frag")};
}

bool lightsANormal(const Call& call) {
    return mentionsAny(call, {"light_direction", "ctx_main_light_direction"}) && normalArgument(call);
}

bool readsTheView(const Call& call) {
    return mentionsAny(call, {"ctx_view", "ctx_camera_right", "ctx_camera_up"});
}

} // namespace inkfrost
