void node_round_normals(vec3 normal, vec3 centre, vec3 reach, float mask, vec3 ctx_mesh_position, vec3 ctx_object_right,
                        vec3 ctx_object_up, vec3 ctx_object_forward, out vec3 out_normal) {
    vec3 away = ctx_mesh_position - centre;
    away -= reach * ink_saturate(dot(away, reach) / max(dot(reach, reach), 0.000000000001));
    vec3 rounded = ink_unit(ctx_object_right * away.x + ctx_object_up * away.y + ctx_object_forward * away.z);
    out_normal = ink_unit(mix(ink_unit(normal), rounded, ink_saturate(mask)));
}
