void node_facing(vec3 normal, vec3 ctx_view, out float out_facing, out float out_edge) {
    out_facing = ink_saturate(dot(ink_unit(normal), ctx_view));
    out_edge = 1.0 - out_facing;
}
