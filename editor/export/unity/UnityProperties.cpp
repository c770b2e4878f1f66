#include "editor/export/unity/UnityProperties.h"

#include <QRegularExpression>
#include <algorithm>

#include "editor/io/Conversions.h"
#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

/// Unity's drop-down takes seven options at most, with plain words for names.
bool fitsDropDown(const std::vector<std::string>& options) {
    static const QRegularExpression kPlain(R"(\A[A-Za-z][A-Za-z0-9 ]*\z)");
    return options.size() <= 7 &&
           std::ranges::all_of(options, [](const auto& option) { return kPlain.match(toQString(option)).hasMatch(); });
}

std::string shaderLabProperty(const EngineProperty& property) {
    const auto line = [&](const std::string& attributes, const std::string& type, const std::string& value,
                          const std::string& hint = {}) {
        return attributes + property.name + " (\"" + shaderLabText(property.label + hint) + "\", " + type +
               ") = " + value;
    };
    const std::string number = floatLiteral(property.numbers.x), four = '(' + literalList(property.numbers, 4) + ')';
    std::vector<std::string> options = property.options;
    for (std::size_t i = 0; i < options.size(); ++i) options[i] += ", " + std::to_string(i);
    switch (property.type) {
        case ValueType::Number:
            return line({}, "Range(" + literalList({property.range, 0, 0}, 2) + ')', number);
        case ValueType::Color:
            return line(property.alias == "host_model_color" ? "[MainColor] " : "", "Color", four);
        case ValueType::Toggle:
            return line(property.alias == "host_model_cut_out" ? "[Toggle(_MODEL_CUTOUT)] " : "[ToggleUI] ", "Float",
                        number);
        case ValueType::Choice:
            if (fitsDropDown(property.options)) return line("[Enum(" + joined(options, ", ") + ")] ", "Float", number);
            return "// " + shaderLabText(joined(options, "; ")) + '\n' +
                   line("[IntRange] ", "Range(0, " + std::to_string(options.size() - 1) + ')', number);
        case ValueType::Texture:
        case ValueType::Ramp:
            return line(property.alias == "host_model_texture" ? "[MainTexture] " : "[NoScaleOffset] ", "2D",
                        property.whiteIfEmpty ? R"("white" {})" : R"("black" {})",
                        property.holdsColor ? " (sRGB on)" : " (sRGB off)");
        default:
            return line({}, "Vector", four);
    }
}

} // namespace

std::string shaderLabText(std::string_view text) {
    // Unity finds its blocks of code by these words, before it reads the rest.
    static const QRegularExpression kBlockWord("(CG|HLSL|GLSL)(?=PROGRAM|INCLUDE)|END(?=CG|HLSL|GLSL)",
                                               QRegularExpression::CaseInsensitiveOption);
    QString safe = toQString(commentText(text));
    for (auto found = kBlockWord.match(safe); found.hasMatch(); found = kBlockWord.match(safe))
        safe.insert(found.capturedEnd(), ' ');
    return safe.toStdString();
}

std::string shaderLabProperties(const std::vector<EngineProperty>& properties) {
    std::string text;
    for (const EngineProperty& property : properties) {
        if (const std::string help = shaderLabText(property.help); !help.empty()) text += "// " + help + '\n';
        text += shaderLabProperty(property) + '\n';
    }
    return text;
}

std::string hlslProperties(const std::vector<EngineProperty>& properties) {
    // Vectors go first, which leaves no gaps.
    std::string vectors, numbers, textures;
    for (const EngineProperty& property : properties) {
        const std::string& name = property.name;
        switch (property.type) {
            case ValueType::Texture:
            case ValueType::Ramp:
                textures += "Texture2D " + name + ";\n";
                if (unitySampler(properties, property) == "sampler" + name)
                    textures += "SamplerState sampler" + name + ";\n";
                if (property.alias == "host_model_texture") vectors += "    float4 " + name + "_ST;\n";
                vectors += "    float4 " + name + "_TexelSize;\n";
                break;
            case ValueType::Color:
            case ValueType::Vector:
            case ValueType::Uv:
                vectors += "    float4 " + name + ";\n";
                break;
            default:
                numbers += "    float " + name + ";\n";
        }
    }
    if (properties.empty()) return {};
    return "CBUFFER_START(UnityPerMaterial)\n" + vectors + numbers + "CBUFFER_END\n" + textures;
}

} // namespace inkfrost
