#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

// Just enough reading of the nodes' GLSL subset to find its functions and rename whole tokens.
namespace inkfrost {

struct GlslFunction {
    struct Argument {
        std::string type, name;
    };
    std::string name;
    std::vector<Argument> arguments;
    /// From its return type to its closing brace, without comments.
    std::string text;
    /// Where it starts in its file.
    int line = 1;
};

/// Throws Error unless the text is a list of functions.
std::vector<GlslFunction> parseFunctions(std::string_view glsl);

/// Replaces each identifier, but for swizzles and members, with what `rename` returns for it.
std::string renameIdentifiers(std::string_view glsl, const std::function<std::string(std::string_view)>& rename);
/// The identifiers that `renameIdentifiers` would visit, in order.
std::vector<std::string> identifiersIn(std::string_view glsl);
bool isIdentifier(std::string_view text);

} // namespace inkfrost
