// From the background's colour at the horizon to the sky's overhead, mixed as sRGB numbers.
shader_type sky;

uniform vec3 horizon;
uniform vec3 zenith;

void sky() {
    float height = clamp(EYEDIR.y * 2.0, 0.0, 1.0);
    COLOR = mix(horizon, zenith, height * (2.0 - height));
#if CURRENT_RENDERER != RENDERER_COMPATIBILITY
    COLOR = mix(COLOR / 12.92, pow((COLOR + 0.055) / 1.055, vec3(2.4)), step(0.04045, COLOR));
#endif
}
