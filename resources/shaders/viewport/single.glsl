// For an object that is drawn alone.
vec3 host_world_normal(vec3 normal, vec3 x, vec3 y, vec3 z) {
    return host_unit(u_normal_matrix * normal, vec3(0.0, 1.0, 0.0));
}
#define ctx_object_right u_object_axes[0]
#define ctx_object_up u_object_axes[1]
#define ctx_object_forward u_object_axes[2]
