#pragma once

#include <assimp/material.h>

#include <glm/mat3x2.hpp>

namespace inkfrost {

/// Which of a mesh's UV sets a texture reads, and how it moves them.
struct UvMapping {
    unsigned set = 0;
    glm::mat3x2 transform{1};
};

/// Of the material's first texture of that type. assimp's own step puts a scaled or turned texture in the wrong place.
UvMapping uvMappingOf(const aiMaterial& material, aiTextureType type, bool gltf);

} // namespace inkfrost
