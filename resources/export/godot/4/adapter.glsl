#define host_mesh_extra CUSTOM2
#define host_mesh_stroke CUSTOM3
#define host_mesh_mask_uv UV2
bool host_sun = LIGHT_IS_DIRECTIONAL;
float host_reach = ATTENUATION;
vec3 host_diffuse_weight = ALBEDO;
