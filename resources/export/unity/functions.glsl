// In the nodes' subset. Unity's textures start at the bottom left, as the nodes expect.

vec3 host_own(vec3 color) {
    return host_project_is_linear() ? @OWN_FROM_LINEAR@ : @OWN_FROM_GAMMA@;
}

vec3 host_shown(vec3 color) {
    return max(host_project_is_linear() ? @SHOWN_IN_LINEAR@ : @SHOWN_IN_GAMMA@, 0.0);
}

// A linear project has decoded an sRGB texture, and the nodes want the numbers that it stores.
vec4 host_stored(sampler2D map, vec4 texel) {
    return vec4(map.srgb && host_project_is_linear() ? host_to_srgb(texel.rgb) : texel.rgb, texel.a);
}

vec4 host_texture(sampler2D map, vec2 uv) {
    return host_stored(map, map.pixels.Sample(map.sampling, uv));
}

vec4 host_texture_flat(sampler2D map, vec2 uv) {
    return host_stored(map, map.pixels.SampleLevel(map.sampling, uv, 0.0));
}

// An empty slot holds a black square of 4 pixels a side.
bool host_has(sampler2D map) {
    return map.width > 4.5 || length(map.pixels.SampleLevel(map.sampling, vec2(0.5, 0.5), 3.0).rgb) > 0.0;
}

// The nudge gives the border between two rows to the lower one, as the viewport does.
vec3 host_ramp(sampler2D ramp, vec2 at) {
    return ramp.pixels.SampleLevel(ramp.sampling, vec2(at.x, 0.99999 - at.y), 0.0).rgb;
}

float host_width(float x) {
    return fwidth(x);
}

float host_width_flat(float x) {
    return 0.0;
}
