// Reads the inputs that inputs.json lists.
#define host_view frame.view
#define host_projection frame.projection
#define host_camera frame.eye
#define host_viewport frame.viewport
#define host_pixel_scale frame.pixel_scale
#define host_x model.transform[0].xyz
#define host_y model.transform[1].xyz
#define host_z model.transform[2].xyz
#define host_origin model.transform[3].xyz
#define host_outline host_hull_corner
#define ctx_time frame.time
#define ctx_antialias frame.antialias
#define ctx_ambient frame.ambient
vec2 host_pixel = gl_FragCoord.xy * frame.pixel_transform.xy + frame.pixel_transform.zw;

#define host_model_tint model.color
vec4 host_model_texel = model.has_map != 0 ? host_texture(model_map, ctx_uv) : vec4(1.0);
float ctx_model_edge = model.has_map != 0 ? host_hole_distance(model_map, ctx_uv, 0.5, ctx_pixel_scale) : 8.0;
vec3 host_model_normal_texel = model.has_normal_map != 0 ? host_texture(model_normal_map, ctx_uv).rgb : host_level_texel;

#define host_snowfall frame.shelter_fall.xyz
#define host_shelter_texel frame.shelter_fall.w

vec3 host_shelter_place(vec3 position) {
    return (frame.shelter_matrix * vec4(position, 1.0)).xyz;
}

float host_shelter_tap(vec3 at, vec2 shift) {
    return host_map_tap(shelter_map, at, shift);
}

float host_first_shadow(vec3 position, vec3 normal) {
    vec4 seen = frame.shadow_matrix * vec4(position + normal * frame.shadow_bias, 1.0);
    vec3 at = seen.xyz / max(seen.w, 1e-9);
    return at.xy == clamp(at.xy, 0.0, 1.0) ? textureLod(shadow_map, vec3(at.xy, min(at.z, 1.0)), 0.0) : 1.0;
}

int host_find_lights(vec3 position, vec3 normal) {
    int count = min(frame.light_count, light_colors.length());
    for (int i = 0; i < count; ++i) {
        vec4 place = frame.light_place[i];
        vec3 toward = place.w > 0.0 ? place.xyz - position : place.xyz;
        float span = max(length(toward), 1e-12);
        vec3 axis = frame.light_axis[i].xyz;
        vec2 cone = frame.light_cone[i].xy;
        light_directions[i] = toward / span;
        light_colors[i] = frame.light_color[i].rgb * (place.w > 0.0 ? host_falloff(span, place.w) : 1.0);
        if (axis != vec3(0.0)) light_colors[i] *= smoothstep(cone.x, max(cone.y, cone.x + 1e-6), -dot(toward, axis) / span);
        light_shadows[i] = 1.0;
    }
    light_shadows[0] = host_first_shadow(position, normal);
    return count;
}
