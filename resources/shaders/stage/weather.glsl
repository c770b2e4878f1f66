// The stage's weather, for the targets that have it. They declare the uniforms as viewport/head.glsl does, and say
// whether there is any fog or thinning in `host_has_air`, and any heat, paint or footprint in `host_has_marks`.

float ctx_nearness = host_has_air ? host_thinned(distance(ctx_rest_position, host_eye.xyz) * host_eye.w, u_line_distance) : 1.0;
#define host_ink ctx_nearness
// How much of a colour the fog leaves.
float host_clearness = host_has_air ? host_through_fog(distance(host_placed, host_camera) * u_fog.w) : 1.0;

#define ctx_weather u_weather
#define ctx_icicles u_icicles
float ctx_warmth = host_has_marks ? host_warmth(ctx_rest_position) : 0.0;
vec2 ctx_snow_paint = host_has_marks ? host_paint(u_snow_paint, ctx_rest_position, u_paint_window) : vec2(0.0);
vec4 ctx_trail = host_has_marks ? host_trail(u_trails, ctx_rest_position, u_trail_window, host_trail_span) : vec4(0.0);
vertex #define ctx_trail vec4(0.0)
// In metres, for each unit of the height in a map of footprints.
#define host_trail_span 1.0

float host_warmth(vec3 position) {
    float warmth = 0.0;
    for (int i = 0; i < int(u_heat_count); ++i) {
        warmth = max(warmth, 1.0 - distance(position, u_heat[i].xyz) / u_heat[i].w);
    }
    return warmth;
}

// A map that cannot hold a number below 0 has that in blue.
vec2 host_paint(sampler2D map, vec3 position, vec4 window) {
    vec3 paint = textureLod(map, (position.xz - window.xy) * window.z + 0.5, 0.0).rgb;
    return vec2(paint.r - paint.b, paint.g);
}
