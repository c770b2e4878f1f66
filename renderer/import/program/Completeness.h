#pragma once

#include <cstdint>
#include <string_view>

namespace inkfrost {

/// How many triangles, at the least, the start of a model's file says that it has. 0 if it does not say.
std::uint64_t declaredTriangles(std::string_view start, std::string_view extension);

/// Throws Error if a model's bytes stop short. Left to itself, assimp reads some such files in part without a word,
/// and hangs on others.
void checkComplete(std::string_view bytes, std::string_view extension);

} // namespace inkfrost
