void node_painted_mask(sampler2D map, float empty, float low, float high, bool has_map, vec2 ctx_mask_uv,
                       out float out_mask, out float out_paint) {
    float painted = empty;
    if (has_map) {
        // Mipmaps would blend one piece of the surface with the next.
        painted = host_texel(map, ctx_mask_uv).g;
    }
    out_paint = painted;
    out_mask = mix(low, high, painted);
}
