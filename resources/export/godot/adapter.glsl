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

vec3 host_none = vec3(0.0, 0.0, 0.0);

// An empty slot holds a small black square.
bool host_has(sampler2D map) {
    return textureSize(map, 0).x != @EMPTY_SIDE@ || length(textureLod(map, vec2(0.5, 0.5), 3.0).rgb) > 0.0;
}
