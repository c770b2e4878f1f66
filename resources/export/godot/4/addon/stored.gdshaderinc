// The ALBEDO for which an unshaded surface leaves these numbers in a viewport's texture.
vec3 storing(vec3 numbers) {
#ifdef CURRENT_RENDERER
#if CURRENT_RENDERER == RENDERER_COMPATIBILITY
    return numbers;
#endif
#endif
    return mix(numbers / 12.92, pow((numbers + 0.055) / 1.055, vec3(2.4)), step(0.04045, numbers));
}
