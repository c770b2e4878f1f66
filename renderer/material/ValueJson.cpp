#include "renderer/material/ValueJson.h"

#include "renderer/material/Catalogue.h"
#include "renderer/support/Files.h"
#include "renderer/support/Text.h"

namespace inkfrost {

ValueType valueTypeFromJson(const JsonField& field) {
    std::vector<std::string_view> names;
    for (int type = 0; type <= static_cast<int>(ValueType::Ramp); ++type)
        names.push_back(typeName(static_cast<ValueType>(type)));
    return static_cast<ValueType>(field.option(names));
}

Value valueFromJson(const JsonField& field, ValueType type, const std::filesystem::path& folder) {
    switch (type) {
        case ValueType::Number:
            return field.number();
        case ValueType::Color:
            return field.color();
        case ValueType::Vector:
            return field.vec3();
        case ValueType::Uv:
            return field.vec2();
        case ValueType::Toggle:
            return field.toggle();
        case ValueType::Choice:
            return lowerCase(trimmed(field.text()));
        case ValueType::Ramp:
            return field.text();
        case ValueType::Texture:
            return field.text().empty() ? "" : toUtf8(resolvePath(field.text(), folder));
        case ValueType::Outline:
            break;
    }
    field.fail("an outline can only come from a wire");
}

Json jsonOf(const Value& value, ValueType type, const std::filesystem::path& folder) {
    if (const auto* number = std::get_if<float>(&value)) return jsonOf(*number);
    if (const auto* color = std::get_if<Color>(&value)) return toHex(*color);
    if (const auto* vector = std::get_if<glm::vec3>(&value)) return jsonOf(*vector);
    if (const auto* uv = std::get_if<glm::vec2>(&value)) return jsonOf(*uv);
    if (const auto* toggle = std::get_if<bool>(&value)) return *toggle;
    const auto& text = std::get<std::string>(value);
    return type == ValueType::Texture && !text.empty() ? relativePath(fromUtf8(text), folder) : text;
}

} // namespace inkfrost
