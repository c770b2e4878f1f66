#include <algorithm>
#include <array>

#include "renderer/material/Catalogue.h"

namespace inkfrost {

std::string_view typeName(ValueType type) {
    constexpr std::array kNames{"number", "color", "vector", "uv", "outline", "toggle", "choice", "texture", "ramp"};
    return kNames.at(static_cast<std::size_t>(type));
}

std::string_view glslType(ValueType type) {
    constexpr std::array kTypes{"float", "vec3", "vec3", "vec2", "vec3", "bool", "int", "sampler2D", "sampler2D"};
    return kTypes.at(static_cast<std::size_t>(type));
}

bool canConvert(ValueType from, ValueType to) {
    if (from == ValueType::Number && (to == ValueType::Color || to == ValueType::Vector || to == ValueType::Uv))
        return true;
    return from == to || (from == ValueType::Color && to == ValueType::Number);
}

Value blankValue(ValueType type) {
    switch (type) {
        case ValueType::Number:
            return 0.F;
        case ValueType::Color:
            return Color{255, 255, 255};
        case ValueType::Vector:
            return glm::vec3(0);
        case ValueType::Uv:
            return glm::vec2(0);
        case ValueType::Toggle:
            return false;
        default:
            return std::string();
    }
}

bool holdsType(const Value& value, ValueType type) {
    return type != ValueType::Outline && value.index() == blankValue(type).index();
}

int optionIndex(const PortDefinition& port, const Value& value) {
    const auto* name = std::get_if<std::string>(&value);
    const auto found = std::find_if(port.options.begin(), port.options.end(),
                                    [&](const ChoiceOption& option) { return name && option.name == *name; });
    return found == port.options.end() ? -1 : static_cast<int>(found - port.options.begin());
}

} // namespace inkfrost
