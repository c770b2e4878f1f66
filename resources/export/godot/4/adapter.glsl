// addons/inkfrost/form.gd fills the custom attributes. Directions are in the vertex's own frame, which follows skinning.
#define host_framed host_mesh_normal, TANGENT
float host_corner = PREPARED ? round(CUSTOM0.w) - 1.0 : -1.0;
vec2 host_mesh_mask_uv = PREPARED ? CUSTOM0.xy : vec2(0.0);
vec3 host_mesh_smooth_normal = PREPARED ? host_from_frame(host_unpacked(CUSTOM0.z), host_framed) : host_mesh_normal;
vec3 host_true_tangent = PREPARED && !CAPS ? host_from_frame(host_unpacked(CUSTOM2.w), host_framed) : TANGENT;
vec4 host_mesh_tangent = vec4(host_true_tangent, (PREPARED ? CUSTOM1.w : dot(cross(NORMAL, TANGENT), BINORMAL)) < 0.0 ? -1.0 : 1.0);
#define host_mesh_stroke CUSTOM3
vec3 host_mesh_snow_way = CAPS && host_corner < 0.0 ? CUSTOM3.xyz : host_none;
vec4 host_mesh_snow_hold = CAPS ? vec4(CUSTOM3.w, CUSTOM2.w, mod(CUSTOM2.z, 8.0) - 2.0, floor(CUSTOM2.z / 8.0)) : vec4(0.0, SUBDIVIDED ? CUSTOM3.w : 0.0, 2.0, 1.0);

// A model's meshes each have a space of their own, but patterns and axes are those of the whole model at rest.
vec3 host_mesh_rest = PREPARED ? CUSTOM1.xyz : host_mesh_position;
vec3 host_scale = vec3(length(host_x), length(host_y), length(host_z)) * (PREPARED ? abs(CUSTOM1.w) : 1.0);
vec3 host_mesh_right = PREPARED ? host_from_frame(host_unpacked(CUSTOM2.x), host_framed) : vec3(1.0, 0.0, 0.0);
vec3 host_mesh_up = PREPARED ? host_from_frame(host_unpacked(CUSTOM2.y), host_framed) : vec3(0.0, 1.0, 0.0);
varying vec3 ctx_object_right = normalize(mat3(MODEL_MATRIX) * host_mesh_right);
varying vec3 ctx_object_up = normalize(mat3(MODEL_MATRIX) * host_mesh_up);
vec3 ctx_object_forward = normalize(cross(ctx_object_right, ctx_object_up)) * host_handedness;
float host_metres = out_units == 0 ? 0.0 : (out_units == 1 ? 1.0 : host_mean_scale * (PREPARED ? abs(CUSTOM1.w) : 1.0));
bool host_front_facing = BOTH_SIDES ? dot((INV_VIEW_MATRIX * vec4(NORMAL, 0.0)).xyz, host_normal) >= 0.0 : !BACK_SIDE;

#define ctx_level float(LEVEL)
#define host_capped LEVEL
#define host_subdivided SUBDIVIDED
#define host_has_air WEATHER
#define host_has_marks WEATHER
vec4 ctx_weather = WEATHER ? u_weather : vec4(1.0, 0.0, 0.0, 0.0);
#define host_trail_span u_trail_span
#define host_snowfall u_shelter_fall.xyz
#define host_shelter_texel u_shelter_fall.w

// The surface of the material that the look has replaced. Godot's UVs start at the top.
vec2 host_model_uv = (ctx_uv * vec2(1.0, -1.0) + vec2(0.0, 1.0)) * u_model_mapping.xy + u_model_mapping.zw;
vec4 host_model_tint = vec4(host_property(host_model_color.rgb), host_model_color.a) * (TINTED ? vec4(ctx_vertex_color, ctx_vertex_alpha) : vec4(1.0));
vec4 host_model_texel = texture(host_model_texture, host_model_uv);
vertex vec4 host_model_texel = textureLod(host_model_texture, host_model_uv, 0.0);
vec2 host_upright_uv = vec2(host_model_uv.x, 1.0 - host_model_uv.y);
float ctx_model_edge = CUT_OUT || BLENDED ? host_hole_distance(host_model_texture, host_upright_uv, u_model_cutoff, ctx_pixel_scale) : 8.0;
vec3 ctx_model_normal = host_has(host_model_normal_map) ? host_whole_normal(host_texture(host_model_normal_map, host_upright_uv).rgb) * vec3(u_model_normal_scale, u_model_normal_scale, 1.0) : vec3(0.0, 0.0, 1.0);
vec3 host_emission = GLOWING ? host_own(u_model_emission) * ink_decode(host_texture(u_model_emission_map, host_upright_uv).rgb) : host_none;

// Godot's importer may keep only X and Y.
vec3 host_whole_normal(vec3 texel) {
    vec3 normal = texel * 2.0 - 1.0;
    return vec3(normal.xy, texel.b > 0.0 ? normal.z : sqrt(max(1.0 - dot(normal.xy, normal.xy), 0.0)));
}

// Compatibility leaves a colour in sRGB.
vec3 host_property(vec3 color) {
    return host_own(u_compatibility ? host_to_linear(color) : color);
}

// The light for which the renderer shows these sRGB numbers. Compatibility's curve has no straight foot.
vec3 host_light_for(vec3 srgb) {
    // What is brighter than white may glow, but a blend of it would take another hue.
    vec3 shown = clamp(srgb, 0.0, u_blends ? 1.0 : 1000.0);
    return u_compatibility ? pow((shown + 0.055) / 1.055, vec3(2.4)) : host_to_linear(shown);
}

vec3 host_srgb_of(vec3 light) {
    return u_compatibility ? max(1.055 * pow(max(light, 0.0), vec3(0.4166667)) - 0.055, 0.0) : host_to_srgb(light);
}

// Compatibility takes ALBEDO and EMISSION through a cubic, which Newton's method undoes.
vec3 host_as_output(vec3 light) {
    vec3 root = u_compatibility ? host_to_srgb(light) : light;
    for (int turn = 0; turn < (u_compatibility ? 3 : 0); ++turn) {
        vec3 cubic = root * (root * (root * 0.305306011 + 0.682171111) + 0.012522878);
        root -= (cubic - light) / (root * (root * 0.915918033 + 1.364342222) + 0.012522878);
    }
    return root;
}

vec3 host_fogged(vec3 color, float clearness) {
    vec3 srgb = ink_encode(color);
    return clearness < 1.0 ? mix(u_fog.rgb, clamp(srgb, 0.0, 1.0), clearness) : srgb;
}

vec3 host_unfogged(vec3 srgb, float clearness) {
    return ink_decode((srgb - u_fog.rgb * (1.0 - clearness)) / max(clearness, 0.01));
}

vec3 host_shelter_place(vec3 position) {
    return (u_shelter_matrix * vec4(position, 1.0)).xyz;
}

@SHELTER@
float host_shelter_tap(vec3 at, vec2 shift) {
    return u_shelter_fall.w > 0.0 ? host_open_at(at, shift) : 1.0;
}
