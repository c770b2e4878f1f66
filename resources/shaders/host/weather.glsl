// A level's air and snow. These are the values of a prop in no weather; see renderer/material/Context.cpp.

vec4 ctx_weather = vec4(1.0, 0.0, 0.0, 0.0);
float ctx_icicles = 0.0;
float ctx_warmth = 0.0;
vec2 ctx_snow_paint = vec2(0.0, 0.0);
vec4 ctx_trail = vec4(0.0, 0.0, 0.0, 0.0);
float ctx_level = 0.0;
vec3 ctx_snow_way = vec3(0.0, 0.0, 0.0);
vec4 ctx_snow_hold = vec4(0.0, 0.0, 2.0, 1.0);
float ctx_snow_grip = ctx_snow_hold.y * (1.0 - ctx_level);
vec3 ctx_bank = vec3(0.0, 0.0, 0.0);
float ctx_nearness = 1.0;
// What is left of an outline's width.
#define host_ink 1.0

// They are gone at five times the line distance, where renderer/gl/Painter.cpp stops drawing them.
float host_thinned(float span, float line_distance) {
    float ratio = line_distance > 0.0 ? span / line_distance : 0.0;
    return (1.0 - smoothstep(3.5, 5.0, ratio)) / max(ratio, 1.0);
}

// The span is in units of the distance at which it hides half.
float host_through_fog(float span) {
    return exp2(-span * span);
}

// The share of a disc round the point that is open to the snow, and the way in which the rest of it lies. An adapter
// gives what shelter.glsl asks for.
vec3 host_open_disc(vec3 position, float radius, int taps) {
    vec3 sum = vec3(0.0, 0.0, 0.0);
    for (int tap = 0; tap < taps; ++tap) {
        float angle = float(tap) * 2.3999632;
        vec2 way = vec2(cos(angle), sin(angle)) * sqrt((float(tap) + 0.5) / float(taps));
        float open = host_shelter_tap(host_shelter_place(position + vec3(way.x, 0.0, way.y) * radius), vec2(0.0, 0.0));
        sum += vec3(open, way * (1.0 - open));
    }
    return sum / float(taps);
}

// Wind carries snow in under a cap's shelter. Other faces have only what falls straight on them.
float host_open_level(vec3 position, vec3 normal, vec4 hold, float cap_sky, float reach) {
    if (hold.x > 0.0 || hold.z < -0.5 || reach <= 0.0) {
        return mix(1.0, smoothstep(0.02, 0.2, cap_sky), reach);
    }
    return mix(1.0, host_open_disc(position + normal * 0.7, 0.55, 6).x, reach);
}

// From what host_open_disc found round a floor.
vec3 host_bank(vec3 disc) {
    return vec3(smoothstep(0.0, 0.5, 1.0 - disc.x), disc.yz * 5.0);
}

// A map of footprints holds their depth, their rim, and the height at which they were made.
float host_trail_height(vec4 marks) {
    return 0.45 * marks.y * (1.0 - marks.x) - marks.x;
}

vec4 host_trail(sampler2D map, vec3 position, vec4 window, float span) {
    vec2 uv = (position.xz - window.xy) * window.z + 0.5;
    if (min(uv.x, uv.y) < 0.0 || max(uv.x, uv.y) > 1.0) {
        return vec4(0.0, 0.0, 0.0, 0.0);
    }
    vec4 marks = textureLod(map, uv, 0.0);
    if (marks.y <= 0.0 || abs(span * marks.z / max(marks.w, 0.001) + window.w - position.y) > 0.6) {
        return vec4(0.0, 0.0, 0.0, 0.0);
    }
    float step_uv = 0.03 * window.z;
    vec2 beside = vec2(host_trail_height(textureLod(map, uv + vec2(step_uv, 0.0), 0.0)), host_trail_height(textureLod(map, uv + vec2(0.0, step_uv), 0.0)));
    return vec4(marks.xy, (beside - host_trail_height(marks)) * 2.2);
}
