#include "renderer/material/GlslText.h"

#include <inkfrost/Basics.h>

#include <algorithm>

#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool isWordLetter(char letter) {
    return isDigit(letter) || letter == '_' || (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
}

// Line breaks stay, so that a compiler's line numbers are the file's.
std::string withoutComments(std::string_view glsl) {
    std::string code;
    for (std::string_view line : split(glsl, '\n')) {
        line = line.substr(0, line.find("//"));
        code.append(line.substr(0, line.find_last_not_of(" \t\r") + 1)).append("\n");
    }
    return code;
}

std::size_t closingBrace(std::string_view code, std::size_t from) {
    int depth = 0;
    for (std::size_t i = from; i < code.size(); ++i) {
        if (code[i] == '{') ++depth;
        if (code[i] == '}' && --depth == 0) return i;
    }
    throw Error("a function's braces do not match");
}

GlslFunction parseFunction(std::string_view text) {
    const std::size_t open = text.find('('), close = text.find(')');
    const std::vector<std::string> head = identifiersIn(text.substr(0, open));
    if (close == std::string_view::npos || close < open || head.size() != 2)
        throw Error("only functions and // comments may stand at the top level");
    GlslFunction function{.name = head[1], .text = std::string(text)};
    for (const std::string_view argument : split(text.substr(open + 1, close - open - 1), ',')) {
        const std::vector<std::string> words = identifiersIn(argument);
        if (words.size() >= 2) function.arguments.push_back({words[words.size() - 2], words.back()});
    }
    return function;
}

} // namespace

std::vector<GlslFunction> parseFunctions(std::string_view glsl) {
    const std::string code = withoutComments(glsl.starts_with("\xef\xbb\xbf") ? glsl.substr(3) : glsl);
    std::vector<GlslFunction> functions;
    for (std::size_t start = 0; (start = code.find_first_not_of(" \t\n", start)) != std::string::npos;) {
        const std::size_t end = closingBrace(code, start) + 1;
        functions.push_back(parseFunction(std::string_view(code).substr(start, end - start)));
        functions.back().line += static_cast<int>(std::count(code.data(), code.data() + start, '\n'));
        start = end;
    }
    return functions;
}

std::string renameIdentifiers(std::string_view glsl, const std::function<std::string(std::string_view)>& rename) {
    std::string result;
    result.reserve(glsl.size());
    for (std::size_t start = 0; start < glsl.size();) {
        std::size_t end = start;
        while (end < glsl.size() && isWordLetter(glsl[end])) ++end;
        const bool named = end > start && !isDigit(glsl[start]) && (start == 0 || glsl[start - 1] != '.');
        const std::string_view token = glsl.substr(start, std::max<std::size_t>(end - start, 1));
        if (named)
            result += rename(token);
        else
            result += token;
        start += token.size();
    }
    return result;
}

std::vector<std::string> identifiersIn(std::string_view glsl) {
    std::vector<std::string> names;
    renameIdentifiers(glsl, [&](std::string_view name) { return names.emplace_back(name); });
    return names;
}

bool isIdentifier(std::string_view text) {
    return !text.empty() && !isDigit(text.front()) && std::all_of(text.begin(), text.end(), isWordLetter);
}

} // namespace inkfrost
