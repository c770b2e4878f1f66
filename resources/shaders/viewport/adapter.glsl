#define host_x u_model[0].xyz
#define host_y u_model[1].xyz
#define host_z u_model[2].xyz
#define host_origin u_model[3].xyz
#define host_handedness u_handedness
#define host_eye u_eye
#define host_camera u_camera_place
#define host_lens u_pixel_size
#define ctx_pixel_scale u_pixel_scale
#define host_metres u_outline_scale
#define host_crease u_crease
#define ctx_camera_right u_camera_right
#define ctx_camera_up u_camera_up
#define ctx_ambient u_ambient
#define ctx_time u_time
#define ctx_antialias float(ANTIALIAS)
vec3 host_back = cross(u_camera_right, u_camera_up);
vec2 ctx_pixel = (gl_FragCoord.xy - u_viewport.xy) / u_pixel_scale;
vec3 host_clear_color = clamp(ink_encode(out_color + emission), 0.0, 1.0);
vec3 host_fogged_color = host_has_air ? mix(u_fog.rgb, host_clear_color, host_clearness) : host_clear_color;
vec3 host_shown_color = host_has_linear_target ? host_to_linear(host_fogged_color) : host_fogged_color;

// One end of a sharp edge, for edges.geom to spread.
vec3 host_edge_end(vec3 position, vec3 first_face, vec3 second_face, float pixels, float hardness, float sunk) {
    edge.first_face = first_face;
    edge.second_face = second_face;
    edge.pixels = pixels;
    edge.hardness = hardness;
    edge.sunk = sunk;
    return edge.position = position;
}

// The slot's surface. Each host_has_ is true or false.
vec2 ctx_uv2 = host_has_extra_uvs ? ctx_extra_uvs.xy : ctx_uv;
vec2 ctx_uv3 = host_has_extra_uvs ? ctx_extra_uvs.zw : ctx_uv;
#define host_uv_sets ctx_uv, ctx_uv2, ctx_uv3
vec4 host_model_tint = u_model_color * (host_has_tint ? vec4(ctx_vertex_color, ctx_vertex_alpha) : vec4(1.0));
float host_opacity = host_has_opacity_map ? host_model_map(u_model_opacity_map, OPACITY_MAP, host_uv_sets).a : 1.0;
vec4 host_model_texel = (host_has_texture ? host_model_map(u_model_texture, BASE_MAP, host_uv_sets) : vec4(1.0)) * vec4(1.0, 1.0, 1.0, host_opacity);
vec3 host_model_normal_texel = host_has_normal_map ? host_model_map(u_model_normal_map, NORMAL_MAP, host_uv_sets).rgb : host_level_texel;
vec3 ctx_model_normal = (host_model_normal_texel * 2.0 - 1.0) * vec3(u_model_normal_scale, u_model_normal_scale, 1.0);
vec3 host_emission = u_model_emission * (host_has_emission_map ? ink_decode(host_model_map(u_model_emission_map, EMISSION_MAP, host_uv_sets).rgb) : vec3(1.0));
// The alpha, and the share of it that comes from textures.
vec2 host_model_alphas = vec2(ctx_model_alpha, host_model_texel.a);

float host_base_edge = host_has_texture ? host_hole_distance(u_model_texture, host_model_uv(BASE_MAP, host_uv_sets), u_model_cutoff, u_pixel_scale) : 8.0;
float ctx_model_edge = host_has_opacity_map ? host_hole_distance(u_model_opacity_map, host_model_uv(OPACITY_MAP, host_uv_sets), u_model_cutoff, u_pixel_scale) : host_base_edge;

vec2 host_model_uv(int which, vec2 first, vec2 second, vec2 third) {
    vec4 across = u_model_mapping[2 * which], up = u_model_mapping[2 * which + 1];
    vec3 uv = vec3(across.w == 0.0 ? first : across.w == 1.0 ? second : third, 1.0);
    return vec2(dot(across.xyz, uv), dot(up.xyz, uv));
}

vec4 host_model_map(sampler2D map, int which, vec2 first, vec2 second, vec2 third) {
    return host_texture(map, host_model_uv(which, first, second, third));
}

#define host_snowfall u_snowfall
#define host_shelter_texel u_shelter_scale.x

vec3 host_shelter_place(vec3 position) {
    return (u_shelter_matrix * vec4(position, 1.0)).xyz * 0.5 + 0.5;
}

float host_shelter_tap(vec3 at, vec2 shift) {
    return texture(u_shelter_maps, vec4(at.xy + shift * u_shelter_scale.y, u_shelter_scale.z, min(at.z, 1.0)));
}
