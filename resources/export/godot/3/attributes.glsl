vec4 host_mesh_extra = vec4(host_unpacked(UV2.x), UV2.x > 512.0 ? UV2.y : 0.0);
vec3 host_mesh_edge = host_unpacked(TANGENT.x);
vec3 host_mesh_first = host_unpacked(TANGENT.y);
vec3 host_mesh_second = host_unpacked(TANGENT.z);
// Only a directional light comes from the same side at neighbouring pixels.
bool host_sun = length(fwidth(LIGHT)) == 0.0;
float host_reach = ATTENUATION.g;
vec3 host_diffuse_weight = vec3(1.0, 1.0, 1.0);
