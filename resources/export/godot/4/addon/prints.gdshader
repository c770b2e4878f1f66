// Each print is a cone, so that where several overlap, the nearest shows.
shader_type spatial;
render_mode unshaded, cull_disabled, fog_disabled;
#include "stored.gdshaderinc"

uniform float seconds;
uniform float refill;
// The middle of the map along X and Z, how far it reaches, and the height that is 0; and the height from there to 1.
uniform vec4 window;
uniform float span;
varying vec2 within;
varying flat vec2 value;

@PRINT@
void vertex() {
    vec3 place = MODEL_MATRIX[3].xyz;
    // A print's time is its scale along Y.
    float fresh = 1.0 - (seconds - MODEL_MATRIX[1].y) / refill;
    float near = 1.0 - smoothstep(0.7, 1.0, distance(place.xz, window.xy) / window.z);
    within = VERTEX.xy * 2.0;
    value = vec2(near * smoothstep(0.0, 0.7, fresh), clamp((place.y - window.w) / span, 0.0, 1.0));
    vec3 corner = place + vec3(within.x, 0.0, within.y) * (value.x > 0.0 ? 0.17 : 0.0);
    POSITION = vec4((PROJECTION_MATRIX * VIEW_MATRIX * vec4(corner, 1.0)).xy, 0.5, 1.0);
}

void fragment() {
    if (length(within) > 1.0) {
        discard;
    }
    DEPTH = 0.1 + 0.8 * value.x * (1.0 - length(within));
    ALBEDO = storing(vec3(value.x * print_marks(length(within)), value.y));
}
