void node_cutout_line(vec3 color, vec3 ink, float width, sampler2D map, bool has_map, float ctx_model_edge, vec2 ctx_uv,
                      float ctx_pixel_scale, float ctx_antialias, out vec3 out_color, out float out_mask) {
    float away = ctx_model_edge;
    if (has_map) {
        away = host_hole_distance(map, ctx_uv, 0.5, ctx_pixel_scale);
    }
    float covered = (width - away) * ctx_pixel_scale;
    out_mask = (ctx_antialias > 0.5 ? ink_saturate(covered + 0.5) : step(0.0, covered)) * ink_saturate(width * ctx_pixel_scale);
    out_color = mix(color, ink, out_mask);
}
