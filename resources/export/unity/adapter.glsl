// It builds on shared.hlsl.
vec3 host_x = host_column(vec4(-1.0, 0.0, 0.0, 0.0));
vec3 host_y = host_column(vec4(0.0, 1.0, 0.0, 0.0));
vec3 host_z = host_column(vec4(0.0, 0.0, 1.0, 0.0));
vec3 host_origin = host_column(vec4(0.0, 0.0, 0.0, 1.0));
vec3 ctx_camera_right = normalize(host_mirror(UNITY_MATRIX_V[0].xyz));
vec3 ctx_camera_up = normalize(host_mirror(UNITY_MATRIX_V[1].xyz));
vec3 host_back = normalize(host_mirror(UNITY_MATRIX_V[2].xyz));
vec3 host_camera = host_mirror(_WorldSpaceCameraPos.xyz);
bool host_orthographic = unity_OrthoParams.w > 0.5;
float host_zoom = abs(UNITY_MATRIX_P[1].y) * _ScreenParams.y * 0.5;
#define host_screen_height _ScreenParams.y
vec2 host_pixel = (i.clip_place.xy * vec2(1.0, _ProjectionParams.x) / i.clip_place.w * 0.5 + 0.5) * _ScreenParams.xy;
float ctx_time = _Time.y;
#define host_front_facing front

vec3 host_mesh_position = host_mirror(v.vertex.xyz);
vec3 host_mesh_normal = host_mirror(v.normal);
vec4 host_mesh_tangent = vec4(host_mirror(v.tangent.xyz), -v.tangent.w);
#define host_mesh_color v.color
#define host_mesh_uv v.uv
#define host_mesh_mask_uv v.mask_uv.xy
#define host_mesh_extra v.extra
#define host_mesh_stroke v.stroke

// A skinned mesh arrives posed, and an FBX's matrix holds a turn and a scale that are not the model's. So a prepared
// mesh has its place and its model's axes at rest, and in `stroke.w` what undoes that scale.
bool host_has_rest = host_prepared && v.stroke.w > 0.0;
vec3 host_mesh_rest = host_has_rest ? host_mirror(v.rest) : host_mesh_position;
float host_unscale = host_has_rest ? v.stroke.w : 1.0;
vec3 host_scale = vec3(length(host_x), length(host_y), length(host_z)) * host_unscale;
vec3 host_mesh_right = host_has_rest ? host_from_frame(host_unpacked(v.mask_uv.z), host_framed) : vec3(1.0, 0.0, 0.0);
vec3 host_mesh_up = host_has_rest ? host_from_frame(host_unpacked(v.mask_uv.w), host_framed) : vec3(0.0, 1.0, 0.0);
varying vec3 ctx_object_right = normalize(host_x * host_mesh_right.x + host_y * host_mesh_right.y + host_z * host_mesh_right.z);
varying vec3 ctx_object_up = normalize(host_x * host_mesh_up.x + host_y * host_mesh_up.y + host_z * host_mesh_up.z);
vec3 ctx_object_forward = normalize(cross(ctx_object_right, ctx_object_up)) * host_handedness;
float host_metres = out_units == 0 ? 0.0 : (out_units == 1 ? 1.0 : host_mean_scale * host_unscale);

vec2 host_model_uv = ctx_uv * host_model_mapping.xy + host_model_mapping.zw;
vec4 host_model_texel = host_texture(host_model_texture, host_model_uv);
float ctx_model_edge = host_hole_distance(host_model_texture, host_model_uv, host_model_cutoff, ctx_pixel_scale);
vec3 host_model_normal_texel = host_has(host_model_normal_map) ? host_texture(host_model_normal_map, host_model_uv).rgb : host_level_texel;

// These build on weather/globals.hlsl.
bool host_has_air = inkfrost_air.x > 0.0;
vec4 ctx_weather = host_has_air ? inkfrost_weather : vec4(1.0, 0.0, 0.0, 0.0);
#define u_line_distance inkfrost_air.y
float ctx_icicles = 0.0;
vec2 ctx_snow_paint = vec2(0.0, 0.0);
#define host_has_marks host_has_air
#define u_trails host_map(inkfrost_trails, sampler_linear_clamp_shared, 1024.0, 0)
#define u_trail_window inkfrost_trail_window
#define host_snowfall inkfrost_shelter_fall.xyz
#define host_shelter_texel inkfrost_shelter_fall.w
varying float host_corner_sky = host_shelter_texel > 0.0 ? host_sky_here : host_baked_sky;
float ctx_open_sky = host_subdivided || host_shelter_texel <= 0.0 ? host_corner_sky : host_sky_here;
vertex #define ctx_open_sky host_corner_sky

vec3 host_shelter_place(vec3 position) {
    return inkfrost_shelter_place(position);
}

float host_shelter_tap(vec3 at, vec2 shift) {
    return inkfrost_open_at(at, shift);
}

vec3 ctx_ambient = host_own(max(host_ambient(host_mirror(ctx_rest_position), host_mirror(ctx_normal)), 0.0));
vec3 ctx_main_light_direction = host_toward(host_main.direction);
vec3 ctx_main_light_color = host_own_light(host_main.color);
float ctx_main_light_shadow = host_main.shadow;
#define light_direction host_toward(host_light.direction)
#define light_color host_own_light(host_light.color)
#define light_shadow host_light.shadow

vec3 host_toward(vec3 direction) {
    return host_unit(host_mirror(direction), vec3(0.0, 0.0, 0.0));
}

vec3 host_own(vec3 color) {
    return host_project_is_linear() ? host_from_linear(color) : ink_decode(color);
}

vec3 host_shown(vec3 color) {
    return max(host_project_is_linear() ? host_in_linear(color) : ink_encode(color), 0.0);
}

// The nodes want the numbers that a picture's file holds. A linear project has decoded an sRGB texture. One that was
// imported as a Normal map has no Z, and may have X in its alpha.
vec4 host_stored(sampler2D map, vec4 texel) {
    if (map.holds == 2 && (texel.r > 0.998 || texel.b < 0.002)) {
        vec2 tilt = vec2(texel.r * texel.a, texel.g) * 2.0 - 1.0;
        return vec4(vec3(tilt, sqrt(max(1.0 - dot(tilt, tilt), 0.0))) * 0.5 + 0.5, 1.0);
    }
    return vec4(map.holds == 1 && host_project_is_linear() ? host_to_srgb(texel.rgb) : texel.rgb, texel.a);
}

// Unity's textures start at the bottom left, as the nodes expect.
vec4 host_texture(sampler2D map, vec2 uv) {
    return host_stored(map, map.pixels.Sample(map.sampling, uv));
}

vec4 host_texel(sampler2D map, vec2 uv) {
    return host_stored(map, map.pixels.SampleLevel(map.sampling, uv, 0.0));
}

// An empty slot holds a black square of 4 pixels a side.
bool host_has(sampler2D map) {
    return map.width > 4.5 || length(map.pixels.SampleLevel(map.sampling, vec2(0.5, 0.5), 3.0).rgb) > 0.0;
}

// The nudge gives the border between two rows to the lower one, as the viewport does.
vec3 host_ramp(sampler2D ramp, vec2 at) {
    return ramp.pixels.SampleLevel(ramp.sampling, vec2(at.x, 0.99999 - at.y), 0.0).rgb;
}
