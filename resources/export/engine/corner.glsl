// `host_mesh_extra` is the smooth normal, and 2 + the open sky + twice the number of a stroke's corner, from 1.
bool host_prepared = host_mesh_extra.w > 1.5;
float host_corner = host_prepared ? floor((host_mesh_extra.w - 1.5) * 0.5) : 0.0;
float host_sky = host_prepared ? clamp(host_mesh_extra.w - 2.0 - 2.0 * host_corner, 0.0, 1.0) : 1.0;
vec3 host_rest = host_origin + host_x * host_mesh_position.x + host_y * host_mesh_position.y + host_z * host_mesh_position.z;
vec3 host_position = host_rest;
vec3 host_local = host_mesh_position * vec3(length(host_x), length(host_y), length(host_z));
vec3 host_normal = host_world_normal(host_mesh_normal, host_x, host_y, host_z);
vec3 host_smooth = host_prepared ? host_world_normal(host_mesh_extra.xyz, host_x, host_y, host_z) : host_normal;
vec4 host_tangent = vec4(host_x * host_mesh_tangent.x + host_y * host_mesh_tangent.y + host_z * host_mesh_tangent.z, host_mesh_tangent.w * host_handedness);
vec3 host_edge = host_x * host_mesh_edge.x + host_y * host_mesh_edge.y + host_z * host_mesh_edge.z;
vec3 host_first = host_world_normal(host_mesh_first, host_x, host_y, host_z);
vec3 host_second = host_world_normal(host_mesh_second, host_x, host_y, host_z);
float ctx_front = 1.0;
float ctx_antialias = 0.0;
