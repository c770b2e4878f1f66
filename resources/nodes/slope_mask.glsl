void node_slope_mask(vec3 direction, float size, vec3 normal, float ctx_antialias, vec3 ctx_smooth_normal,
                     out float out_mask, out float out_vertex_mask) {
    vec3 up = ink_unit(direction);
    out_mask = ink_edge(1.0 - size, max(dot(ink_unit(normal), up), -1.0), 0.0, ctx_antialias);
    out_vertex_mask = step(1.0 - size, max(dot(ctx_smooth_normal, up), -1.0));
}
