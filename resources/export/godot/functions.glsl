// Godot works in linear light, and its textures start at the top left.

vec3 host_own(vec3 color) {
    return @OWN@;
}

vec3 host_shown(vec3 color) {
    return max(@SHOWN@, 0.0);
}

vec4 host_texture(sampler2D map, vec2 uv) {
    return texture(map, vec2(uv.x, 1.0 - uv.y));
}

vec4 host_texture_flat(sampler2D map, vec2 uv) {
    return textureLod(map, vec2(uv.x, 1.0 - uv.y), 0.0);
}

// An empty slot holds a small black square.
bool host_has(sampler2D map) {
    return textureSize(map, 0).x != @EMPTY_SIDE@ || length(textureLod(map, vec2(0.5, 0.5), 3.0).rgb) > 0.0;
}

vec3 host_ramp(sampler2D ramp, vec2 at) {
    return textureLod(ramp, at, 0.0).rgb;
}

float host_width(float x) {
    return fwidth(x);
}

float host_width_flat(float x) {
    return 0.0;
}
