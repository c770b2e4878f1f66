#include "renderer/import/program/UvMapping.h"

#include <cmath>
#include <glm/glm.hpp>

namespace inkfrost {

UvMapping uvMappingOf(const aiMaterial& material, aiTextureType type, bool gltf) {
    int set = 0;
    material.Get(AI_MATKEY_UVWSRC(type, 0), set);
    aiUVTransform given;
    if (material.Get(AI_MATKEY_UVTRANSFORM(type, 0), given) != aiReturn_SUCCESS) return {static_cast<unsigned>(set)};
    const float cosine = std::cos(given.mRotation), sine = std::sin(given.mRotation);
    const glm::vec2 scale(given.mScaling.x, given.mScaling.y), moved(given.mTranslation.x, given.mTranslation.y);
    const glm::mat2 turn(cosine, sine, -sine, cosine), stretch(scale.x, 0, 0, scale.y);
    // A turn about the middle, then a stretch, then a shift.
    glm::mat2 linear = stretch * turn;
    glm::vec2 shift = scale * (0.5F - turn * glm::vec2(0.5F)) + moved;
    if (gltf) {
        // glTF stretches, then turns about the top left corner, then puts that corner at an offset. assimp negates the
        // angle and adds these terms to the offset.
        const glm::vec2 corner = moved - scale * glm::vec2(1 - cosine - sine, cosine - sine - 3) / 2.F;
        linear = glm::transpose(turn) * stretch;
        shift = corner - linear[1];
    }
    return {static_cast<unsigned>(set), {linear[0], linear[1], shift}};
}

} // namespace inkfrost
