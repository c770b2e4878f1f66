void node_posterize(vec3 color, float levels, float ctx_antialias, out vec3 out_color) {
    // On sRGB numbers, since a few linear levels would blacken most colours.
    vec3 srgb = ink_encode(color);
    out_color = ink_decode(vec3(ink_quantize(srgb.r, levels, ctx_antialias), ink_quantize(srgb.g, levels, ctx_antialias),
                                ink_quantize(srgb.b, levels, ctx_antialias)));
}
