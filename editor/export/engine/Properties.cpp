#include "editor/export/engine/Properties.h"

#include <algorithm>

#include "editor/export/Templates.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

std::string constantOf(ValueType type, glm::vec3 numbers) {
    switch (type) {
        case ValueType::Number:
            return floatLiteral(numbers.x);
        case ValueType::Toggle:
            return numbers.x > 0 ? "true" : "false";
        case ValueType::Choice:
            return std::to_string(static_cast<int>(numbers.x));
        case ValueType::Uv:
            return "vec2(" + literalList({numbers, 0}, 2) + ')';
        default:
            return "vec3(" + literalList({numbers, 0}, 3) + ')';
    }
}

// Scripts can set a property past its slider, and a node counts on its limits.
std::string withinLimits(std::string number, glm::vec2 limits) {
    if (limits.x > std::numeric_limits<float>::lowest()) number = "max(" + number + ", " + floatLiteral(limits.x) + ')';
    if (limits.y < std::numeric_limits<float>::max()) number = "min(" + number + ", " + floatLiteral(limits.y) + ')';
    return number;
}

const Material& firstBaseOf(const Material& material) {
    return material.inheritance.base ? firstBaseOf(*material.inheritance.base) : material;
}

/// As Unity numbers them.
float cullModeOf(Sides sides) {
    return sides == Sides::Both ? 0 : sides == Sides::Back ? 1 : 2;
}

bool decodesColor(const NodeDefinition& definition) {
    return std::ranges::any_of(definition.functions, [](const GlslFunction& function) {
        return std::ranges::count(identifiersIn(function.text), "ink_decode") > 0;
    });
}

} // namespace

std::string unitySampler(const std::vector<EngineProperty>& all, const EngineProperty& property) {
    constexpr int kMostOwnSamplers = 6;
    if (property.type == ValueType::Ramp) return "sampler_point_clamp_shared";
    const auto earlier = std::ranges::count(all.data(), &property, ValueType::Texture, &EngineProperty::type);
    // Unity drops a texture that a pass does not read, and its sampler with it, so none can lend its own.
    return earlier < kMostOwnSamplers ? "sampler" + property.name : "sampler_trilinear_repeat_shared";
}

std::string literalList(glm::vec4 numbers, int count) {
    std::string text = floatLiteral(numbers.x);
    for (int i = 1; i < count; ++i) text += ", " + floatLiteral(numbers[i]);
    return text;
}

EngineProperties::EngineProperties(const CompiledMaterial& compiled, EngineLanguage language, TextureFiles* textures,
                                   bool smoothEdges, bool wholeSurface)
    : language_(language), overrides_(slotOverrides(compiled.program, *compiled.material)) {
    const Program& program = compiled.program;
    const auto addUniformsOf = [&](const std::string& parameter) {
        for (std::size_t i = 0; i < program.uniforms.size(); ++i)
            if (program.uniforms[i].parameter == parameter) addUniform(compiled, i, textures);
    };
    for (const Parameter& parameter : compiled.material->parameters) addUniformsOf(parameter.name);
    addUniformsOf({});
    aliases_.alias("host_pixel_height", floatLiteral(compiled.settings.pixelHeight));
    if (wholeSurface || program.reads("model_color") || program.reads("model_alpha") || program.reads("model_edge")) {
        addForHost("host_model_color", {.label = "Model Color", .type = ValueType::Color, .numbers = glm::vec4(1)});
        addForHost("host_model_texture",
                   {.label = "Model Texture", .type = ValueType::Texture, .holdsColor = true, .whiteIfEmpty = true});
    }
    if (wholeSurface || program.reads("model_normal"))
        addForHost("host_model_normal_map",
                   {.label = "Model Normal Map", .type = ValueType::Texture, .holdsNormals = true});
    if (language == EngineLanguage::Hlsl) addSidesAndCutOut(compiled.settings);
    if (program.reads("antialias"))
        addForHost("host_smooth_edges",
                   {.label = "Smooth Edges", .type = ValueType::Toggle, .numbers = glm::vec4(smoothEdges ? 1 : 0)});
}

void EngineProperties::addSidesAndCutOut(const DrawSettings& settings) {
    addForHost("host_model_cut_out", {.label = "Model Cut Out", .type = ValueType::Toggle});
    addForHost("host_model_cutoff", {.label = "Model Cutoff", .numbers = glm::vec4(0.5F)});
    addForHost(
        "host_model_cull",
        {.label = "Model Cull",
         .type = ValueType::Choice,
         .numbers = glm::vec4(cullModeOf(settings.twoSided ? Sides::Both : overrides_.sides.value_or(Sides::Front))),
         .options = {"Off", "Front", "Back"}});
    aliases_.alias("host_model_mapping", nameOf("host_model_texture") + "_ST");
}

void EngineProperties::addUniform(const CompiledMaterial& compiled, std::size_t index, TextureFiles* textures) {
    const Uniform& uniform = compiled.program.uniforms[index];
    const PortDefinition& port = *uniform.port;
    const UniformValue& value = compiled.values[index];
    const Material& material = *compiled.material;
    const Parameter* parameter = uniform.parameter.empty() ? nullptr : material.parameter(uniform.parameter);
    if (!parameter && !uniform.isPicture()) {
        aliases_.alias(uniform.name, constantOf(port.type, value.numbers));
        return;
    }

    EngineProperty property{.label = port.type == ValueType::Ramp ? value.text : uniform.input.node + ' ' + port.name,
                            .help = parameter && !parameter->help.empty() ? parameter->help : port.help,
                            .type = port.type,
                            .numbers = {value.numbers, 0}};
    if (parameter) {
        property.label = parameter->name;
        const glm::vec2 range = parameter->range.value_or(port.range);
        property.range = {std::min(range.x, value.numbers.x), std::max(range.y, value.numbers.x)};
        if (const auto* color = std::get_if<Color>(&parameter->value)) property.numbers = toVector(*color);
    }
    for (const ChoiceOption& option : port.options) property.options.push_back(option.label);
    property.node = uniform.input.node;
    if (uniform.isPicture() && textures) property.file = textures->ofUniform(compiled, index);
    property.holdsColor =
        port.type == ValueType::Texture && decodesColor(*definitionOf(material, *material.node(uniform.input.node)));

    property.holdsNormals = port.type == ValueType::Texture && material.node(uniform.input.node)->type == "normal_map";
    std::string expression = add(std::move(property));
    if (port.type == ValueType::Number) expression = withinLimits(expression, port.limits);
    if (port.type == ValueType::Color) expression = "host_property(" + expression + ".rgb)";
    aliases_.alias("has_" + uniform.name, "host_has(" + expression + ')');
    aliases_.alias(uniform.name, expression);
}

void EngineProperties::addForHost(const std::string& alias, EngineProperty property) {
    ofHost_[alias] = properties_.size();
    property.alias = alias;
    aliases_.alias(alias, add(std::move(property)));
}

std::string EngineProperties::add(EngineProperty property) {
    // Both engines' own variables have capitals in their names.
    const std::string name = property.name =
        (language_ == EngineLanguage::Hlsl ? "_" : "") + lowerCase(names_.identifier(lowerCase(property.label)));
    const EngineProperty& added = properties_.emplace_back(std::move(property));
    if (language_ == EngineLanguage::Godot) return added.name;
    switch (added.type) {
        case ValueType::Vector:
            return name + ".xyz";
        case ValueType::Uv:
            return name + ".xy";
        case ValueType::Toggle:
            return '(' + name + " > 0.5)";
        case ValueType::Choice:
            return "int(" + name + " + 0.5)";
        case ValueType::Texture:
        case ValueType::Ramp:
            return "host_map(" + name + ", " + unitySampler(properties_, added) + ", " + name + "_TexelSize.z, " +
                   (added.holdsNormals ? "2)"
                    : added.holdsColor ? "1)"
                                       : "0)");
        default:
            return added.name;
    }
}

std::optional<std::vector<EngineProperty>> EngineProperties::forPart(const MeshPart& part,
                                                                     TextureFiles& textures) const {
    std::vector<EngineProperty> own = properties_;
    const SlotSurface surface = overrides_.appliedTo(part.surface);
    bool differs = false;
    for (const auto& [alias, index] : ofHost_) {
        EngineProperty& property = own[index];
        if (alias == "host_model_color") property.numbers = toVector(part.baseColor);
        if (alias == "host_model_texture") property.file = textures.ofModel(part.baseTexture, part.name);
        if (alias == "host_model_normal_map")
            property.file = textures.ofModel(part.normalTexture, part.name + " normals");
        if (alias == "host_model_cut_out") property.numbers.x = surface.alphaMode == AlphaMode::Cutout ? 1 : 0;
        if (alias == "host_model_cutoff") property.numbers.x = surface.alphaCutoff;
        if (alias == "host_model_cull" && property.numbers.x != 0) property.numbers.x = cullModeOf(surface.sides);
        differs = differs || !property.file.empty() || property.numbers != properties_[index].numbers;
    }
    return differs ? std::optional(std::move(own)) : std::nullopt;
}

Adapter EngineProperties::adapter(const Dialect& dialect, std::string_view definitions) const {
    Adapter made{&dialect, aliases_, [](Emitter&, const Call& call) { return "// " + nodeComment(call) + '\n'; }};
    made.definitions.add(exportTemplate("engine/adapter.glsl"));
    made.definitions.add(definitions);
    return made;
}

void addOutlineSettings(CompiledMaterial& compiled) {
    Program& program = compiled.program;
    if (!program.outline) return;
    const Material& material = *compiled.material;
    for (const char* setting : {"units", "creases", "crease_angle", "crease_width"}) {
        const InputId input{program.outlineNode, setting};
        const Parameter* parameter = parameterOf(material, *material.node(input.node), input.port);
        const PortDefinition* port = inputDefinition(material, input);
        const auto isIt = [&](const Uniform& other) {
            return parameter && other.parameter == parameter->name && port->type != ValueType::Choice;
        };
        const std::size_t index = std::ranges::find_if(program.uniforms, isIt) - program.uniforms.begin();
        if (index == program.uniforms.size())
            program.uniforms.push_back({"in_" + std::to_string(index), input, port, parameter ? parameter->name : ""});
        program.outline->vertex.results.arguments.push_back(
            {setting, {Operand::Kind::Uniform, Rate::Uniform, index, {}, {port->type}}});
    }
    compiled.values = uniformValues(program, material);
}

CompiledMaterial shaderSourceOf(const CompiledMaterial& compiled, const std::vector<CompiledMaterial>& all) {
    const Material* base = &firstBaseOf(*compiled.stored);
    if (base == compiled.stored.get()) return compiled;
    CompiledMaterial source = compileRequest({std::make_shared<const Material>(*base)}).materials.front();
    addOutlineSettings(source);
    const auto baked = [](const CompiledMaterial& each) {
        return std::tuple(structureKey(*each.material), each.settings.alphaMode, each.settings.twoSided,
                          each.settings.pixelHeight);
    };
    // A variant that has kept its base's name writes the base's shaders under it.
    const auto isRival = [&](const CompiledMaterial& other) {
        return other.stem == source.stem && (firstBaseOf(*other.stored) != *base || baked(other) != baked(source));
    };
    return baked(source) == baked(compiled) && std::ranges::none_of(all, isRival) ? source : compiled;
}

} // namespace inkfrost
