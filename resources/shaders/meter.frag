// Runs the graph once for each of the meter's conditions. See renderer/gl/GraphMeter.h.

const int METER_COLOR = 0, METER_NORMAL = 1, METER_OFFSET = 2, METER_OUTLINE = 3, EVERY_CALL = -2;
// The quantity, the number of runs, and the ambient light as an sRGB grey.
uniform vec3 u_meter_task;
// For each run: its weight, N.L (above 1 for the stage's), light and watched call; then its pixel, and the call
// whose light is turned away.
uniform vec4 u_meter_runs[2 * METER_RUNS];
uniform vec3 u_meter_light;

in vec3 frame_normal;
in vec4 frame_tangent, offset_and_width;

float meter_facing;
int meter_watched, meter_turned;
vec3 meter_turned_normal;

bool meter_is_real(int call, bool sees) {
    return sees && (meter_watched == call || meter_watched == EVERY_CALL);
}

// Leans between the tangent and the bitangent, and so across neither of a hair highlight's possible strands.
vec3 meter_leaning(vec3 normal, float cosine) {
    vec3 unit = unit_or(normal, ctx_normal);
    vec3 side = unit_or(cross(cross(unit, ctx_tangent + ctx_bitangent), unit), ctx_normal);
    return unit * cosine + side * sqrt(max(1.0 - cosine * cosine, 0.0));
}

vec3 meter_light(int call, bool sees, vec3 normal) {
    vec3 unit = unit_or(normal, ctx_normal);
    if (call == meter_turned) meter_turned_normal = unit;
    float facing = call == meter_turned ? -0.8 : meter_facing > 1.0 ? dot(unit, u_meter_light) : meter_facing;
    return meter_is_real(call, sees) ? u_meter_light : meter_leaning(normal, facing);
}

// 25 degrees toward the light: too near the normal for a rim, and too far from the mirror angle for a highlight.
vec3 meter_view(int call, bool sees, vec3 normal) {
    return meter_is_real(call, sees) ? cross(u_camera_right, u_camera_up) : meter_leaning(normal, 0.9);
}

vec3 meter_up(int call, bool sees, vec3 normal) {
    return meter_is_real(call, sees) ? u_camera_up : normalize(cross(normal, meter_leaning(normal, 0.0)));
}

vec3 meter_right(int call, bool sees, vec3 normal) {
    return cross(meter_up(call, sees, normal), meter_view(call, sees, normal));
}

vec3 meter_linear(vec3 srgb) {
    return mix(srgb / 12.92, pow(max((srgb + 0.055) / 1.055, 0.0), vec3(2.4)), step(0.04045, srgb));
}

vec3 meter_in_frame(vec3 direction) {
    vec3 local = transpose(mat3(u_model)) * direction;
    vec3 normal = unit_or(frame_normal, vec3(0.0, 0.0, 1.0));
    vec3 tangent = unit_or(frame_tangent.xyz - normal * dot(normal, frame_tangent.xyz), vec3(1.0, 0.0, 0.0));
    vec3 bitangent = cross(normal, tangent) * (frame_tangent.w < 0.0 ? -1.0 : 1.0);
    return unit_or(local * mat3(tangent, bitangent, normal), vec3(0.0, 0.0, 1.0));
}

void main() {
    find_context(1.0);
    int quantity = int(u_meter_task.x), runs = int(u_meter_task.y);
    // Brighter than this shows as white, even when the ambient light's share is left out.
    float white = 1.0 + meter_linear(u_meter_task.zzz).x;
    vec3 sum = vec3(0.0), first = vec3(0.0), normal = ctx_normal * 1e-5;
    float alpha = 0.0, cutoff = 0.0;
    for (int run = 0; run < runs; ++run) {
        vec4 lighting = u_meter_runs[2 * run], rest = u_meter_runs[2 * run + 1];
        meter_facing = lighting.y;
        meter_light_color = vec3(lighting.z);
        meter_ambient = ink_decode(u_meter_task.zzz) * lighting.z;
        meter_watched = int(lighting.w);
        meter_pixel = rest.xy;
        meter_turned = int(rest.z);
        meter_turned_normal = vec3(0.0);
        run_graph();
        vec3 color = meter_linear(ink_encode(result_color));
        color = clamp(mix(color, vec3(0.0), isnan(color)), 0.0, meter_facing > 1.0 ? 16.0 : white);
        if (run == 0) first = color;
        sum += color * lighting.x;
        normal += meter_turned_normal * distance(color, first);
        alpha += clamp(result_alpha, 0.0, 1.0) / float(runs);
        cutoff = clamp(result_alpha_cutoff, 0.0, 1.0);
    }
    fragment = quantity == METER_COLOR    ? vec4(sum, alpha)
               : quantity == METER_NORMAL ? vec4(meter_in_frame(normal), cutoff)
               : quantity == METER_OFFSET ? offset_and_width
                                          : vec4(sum, offset_and_width.w);
}
