vec4 host_mesh_extra = vec4(host_unpacked(UV2.x), UV2.x > 512.0 ? UV2.y : 0.0);
#define host_mesh_stroke TANGENT
// Only a directional light comes from the same side at neighbouring pixels.
bool host_sun = length(fwidth(LIGHT)) == 0.0;
float host_reach = ATTENUATION.g;
vec3 host_diffuse_weight = vec3(1.0, 1.0, 1.0);

// Godot 3 folds skinning into the object's matrix, so directions are stored as they are.
vec3 host_from_frame(vec3 direction, vec3 normal, vec3 tangent) {
    return direction;
}
