// What portable/common.glsl asks of a host, from the inputs in inputs.json. READS_name says which are declared.
#if VERTEX
#define VARYING(place) layout(location = place) out
#else
#define VARYING(place) layout(location = place) in
#endif
#define HOST_VIEW(point, facing) toward_camera(point)
#define u_view frame.view
#define u_projection frame.projection
#define u_eye frame.eye
#define u_time frame.time
#define u_viewport frame.viewport
#define u_pixel_scale frame.pixel_scale
#define u_pixel_transform frame.pixel_transform
#define u_antialias frame.antialias
#define u_model_color model.color
#define LIGHT_COUNT light_count

#ifdef READS_shelter_map
#define SHELTER_MAP
#define u_shelter_map shelter_map
#define u_shelter_matrix frame.shelter_matrix
#define u_shelter_fall frame.shelter_fall
#endif

// Pictures are uploaded top row first.
vec4 host_texture(sampler2D map, vec2 at) {
    return texture(map, vec2(at.x, 1.0 - at.y));
}

#ifdef READS_model_map
vec4 host_model_texel(vec2 at) {
    return model.has_map != 0 ? host_texture(model_map, at) : vec4(1.0);
}
#endif

#ifdef READS_model_normal_map
vec3 host_model_normal(vec2 at) {
    return model.has_normal_map != 0 ? host_texture(model_normal_map, at).rgb * 2.0 - 1.0 : vec3(0.0, 0.0, 1.0);
}
#endif

float host_front() {
#if VERTEX || !TWO_SIDED
    return 1.0;
#else
    return gl_FrontFacing ? 1.0 : 0.0;
#endif
}

vec3 host_ambient(vec3 facing) {
    return frame.ambient;
}

int light_count;
vec3 light_directions[MAX_LIGHTS], light_colors[MAX_LIGHTS];
float light_shadows[MAX_LIGHTS];

bool find_lights(vec3 point, vec3 facing) {
    light_count = min(frame.light_count, MAX_LIGHTS);
    for (int i = 0; i < light_count; ++i) {
        vec4 place = frame.light_place[i];
        vec3 toward = place.w > 0.0 ? place.xyz - point : place.xyz;
        float span = max(length(toward), 1e-12);
        float near = place.w > 0.0 ? max(1.0 - span / place.w, 0.0) : 1.0;
        vec3 axis = frame.light_axis[i].xyz;
        vec2 cone = frame.light_cone[i].xy;
        light_directions[i] = toward / span;
        light_colors[i] = frame.light_color[i].rgb * (near * near);
        if (axis != vec3(0.0)) light_colors[i] *= smoothstep(cone.x, max(cone.y, cone.x + 1e-6), -dot(toward, axis) / span);
        light_shadows[i] = 1.0;
    }
#ifdef READS_shadow_map
    vec4 seen = frame.shadow_matrix * vec4(point + facing * frame.shadow_bias, 1.0);
    vec3 at = seen.xyz / max(seen.w, 1e-9);
    if (at.xy == clamp(at.xy, 0.0, 1.0)) light_shadows[0] = textureLod(shadow_map, vec3(at.xy, min(at.z, 1.0)), 0.0);
#endif
    return light_count > 0;
}
