#pragma once

#include <cstdint>
#include <glm/vec4.hpp>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace inkfrost {

/// What the library throws. The message is for users: it gives the cause, after the file's name if there is one.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// An sRGB colour with straight alpha, exactly as a file's `#rrggbbaa` holds it.
struct Color {
    std::uint8_t r = 0, g = 0, b = 0, a = 255;
    bool operator==(const Color&) const = default;
};

/// Reads `#rgb`, `#rrggbb` or `#rrggbbaa`, in either case, with or without the `#` and spaces around it.
std::optional<Color> parseColor(std::string_view text);
/// `#rrggbb`, or `#rrggbbaa` if it is not opaque.
std::string toHex(Color color);
/// The sRGB numbers, from 0 to 1.
glm::vec4 toVector(Color color);
/// Clamps and rounds sRGB numbers.
Color toColor(glm::vec4 srgb);

float srgbToLinear(float srgb);
float linearToSrgb(float linear);

/// Keys of a file that this version does not know, each with its JSON text. They are written back on saving.
using UnknownKeys = std::vector<std::pair<std::string, std::string>>;

} // namespace inkfrost
