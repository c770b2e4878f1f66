vec4 host_mesh_extra = vec4(host_from_frame(CUSTOM2.xyz, NORMAL, TANGENT), CUSTOM2.w);
vec3 host_mesh_edge = host_from_frame(host_unpacked(CUSTOM3.x), NORMAL, TANGENT);
vec3 host_mesh_first = host_from_frame(host_unpacked(CUSTOM3.y), NORMAL, TANGENT);
vec3 host_mesh_second = host_from_frame(host_unpacked(CUSTOM3.z), NORMAL, TANGENT);
bool host_sun = LIGHT_IS_DIRECTIONAL;
float host_reach = ATTENUATION;
vec3 host_diffuse_weight = ALBEDO;
