#define host_view viewMatrix
#define host_projection projectionMatrix
#define host_camera cameraPosition
#define host_viewport u_viewport
#define host_pixel_scale u_pixel_scale
#define host_crease u_crease
#define host_front_facing host_is_front()
#define ctx_time u_time
#define ctx_antialias float(ANTIALIAS)
vec2 host_pixel = gl_FragCoord.xy * u_pixel_transform.xy + u_pixel_transform.zw;

// The vertices are in their model's space at rest. main.vert finds `object`, which differs by instance, and `pose`, which
// adds the skinning.
#define host_x pose[0].xyz
#define host_y pose[1].xyz
#define host_z pose[2].xyz
#define host_origin pose[3].xyz
vec3 host_scale = vec3(length(object[0].xyz), length(object[1].xyz), length(object[2].xyz));
float host_mean_scale = pow(abs(determinant(mat3(object))), 1.0 / 3.0);
varying vec3 ctx_object_right = normalize(pose[0].xyz);
varying vec3 ctx_object_up = normalize(pose[1].xyz);
varying vec3 ctx_object_forward = normalize(pose[2].xyz);

#define host_mesh_position transformed
#define host_mesh_normal morphed_normal
#define host_mesh_smooth_normal inkSmoothNormal
#define host_mesh_tangent inkTangent
#define host_mesh_color inkColor
#define host_mesh_uv uv
#define host_mesh_mask_uv inkMaskUv
#define host_mesh_rest position
#define host_mesh_edge inkEdge.xyz
#define host_mesh_first_face inkFirstFace
#define host_mesh_second_face inkSecondFace
#define host_corner STROKE_CORNER
#define host_mesh_snow_way inkSnowWay
vec4 host_mesh_snow_hold = CAPS || SUBDIVIDED ? inkSnowHold : vec4(0.0, 0.0, 2.0, 1.0);

#define ctx_level float(LEVEL)
#define host_capped LEVEL
#define host_subdivided SUBDIVIDED
#define host_has_air AIR
#define host_has_marks MARKS
vec4 ctx_weather = WEATHER ? u_weather : vec4(1.0, 0.0, 0.0, 0.0);
vec3 host_lit_color = host_shown(out_color + emission);
vec3 host_fogged_color = host_clearness < 1.0 ? host_to_linear(mix(u_fog.rgb, saturate(host_to_srgb(host_lit_color)), host_clearness)) : host_lit_color;

// three turns its pictures over as it uploads them.
vec4 host_texture(sampler2D map, vec2 at) {
    return texture(map, at);
}

vec4 host_texel(sampler2D map, vec2 at) {
    return textureLod(map, at, 0.0);
}

vec4 host_model_tint = u_model_color * (MODEL_TINTED ? vec4(ctx_vertex_color, ctx_vertex_alpha) : vec4(1.0));
vec3 host_emission = MODEL_GLOWS ? u_model_emission * ink_decode(host_emission_map(ctx_uv)) : vec3(0.0);
vec3 ctx_model_normal = (host_model_normal_texel * 2.0 - 1.0) * vec3(u_model_normal_scale, u_model_normal_scale, 1.0);
vec4 host_model_texel = host_model_map(ctx_uv);
float ctx_model_edge = MODEL_CUTS || MODEL_BLENDS || CUTOUT + BLEND > 0 ? host_model_edge(ctx_uv, ctx_pixel_scale) : 8.0;
vec3 host_model_normal_texel = host_model_normal_map(ctx_uv);
#define host_snowfall u_shelter_fall.xyz
#define host_shelter_texel u_shelter_fall.w

// look.js and surface.js define the macros that these test, but for FLIP_SIDED, which is three's.
vec4 host_model_map(vec2 at) {
    #ifdef MODEL_MAP
    return texture(u_model_map, (u_model_map_matrix * vec3(at, 1.0)).xy);
    #else
    return vec4(1.0);
    #endif
}

float host_model_edge(vec2 at, float scale) {
    #ifdef MODEL_MAP
    return host_hole_distance(u_model_map, (u_model_map_matrix * vec3(at, 1.0)).xy, u_model_cutoff, scale);
    #else
    return 8.0;
    #endif
}

vec3 host_model_normal_map(vec2 at) {
    #ifdef MODEL_NORMAL_MAP
    return texture(u_model_normal_map, (u_model_normal_map_matrix * vec3(at, 1.0)).xy).rgb;
    #else
    return vec3(0.5, 0.5, 1.0);
    #endif
}

vec3 host_emission_map(vec2 at) {
    #ifdef MODEL_EMISSION_MAP
    return texture(u_model_emission_map, (u_model_emission_map_matrix * vec3(at, 1.0)).xy).rgb;
    #else
    return vec3(1.0);
    #endif
}

vec3 host_shelter_place(vec3 position) {
    return (u_shelter_matrix * vec4(position, 1.0)).xyz;
}

float host_shelter_tap(vec3 at, vec2 shift) {
    return SHELTER_MAP ? host_map_tap(u_shelter_map, at, shift) : 1.0;
}

bool host_is_front() {
    #ifdef FLIP_SIDED
    return false;
    #else
    return gl_FrontFacing;
    #endif
}
