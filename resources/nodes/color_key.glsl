void node_color_key(vec3 color, vec3 key, float tolerance, float feather, float ctx_antialias, out float out_mask) {
    out_mask = 1.0 - ink_edge(tolerance, length(ink_encode(color) - ink_encode(key)), feather, ctx_antialias);
}
