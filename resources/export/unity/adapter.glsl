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
#define host_mesh_mask_uv v.mask_uv
#define host_mesh_extra v.extra
#define host_mesh_stroke v.stroke

vec3 ctx_ambient = host_own(max(host_ambient(host_mirror(ctx_normal)), 0.0));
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

// A linear project has decoded an sRGB texture, and the nodes want the numbers that it stores.
vec4 host_stored(sampler2D map, vec4 texel) {
    return vec4(map.srgb && host_project_is_linear() ? host_to_srgb(texel.rgb) : texel.rgb, texel.a);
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
