void node_rim_shade(vec3 color, vec3 normal, vec3 shade, float width, float feather, float mask, vec3 ctx_view,
                    float ctx_antialias, out vec3 out_color) {
    float band = 1.0 - ink_soft_edge(width, abs(dot(ink_unit(normal), ctx_view)), feather, ctx_antialias);
    out_color = color * mix(ink_splat3(1.0), shade, band * ink_saturate(mask) * ink_saturate(width * 20.0));
}
