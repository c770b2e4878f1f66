// Writes a height as three digits of five bits.
shader_type spatial;
render_mode unshaded, cull_disabled, fog_disabled;
#include "stored.gdshaderinc"

uniform mat4 to_map;
varying float height;

void vertex() {
    height = (to_map * MODEL_MATRIX * vec4(VERTEX, 1.0)).z;
}

void fragment() {
    int steps = int(clamp(height, 0.0, 1.0) * 32767.0);
    ALBEDO = storing((vec3(ivec3(steps >> 10, (steps >> 5) & 31, steps & 31)) * 5.0 + 96.0) / 255.0);
}
