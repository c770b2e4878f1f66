vec3 host_x = MODEL_MATRIX[0].xyz;
vec3 host_y = MODEL_MATRIX[1].xyz;
vec3 host_z = MODEL_MATRIX[2].xyz;
vec3 host_origin = MODEL_MATRIX[3].xyz;
vec3 ctx_camera_right = normalize(INV_VIEW_MATRIX[0].xyz);
vec3 ctx_camera_up = normalize(INV_VIEW_MATRIX[1].xyz);
vec3 host_back = normalize(INV_VIEW_MATRIX[2].xyz);
vec3 host_camera = INV_VIEW_MATRIX[3].xyz;
vec4 host_upward = PROJECTION_MATRIX[1];
bool host_orthographic = dot(PROJECTION_MATRIX[3], vec4(0.0, 0.0, 0.0, 1.0)) > 0.5;
float host_zoom = abs(host_upward.y) * VIEWPORT_SIZE.y * 0.5;
#define host_screen_height VIEWPORT_SIZE.y
vec2 host_pixel = vec2(FRAGCOORD.x, host_upward.y < 0.0 ? VIEWPORT_SIZE.y - FRAGCOORD.y : FRAGCOORD.y);
float ctx_time = TIME;
// Godot turns its own normal round on the back of a two-sided surface.
bool host_front_facing = dot((INV_VIEW_MATRIX * vec4(NORMAL, 0.0)).xyz, host_normal) >= 0.0;

vec3 host_mesh_position = VERTEX;
vec3 host_mesh_normal = NORMAL;
vec4 host_mesh_tangent = vec4(TANGENT, dot(cross(NORMAL, TANGENT), BINORMAL) < 0.0 ? -1.0 : 1.0);
vec4 host_mesh_color = vec4(host_to_srgb(COLOR.rgb), COLOR.a);
vec2 host_mesh_uv = vec2(UV.x, 1.0 - UV.y);

// A vertex has only the lights that the material's script tells it of.
vec3 host_none = vec3(0.0, 0.0, 0.0);
vec3 host_to_main = ink_main_place.w > 0.0 ? ink_main_place.xyz - ctx_position : ink_main_place.xyz;
vec3 ctx_ambient = host_own(ink_ambient.rgb);
vec3 ctx_main_light_direction = host_unit(host_to_main, host_none);
vec3 ctx_main_light_color = host_own_light(ink_main_color.rgb) * (ink_main_place.w > 0.0 ? host_falloff(length(host_to_main), ink_main_place.w) : 1.0);
#define light_direction ctx_main_light_direction
#define light_color ctx_main_light_color
#define light_shadow 1.0

// A pixel uses them only once the script has set them.
vec3 host_ambient = ctx_ambient * ink_ambient.a;
vec3 host_key = ctx_main_light_direction * ink_main_color.a;
vec3 host_key_color = ctx_main_light_color * ink_main_color.a;

// An empty slot holds a small black square.
bool host_has(sampler2D map) {
    return textureSize(map, 0).x != @EMPTY_SIDE@ || length(textureLod(map, vec2(0.5, 0.5), 3.0).rgb) > 0.0;
}
