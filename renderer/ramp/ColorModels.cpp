#include "renderer/ramp/ColorModels.h"

#include <inkfrost/Basics.h>

#include <algorithm>
#include <glm/glm.hpp>

namespace inkfrost {

glm::vec3 decodeSrgb(glm::vec3 srgb) {
    return {srgbToLinear(srgb.r), srgbToLinear(srgb.g), srgbToLinear(srgb.b)};
}

glm::vec3 encodeSrgb(glm::vec3 linear) {
    linear = glm::clamp(linear, 0.F, 1.F);
    return {linearToSrgb(linear.r), linearToSrgb(linear.g), linearToSrgb(linear.b)};
}

// The matrices are those of Björn Ottosson's definition of OKLab.
glm::vec3 toOklab(glm::vec3 srgb) {
    const glm::vec3 light = decodeSrgb(srgb);
    const glm::vec3 cones(std::cbrt(glm::dot(light, {0.4122214708F, 0.5363325363F, 0.0514459929F})),
                          std::cbrt(glm::dot(light, {0.2119034982F, 0.6806995451F, 0.1073969566F})),
                          std::cbrt(glm::dot(light, {0.0883024619F, 0.2817188376F, 0.6299787005F})));
    return {glm::dot(cones, {0.2104542553F, 0.7936177850F, -0.0040720468F}),
            glm::dot(cones, {1.9779984951F, -2.4285922050F, 0.4505937099F}),
            glm::dot(cones, {0.0259040371F, 0.7827717662F, -0.8086757660F})};
}

glm::vec3 fromOklab(glm::vec3 oklab) {
    const glm::vec3 roots(glm::dot(oklab, {1, 0.3963377774F, 0.2158037573F}),
                          glm::dot(oklab, {1, -0.1055613458F, -0.0638541728F}),
                          glm::dot(oklab, {1, -0.0894841775F, -1.2914855480F}));
    const glm::vec3 cones = roots * roots * roots;
    return encodeSrgb({glm::dot(cones, {4.0767416621F, -3.3077115913F, 0.2309699292F}),
                       glm::dot(cones, {-1.2684380046F, 2.6097574011F, -0.3413193965F}),
                       glm::dot(cones, {-0.0041960863F, -0.7034186147F, 1.7076147010F})});
}

glm::vec3 toHsv(glm::vec3 srgb) {
    const float value = std::max({srgb.r, srgb.g, srgb.b});
    const float chroma = value - std::min({srgb.r, srgb.g, srgb.b});
    if (chroma <= 0 || value <= 0) return {0, 0, value};
    const float sixths = value == srgb.r   ? (srgb.g - srgb.b) / chroma
                         : value == srgb.g ? (srgb.b - srgb.r) / chroma + 2
                                           : (srgb.r - srgb.g) / chroma + 4;
    return {glm::fract(sixths / 6), chroma / value, value};
}

glm::vec3 fromHsv(glm::vec3 hsv) {
    const float sixths = glm::fract(hsv.x) * 6;
    const glm::vec3 pure(std::abs(sixths - 3) - 1, 2 - std::abs(sixths - 2), 2 - std::abs(sixths - 4));
    return hsv.z * (1.F - hsv.y * (1.F - glm::clamp(pure, 0.F, 1.F)));
}

} // namespace inkfrost
