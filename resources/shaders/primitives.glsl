// What the nodes expect of their host. Images are uploaded top row first.

#if PROBE
// While `probe_on`, a ramp reads as a flat `probe_level`, and the first place that is read is noted.
bool probe_on, probe_seen;
float probe_level;
vec2 probe_at;
#endif

vec4 host_texture(sampler2D map, vec2 uv) {
    return texture(map, vec2(uv.x, 1.0 - uv.y));
}

vec3 host_ramp(sampler2D ramp, vec2 at) {
    vec3 texel = textureLod(ramp, at, 0.0).rgb;
#if PROBE
    probe_at = probe_on && !probe_seen ? at : probe_at;
    probe_seen = probe_seen || probe_on;
    if (probe_on) texel = vec3(probe_level);
#endif
    return texel;
}

float host_width(float x) {
#if FRAGMENT
    return fwidth(x);
#else
    return 0.0;
#endif
}
