// A gamma material computes on sRGB numbers as they stand.

vec3 ink_decode(vec3 srgb) {
    return srgb;
}

vec3 ink_encode(vec3 color) {
    return color;
}
