#pragma once

#include <map>
#include <string>
#include <string_view>

// Every file under resources/export is built into the program.
namespace inkfrost {

/// By its path from there, such as "threejs/index.html". Throws Error if there is none.
std::string exportTemplate(std::string_view name);

/// Replaces each `@NAME@` whose NAME is among the blanks. What is put in is not searched again.
std::string filledIn(std::string_view text, const std::map<std::string, std::string>& blanks);

} // namespace inkfrost
