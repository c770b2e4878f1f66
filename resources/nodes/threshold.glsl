void node_threshold(float value, float threshold, float feather, float ctx_antialias, out float out_mask) {
    out_mask = ink_soft_edge(threshold, value, feather, ctx_antialias);
}
