#include <inkfrost/Material.h>

#include <algorithm>
#include <glm/common.hpp>
#include <glm/vector_relational.hpp>

#include "renderer/material/Edits.h"
#include "renderer/material/Masks.h"
#include "renderer/support/Files.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

Parameter& knownParameter(Material& material, std::string_view name) {
    if (Parameter* parameter = material.parameter(name)) return *parameter;
    std::vector<std::string> names;
    for (const Parameter& parameter : material.parameters) names.push_back(parameter.name);
    throw Error("there is no parameter " + inQuotes(name) + "; the material has " +
                (names.empty() ? "none" : joined(names, ", ")));
}

[[noreturn]] void refuseValue(const Parameter& parameter, const std::string& detail = {}) {
    constexpr const char* kWanted[] = {"a number",
                                       "a colour such as #ff8800",
                                       "three numbers, x,y,z",
                                       "two numbers, u,v",
                                       "a wire",
                                       "true or false",
                                       "one of ",
                                       "an image file",
                                       "a ramp"};
    throw Error("the parameter " + inQuotes(parameter.name) + " takes " + kWanted[static_cast<int>(parameter.type)] +
                detail);
}

bool isFinite(const Value& value) {
    glm::vec3 numbers(0);
    if (const auto* number = std::get_if<float>(&value)) numbers.x = *number;
    if (const auto* uv = std::get_if<glm::vec2>(&value)) numbers = {*uv, 0};
    if (const auto* vector = std::get_if<glm::vec3>(&value)) numbers = *vector;
    return !glm::any(glm::isnan(numbers)) && !glm::any(glm::isinf(numbers));
}

void checkOption(const Material& material, const Parameter& parameter, const Value& value) {
    for (const InputId& input : inputsUsing(material, parameter.name)) {
        const PortDefinition* port = inputDefinition(material, input);
        if (!port || optionIndex(*port, value) >= 0) continue;
        std::vector<std::string> names;
        for (const ChoiceOption& option : port->options) names.push_back(option.name);
        refuseValue(parameter, joined(names, ", "));
    }
}

std::optional<Value> valueFromText(std::string_view text, ValueType type) {
    const std::string word = lowerCase(trimmed(text));
    if (type == ValueType::Color) return parseColor(text);
    if (type == ValueType::Choice) return word;
    if (type == ValueType::Texture) return text.empty() ? "" : toUtf8(resolvePath(text, {}));
    if (type == ValueType::Toggle) {
        if (word == "true" || word == "1") return true;
        if (word == "false" || word == "0") return false;
        return std::nullopt;
    }
    std::vector<float> numbers;
    for (const std::string_view part : split(text, ',')) {
        const auto number = parseNumber(part);
        if (!number) return std::nullopt;
        numbers.push_back(*number);
    }
    if (numbers.size() == 1) return numbers[0];
    if (numbers.size() == 2) return glm::vec2(numbers[0], numbers[1]);
    if (numbers.size() == 3) return glm::vec3(numbers[0], numbers[1], numbers[2]);
    return std::nullopt;
}

} // namespace

bool NodeSource::operator==(const NodeSource& other) const {
    return text == other.text && fault == other.fault && group == other.group;
}

bool Inheritance::operator==(const Inheritance& other) const {
    return reference == other.reference && base == other.base && values == other.values &&
           unknownValues == other.unknownValues;
}

const Node* Material::node(std::string_view id) const {
    const auto found = std::find_if(nodes.begin(), nodes.end(), [&](const Node& each) { return each.id == id; });
    return found == nodes.end() ? nullptr : &*found;
}

Node* Material::node(std::string_view id) {
    return const_cast<Node*>(std::as_const(*this).node(id));
}

const Parameter* Material::parameter(std::string_view parameterName) const {
    const auto found = std::find_if(parameters.begin(), parameters.end(),
                                    [&](const Parameter& each) { return each.name == parameterName; });
    return found == parameters.end() ? nullptr : &*found;
}

Parameter* Material::parameter(std::string_view parameterName) {
    return const_cast<Parameter*>(std::as_const(*this).parameter(parameterName));
}

void Material::set(std::string_view parameterName, const Value& value) {
    Parameter& target = knownParameter(*this, parameterName);
    if (target.type == ValueType::Choice) checkOption(*this, target, value);
    if (!holdsType(value, target.type) || !isFinite(value)) refuseValue(target);
    if (target.type == ValueType::Ramp && !ramps.contains(std::get<std::string>(value)))
        refuseValue(target, ", and the material has none called " + inQuotes(std::get<std::string>(value)));
    target.value = value;
    if (target.type == ValueType::Texture) settleMasks(*this);
}

void Material::set(std::string_view parameterName, Ramp ramp) {
    const Parameter& target = knownParameter(*this, parameterName);
    if (target.type != ValueType::Ramp) refuseValue(target);
    ramps[std::get<std::string>(target.value)] = std::move(ramp);
}

void Material::setFromText(std::string_view parameterName, std::string_view text) {
    const Parameter& target = knownParameter(*this, parameterName);
    if (target.type == ValueType::Ramp) return set(parameterName, loadRamp(fromUtf8(text)));
    const std::optional<Value> value = valueFromText(text, target.type);
    if (!value || !holdsType(*value, target.type)) refuseValue(target, ", not " + inQuotes(text));
    set(parameterName, *value);
}

} // namespace inkfrost
