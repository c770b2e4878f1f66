#pragma once

#include <set>
#include <string>
#include <string_view>

// Users' text, made harmless for the place where an export writes it.
namespace inkfrost {

/// Hands out names that differ from each other and from those reserved, whatever their letter case.
class UniqueNames {
public:
    /// Keeps every identifier in this code from being handed out.
    void reserveIdentifiersIn(std::string_view code);

    /// ASCII letters, digits and single underscores, starting with a letter. It is no keyword or built-in of GLSL,
    /// HLSL, Metal, Godot's language or JavaScript, and none of the names that Program.h and the nodes use.
    /// Other scripts are spelled as code points: 雪 gives `u96ea`.
    std::string identifier(std::string_view wanted, std::string_view ifEmpty = "value");
    /// A file's name, less its extension, that any system and any URL takes: letters and digits of any script in
    /// lower case, `-` and `_`.
    std::string fileStem(std::string_view wanted, std::string_view ifEmpty = "material");

private:
    std::string take(const std::string& name, char joint);
    std::set<std::string> taken_;
};

/// With a space for each control character and line break.
std::string oneLine(std::string_view text);
/// One line that cannot end or continue a `//`, `/* */`, `#` or `<!-- -->` comment. It has no quotes either, and so
/// also fits between them in a language that has no escapes, such as ShaderLab.
std::string commentText(std::string_view text);
/// In double quotes, for JSON, JavaScript (in a page too) and YAML.
std::string stringLiteral(std::string_view text);
/// One line, for a page's text and attributes.
std::string htmlText(std::string_view text);
/// With a decimal point and no exponent, as every shading language takes it.
std::string floatLiteral(float number);

} // namespace inkfrost
