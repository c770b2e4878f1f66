// Runs the graph once for each of the meter's conditions. See renderer/gl/GraphMeter.h.

const int METER_COLOR = 0, METER_NORMAL = 1, METER_OFFSET = 2, METER_OUTLINE = 3, EVERY_CALL = -2;
// The quantity, the number of runs, and the ambient light as an sRGB grey.
uniform vec3 u_meter_task;
// For each run: its weight, N.L (above 1 for the stage's), light and watched call; then its pixel, and the call
// whose light is turned away.
uniform vec4 u_meter_runs[2 * @RUNS@];
uniform vec3 u_meter_light;

in vec3 frame_normal;
in vec4 frame_tangent, offset_and_width;

@FUNCTIONS@// Of the surface: its normal, and the way between its tangent and its bitangent.
vec3 meter_surface, meter_diagonal;
// Of this run.
float meter_facing;
int meter_watched, meter_turned;
vec3 meter_turned_normal, meter_light_color, meter_ambient;
vec2 meter_pixel;
// Of this call: whether it has the stage's own light and camera, whether its light is turned away, and its normal.
bool meter_is_real, meter_is_turned;
vec3 meter_normal;

// `sees` says whether the node reads the view, and `normal` is the one that it shades.
void meter_call(int call, bool sees, vec3 normal) {
    meter_is_real = sees && (meter_watched == call || meter_watched == EVERY_CALL);
    meter_is_turned = call == meter_turned;
    meter_normal = host_unit(normal, meter_surface);
    if (meter_is_turned) meter_turned_normal = meter_normal;
}

// Leans along the diagonal, and so across neither of a hair highlight's possible strands.
vec3 meter_leaning(float cosine) {
    vec3 side = host_unit(cross(cross(meter_normal, meter_diagonal), meter_normal), meter_surface);
    return meter_normal * cosine + side * sqrt(max(1.0 - cosine * cosine, 0.0));
}

vec3 meter_light() {
    float facing = meter_is_turned ? -0.8 : meter_facing > 1.0 ? dot(meter_normal, u_meter_light) : meter_facing;
    return meter_is_real ? u_meter_light : meter_leaning(facing);
}

// 25 degrees toward the light: too near the normal for a rim, and too far from the mirror angle for a highlight.
vec3 meter_view() {
    return meter_is_real ? cross(u_camera_right, u_camera_up) : meter_leaning(0.9);
}

vec3 meter_up() {
    return meter_is_real ? u_camera_up : normalize(cross(meter_normal, meter_leaning(0.0)));
}

vec3 meter_in_frame(vec3 direction) {
    vec3 local = transpose(mat3(u_model)) * direction;
    vec3 normal = host_unit(frame_normal, vec3(0.0, 0.0, 1.0));
    vec3 tangent = host_unit(frame_tangent.xyz - normal * dot(normal, frame_tangent.xyz), vec3(1.0, 0.0, 0.0));
    vec3 bitangent = cross(normal, tangent) * (frame_tangent.w < 0.0 ? -1.0 : 1.0);
    return host_unit(local * mat3(tangent, bitangent, normal), vec3(0.0, 0.0, 1.0));
}

void main() {
    @VALUES@
    vec3 emission = host_emission;
    meter_surface = meter_normal = ctx_normal;
    meter_diagonal = ctx_tangent + ctx_bitangent;
    meter_is_real = false;
    int quantity = int(u_meter_task.x), runs = int(u_meter_task.y);
    // Brighter than this shows as white, even when the ambient light's share is left out.
    float white = 1.0 + host_to_linear(u_meter_task.zzz).x;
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
        @GRAPH@
        vec3 color = host_in_linear(out_color + emission);
        color = clamp(mix(color, vec3(0.0), isnan(color)), 0.0, meter_facing > 1.0 ? 16.0 : white);
        if (run == 0) first = color;
        sum += color * lighting.x;
        normal += meter_turned_normal * distance(color, first);
        alpha += (@OWN_ALPHA@ ? clamp(out_alpha, 0.0, 1.0) : 1.0) * host_model_alphas.x / float(runs);
        cutoff = clamp(out_alpha_cutoff, 0.0, 1.0);
    }
    fragment = quantity == METER_COLOR    ? vec4(sum, alpha)
               : quantity == METER_NORMAL ? vec4(meter_in_frame(normal), cutoff)
               : quantity == METER_OFFSET ? offset_and_width
                                          : vec4(sum, offset_and_width.w);
}
