#define host_mesh_extra CUSTOM2
#define host_mesh_stroke CUSTOM3
bool host_sun = LIGHT_IS_DIRECTIONAL;
float host_reach = ATTENUATION;
vec3 host_diffuse_weight = ALBEDO;
