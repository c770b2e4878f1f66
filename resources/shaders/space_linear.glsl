// Between sRGB numbers and a linear material's colours.

vec3 ink_decode(vec3 srgb) {
    vec3 curve = pow(max((srgb + 0.055) / 1.055, 0.0), vec3(2.4, 2.4, 2.4));
    return mix(srgb / 12.92, curve, step(vec3(0.04045, 0.04045, 0.04045), srgb));
}

vec3 ink_encode(vec3 color) {
    vec3 curve = 1.055 * pow(max(color, 0.0), vec3(0.4166667, 0.4166667, 0.4166667)) - 0.055;
    return mix(color * 12.92, curve, step(vec3(0.0031308, 0.0031308, 0.0031308), color));
}
