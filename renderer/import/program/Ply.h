#pragma once

#include <cstdint>
#include <glm/vec3.hpp>
#include <string>

// What must be done with a PLY before assimp reads it. All of it throws Error.
namespace inkfrost {

std::uint64_t declaredPlyFaces(std::string_view start);
/// Throws if it is cut off.
void checkPly(std::string_view bytes);
/// A whole file again, with its positions measured from `origin`.
std::string movedPly(std::string_view bytes, glm::dvec3 origin);

} // namespace inkfrost
