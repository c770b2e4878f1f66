#include <inkfrost/Basics.h>

#include <charconv>
#include <cmath>
#include <glm/common.hpp>

#include "renderer/support/Text.h"

namespace inkfrost {

std::optional<Color> parseColor(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('#')) text.remove_prefix(1);
    std::string digits;
    for (const char digit : text.substr(0, 9)) digits.append(text.size() == 3 ? 2 : 1, digit);
    if (digits.size() == 6) digits += "ff";
    std::uint32_t bits = 0;
    const char* end = digits.data() + digits.size();
    if (digits.size() != 8 || std::from_chars(digits.data(), end, bits, 16).ptr != end) return std::nullopt;
    const auto byte = [bits](int shift) { return static_cast<std::uint8_t>(bits >> shift); };
    return Color{byte(24), byte(16), byte(8), byte(0)};
}

std::string toHex(Color color) {
    constexpr std::string_view kDigits = "0123456789abcdef";
    std::string text = "#";
    for (const std::uint8_t byte : {color.r, color.g, color.b, color.a})
        text += {kDigits[byte / 16], kDigits[byte % 16]};
    if (color.a == 255) text.resize(7);
    return text;
}

glm::vec4 toVector(Color color) {
    return glm::vec4(color.r, color.g, color.b, color.a) / 255.F;
}

Color toColor(glm::vec4 srgb) {
    const glm::vec<4, std::uint8_t> bytes(glm::clamp(srgb, 0.F, 1.F) * 255.F + 0.5F);
    return {bytes.r, bytes.g, bytes.b, bytes.a};
}

float srgbToLinear(float srgb) {
    return srgb <= 0.04045F ? srgb / 12.92F : std::pow((srgb + 0.055F) / 1.055F, 2.4F);
}

float linearToSrgb(float linear) {
    return linear <= 0.0031308F ? linear * 12.92F : 1.055F * std::pow(linear, 1 / 2.4F) - 0.055F;
}

} // namespace inkfrost
