#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace inkfrost {

using Blanks = std::map<std::string, std::string, std::less<>>;

/// Replaces each `@NAME@` whose NAME is among the blanks. What is put in is not searched again.
/// A blank that stands indented and alone on its line takes whole lines, however many, and indents them all.
std::string filledIn(std::string_view text, const Blanks& blanks);

/// A variable that is listed with others of its kind: an attribute, a varying or an argument.
struct Field {
    std::string type, name, value;
};
/// `pattern` for each in turn, with `@TYPE@`, `@NAME@`, `@VALUE@` and `@INDEX@` filled in.
std::string forEach(const std::vector<Field>& fields, std::string_view pattern, std::size_t firstIndex = 0);

/// A line that defines a macro as a number.
std::string define(const std::string& name, std::size_t number);

} // namespace inkfrost
