// The shared files use Godot 4's names, which are replaced for Godot 3.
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
vec2 ctx_pixel = vec2(FRAGCOORD.x, host_upward.y < 0.0 ? VIEWPORT_SIZE.y - FRAGCOORD.y : FRAGCOORD.y);
float ctx_time = TIME;
vec3 host_mesh_position = VERTEX;
vec3 host_mesh_normal = NORMAL;
vec4 host_mesh_tangent = vec4(TANGENT, dot(cross(NORMAL, TANGENT), BINORMAL) < 0.0 ? -1.0 : 1.0);
