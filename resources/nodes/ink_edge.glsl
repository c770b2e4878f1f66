void node_ink_edge(vec3 color, vec3 normal, float edge, vec3 ctx_view, float ctx_antialias, out vec3 out_color) {
    float facing = ink_saturate(dot(ink_unit(normal), ctx_view));
    out_color = color * mix(facing * 0.25, 1.0, ink_edge(edge, facing, 0.0, ctx_antialias));
}
