#pragma once

#include <string>
#include <vector>

namespace inkfrost {

/// Throws Error if a model's bytes stop short, or declare too many triangles. Left to itself, assimp reads some
/// such files in part without a word, and hangs on others. Adds a notice if a file only may be cut off.
void checkComplete(std::string_view bytes, std::string_view extension, std::vector<std::string>& notices);

} // namespace inkfrost
