void node_base_color(sampler2D map, vec3 tint, vec2 uv, vec2 tiling, vec2 offset, bool has_map, vec3 ctx_model_color,
                     float ctx_model_alpha, out vec3 out_color, out float out_alpha) {
    vec4 base = vec4(ctx_model_color, ctx_model_alpha);
    if (has_map) {
        base = host_texture(map, uv * tiling + offset);
        base.rgb = ink_decode(base.rgb);
    }
    out_color = base.rgb * tint;
    out_alpha = base.a;
}
