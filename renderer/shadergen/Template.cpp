#include "renderer/shadergen/Template.h"

#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

std::string indented(std::string_view lines, std::size_t spaces) {
    std::string text;
    if (lines.empty()) return text;
    for (const std::string_view line : split(lines.substr(0, lines.find_last_not_of('\n') + 1), '\n'))
        text.append(line.empty() ? 0 : spaces, ' ').append(line).append("\n");
    return text;
}

} // namespace

std::string filledIn(std::string_view text, const Blanks& blanks) {
    std::string filled;
    for (std::size_t open = 0; (open = text.find('@')) != std::string_view::npos;) {
        filled += text.substr(0, open);
        text.remove_prefix(open + 1);
        const std::size_t close = text.find('@');
        const auto blank = blanks.find(text.substr(0, close));
        if (close == std::string_view::npos || blank == blanks.end()) {
            filled += '@';
            continue;
        }
        text.remove_prefix(close + 1);
        const std::size_t indent = filled.find_last_not_of(' ') + 1, spaces = filled.size() - indent;
        if (spaces > 0 && text.starts_with('\n') && (indent == 0 || filled[indent - 1] == '\n')) {
            filled.replace(indent, spaces, indented(blank->second, spaces));
            text.remove_prefix(1);
        } else {
            filled += blank->second;
        }
    }
    return filled.append(text);
}

std::string forEach(const std::vector<Field>& fields, std::string_view pattern, std::size_t firstIndex) {
    std::string text;
    for (std::size_t i = 0; i < fields.size(); ++i) {
        const auto& [type, name, value] = fields[i];
        text += filledIn(pattern,
                         {{"TYPE", type}, {"NAME", name}, {"VALUE", value}, {"INDEX", std::to_string(firstIndex + i)}});
    }
    return text;
}

std::string define(const std::string& name, std::size_t number) {
    return "#define " + name + ' ' + std::to_string(number) + '\n';
}

} // namespace inkfrost
