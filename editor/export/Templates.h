#pragma once

#include "renderer/shadergen/Template.h"

// Every file under resources/export is built into the program.
namespace inkfrost {

/// By its path from there, such as "threejs/index.html", with these blanks filled in.
/// Throws Error if there is none.
std::string exportTemplate(std::string_view name, const Blanks& blanks = {});

/// The names of the files in one of its folders.
std::vector<std::string> exportTemplatesIn(std::string_view folder);

} // namespace inkfrost
